#include "core/redo/log/HeaderRecovery.h"

#include "core/redo/log/AlignedBlocks.h"
#include "core/redo/log/Block.h"
#include "core/redo/log/LogProblems.h"
#include "core/redo/log/RecordScanner.h"
#include "core/redo/log/TextMode.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace redoscope {
namespace {

/// What the blocks of a log tell when its headers do not. This works from 10g on.
struct BlockFormat {
    /// Its version is not known yet.
    LogLayout layout;
    std::uint32_t sequence = 0;
};

bool beginsBlocks(Bytes start, std::size_t offset, const LogLayout& layout) {
    const std::size_t size = layout.blockSize;
    if (offset + size > start.size()) {
        return false;
    }
    const Bytes block = start.subspan(offset, size);
    const BlockHeader header = readBlockHeader(block, layout);
    const std::uint64_t place = std::uint64_t{header.number} * size;
    if (header.number == 0 || header.sequence == 0 || place < offset ||
        place - offset > AlignedBlocks::mostBytesMissing || !checksumAcceptable(block)) {
        return false;
    }
    const Bytes next = start.subspan(offset + size);
    if (next.size() < size) {
        return next.empty() && place == offset && hasChecksum(block);
    }
    return findBlockFault(next.first(size), layout, header.number + 1, header.sequence) == nullptr;
}

/// Gathers the range of SCNs and times of the records whose vectors add up.
class RecordTally final : public RecordVisitor {
public:
    std::uint64_t records = 0;
    Scn lowest = infiniteScn;
    Scn highest{};
    std::optional<RedoTime> firstTime;
    std::optional<RedoTime> lastTime;

    void onRecord(const Record& record, RedoTime /*blockTime*/) override {
        if (const auto& lwn = record.lwn()) {
            firstTime = firstTime.value_or(lwn->time);
            lastTime = lwn->time;
        }
        if (!record.vectors().empty()) {
            ++records;
            lowest = std::min(lowest, record.scn());
            highest = std::max(highest, record.scn());
        }
    }

    void onDamage(const Damage& /*damage*/) override {}
};

/// A record can add up with the wrong size by chance, so the right one has to win clearly. Nothing tells 12.1 from
/// later releases. They differ in a field of multi-row inserts, whose rows then do not add up and are not decoded.
std::optional<OracleVersion> findVectorLayout(LogFile log) {
    constexpr std::uint64_t enoughRecords = 100;
    RecordScanner scanner;
    RecordTally shortHeaders;
    RecordTally longHeaders;
    for (const Stretch& stretch : cutIntoStretches(log)) {
        log.layout.version = OracleVersion::V11R2;
        scanner.scan(stretch, shortHeaders);
        log.layout.version = OracleVersion::V12R2;
        scanner.scan(stretch, longHeaders);
        if (shortHeaders.records + longHeaders.records >= enoughRecords) {
            break;
        }
    }
    if (shortHeaders.records > 4 * longHeaders.records) {
        return OracleVersion::V11R2;
    }
    return longHeaders.records > 4 * shortHeaders.records ? std::optional(OracleVersion::V12R2) : std::nullopt;
}

/// Looks in the start of a file for redo blocks whose numbers count up. They may lie before their place, where bytes
/// were cut out, but not behind it: that would be a log inside another kind of file.
std::optional<BlockFormat> findRedoBlocks(Bytes start) {
    const std::string_view text = asText(start);
    for (auto offset = text.find('\1'); offset < text.size(); offset = text.find('\1', offset + 1)) {
        if (offset + 1 == text.size() || !isRedoSizeCode(start[offset + 1])) {
            continue;
        }
        for (const ByteOrder order : {ByteOrder::Little, ByteOrder::Big}) {
            for (const std::uint32_t size : redoBlockSizes) {
                if (const LogLayout layout{order, size}; beginsBlocks(start, offset, layout)) {
                    return BlockFormat{layout, readBlockHeader(start.subspan(offset), layout).sequence};
                }
            }
        }
    }
    return std::nullopt;
}

/// Reads all the redo, for its end, its SCNs and times, and the one size of vector header with which its records add
/// up. Nothing if there is no such size. The database and the thread stay unknown.
std::optional<LogFile> rebuildHeader(std::shared_ptr<const ByteSource> source, const BlockFormat& format) {
    const auto blocks =
        static_cast<std::uint32_t>(std::min<std::uint64_t>(source->size() / format.layout.blockSize, 0xFFFFFFFF));
    LogFile log{.source = std::move(source),
                .layout = format.layout,
                .header = {.sequence = format.sequence},
                .state = LogState::Open,
                .endBlock = std::max(blocks, firstRedoBlock),
                .headerOrigin = HeaderOrigin::Redo};
    log.endBlock = findEndOfRedo(log);
    const auto version = findVectorLayout(log);
    if (!version) {
        return std::nullopt;
    }
    log.layout.version = *version;
    RecordScanner scanner;
    RecordTally tally;
    for (const Stretch& stretch : cutIntoStretches(log)) {
        scanner.scan(stretch, tally);
    }
    if (tally.records == 0) { // The file has changed meanwhile.
        return std::nullopt;
    }
    log.header.firstScn = tally.lowest;
    log.header.firstTime = tally.firstTime.value_or(RedoTime{});
    log.header.nextScn = Scn{toNumber(tally.highest) + 1};
    log.header.nextTime = tally.lastTime;

    const auto fileBlock = readStart(*log.source, log.layout.blockSize);
    if (fileBlock && fileBlock->size() == log.layout.blockSize) {
        log.fileBlocks = declaredBlocks(*fileBlock, log.layout).value_or(0);
    }
    // Only an online log has room behind its redo.
    log.state = log.endBlock < blocks ? LogState::Open : LogState::Archived;
    log.truncated = log.state == LogState::Archived && log.endBlock != log.fileBlocks;
    return log;
}

/// A log, or why there is none, with the faults that leave it usable.
struct Attempt {
    Problems faults;
    Result<LogFile> log;

