#include "core/sql/ScriptPlan.h"

#include "core/query/Selector.h"
#include "core/sql/Conflicts.h"

namespace redoscope {

ScriptPlan planScript(ScriptSource& source, Selection selection, ScriptProgress& progress) {
    const Index& index = source.index();
    selection.committedOnly = false;
    selection.includeOraclesOwn = false;
    selection.includeLocks = false;

    // An index that is being followed grows. A transaction that ends meanwhile must not get in by halves.
    const std::uint32_t settledCount = index.transactions().settledCount();
    const std::uint32_t total = index.changes().size();
    std::vector<bool> settled(index.transactions().size());
    for (std::uint32_t place = 0; place < settledCount; ++place) {
        settled[toNumber(index.transactions().settled(place))] = true;
    }

    ScriptPlan plan(index);
    std::set<TransactionId> leftOpen;
    const auto consider = [&](ChangeId id) {
        const TransactionId transaction = index.changes().transaction(id);
        if (transaction == TransactionId::None) {
            plan.orphans.push_back(id);
        } else if (toNumber(transaction) < settled.size() && settled[toNumber(transaction)] &&
                   (source.options().includeOpen || index.transactions()[transaction].outcome == Outcome::Committed)) {
            plan.add(id);
        } else {
            leftOpen.insert(transaction);
        }
    };

    constexpr std::uint32_t changesPerStep = 1U << 16;
    ParallelSelector selector(index, source.reader().dictionary(), std::move(selection));
    std::vector<ChangeId> selected;
    progress.beginStage(10, total);
    for (std::uint32_t first = 0, count = 0; first < total && progress.advance(count); first += count) {
        count = std::min(changesPerStep, total - first);
        selected.clear();
        selector.select(first, first + count, selected);
        for (const ChangeId id : selected) {
            if (hasEffect(id, index)) {
                consider(id);
            }
        }
    }
    plan.openLeftOut = leftOpen.size();
    if (source.options().isUndo() && plan.size > 0) {
        findConflicts(source, plan, progress);
    }
    return plan;
}

} // namespace redoscope
