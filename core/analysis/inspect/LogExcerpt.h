#pragma once

#include "core/analysis/inspect/FieldTree.h"
#include "core/redo/log/LogFile.h"

namespace redoscope {

class Dictionary;

/// Some consecutive blocks of a log, with the meaning of every byte in them.
struct LogExcerpt {
    std::vector<FieldTree> blocks;
    /// The records that lie in the blocks, if only in part, in file order.
    std::vector<FieldTree> records;

    struct Place {
        /// Null outside the excerpt.
        const FieldTree* tree = nullptr;
        std::uint32_t offset = 0;
    };
    /// Finds a byte in the record that holds it, or else in its block.
    Place placeOf(std::uint64_t fileOffset) const;
};

/// It needs no index, and costs the same anywhere in a log of any size. Blocks past the end of the file are left out.
Result<LogExcerpt> readExcerpt(const LogFile& log, std::uint32_t firstBlock, std::uint32_t count,
                               const Dictionary& dictionary);

} // namespace redoscope
