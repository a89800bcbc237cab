#include "core/synthetic/engine/Segment.h"

#include <algorithm>

namespace redoscope::synthetic {
namespace {

/// Oracle keeps room for a forwarding address in every row.
constexpr std::size_t smallestRow = 11;

} // namespace

RowAddress Segment::allocate(std::size_t bytes) {
    if (m_released.empty()) {
        return append(bytes);
    }
    const RowAddress address = m_released.back();
    m_released.pop_back();
    return address;
}

RowAddress Segment::allocateOutside(Dba block, std::size_t bytes) {
    if (m_next.block == block) {
        m_freeBytes = 0;
    }
    return append(bytes);
}

RowAddress Segment::append(std::size_t bytes) {
    bytes = std::clamp(bytes, smallestRow, blockDataBytes);
    if (bytes > m_freeBytes) {
        m_next = {m_container->newBlocks(), 0};
        m_freeBytes = blockDataBytes;
    }
    m_freeBytes -= bytes;
    return {m_next.block, m_next.slot++};
}

} // namespace redoscope::synthetic
