#include "core/redo/log/HeaderRecovery.h"

#include "core/redo/log/AlignedBlocks.h"
#include "core/redo/log/Block.h"
#include "core/redo/log/LogProblems.h"
#include "core/redo/log/LostHeader.h"
#include "core/redo/log/TextMode.h"

#include <algorithm>

namespace redoscope {
namespace {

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

/// Otherwise the file is whole, or has merely lost its end.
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

std::optional<BlockClues> searchForRedo(const ByteSource& source, const Result<LogFile>& log, bool isBystander) {
    constexpr std::uint64_t nearby = 64U << 10;
    constexpr std::uint64_t farOff = 16U << 20;
    const bool isForeign = !log && log.error().is(problems::otherOracleFile);
    if (!log && !isForeign && !log.error().is(problems::notRedo) && !log.error().is(problems::headerLost)) {
        return std::nullopt;
    }
    const ByteBuffer start = readStart(source, nearby).value_or(ByteBuffer());
    const auto clues = findRedoBlocks(start);
    // A log begins with a zero, and so does one whose start was wiped.
    if (clues || isForeign || start.size() < nearby || (isBystander && start.front() != 0)) {
        return clues;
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

void mendHeaders(Attempt& attempt, const std::shared_ptr<const ByteSource>& source, const BlockClues& clues) {
    const auto blocks = std::make_shared<const AlignedBlocks>(source, clues.layout, clues.sequence);
    Attempt again(blocks, clues.layout);
    if (again.hasSoundHeader()) {
        std::erase_if(again.faults, [](const Problem& fault) { return fault.is(problems::headerChecksum); });
        again.faults.push_back({&problems::fileHeaderRebuilt, source->name(), {}, 0});
        attempt = std::move(again);
        return;
    }
    const auto header = readBlock(*blocks, clues.layout, 1);
    if (!again.log && again.log.error().is(problems::otherOracleFile) && header &&
        findBlockFault(*header, clues.layout, 1, clues.sequence) == nullptr) {
        return; // A sound header says that it is no log.
    }
    if (auto log = rebuildHeader(blocks, clues)) {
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

} // namespace

Result<LogFile> openAndRecoverLog(const std::shared_ptr<const ByteSource>& source, Problems& problems,
                                  const RecoveryHints& hints) {
    Attempt attempt(source);
    if (!attempt.hasSoundHeader()) {
        if (const auto clues = searchForRedo(*source, attempt.log, hints.isBystander)) {
            mendHeaders(attempt, source, *clues);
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

} // namespace redoscope
