#include "core/analysis/filter/Inquiry.h"

#include "core/base/os/Parallel.h"
#include "core/model/changes/ChangeReader.h"

#include <algorithm>
#include <deque>

namespace redoscope {

void forEachBatch(std::size_t count, std::size_t batchSize, const std::function<bool()>& keepGoing,
                  const std::function<void(unsigned, std::size_t, std::size_t)>& work) {
    const std::size_t roundSize = keepGoing ? 64 * batchSize : count;
    for (std::size_t first = 0; first < count && (!keepGoing || keepGoing()); first += roundSize) {
        const std::size_t end = std::min(count, first + roundSize);
        runInParallel((end - first + batchSize - 1) / batchSize, [&](unsigned worker, std::size_t batch) {
            const std::size_t start = first + batch * batchSize;
            work(worker, start, std::min(end, start + batchSize));
        });
    }
}

void visitChanges(const Inquiry& inquiry, const ChangeVisitor& visit) {
    constexpr std::size_t batchSize = 4096;
    std::deque<ChangeReader> readers;
    for (unsigned worker = 0; worker < workerCount(); ++worker) {
        readers.emplace_back(inquiry.index, inquiry.dictionary);
    }
    forEachBatch(inquiry.index.changes().size(), batchSize, {}, [&](unsigned worker, std::size_t row, std::size_t end) {
        for (; row < end && !inquiry.stop.stop_requested(); ++row) {
            visit(worker, readers[worker], ChangeId{static_cast<std::uint32_t>(row)});
        }
    });
}

std::vector<ChangeId> findChanges(const Inquiry& inquiry, const std::function<bool(ChangeReader&, ChangeId)>& test) {
    std::vector<std::vector<ChangeId>> found(workerCount());
    visitChanges(inquiry, [&](unsigned worker, ChangeReader& reader, ChangeId change) {
        if (test(reader, change)) {
            found[worker].push_back(change);
        }
    });
    std::vector<ChangeId> all;
    for (const std::vector<ChangeId>& part : found) {
        all.insert(all.end(), part.begin(), part.end());
    }
    std::ranges::sort(all);
    return all;
}

} // namespace redoscope
