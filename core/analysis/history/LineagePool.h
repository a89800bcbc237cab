#pragma once

#include "core/analysis/history/TableLineage.h"

#include <deque>
#include <functional>
#include <span>

namespace redoscope {

/// Asked now and then during long work, on the thread that began it. Once it says no, the result is worthless.
using KeepGoing = std::function<bool()>;

/// A TableLineage for each core, for work that reads many changes.
class LineagePool {
public:
    LineagePool(const TableLineage& like, KeepGoing keepGoing);

    /// Calls `work(worker, lineage, item)` for each item below `count`, on all cores. Each worker's items ascend.
    void forEach(std::size_t count, const std::function<void(unsigned, TableLineage&, std::size_t)>& work);
    bool keepGoing() const { return m_keepGoing(); }

private:
    std::deque<TableLineage> m_lineages;
    KeepGoing m_keepGoing;
};

} // namespace redoscope
