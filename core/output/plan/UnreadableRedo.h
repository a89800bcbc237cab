#pragma once

#include "core/output/plan/ScriptPlanner.h"

namespace redoscope {

/// Finds the NOLOGGING and encrypted redo that can be neither selected work nor, for an undo, later work on the
/// script's tables. It sets `harmlessChanges` and `harmlessProblems`, and takes such changes from the plan's orphans.
void findHarmlessRedo(Planning& planning, const Selection& selection);

} // namespace redoscope
