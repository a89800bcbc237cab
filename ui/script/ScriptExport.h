#pragma once

#include "core/sql/Script.h"
#include "ui/document/Focus.h"
#include "ui/document/Snapshot.h"

namespace redoscope::ui {

/// One export of a SQL script. It owns all that it reads, so it can run on any thread.
struct ScriptExport {
    Snapshot snapshot;
    /// Files and folders.
    std::vector<std::string> dictionaries;
    Selection selection;
    /// If not empty, they narrow the selection.
    Picks picks;
    ScriptOptions options;
    std::string path;

    /// Never writes over a log or a dictionary that is open. After a failure or a stop, no file is left.
    Result<ScriptReport> run(const std::stop_token& stop) const;
};

} // namespace redoscope::ui
