#include "core/synthetic/log/LogHeader.h"

#include "core/synthetic/SeededRandom.h"
#include "core/synthetic/log/Blocks.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope::synthetic {
namespace {

namespace block0 {
constexpr std::size_t checksum = 16;
constexpr std::size_t blockSize = 20;
constexpr std::uint32_t address = 0xFFC00000;
constexpr std::uint32_t byteOrderMark = 0x7A7B7C7D;
} // namespace block0

namespace block1 {
constexpr std::size_t compatibility = 20;
constexpr std::size_t databaseName = 28;
constexpr std::size_t controlSequence = 36;
constexpr std::size_t description = 92;
constexpr std::size_t endBlock = 156;
constexpr std::size_t firstScn = 180;
constexpr std::size_t zeroBlocks = 206;
constexpr std::size_t flags = 236;
constexpr std::size_t largestLwn = 268;
constexpr std::size_t key = 448;
constexpr std::size_t keyFlag = 480;
} // namespace block1

constexpr std::uint16_t logFileType = 2;
constexpr std::uint32_t archivedFlags = 0x10800011;
constexpr std::uint32_t onlineFlags = 0x10800000;

void writeFileHeader(const Encoder& encoder, std::span<std::uint8_t> block, std::size_t followingBlocks) {
    FieldWriter out = encoder.over(block);
    if (!encoder.atLeast(Release::Oracle10)) {
        out.skip(4).u32(block.size()).u32(followingBlocks);
        return;
    }
    out.u8(0).u8(fileTypeCode(encoder.layout())).skip(2).u32(block0::address);
    out.at(block0::blockSize).u32(block.size()).u32(followingBlocks).u32(block0::byteOrderMark);
    sealBlock(encoder.layout(), block, block0::checksum);
}

std::string describe(const Encoder& encoder, const LogHeader& header) {
    constexpr std::uint64_t low48Bits = 0xFFFFFFFFFFFF;
    if (encoder.atLeast(Release::Oracle12R2)) {
        return fmt::format("T {:04}, S {:010}, SCN 0x{:016x}-0x{:016x}", header.thread, header.sequence,
                           toNumber(header.firstScn), toNumber(header.nextScn));
    }
    return fmt::format("Thread {:04}, Seq# {:010}, SCN 0x{:012x}-0x{:012x}", header.thread, header.sequence,
                       toNumber(header.firstScn), toNumber(header.nextScn) & low48Bits);
}

void writeRedoHeader(const Encoder& encoder, const LogHeader& header, std::span<std::uint8_t> block) {
    const Incarnation& incarnation = header.incarnation;
    FieldWriter out = encoder.over(block);
    out.at(block1::compatibility).u32(toNumber(encoder.layout().release)).u32(incarnation.dbid);
    out.at(block1::databaseName).bytes(asBytes(incarnation.databaseName));
    out.at(block1::controlSequence).u32(1000 + 3 * header.sequence).u32(header.onlineBlocks).u32(block.size());
    out.u16(header.group).u16(logFileType).u32(incarnation.activationId);
    out.at(block1::description).bytes(asBytes(describe(encoder, header)));

    const int headerWrites = header.nextScn == infiniteScn ? 1 : 2;
    out.at(block1::endBlock).u32(header.endBlock).u32(incarnation.resetlogsId).scn(incarnation.resetlogsScn);
    out.u32(headerWrites).u16(header.thread);
    out.at(block1::firstScn).scn(header.firstScn).u32(toNumber(header.firstTime));
    out.scn(header.nextScn).u32(toNumber(header.nextTime));

    constexpr std::uint8_t zeroBlocks = 8;
    constexpr std::uint8_t formatId = 18;
    out.at(block1::zeroBlocks).u8(zeroBlocks).u8(formatId);
    out.scn(incarnation.resetlogsScn).u32(incarnation.resetlogsId); // thread enabled
    out.scn(header.firstScn).u32(toNumber(header.firstTime));       // thread closed
    out.at(block1::flags).u32(header.archived ? archivedFlags : onlineFlags);
    if (!encoder.atLeast(Release::Oracle10)) {
        return;
    }

    out.at(block1::largestLwn).u32(header.largestLwn);
    out.scn(encoder.atLeast(Release::Oracle12R2) ? infiniteScn : Scn{}).u32(0); // real next SCN, standby delay
    out.scn(incarnation.previousResetlogsScn).u32(incarnation.previousResetlogsId);
    if (encoder.atLeast(Release::Oracle19)) {
        // Oracle fills the key in although nothing is encrypted.
        const bool longKey = encoder.atLeast(Release::Oracle23);
        out.at(block1::key).bytes(SeededRandom(header.sequence).bytes(longKey ? 32 : 16));
        out.at(block1::keyFlag).u8(longKey ? 0x75 : 0x15);
    }
}

} // namespace

void writeLogHeader(const Encoder& encoder, const LogHeader& header, ByteBuffer& file) {
    const std::size_t blockSize = encoder.layout().blockSize;
    std::fill_n(file.begin(), headerBlocks * blockSize, 0);
    writeFileHeader(encoder, std::span(file).first(blockSize), file.size() / blockSize - 1);

    const std::span block = std::span(file).subspan(blockSize, blockSize);
    writeBlockHeader(encoder, block, {.number = 1, .sequence = header.sequence, .time = header.firstTime});
    if (header.sequence != 0) {
        writeRedoHeader(encoder, header, block);
    }
    sealBlock(encoder.layout(), block);
}

} // namespace redoscope::synthetic
