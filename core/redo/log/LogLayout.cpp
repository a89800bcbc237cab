#include "core/redo/log/LogLayout.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope {

std::string toString(OracleVersion version) {
    const std::uint32_t word = toNumber(version);
    const std::uint32_t major = word >> 24;
    if (major >= 18) {
        return fmt::format("{}.{}.{}.{}", major, word >> 16 & 0xFF, word >> 8 & 0xFF, word & 0xFF);
    }
    return fmt::format("{}.{}.{}.{}", major, word >> 20 & 0xF, word >> 16 & 0xF, word >> 8 & 0xFF);
}

Scn LogLayout::scn(Bytes bytes, std::size_t offset) const {
    constexpr std::uint64_t bigScn = 0x8000;
    const std::uint64_t base = u32(bytes, offset);
    const std::uint64_t wrap = u16(bytes, offset + 4);
    if (base == 0xFFFFFFFF && wrap == 0xFFFF) {
        return infiniteScn;
    }
    // Both forms occur in one file. In the small one the last two bytes are junk.
    if ((wrap & bigScn) == 0) {
        return Scn{wrap << 32 | base};
    }
    return Scn{(wrap & ~bigScn) << 48 | std::uint64_t{u16(bytes, offset + 6)} << 32 | base};
}

std::vector<FileRange> LogLayout::fileRanges(RecordPosition record, std::uint32_t offset, std::uint32_t length) const {
    const std::uint32_t payload = blockSize - blockHeaderSize;
    std::uint64_t inPayloads = std::uint64_t{record.offset} - blockHeaderSize + offset;
    std::vector<FileRange> ranges;
    while (length > 0) {
        const auto inBlock = static_cast<std::uint32_t>(inPayloads % payload);
        const std::uint32_t count = std::min(length, payload - inBlock);
        ranges.push_back({(record.block + inPayloads / payload) * blockSize + blockHeaderSize + inBlock, count});
        inPayloads += count;
        length -= count;
    }
    return ranges;
}

} // namespace redoscope
