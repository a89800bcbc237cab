#include "core/synthetic/log/Blocks.h"

#include <cstring>

namespace redoscope::synthetic {
namespace {

constexpr std::size_t firstRecordOffset = 12;
constexpr std::uint16_t firstRecordMark = 0x8000;

} // namespace

std::uint8_t fileTypeCode(const Layout& layout) {
    return layout.blockSize == 4096 ? 0x82 : 0x22;
}

void writeBlockHeader(const Encoder& encoder, std::span<std::uint8_t> block, const BlockHeader& header) {
    if (encoder.atLeast(Release::Oracle10)) {
        encoder.over(block).u8(1).u8(fileTypeCode(encoder.layout())).u16(0);
    } else {
        encoder.over(block).skip(8).u32(toNumber(header.time));
    }
    setBlockAddress(encoder, block, header.number, header.sequence);
    setFirstRecordOffset(encoder, block, 0);
}

void setFirstRecordOffset(const Encoder& encoder, std::span<std::uint8_t> block, std::size_t offset) {
    encoder.over(block).at(firstRecordOffset).u16(offset | (encoder.atLeast(Release::Oracle10) ? firstRecordMark : 0));
}

void setBlockAddress(const Encoder& encoder, std::span<std::uint8_t> block, std::uint32_t number,
                     std::uint32_t sequence) {
    if (encoder.atLeast(Release::Oracle10)) {
        encoder.over(block).skip(4).u32(number).u32(sequence);
    } else {
        encoder.over(block).u32(sequence).u32(number);
    }
}

void sealBlock(const Layout& layout, std::span<std::uint8_t> block, std::size_t checksumOffset) {
    std::uint16_t checksum = 0;
    std::memcpy(&block[checksumOffset], &checksum, sizeof checksum);
    if (!layout.checksums) {
        return;
    }
    // XOR works on each byte lane by itself, so the host's byte order does not matter.
    std::uint64_t sum = 0;
    for (std::size_t offset = 0; offset < block.size(); offset += sizeof sum) {
        std::uint64_t word = 0;
        std::memcpy(&word, &block[offset], sizeof word);
        sum ^= word;
    }
    checksum = static_cast<std::uint16_t>(sum ^ sum >> 16 ^ sum >> 32 ^ sum >> 48);
    std::memcpy(&block[checksumOffset], &checksum, sizeof checksum);
}

} // namespace redoscope::synthetic
