#pragma once

#include "core/analysis/history/RowTimeline.h"
#include "core/output/plan/Constraints.h"
#include "core/output/plan/ScriptPlan.h"
#include "core/output/plan/ScriptProgress.h"
#include "core/output/plan/WorkUnits.h"

namespace redoscope {

/// What the stages of planning share, and what the statements are then written from.
struct Planning {
    Planning(const Index& logs, const Dictionary& names, const ScriptOptions& choices, ScriptProgress& reporter);
    Planning(const Planning&) = delete;
    Planning& operator=(const Planning&) = delete;
    ~Planning() = default;

    const Index& index;
    const Dictionary& dictionary;
    const ScriptOptions& options;
    ScriptProgress& progress;
    const WorkUnits units;
    TableLineage lineage;
    RowTimeline timeline;
    const Constraints constraints;
    ScriptPlan plan;
    /// Unreadable redo that cannot bear on the script, and the kind and object of the problems that stand for no other.
    ChangeSet harmlessChanges;
    std::set<std::pair<const ProblemKind*, std::string>> harmlessProblems;

    /// Whether it is the kind of change that a script can be about.
    bool isUsersChange(ChangeId id) const;
    /// Whether the database is taken to have the change: it took effect, and its transaction is not still open.
    bool stands(ChangeId id) const;
    /// Those of the unit that the plan has, ascending.
    BulkVector<ChangeId> plannedChangesOf(TransactionId unit) const;
    /// Works out the plan's units, tables and span from its changes.
    void survey();
};

/// Whether nothing but the dictionary's mark makes it one of Oracle's own tables. The user can overrule that.
bool isOnlyMarkedAsOracles(const TableDefinition& table);

/// Decides what the script does, and gives the verdict on all that the changes themselves do not have to be written
/// for.
void planScript(Planning& planning, const Selection& selection);

} // namespace redoscope
