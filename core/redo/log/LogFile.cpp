#include "core/redo/log/LogFile.h"

#include "core/redo/log/Block.h"
#include "core/redo/log/LogProblems.h"
#include "core/redo/log/Record.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

constexpr std::uint32_t largestBlock = 4096;
constexpr std::uint16_t logFileType = 2;
constexpr std::uint32_t stillOpen = 0xFFFFFFFF;

namespace block0 {
constexpr std::size_t checksum = 16, blockSize = 20, blockCount = 24, byteOrder = 28, end = 32;
constexpr std::size_t legacyBlockSize = 4, legacyBlockCount = 8;
} // namespace block0

namespace block1 {
constexpr std::size_t version = 20, databaseId = 24, databaseName = 28, group = 48, fileType = 50, activationId = 52,
                      endBlock = 156, resetlogsId = 160, resetlogsScn = 164, thread = 176, firstScn = 180,
                      firstTime = 188, nextScn = 192, nextTime = 200, previousResetlogsScn = 284,
                      previousResetlogsId = 292;
} // namespace block1

bool isRedoBlockSize(std::uint32_t size) {
    return std::ranges::find(redoBlockSizes, size) != redoBlockSizes.end();
}

/// 8i and 9i have no marker that we know, so their first two blocks have to agree with each other.
std::optional<LogLayout> findLegacyLayout(Bytes start) {
    for (const ByteOrder order : {ByteOrder::Little, ByteOrder::Big}) {
        LogLayout layout{.byteOrder = order, .legacy = true};
        layout.blockSize = layout.u32(start, block0::legacyBlockSize);
        if (!isRedoBlockSize(layout.blockSize) || start.size() / 2 < layout.blockSize) {
            continue;
        }
        const Bytes header = start.subspan(layout.blockSize, layout.blockSize);
        const std::uint32_t release = layout.u32(header, block1::version) >> 24;
        if (readBlockHeader(header, layout).number == 1 && (release == 8 || release == 9)) {
            // That these releases use the later checksum is an assumption; the header block puts it to the test.
            layout.verifyChecksums = checksumAcceptable(header);
            return layout;
        }
    }
    return std::nullopt;
}

tl::unexpected<Problem> explainForeignFile(const std::string& name, std::string_view start) {
    const bool beginsLikeRedo = start.size() < block0::end && start.starts_with(std::string_view("\0\x22", 2));
    return beginsLikeRedo ? failure(problems::headerCut, name, {std::to_string(start.size())})
                          : failure(problems::notRedo, name);
}

Result<LogLayout> findLayout(const std::string& name, Bytes start) {
    if (start.empty()) {
        return failure(problems::emptyFile, name);
    }
    if (start.size() < block0::end) {
        return explainForeignFile(name, asText(start));
    }
    const std::string_view marker = asText(start.subspan(block0::byteOrder, 4));
    if (marker != "}|{z" && marker != "z{|}") {
        const auto legacy = findLegacyLayout(start);
        return legacy ? Result<LogLayout>(*legacy) : explainForeignFile(name, asText(start));
    }
    LogLayout layout{.byteOrder = marker.front() == '}' ? ByteOrder::Little : ByteOrder::Big};
    layout.blockSize = layout.u32(start, block0::blockSize);
    if (!isRedoBlockSize(layout.blockSize)) {
        return failure(problems::otherOracleFile, name);
    }
    if (start.size() / 2 < layout.blockSize) {
        return failure(problems::headerCut, name, {std::to_string(start.size())});
    }
    return layout;
}

LogHeader readHeader(Bytes block, const LogLayout& layout) {
    const std::string_view name = asText(block.subspan(block1::databaseName, 8));
    LogHeader header{
        .databaseId = layout.u32(block, block1::databaseId),
        .databaseName = std::string(name.substr(0, name.find('\0'))),
        .activationId = layout.u32(block, block1::activationId),
        .incarnation = {layout.u32(block, block1::resetlogsId), layout.scn(block, block1::resetlogsScn)},
        .thread = layout.u16(block, block1::thread),
        .sequence = readBlockHeader(block, layout).sequence,
        .group = layout.u16(block, block1::group),
        .firstScn = layout.scn(block, block1::firstScn),
        .firstTime = RedoTime{layout.u32(block, block1::firstTime)},
        .nextScn = layout.scn(block, block1::nextScn),
    };
    if (header.nextScn != infiniteScn) {
        header.nextTime = RedoTime{layout.u32(block, block1::nextTime)};
    }
    if (!layout.legacy) {
        header.previousIncarnation = {layout.u32(block, block1::previousResetlogsId),
                                      layout.scn(block, block1::previousResetlogsScn)};
    }
    return header;
}

