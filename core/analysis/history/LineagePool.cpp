#include "core/analysis/history/LineagePool.h"

#include "core/base/Parallel.h"

#include <algorithm>

namespace redoscope {

LineagePool::LineagePool(const TableLineage& like, KeepGoing keepGoing) : m_keepGoing(std::move(keepGoing)) {
    while (m_lineages.size() < workerCount()) {
        m_lineages.emplace_back(like.index(), like.dictionary(), like.keyChoices());
    }
}

void LineagePool::forEach(std::size_t count, const std::function<void(unsigned, TableLineage&, std::size_t)>& work) {
    constexpr std::size_t itemsPerTask = 512;
    constexpr std::size_t itemsPerRound = 64 * itemsPerTask;
    for (std::size_t first = 0; first < count && m_keepGoing(); first += itemsPerRound) {
        const std::size_t end = std::min(count, first + itemsPerRound);
        runInParallel((end - first + itemsPerTask - 1) / itemsPerTask, [&](unsigned worker, std::size_t task) {
            const std::size_t start = first + task * itemsPerTask;
            for (std::size_t item = start; item < std::min(end, start + itemsPerTask); ++item) {
                work(worker, m_lineages[worker], item);
            }
        });
    }
}

} // namespace redoscope
