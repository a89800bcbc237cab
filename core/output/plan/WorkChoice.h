#pragma once

#include "core/output/plan/ScriptPlanner.h"

namespace redoscope {

/// Puts into the plan what the selection asks for. Bounds choose whole units of work by their commit, the filter
/// chooses changes within them, and picks go before both. A DELETE brings along what it cascaded to.
void chooseWork(Planning& planning, const Selection& selection);

/// Adds all of the unit's changes that users made. Returns those that are new to the plan.
std::vector<ChangeId> addWholeUnit(Planning& planning, TransactionId unit);

/// Says what the plan leaves of the units of which it takes a part.
void reportUnselectedRest(Planning& planning);

} // namespace redoscope
