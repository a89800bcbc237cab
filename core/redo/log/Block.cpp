#include "core/redo/log/Block.h"

#include "core/base/Simd.h"
#include "core/redo/log/LogProblems.h"

#include <algorithm>

namespace redoscope {

bool checksumAcceptable(Bytes block, std::size_t checksumOffset) {
    std::uint64_t sum = kernels().xorWords(block);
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
