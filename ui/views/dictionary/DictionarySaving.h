#pragma once

#include "core/base/Problem.h"

namespace redoscope {
class Session;
}

// Both write a file, so they are for a worker.
namespace redoscope::ui {

/// Includes the typed-in names of loaded files, so that saving over such a file loses nothing. The session must have
/// logs.
Result<void> saveTypedNames(const Session& session, const std::string& path);

Result<void> saveExportScript(const Session& session, const std::string& path);

} // namespace redoscope::ui
