#pragma once

#include "core/synthetic/SyntheticLogs.h"

namespace redoscope::synthetic {

/// A switch allows a feature; the seed decides whether and how often a run uses it.
struct RandomWorkloadOptions {
    std::uint64_t seed = 1;
    /// Statements, commits and the like, over all sessions.
    int steps = 300;

    /// Drawn from the seed unless given.
    std::optional<Layout> layout;
    std::optional<bool> supplementalLogging;
    /// Lets the drawn layout be that of 8i or 9i.
    bool oldReleases = false;

    bool logSwitches = true;
    bool onlineLogs = true;
    bool multitenant = true;
    bool rac = true;

    bool splitUndo = true;
    bool inMemoryUndo = true;
    /// Chained, migrated and wide rows, and cut columns.
    bool chaining = true;
    bool arrays = true;
    bool vectorUpdates = true;
    bool locks = true;
    bool rowDependencies = true;
    bool clusters = true;
    bool compression = true;
    bool indexOrganized = true;
    bool directLoads = true;
    bool ddl = true;
    bool lobs = true;
    /// Partial writes, appends and trims. Each is the first change of its transaction, to a LOB that is not empty.
    bool lobEdits = true;
};

/// Several sessions at once, with savepoints, both kinds of rollback, and transactions left open. Every table has the
/// key ID, or KIND and ID in a cluster, and no two rows ever share one.
SyntheticLogs runRandomWorkload(const RandomWorkloadOptions& options);

} // namespace redoscope::synthetic
