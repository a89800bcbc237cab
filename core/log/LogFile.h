#pragma once

#include "core/base/RedoTime.h"
#include "core/io/ByteSource.h"
#include "core/log/LogLayout.h"

namespace redoscope {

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

/// A redo log, as far as its two header blocks tell.
struct LogFile {
    LogId id{};
    std::shared_ptr<const ByteSource> source;
    LogLayout layout;
    LogHeader header;
    LogState state = LogState::Archived;
    /// The first block past the redo that the file holds. An open log's header does not tell: see findEndOfRedo().
    std::uint32_t endBlock = firstRedoBlock;
    bool truncated = false;

    const std::string& name() const { return source->name(); }
    Rba rba(RecordPosition position) const { return {header.sequence, position.block, position.offset}; }
};

/// Reads the headers. Faults that leave the log usable are added to `problems`.
Result<LogFile> openLog(std::shared_ptr<const ByteSource> source, Problems& problems);

/// The first block past the redo. For an open log this reads the unused part of the file.
std::uint32_t findEndOfRedo(const LogFile& log);

/// For a log that is being written: the end of the last whole write from block `first` on, where a write begins. It
/// reads little more than those blocks, and stops at the first that is not sound.
std::uint32_t findEndOfWrites(const LogFile& log, std::uint32_t first);

/// Whether a closed log has all of its blocks. A copy can have its full size long before that.
bool hasLastBlock(const LogFile& log);

/// Whether the block has begun to be written for this log, but fails its checksum.
bool isTornBlock(const LogFile& log, std::uint32_t number);

} // namespace redoscope
