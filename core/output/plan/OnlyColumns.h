#pragma once

#include "core/output/plan/ScriptPlanner.h"

// The stages of planScript() for ScriptOptions::onlyColumns. Without that option they do nothing.

namespace redoscope {

/// Sets the plan's `columns`. It refuses a name that no table of the plan has, or has had.
void chooseColumns(Planning& planning);

/// Leaves out the changes that set none of the columns, all INSERTs and DELETEs, and what needs the other columns of an
/// update to be set too.
void cutToColumns(Planning& planning);

} // namespace redoscope