void measure(LogFile& log, Bytes fileBlock, Bytes headerBlock, Problems& problems) {
    const LogLayout& layout = log.layout;
    const std::uint64_t present = log.source->size() / layout.blockSize;
    log.fileBlocks = declaredBlocks(fileBlock, layout).value_or(0);
    const std::uint64_t declared = log.fileBlocks != 0 ? log.fileBlocks : present;
    const std::uint32_t redoEnd = layout.u32(headerBlock, block1::endBlock);

    if (redoEnd == stillOpen) {
        log.state = LogState::Open;
    } else {
        log.state = redoEnd < declared ? LogState::Switched : LogState::Archived;
    }
    const std::uint64_t expected = redoEnd == stillOpen ? declared : redoEnd;
    log.endBlock =
        static_cast<std::uint32_t>(std::clamp<std::uint64_t>(std::min(expected, present), firstRedoBlock, stillOpen));
    log.truncated = present < expected;
    if (log.truncated) {
        problems.push_back(
            {&problems::truncated, log.name(), {std::to_string(present), std::to_string(expected)}, log.endBlock});
    }
}

Result<LogFile> readHeaders(std::shared_ptr<const ByteSource> source, Bytes start, const LogLayout& layout,
                            Problems& problems) {
    LogFile log{.source = std::move(source), .layout = layout};
    const Bytes fileBlock = start.first(layout.blockSize);
    const Bytes headerBlock = start.subspan(layout.blockSize, layout.blockSize);
    const auto lost = [&](Message cause) {
        return tl::unexpected(Problem{&problems::headerLost, log.name(), {std::move(cause)}, 1});
    };

    // The first byte is the type of a block, and other files with blocks this small begin with another.
    if (!layout.legacy && headerBlock[0] > 1 && headerBlock[1] == fileBlock[1]) {
        return failure(problems::otherOracleFile, log.name());
    }
    if (const std::uint32_t number = readBlockHeader(headerBlock, layout).number; number != 1) {
        return lost(msg("it has block number {0}", number));
    }
    log.layout.version = OracleVersion{layout.u32(headerBlock, block1::version)};
    if (log.layout.version == OracleVersion{} && !layout.legacy && !checksumAcceptable(headerBlock)) {
        return lost(msg("it has no version"));
    }
    if (log.layout.version == OracleVersion{}) {
        log.state = LogState::NeverUsed;
        problems.push_back({&problems::neverUsed, log.name()});
        return log;
    }
    if (layout.u16(headerBlock, block1::fileType) != logFileType) {
        return failure(problems::otherOracleFile, log.name());
    }
    if (!layout.legacy && !checksumAcceptable(fileBlock, block0::checksum)) {
        problems.push_back({&problems::headerChecksum, log.name(), {}, 0});
    }
    if (!layout.legacy && !checksumAcceptable(headerBlock)) {
        problems.push_back({&problems::headerChecksum, log.name(), {}, 1});
    }
    log.header = readHeader(headerBlock, log.layout);
    if (log.header.firstScn == infiniteScn || log.header.firstScn > log.header.nextScn) {
        return lost(msg("its SCN range is impossible"));
    }
    measure(log, fileBlock, headerBlock, problems);
    return log;
}

/// Nothing unless an LWN, or a part of one, begins with the block.
std::optional<LwnHeader> lwnHeaderOf(Bytes block, const LogLayout& layout) {
    if (readBlockHeader(block, layout).firstRecord != blockHeaderSize) {
        return std::nullopt;
    }
    Record record;
    record.frame(block.subspan(blockHeaderSize, Record::headerSizeWithLwn), {}, layout);
    return record.lwn();
}

} // namespace

std::string_view toString(LogState state) {
    constexpr std::array names{"archived", "online", "open", "never_used"};
    return names.at(toNumber(state));
}

Result<LogFile> openLog(std::shared_ptr<const ByteSource> source, Problems& problems) {
    const auto start = readStart(*source, std::uint64_t{2} * largestBlock);
    const auto layout = start.and_then([&](Bytes bytes) { return findLayout(source->name(), bytes); });
    if (!layout) {
        return tl::unexpected(layout.error());
    }
    return readHeaders(std::move(source), *start, *layout, problems);
}

