#pragma once

#include "core/base/RedoTime.h"
#include "core/base/io/ByteSource.h"
#include "core/redo/log/LogLayout.h"

namespace redoscope {

class AlignedBlocks;

enum class LogState : std::uint8_t {
    Archived,
    Switched, ///< An online log that is full; older redo lies behind its end.
    Open,     ///< The current online log, or one that a crash left.
    NeverUsed,
};

std::string_view toString(LogState state);

/// One life of a database, between two RESETLOGS.
struct Incarnation {
    std::uint32_t resetlogsId = 0;
    Scn resetlogsScn{};

    bool operator==(const Incarnation&) const = default;
};

struct LogHeader {
    std::uint32_t databaseId = 0;
    std::string databaseName;
    std::uint32_t activationId = 0;
    Incarnation incarnation;
    Incarnation previousIncarnation;
    std::uint16_t thread = 0;
    std::uint32_t sequence = 0;
    std::uint16_t group = 0;
    Scn firstScn{};
    RedoTime firstTime{};
    /// The first SCN of the next log; infiniteScn while the log is open.
    Scn nextScn = infiniteScn;
    std::optional<RedoTime> nextTime;
};

/// Where the database, thread and version of a log are from. Unless its header was read, its sequence, SCNs and times
/// are from its redo.
enum class HeaderOrigin : std::uint8_t {
    Read,
    Damaged,  ///< From a header that fails its checksum.
    Siblings, ///< From a copy of it, or from the log before or after it.
    Redo,     ///< Database and thread are unknown, and 0. The version is the first that has the layout of its records.
};

/// Whether to read logs that have lost their headers, or bytes from their middle. Not where files are still being
/// written, which can look the same.
enum class HeaderRecovery : std::uint8_t { On, Off };

/// A redo log, as far as its two header blocks tell.
struct LogFile {
    LogId id{};
    std::shared_ptr<const ByteSource> source;
    LogLayout layout;
    LogHeader header;
    LogState state = LogState::Archived;
    /// The first block past the redo that the file holds. An open log's header does not tell: see findEndOfRedo().
    std::uint32_t endBlock = firstRedoBlock;
    /// Redo is missing at its end, or may be.
    bool truncated = false;
    /// The size of the file in blocks, as block 0 states it; 0 if that block is lost.
    std::uint64_t fileBlocks = 0;
    HeaderOrigin headerOrigin = HeaderOrigin::Read;
    /// The same as `source` if blocks may lie elsewhere in the file than their numbers say, and else null.
    std::shared_ptr<const AlignedBlocks> aligned;

    const std::string& name() const { return source->name(); }
    Rba rba(RecordPosition position) const { return {header.sequence, position.block, position.offset}; }
};

/// Reads the headers. Faults that leave the log usable are added to `problems`.
Result<LogFile> openLog(std::shared_ptr<const ByteSource> source, Problems& problems);
/// The same, whatever block 0 says of the block size and byte order.
Result<LogFile> openLogAs(std::shared_ptr<const ByteSource> source, const LogLayout& layout, Problems& problems);

/// The first block past the redo. For an open log this reads the unused part of the file.
std::uint32_t findEndOfRedo(const LogFile& log);

/// For a log that is being written: the end of the last whole LWN from block `first` on, where an LWN begins. It
/// reads little more than those blocks, and stops at the first that is not sound.
std::uint32_t findEndOfLwns(const LogFile& log, std::uint32_t first);

/// Whether a closed log has all of its blocks. A copy can have its full size long before that.
bool hasLastBlock(const LogFile& log);

/// Whether the block has begun to be written for this log, but fails its checksum.
bool isTornBlock(const LogFile& log, std::uint32_t number);

} // namespace redoscope