    explicit Attempt(const std::shared_ptr<const ByteSource>& source) : log(openLog(source, faults)) {}
    Attempt(const std::shared_ptr<const AlignedBlocks>& blocks, const LogLayout& layout)
        : log(openLogAs(blocks, layout, faults)) {
        if (log) {
            log->aligned = blocks;
        }
    }

    bool hasSoundHeader() const {
        return log && std::ranges::none_of(faults, [](const Problem& fault) {
                   return fault.is(problems::headerChecksum) && fault.block == 1U;
               });
    }
};

std::optional<ByteBuffer> readBlock(const ByteSource& source, const LogLayout& layout, std::uint32_t number) {
    ByteBuffer block(layout.blockSize);
    const bool whole = source.read(std::uint64_t{number} * block.size(), block) == block.size();
    return whole ? std::optional(std::move(block)) : std::nullopt;
}

/// False if the file is whole, or has merely lost its end.
bool mayHaveMovedBlocks(const LogFile& log) {
    if (log.source->size() == log.fileBlocks * log.layout.blockSize) {
        return false;
    }
    const auto last = readBlock(*log.source, log.layout, log.endBlock - 1);
    return last && readBlockHeader(*last, log.layout).number != log.endBlock - 1;
}

void alignBlocks(Attempt& attempt, bool sizeIsKnown) {
    LogFile& log = *attempt.log;
    if (!sizeIsKnown) { // Its header is believed; if the stream ends earlier, the scan reports that.
        const std::uint64_t size = std::max<std::uint64_t>(log.fileBlocks, log.endBlock) * log.layout.blockSize;
        log.source = log.aligned = std::make_shared<const AlignedBlocks>(log.source, log.layout, log.header.sequence,
                                                                         std::min(size, log.source->size()));
    } else if (log.state != LogState::NeverUsed && mayHaveMovedBlocks(log)) {
        const auto blocks = std::make_shared<const AlignedBlocks>(log.source, log.layout, log.header.sequence);
        if (blocks->firstMovedBlock()) {
            if (Attempt again(blocks, log.layout); again.log) {
                attempt = std::move(again);
            }
        }
    }
}

std::optional<BlockFormat> searchForRedo(const ByteSource& source, const Result<LogFile>& log, bool isInFolder) {
    constexpr std::uint64_t nearby = 64U << 10;
    constexpr std::uint64_t farOff = 16U << 20;
    const bool isForeign = !log && log.error().is(problems::otherOracleFile);
    if (!log && !isForeign && !log.error().is(problems::notRedo) && !log.error().is(problems::headerLost)) {
        return std::nullopt;
    }
    const ByteBuffer start = readStart(source, nearby).value_or(ByteBuffer());
    const auto format = findRedoBlocks(start);
    // A log begins with a zero, and so does one whose start was wiped.
    if (format || isForeign || start.size() < nearby || (isInFolder && start.front() != 0)) {
        return format;
    }
    return findRedoBlocks(readStart(source, farOff).value_or(ByteBuffer()));
}

/// What the redo cannot tell is better taken from a header that fails its checksum than left unknown.
void completeFrom(const LogFile& damaged, LogFile& log) {
    LogHeader header = damaged.header;
    header.sequence = log.header.sequence;
    header.firstScn = log.header.firstScn;
    header.firstTime = log.header.firstTime;
    header.nextScn = log.header.nextScn;
    header.nextTime = log.header.nextTime;
    log.header = std::move(header);
    log.headerOrigin = HeaderOrigin::Damaged;
    if (damaged.layout.hasContainers() == log.layout.hasContainers()) {
        log.layout.version = damaged.layout.version;
    }
    if (damaged.state != LogState::Open && !damaged.truncated && damaged.endBlock == log.endBlock) {
        log.state = damaged.state;
        log.truncated = false;
    }
}

void recoverHeaders(Attempt& attempt, const std::shared_ptr<const ByteSource>& source, const BlockFormat& format) {
    const auto blocks = std::make_shared<const AlignedBlocks>(source, format.layout, format.sequence);
    Attempt again(blocks, format.layout);
    if (again.hasSoundHeader()) {
        std::erase_if(again.faults, [](const Problem& fault) { return fault.is(problems::headerChecksum); });
        again.faults.push_back({&problems::fileHeaderRebuilt, source->name(), {}, 0});
        attempt = std::move(again);
        return;
    }
    const auto header = readBlock(*blocks, format.layout, 1);
    if (!again.log && again.log.error().is(problems::otherOracleFile) && header &&
        findBlockFault(*header, format.layout, 1, format.sequence) == nullptr) {
        return; // A sound header says that it is no log.
    }
    if (auto log = rebuildHeader(blocks, format)) {
        log->aligned = blocks;
        if (again.log) {
            completeFrom(*again.log, *log);
        }
        std::erase_if(again.faults, [](const Problem& fault) { return !fault.is(problems::headerChecksum); });
        again.log = std::move(*log);
        attempt = std::move(again);
    } else if (!attempt.log) {
        attempt.log = tl::unexpected(Problem{&problems::headerBeyondRepair, source->name(), {}, 1});
    }
}

/// Of a compressed log that seems whole, it looks only at what has been unpacked for its header anyway.
bool showsTextMode(const ByteSource& source, bool isDamaged) {
    const ByteBuffer start = readStart(source, 32U << 10).value_or(ByteBuffer());
    const bool beginsLikeLog = start.size() > 1 && start[0] == 0 && isRedoSizeCode(start[1]);
    return beginsLikeLog && wasCopiedAsText(isDamaged ? readStart(source, 16U << 20).value_or(start) : start);
}

// What the other logs of the set tell of a log whose header was rebuilt.

auto historyOf(const LogFile& log) {
    return std::tuple(log.header.databaseId, log.header.incarnation.resetlogsId, log.header.thread);
}

bool isPlaced(const LogFile& log) {
    return log.state != LogState::NeverUsed &&
           (log.headerOrigin == HeaderOrigin::Read || log.headerOrigin == HeaderOrigin::Siblings);
}

/// Another RAC thread can have a log of the same sequence and SCNs, so only the bytes tell.
bool isCopyOf(const LogFile& other, const LogFile& log) {
    constexpr std::uint32_t mostTries = 64;
    const auto soundBlock = [&](const LogFile& from, std::uint32_t number) {
        const auto block = readBlock(*from.source, log.layout, number);
        return block && findBlockFault(*block, log.layout, number, log.header.sequence) == nullptr ? block
                                                                                                   : std::nullopt;
    };
    const std::uint32_t end = std::min(log.endBlock, other.endBlock);
    for (std::uint32_t back = 1; back <= mostTries && back + firstRedoBlock <= end; ++back) {
        const auto ours = soundBlock(log, end - back);
        if (const auto theirs = ours ? soundBlock(other, end - back) : std::nullopt) {
            return ours == theirs;
        }
    }
    return false;
}

/// The logs of one thread that would be the copy and the neighbours of a log, if it belonged to that thread.
struct Fit {
    const LogFile* copy = nullptr;
    const LogFile* before = nullptr;
    const LogFile* after = nullptr;
    bool isContradicted = false;

