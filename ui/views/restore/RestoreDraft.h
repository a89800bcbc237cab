#pragma once

#include "core/output/restore/Restore.h"

namespace redoscope {
class Session;
}

namespace redoscope::ui {

/// A restore that is made but not saved. Any thread may make and save one.
struct RestoreDraft {
    using Progress = std::function<void(std::uint64_t, std::uint64_t)>;

    /// The files for SQL*Loader are tried out in a temporary folder, since only writing them gives their verdict.
    static Result<RestoreDraft> make(const PastRows& rows, const RestoreOptions& options, bool isForLoader,
                                     const Progress& onProgress, const std::stop_token& stop);

    struct Saved {
        /// For SQL*Loader the logs are read again, so it can differ from that of the draft.
        RestoreReport report;
        /// The files to run, in their order. None if the restore is refused after all.
        std::vector<std::string> toRun;
    };

    /// `path` is a file, or for SQL*Loader a folder. It never writes over an input of the session, and leaves nothing
    /// after a failure or a stop.
    Result<Saved> save(const PastRows& rows, const std::string& path, const Session& session,
                       const Progress& onProgress, const std::stop_token& stop) const;

    RestoreOptions options;
    bool isForLoader = false;
    RestoreReport report;
    /// It has no parts for SQL*Loader.
    PreparedScript script;
    /// The start of the script, or the files that run SQL*Loader.
    std::string preview;
};

} // namespace redoscope::ui
