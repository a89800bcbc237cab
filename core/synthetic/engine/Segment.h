#pragma once

#include "core/synthetic/engine/Container.h"

namespace redoscope::synthetic {

constexpr std::size_t blockDataBytes = 8000;

/// Hands out the row slots of one table. A slot is used again only after release().
class Segment {
public:
    explicit Segment(Container& container) : m_container(&container) {}

    RowAddress allocate(std::size_t bytes);
    /// Finds a place for a piece that leaves `block`.
    RowAddress allocateOutside(Dba block, std::size_t bytes);
    /// Finds a place for a clustered row, which goes where its key is.
    RowAddress allocateIn(Dba block) { return {block, m_clusterSlots[block]++}; }
    /// The slot released last is the next to be used.
    void release(const RowAddress& address) { m_released.push_back(address); }

private:
    RowAddress append(std::size_t bytes);

    Container* m_container;
    RowAddress m_next;
    std::size_t m_freeBytes = 0;
    std::vector<RowAddress> m_released;
    std::map<Dba, std::uint16_t> m_clusterSlots;
};

} // namespace redoscope::synthetic
