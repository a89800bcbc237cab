#pragma once

#include "core/redo/log/LogFile.h"

namespace redoscope {

/// Gives each log whose header was rebuilt the database, thread and version of a copy of it, or of the log before or
/// after it, if exactly one thread of the set has room for it. Whatever comes of that is added to `problems`.
void placeAmongSiblings(std::vector<LogFile>& logs, Problems& problems);

} // namespace redoscope
