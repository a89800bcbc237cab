#pragma once

#include "core/output/plan/ScriptPlanner.h"

namespace redoscope {

// A conflict is later work that stays, and that depends on a change which an undo takes back: see Access. So is DDL
// that has replaced the rows of its table.

/// Adds the conflicting units to the plan, and theirs in turn, as far as they can be undone.
void takeInConflicts(Planning& planning);

/// Finds the conflicts, and refuses the script, marks statements or leaves them out, as the options say.
void judgeConflicts(Planning& planning);

/// Leaves out what needs a change that is left out, such as the UPDATE of a row that is not inserted. False if that
/// alters no statement.
bool leaveOutDependents(Planning& planning);

} // namespace redoscope
