#pragma once

#include "core/synthetic/Database.h"
#include "core/synthetic/RandomWorkload.h"
#include "core/synthetic/SeededRandom.h"

namespace redoscope::synthetic {

// The ingredients of a random workload.

struct RandomTable {
    Table* table = nullptr;
    /// Keeps the rows of a table that cannot chain within one piece.
    int longestValue = 0;
    bool takesDirectLoads = false;
};

DatabaseOptions drawDatabase(const RandomWorkloadOptions& options, SeededRandom& random);

/// With LOBs switched on, the last two have the CLOB column BODY and the BLOB column SCAN.
std::vector<RandomTable> drawTables(Database& database, std::optional<ContainerId> container,
                                    const RandomWorkloadOptions& options, SeededRandom& random);

/// Sometimes NULL.
ColumnValue drawValue(const Column& column, int longest, SeededRandom& random);

} // namespace redoscope::synthetic
