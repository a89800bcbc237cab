#pragma once

#include "core/output/script/ScriptFiles.h"
#include "core/session/Session.h"
#include "ui/shared/document/Snapshot.h"

namespace redoscope::ui {

/// Saves SQL scripts. It owns all that it reads, so it can run on any thread.
struct ScriptExport {
    Snapshot snapshot;
    Session session;

    /// Never writes over a log or a dictionary. After a failure or a stop, no file is left.
    Result<std::vector<std::string>> save(const PreparedScript& script, ScriptTarget target,
                                          const std::stop_token& stop) const;
};

} // namespace redoscope::ui