    const LogFile* witness() const {
        const LogFile* neighbour = before != nullptr ? before : after;
        return copy != nullptr ? copy : neighbour;
    }

    void weigh(const LogFile& other, const LogFile& log) {
        const LogHeader& ours = log.header;
        const LogHeader& theirs = other.header;
        if (other.layout.byteOrder != log.layout.byteOrder) {
            isContradicted = true;
        } else if (theirs.sequence == ours.sequence) {
            copy = isCopyOf(other, log) ? &other : copy;
            isContradicted = isContradicted || copy == nullptr;
        } else if (theirs.sequence < ours.sequence) {
            const Scn end = other.state == LogState::Open ? theirs.firstScn : theirs.nextScn;
            isContradicted = isContradicted || end > ours.firstScn;
            before = theirs.sequence + 1 == ours.sequence ? &other : before;
        } else {
            isContradicted = isContradicted || theirs.firstScn < ours.nextScn;
            after = theirs.sequence - 1 == ours.sequence ? &other : after;
        }
    }
};

std::optional<Fit> findOnlyFit(const LogFile& log, const std::vector<LogFile>& logs) {
    std::map<decltype(historyOf(log)), Fit> fits;
    for (const LogFile& other : logs) {
        if (&other != &log && isPlaced(other)) {
            fits[historyOf(other)].weigh(other, log);
        }
    }
    const bool hasCopy = std::ranges::any_of(fits, [](const auto& fit) { return fit.second.copy != nullptr; });
    std::erase_if(fits, [&](const auto& entry) {
        const Fit& fit = entry.second;
        return hasCopy ? fit.copy == nullptr : fit.isContradicted || fit.witness() == nullptr;
    });
    return fits.size() == 1 ? std::optional(fits.begin()->second) : std::nullopt;
}

void takeIdentity(LogFile& log, const LogFile& witness) {
    log.header.databaseId = witness.header.databaseId;
    log.header.databaseName = witness.header.databaseName;
    log.header.activationId = witness.header.activationId;
    log.header.incarnation = witness.header.incarnation;
    log.header.previousIncarnation = witness.header.previousIncarnation;
    log.header.thread = witness.header.thread;
    // COMPATIBLE can be raised between two logs.
    if (!witness.layout.legacy && witness.layout.hasContainers() == log.layout.hasContainers()) {
        log.layout.version = witness.layout.version;
    }
    log.headerOrigin = HeaderOrigin::Siblings;
}

void closeLog(LogFile& log, Scn next, std::optional<RedoTime> time, bool endIsCertain) {
    const bool wasCertain = log.state != LogState::Open && !log.truncated;
    log.state = log.state == LogState::Open ? LogState::Switched : log.state;
    log.truncated = !wasCertain && !endIsCertain;
    log.header.nextScn = next;
    log.header.nextTime = time;
}

/// The SCNs of a log reach further than those of its records.
void takeBounds(LogFile& log, const Fit& fit) {
    if (fit.copy != nullptr && fit.copy->headerOrigin == HeaderOrigin::Read) {
        const LogFile& copy = *fit.copy;
        log.header.firstScn = copy.header.firstScn;
        log.header.firstTime = copy.header.firstTime;
        if (copy.state != LogState::Open) {
            closeLog(log, copy.header.nextScn, copy.header.nextTime, !copy.truncated && copy.endBlock == log.endBlock);
            return;
        }
    } else if (fit.before != nullptr && fit.before->state != LogState::Open &&
               fit.before->headerOrigin == HeaderOrigin::Read) {
        log.header.firstScn = fit.before->header.nextScn;
        log.header.firstTime = fit.before->header.nextTime.value_or(log.header.firstTime);
    }
    if (fit.after != nullptr) {
        const LogHeader& next = fit.after->header;
        closeLog(log, next.firstScn, next.firstTime, next.firstScn == log.header.nextScn);
    }
}

} // namespace

