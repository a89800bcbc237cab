#include "core/analysis/filter/Inquiry.h"

#include "core/base/Parallel.h"
#include "core/model/changes/ChangeReader.h"

#include <algorithm>
#include <deque>

namespace redoscope {

void visitChanges(const Inquiry& inquiry, const ChangeVisitor& visit) {
    constexpr std::size_t batch = 4096;
    const std::size_t count = inquiry.index.changes().size();
    std::deque<ChangeReader> readers;
    for (unsigned worker = 0; worker < workerCount(); ++worker) {
        readers.emplace_back(inquiry.index, inquiry.dictionary);
    }
    const auto work = [&](unsigned worker, std::size_t task) {
        const std::size_t end = std::min(count, (task + 1) * batch);
        for (std::size_t row = task * batch; row < end && !inquiry.stop.stop_requested(); ++row) {
            visit(worker, readers[worker], ChangeId{static_cast<std::uint32_t>(row)});
        }
    };
    runInParallel((count + batch - 1) / batch, work, inquiry.stop);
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
