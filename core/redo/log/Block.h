#pragma once

#include "core/base/Problem.h"
#include "core/base/RedoTime.h"
#include "core/redo/log/LogLayout.h"

#include <array>

namespace redoscope {

constexpr std::array<std::uint32_t, 3> redoBlockSizes{512, 1024, 4096};

/// From 10g on, byte 1 of a redo block is a code for the block size.
inline bool isRedoSizeCode(std::uint8_t code) {
    return code == 0x22 || code == 0x42 || code == 0x82;
}

struct BlockHeader {
    std::uint32_t number = 0;
    std::uint32_t sequence = 0;
    /// Where the first record that begins in this block does so; 0 if none can.
    std::uint16_t firstRecord = 0;
    /// Only blocks from before 10g have a time.
    RedoTime time{};
};

inline BlockHeader readBlockHeader(Bytes block, const LogLayout& layout) {
    const std::uint32_t third = layout.u32(block, 8);
    return {.number = layout.u32(block, 4),
            .sequence = layout.legacy ? layout.u32(block, 0) : third,
            .firstRecord = static_cast<std::uint16_t>(layout.u16(block, 12) & 0x7FFF),
            .time = RedoTime{layout.legacy ? third : 0}};
}

/// True if the 16-bit words cancel out, or if the stored checksum is 0, as DB_BLOCK_CHECKSUM=OFF leaves it.
bool checksumAcceptable(Bytes block, std::size_t checksumOffset = 14);

inline bool hasChecksum(Bytes block) {
    return block[14] != 0 || block[15] != 0;
}

/// How many blocks the file has according to its block 0, which counts too. Nothing if that block is damaged.
std::optional<std::uint64_t> declaredBlocks(Bytes block, const LogLayout& layout);

/// What is wrong with a block that should have this number and sequence; null if it is sound.
const ProblemKind* findBlockFault(Bytes block, const LogLayout& layout, std::uint32_t number, std::uint32_t sequence);

} // namespace redoscope
