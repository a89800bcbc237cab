#pragma once

#include "core/output/plan/ScriptPlanner.h"

namespace redoscope {

/// Says what the filter may have meant, but the plan does not have: changes that it cannot judge for want of data, and
/// those to tables that count as Oracle's own.
void reportSkippedChanges(Planning& planning, const Selection& selection);

} // namespace redoscope
