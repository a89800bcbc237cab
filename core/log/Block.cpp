#include "core/log/Block.h"

#include "core/log/LogProblems.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace redoscope {

bool checksumAcceptable(Bytes block, std::size_t checksumOffset) {
    // Independent lanes of a fixed size, so that the compiler uses vector registers. Block sizes are multiples of it.
    std::array<std::uint64_t, 4> lanes{};
    for (std::size_t offset = 0; offset < block.size(); offset += sizeof lanes) {
        std::array<std::uint64_t, 4> words{};
        std::memcpy(words.data(), block.data() + offset, sizeof words);
        lanes = {lanes[0] ^ words[0], lanes[1] ^ words[1], lanes[2] ^ words[2], lanes[3] ^ words[3]};
    }
    std::uint64_t sum = lanes[0] ^ lanes[1] ^ lanes[2] ^ lanes[3];
    sum ^= sum >> 32;
    sum ^= sum >> 16;
    return (sum & 0xFFFF) == 0 || (block[checksumOffset] == 0 && block[checksumOffset + 1] == 0);
}

const ProblemKind* findBlockFault(Bytes block, const LogLayout& layout, std::uint32_t number, std::uint32_t sequence) {
    const BlockHeader header = readBlockHeader(block, layout);
    // The header comes first, because a block of zeros passes the checksum.
    if (header.number != number || (!layout.legacy && block[0] != 1)) {
        const bool zeroed = std::ranges::all_of(block, [](std::uint8_t byte) { return byte == 0; });
        return zeroed ? &problems::zeroedBlock : &problems::badBlockHeader;
    }
    if (layout.verifyChecksums && !checksumAcceptable(block)) {
        return &problems::badChecksum;
    }
    if (header.sequence != sequence) {
        return header.sequence < sequence ? &problems::staleBlock : &problems::overwrittenBlock;
    }
    return nullptr;
}

} // namespace redoscope