Result<LogFile> openAndRecoverLog(const std::shared_ptr<const ByteSource>& source, Problems& problems,
                                  const RecoveryHints& hints) {
    Attempt attempt(source);
    if (!attempt.hasSoundHeader()) {
        if (const auto format = searchForRedo(*source, attempt.log, hints.isInFolder)) {
            recoverHeaders(attempt, source, *format);
        }
    }
    if (attempt.log && attempt.log->aligned == nullptr) {
        alignBlocks(attempt, hints.sizeIsKnown);
    }
    const auto moved = attempt.log && attempt.log->aligned ? attempt.log->aligned->firstMovedBlock() : std::nullopt;
    const bool isDamaged = moved || !attempt.log || !attempt.faults.empty();
    if ((isDamaged || !hints.sizeIsKnown) && showsTextMode(*source, isDamaged)) {
        if (!attempt.log) {
            return failure(problems::ruinedByTextMode, source->name());
        }
        attempt.faults.insert(attempt.faults.begin(), {&problems::textModeCopy, source->name()});
    } else if (moved) {
        attempt.faults.push_back({&problems::blocksMoved, source->name(), {}, moved});
    }
    problems.insert(problems.end(), attempt.faults.begin(), attempt.faults.end());
    return std::move(attempt.log);
}

