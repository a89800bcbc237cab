#pragma once

#include "core/base/Problem.h"
#include "ui/shared/document/Snapshot.h"

// Both write a file, so they are for a worker. Neither replaces a log, or a loaded dictionary that is not the
// user's own work.

namespace redoscope::ui {

/// Also those from loaded files, so that saving over such a file loses nothing. The snapshot must have logs.
Result<void> saveTypedNames(const Snapshot& snapshot, const std::string& path);

Result<void> saveExportScript(const Snapshot& snapshot, const std::string& path);

} // namespace redoscope::ui
