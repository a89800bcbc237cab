#pragma once

#include "core/output/plan/ScriptPlanner.h"

namespace redoscope {

/// How far all threads of the logs reach.
struct LogsEnd {
    Scn scn{};
    RedoTime time{};
    /// Each thread ends in its current online log, so that there is no later redo to be had.
    bool isOnline = false;
};

LogsEnd endOfLogs(const Index& index);

/// Says where the logs may lack some of what was selected, and up to which SCN they can show conflicts.
void judgeCoverage(Planning& planning, const Selection& selection);

} // namespace redoscope
