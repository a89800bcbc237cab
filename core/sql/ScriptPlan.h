#pragma once

#include "core/sql/ScriptProgress.h"
#include "core/sql/ScriptSource.h"

namespace redoscope {

/// Which changes a script is about.
struct ScriptPlan {
    explicit ScriptPlan(const Index& index) : changes(index), contested(index) {}

    ChangeSet changes;
    std::uint64_t size = 0;
    /// Those of `changes` whose row a later transaction has changed.
    ChangeSet contested;
    /// Selected, but the logs do not tell their transaction.
    std::vector<ChangeId> orphans;
    /// Selected transactions that do not end in the logs, and so are not in `changes`.
    std::uint64_t openLeftOut = 0;

    /// As in ScriptReport.
    std::vector<Conflict> conflicts;
    std::uint64_t conflictCount = 0;
    /// Transactions that would be conflicts if they had committed.
    std::uint64_t openConflicts = 0;
    /// Changes that could not be checked for conflicts, since nothing identifies their row.
    std::uint64_t unchecked = 0;

    void add(ChangeId id) {
        size += changes.contains(id) ? 0 : 1;
        changes.insert(id);
    }
};

/// For an undo, it also finds the conflicts, and takes them in if they are to be undone too.
ScriptPlan planScript(ScriptSource& source, Selection selection, ScriptProgress& progress);

} // namespace redoscope
