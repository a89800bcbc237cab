#pragma once

#include "core/output/plan/ScriptPlanner.h"

namespace redoscope {

/// Leaves out the units of which the logs may lack a part, and the tables whose definition may not be that of their
/// redo.
void leaveOutDoubtfulWork(Planning& planning);

/// Reports the selected DDL that removes data, unless the script runs it, and DDL without which a redo cannot run.
void judgeSelectedDdl(Planning& planning);

/// On one line, and cut if it is long.
std::string briefDdl(ChangeId ddl, Planning& planning);

} // namespace redoscope
