#pragma once

#include "core/redo/log/LogFile.h"

// What the blocks and records of a log tell when its headers do not. From 10g on.
namespace redoscope {

struct BlockClues {
    /// Without the version.
    LogLayout layout;
    std::uint32_t sequence = 0;
};

/// Looks in the start of a file for redo blocks whose numbers count up. They may lie before their place, where bytes
/// were cut out, but not behind it: that would be a log inside another kind of file.
std::optional<BlockClues> findRedoBlocks(Bytes start);

/// Reads all the redo, for its end, its SCNs and times, and the one size of vector header with which its records add
/// up. Nothing if there is no such size. The database and the thread stay unknown.
std::optional<LogFile> rebuildHeader(std::shared_ptr<const ByteSource> source, const BlockClues& clues);

} // namespace redoscope