Result<LogFile> openLogAs(std::shared_ptr<const ByteSource> source, const LogLayout& layout, Problems& problems) {
    return readStart(*source, std::uint64_t{2} * layout.blockSize).and_then([&](Bytes start) -> Result<LogFile> {
        if (start.size() / 2 < layout.blockSize) {
            return failure(problems::headerCut, source->name(), {std::to_string(start.size())});
        }
        return readHeaders(std::move(source), start, layout, problems);
    });
}

std::optional<std::uint64_t> declaredBlocks(Bytes block, const LogLayout& layout) {
    const bool isSound = layout.legacy ? layout.u32(block, block0::legacyBlockSize) == layout.blockSize
                                       : layout.u32(block, block0::blockSize) == layout.blockSize &&
                                             checksumAcceptable(block, block0::checksum);
    const std::uint64_t following = layout.u32(block, layout.legacy ? block0::legacyBlockCount : block0::blockCount);
    return isSound ? std::optional(following + 1) : std::nullopt;
}

std::uint32_t findEndOfRedo(const LogFile& log) {
    if (log.state != LogState::Open) {
        return log.endBlock;
    }
    // Searching from the back finds redo that lies behind a damaged block. A block of a later sequence counts too: it
    // means that the log was being reused while it was copied, and the scan must report that.
    constexpr std::uint32_t blocksPerRead = 512;
    const std::size_t blockSize = log.layout.blockSize;
    ByteBuffer buffer(blocksPerRead * blockSize);
    for (std::uint32_t end = log.endBlock; end > firstRedoBlock;) {
        const std::uint32_t first = end - std::min(end - firstRedoBlock, blocksPerRead);
        const auto part = std::span(buffer).first((end - first) * blockSize);
        if (log.source->read(first * blockSize, part).value_or(0) != part.size()) {
            return end; // The scan will meet the same fault, and report it.
        }
        for (; end > first; --end) {
            const Bytes block = part.subspan((end - 1 - first) * blockSize, blockSize);
            const ProblemKind* fault = findBlockFault(block, log.layout, end - 1, log.header.sequence);
            if (fault == nullptr || fault == &problems::overwrittenBlock) {
                return end;
            }
        }
    }
    return firstRedoBlock;
}

std::uint32_t findEndOfLwns(const LogFile& log, std::uint32_t first) {
    if (log.layout.legacy) { // Nothing tells where its LWNs end.
        return first;
    }
    constexpr std::uint32_t mostBlocksPerRead = 512;
    const std::size_t blockSize = log.layout.blockSize;
    ByteBuffer buffer;
    std::uint32_t whole = first;
    std::uint64_t endOfLwn = first;
    std::uint32_t number = first;
    for (std::uint32_t blocks = 1; number < log.endBlock; blocks = std::min(2 * blocks, mostBlocksPerRead)) {
        buffer.resize(std::min(blocks, log.endBlock - number) * blockSize);
        const std::size_t filled = log.source->read(number * blockSize, buffer).value_or(0);
        for (std::size_t offset = 0; offset < buffer.size(); offset += blockSize) {
            const Bytes block = Bytes(buffer).subspan(offset, blockSize);
            if (offset + blockSize > filled ||
                findBlockFault(block, log.layout, number, log.header.sequence) != nullptr) {
                return whole;
            }
            if (const auto lwn = lwnHeaderOf(block, log.layout); lwn && lwn->part == 0) {
                whole = number;
                endOfLwn = std::uint64_t{number} + lwn->blocksInLwn;
            }
            ++number;
            whole = number == endOfLwn ? number : whole;
        }
    }
    return whole;
}

bool hasLastBlock(const LogFile& log) {
    ByteBuffer block(log.layout.blockSize);
    const std::uint32_t last = log.endBlock - 1;
    return !log.truncated &&
           (last < firstRedoBlock || (log.source->read(std::uint64_t{last} * block.size(), block) == block.size() &&
                                      findBlockFault(block, log.layout, last, log.header.sequence) == nullptr));
}

bool isTornBlock(const LogFile& log, std::uint32_t number) {
    ByteBuffer block(log.layout.blockSize);
    return log.source->read(std::uint64_t{number} * block.size(), block) == block.size() &&
           readBlockHeader(block, log.layout).sequence == log.header.sequence &&
           findBlockFault(block, log.layout, number, log.header.sequence) == &problems::badChecksum;
}

} // namespace redoscope
