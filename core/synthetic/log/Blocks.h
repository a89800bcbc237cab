#pragma once

#include "core/synthetic/log/Encoder.h"

namespace redoscope::synthetic {

constexpr std::uint32_t headerBlocks = 2;
constexpr std::size_t blockHeaderSize = 16;
constexpr std::size_t blockChecksumOffset = 14;
/// No record starts where fewer bytes than this are left in the block.
constexpr std::size_t roomForRecordStart = 24;

struct BlockHeader {
    std::uint32_t number = 0;
    std::uint32_t sequence = 0;
    /// Stored by 8i and 9i only.
    RedoTime time{};
};

std::uint8_t fileTypeCode(const Layout& layout);

/// Writes the header of a block in which no record starts.
void writeBlockHeader(const Encoder& encoder, std::span<std::uint8_t> block, const BlockHeader& header);
void setFirstRecordOffset(const Encoder& encoder, std::span<std::uint8_t> block, std::size_t offset);
void setBlockAddress(const Encoder& encoder, std::span<std::uint8_t> block, std::uint32_t number,
                     std::uint32_t sequence);

/// Stores the checksum, or 0 if the layout has none.
void sealBlock(const Layout& layout, std::span<std::uint8_t> block, std::size_t checksumOffset = blockChecksumOffset);

} // namespace redoscope::synthetic
