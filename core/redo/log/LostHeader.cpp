#include "core/redo/log/LostHeader.h"

#include "core/redo/log/AlignedBlocks.h"
#include "core/redo/log/Block.h"
#include "core/redo/log/RecordScanner.h"

#include <algorithm>

namespace redoscope {
namespace {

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

/// What the records that add up have to say.
class RecordTally final : public RecordVisitor {
public:
    std::uint64_t records = 0;
    Scn lowest = infiniteScn;
    Scn highest{};
    std::optional<RedoTime> firstTime;
    std::optional<RedoTime> lastTime;

    void onRecord(const Record& record, RedoTime /*blockTime*/) override {
        if (const auto& write = record.lwn()) {
            firstTime = firstTime.value_or(write->time);
            lastTime = write->time;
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

} // namespace

std::optional<BlockClues> findRedoBlocks(Bytes start) {
    const std::string_view text = asText(start);
    for (auto offset = text.find('\1'); offset < text.size(); offset = text.find('\1', offset + 1)) {
        if (offset + 1 == text.size() || !isRedoSizeCode(start[offset + 1])) {
            continue;
        }
        for (const ByteOrder order : {ByteOrder::Little, ByteOrder::Big}) {
            for (const std::uint32_t size : redoBlockSizes) {
                if (const LogLayout layout{order, size}; beginsBlocks(start, offset, layout)) {
                    return BlockClues{layout, readBlockHeader(start.subspan(offset), layout).sequence};
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<LogFile> rebuildHeader(std::shared_ptr<const ByteSource> source, const BlockClues& clues) {
    const auto blocks =
        static_cast<std::uint32_t>(std::min<std::uint64_t>(source->size() / clues.layout.blockSize, 0xFFFFFFFF));
    LogFile log{.source = std::move(source),
                .layout = clues.layout,
                .header = {.sequence = clues.sequence},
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

} // namespace redoscope
