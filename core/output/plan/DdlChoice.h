#pragma once

#include "core/output/plan/ScriptPlanner.h"

namespace redoscope {

/// A stage of planScript(), for a redo that runs DDL. It leaves out the DDL that could alter the original of what is
/// remapped, and holds back the DDL that would remove what the script has rebuilt: a table that it has created, or
/// written rows to. Such a table then stays as it was, so all later work on it is left out.
void chooseDdl(Planning& planning);

} // namespace redoscope
