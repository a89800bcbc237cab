#pragma once

#include "core/sql/ScriptPlan.h"

namespace redoscope {

/// Finds the changes outside the plan that come after one of the plan's and are to the same row, take a key that it has
/// held, refer to a key that it has made, or remove a parent that its undo needs. It reads only tables that such
/// changes could be to, and its memory follows the rows of the plan.
void findConflicts(ScriptSource& source, ScriptPlan& plan, ScriptProgress& progress);

} // namespace redoscope
