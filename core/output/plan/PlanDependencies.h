#pragma once

#include "core/output/plan/Dependencies.h"
#include "core/output/plan/ScriptPlanner.h"

namespace redoscope {

using ChangeTest = std::function<bool(ChangeId)>;

/// How the changes that the plan writes and some others depend on each other. It reads only the tables in which the two
/// can meet, directly or through foreign keys.
struct PlanDependencies {
    /// With `forSpreading`, it also has how the others depend on each other. Without, its memory follows the plan.
    PlanDependencies(Planning& planning, const ChangeTest& isOther, bool forSpreading = false);

    std::vector<const LoggedTable*> tables;
    /// The changes to those tables that the plan writes, and the others. Both lists ascend. An update that is cut to
    /// some columns can be in both, and then its rest counts among the others.
    BulkVector<ChangeId> written;
    BulkVector<ChangeId> others;
    Dependencies dependencies;
};

} // namespace redoscope
