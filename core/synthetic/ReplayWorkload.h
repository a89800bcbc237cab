#pragma once

#include "core/synthetic/SyntheticLogs.h"

namespace redoscope::synthetic {

struct ReplayWorkloadOptions {
    std::uint64_t seed = 1;
    int steps = 250;
    /// Adds a table with a CLOB and a BLOB, and text with controls beyond ASCII.
    bool exotic = false;
};

/// A foreign key to the column ID of another table, or of the same.
struct Reference {
    std::string table;
    std::string column;
    std::string parent;
    /// If false, the foreign key is ON DELETE CASCADE.
    bool setsNull = false;
};

const std::vector<Reference>& replayReferences();

/// Work that a real database would accept, for replaying scripts: keys stay unique though they change and, like
/// ROWIDs, come round again, foreign keys hold and cascade, tables without a key have equal rows, and the text is
/// awkward. Several sessions work at once, with savepoints and rollbacks. The owner is ZOO. No script for it needs a
/// ROWID.
SyntheticLogs runReplayWorkload(const ReplayWorkloadOptions& options);

} // namespace redoscope::synthetic
