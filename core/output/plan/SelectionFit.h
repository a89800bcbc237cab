#pragma once

#include "core/output/plan/ScriptPlanner.h"

namespace redoscope {

/// Refuses bounds and filters that would select something else than they say: those on an SCN or a time that an export
/// lacks, with a name that nothing knows, or with a value that does not fit its column.
void refuseUnfitSelection(Planning& planning, const Selection& selection);

} // namespace redoscope
