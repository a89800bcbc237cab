#include "core/analysis/statistics/TransactionGrowth.h"

#include "core/model/index/Index.h"

#include <algorithm>

namespace redoscope {
namespace {

/// As TransactionEntry::changes counts them.
bool isRowChange(const ChangeTable& changes, ChangeId id) {
    return id != ChangeId::None && changes.operation(id) != Operation::Ddl && changes.operation(id) != Operation::Lock;
}

} // namespace

TransactionGrowth TransactionGrowth::of(const Index& index, TransactionId transaction, std::uint32_t mostSteps,
                                        const std::stop_token& stop) {
    const ChangeTable& changes = index.changes();
    const TransactionEntry entry = index.transactions()[transaction];
    const std::uint64_t membersPerStep = (std::uint64_t{entry.members.count} + mostSteps - 1) / mostSteps;
    TransactionGrowth growth;
    std::uint32_t standing = 0;
    for (std::uint32_t place = 0; place < entry.members.count && !stop.stop_requested(); ++place) {
        const ChangeId id = index.transactions().member(entry, place);
        if (place % membersPerStep == 0) {
            growth.steps.push_back({.first = id});
        }
        Step& step = growth.steps.back();
        if (changes.flags(id).has(ChangeFlag::Rollback)) {
            // One that takes back a change from before the logs leaves those that we know of standing.
            standing -= standing > 0 && isRowChange(changes, changes.partner(id)) ? 1U : 0U;
            step.firstCompensation = std::min(step.firstCompensation, id);
        } else {
            standing += isRowChange(changes, id) ? 1U : 0U;
            step.undone += changes.flags(id).has(ChangeFlag::Undone) ? 1U : 0U;
        }
        step.last = id;
        ++step.members;
        step.standing = standing;
        step.peak = std::max(step.peak, standing);
        growth.peak = std::max(growth.peak, standing);
    }
    return growth;
}

std::optional<std::size_t> TransactionGrowth::stepOf(ChangeId change) const {
    const auto found = std::ranges::lower_bound(steps, change, {}, &Step::last);
    if (found == steps.end() || change < found->first) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - steps.begin());
}

} // namespace redoscope
