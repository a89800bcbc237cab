#include "core/sql/ScriptPlan.h"

#include "core/sql/Conflicts.h"

namespace redoscope {

ScriptPlan planScript(ScriptSource& source, Selection selection, ScriptProgress& progress) {
    const Index& index = source.index();
    selection.committedOnly = false;
    selection.includeOraclesOwn = false;
    selection.includeLocks = false;

    ScriptPlan plan(index);
    std::vector<bool> leftOpen(index.transactions().size());
    progress.beginStage(10, index.changes().size());
    for (std::uint32_t row = 0; row < index.changes().size() && progress.step(); ++row) {
        const ChangeId id{row};
        if (!hasEffect(id, index) || !isSelected(id, selection, source.reader())) {
            continue;
        }
        const TransactionId transaction = index.changes().transaction(id);
        if (transaction == TransactionId::None) {
            plan.orphans.push_back(id);
        } else if (source.options().includeOpen || index.transactions()[transaction].outcome == Outcome::Committed) {
            plan.add(id);
        } else if (!leftOpen[toNumber(transaction)]) {
            leftOpen[toNumber(transaction)] = true;
            ++plan.openLeftOut;
        }
    }
    if (source.options().isUndo() && plan.size > 0) {
        findConflicts(source, plan, progress);
    }
    return plan;
}

} // namespace redoscope