void placeAmongSiblings(std::vector<LogFile>& logs, Problems& problems) {
    std::vector<LogFile*> rebuilt;
    for (LogFile& log : logs) {
        if (log.headerOrigin != HeaderOrigin::Read) {
            rebuilt.push_back(&log);
        }
    }
    // One that has its place can give its neighbour one, in either direction.
    std::ranges::stable_sort(rebuilt, {}, [](const LogFile* log) { return log->header.sequence; });
    const auto place = [&](LogFile* log) {
        if (const auto fit = isPlaced(*log) ? std::nullopt : findOnlyFit(*log, logs)) {
            takeIdentity(*log, *fit->witness());
            problems.push_back({&problems::headerFromSibling,
                                log->name(),
                                {std::to_string(log->header.sequence), fit->witness()->name()},
                                1});
        }
    };
    std::ranges::for_each(rebuilt, place);
    std::for_each(rebuilt.rbegin(), rebuilt.rend(), place);

    for (LogFile* log : rebuilt) {
        if (const auto fit = isPlaced(*log) ? findOnlyFit(*log, logs) : std::nullopt) {
            takeBounds(*log, *fit);
        } else if (log->headerOrigin == HeaderOrigin::Redo) {
            problems.push_back({&problems::headerFromRedo,
                                log->name(),
                                {std::to_string(log->header.sequence), log->layout.hasContainers() ? "12+" : "10/11"},
                                1});
        }
        if (log->truncated) {
            problems.push_back({&problems::endUnknown, log->name(), {}, log->endBlock});
        }
    }
    for (LogFile* log : rebuilt) {
        if (log->state == LogState::Open) {
            log->header.nextScn = infiniteScn;
            log->header.nextTime.reset();
        }
    }
}

} // namespace redoscope
