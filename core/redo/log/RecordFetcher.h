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
    /// Changes are mostly read near each other, so reading a page at a time saves most system calls.
    struct Page {
        const ByteSource* source = nullptr;
        std::uint64_t number = 0;
        ByteBuffer bytes;
    };

    Result<Bytes> block(const LogFile& log, std::uint32_t number);

    std::array<Page, 64> m_pages;
};

} // namespace redoscope
