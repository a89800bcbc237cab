#pragma once

#include "core/redo/log/LogFile.h"
#include "core/redo/log/Record.h"

#include <array>

namespace redoscope {

/// A record together with its bytes.
struct StoredRecord {
    ByteBuffer bytes;
    Record record;
    /// Whether its vectors add up.
    bool sound = false;
};

/// Reads single records by position. Blocks are checked again, because the file can have changed since it was
/// indexed. One fetcher serves one thread.
class RecordFetcher {
public:
    Result<void> fetch(const LogFile& log, RecordPosition position, StoredRecord& into);

private:
    struct Page {
        const ByteSource* source = nullptr;
        /// Where its bytes begin in the file.
        std::uint64_t offset = 0;
        ByteBuffer bytes;
        /// The offset of the last page for this slot of which only an excerpt was read.
        std::optional<std::uint64_t> glanced;

        bool holds(const LogFile& log, std::uint64_t blockOffset) const;
    };

    Result<Bytes> block(const LogFile& log, std::uint32_t number);

    /// Changes are mostly read near each other, so reading a page at a time saves most system calls. But the changes
    /// of one row are scattered, so the first read of a page that lies beside none of these takes only an excerpt.
    std::array<Page, 64> m_pages;
    Page m_excerpt;
};

} // namespace redoscope
