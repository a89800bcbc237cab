#pragma once

#include "core/redo/log/Catalogue.h"

namespace redoscope {

/// Marks and reports the gaps in each thread. Returns the SCN below which no thread lacks a log.
Scn checkContinuity(const std::vector<LogFile>& logs, std::vector<ThreadLogs>& threads, Problems& problems);

} // namespace redoscope
