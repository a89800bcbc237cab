#pragma once

#include "core/dictionary/QualifiedName.h"
#include "core/output/restore/OracleWays.h"
#include "core/output/script/Script.h"

namespace redoscope {

struct RestoreOptions {
    /// The side table. Without an owner it is in the schema of the rows' table. Nothing for that table itself.
    std::optional<QualifiedName> into;
    /// Creates the table first, from its definition at the SCN of the rows.
    bool create = false;
    /// Of these, only dialect, flavor, asciiOnly, commit, commitEvery, target, split by size and onProgress count.
    ScriptOptions script;
};

/// What a restore holds and lacks.
struct RestoreReport {
    /// That of the rows, with what restoring adds to it.
    Verdict verdict;
    /// If it was cancelled, nothing was written, and the verdict means nothing.
    bool cancelled = false;
    TableName target;
    std::uint64_t restored = 0;
    /// Partial rows, and those with a value that cannot be written exactly.
    std::uint64_t leftOut = 0;
    /// With `create`, what the dictionary cannot tell of the table.
    Messages unknowns;
    std::vector<OracleWay> oracleWays;
    /// Of all the rows; nothing if the restore was refused before they were read.
    std::optional<RowCounts> counts;
};

struct RestoreScript {
    RestoreReport report;
    /// It has no parts if the restore is refused or cancelled. saveScript() saves it.
    PreparedScript script;
};

/// Makes a script that inserts the whole rows. It never drops or empties anything. It fails only if the temporary
/// folder is full; a refusal is in the verdict.
Result<RestoreScript> prepareRestore(const PastRows& rows, const RestoreOptions& options,
                                     const std::stop_token& stop = {});

struct LoaderTarget {
    /// It is created if need be, and has to be empty.
    std::string folder;
    /// Asked about the folder before anything is written.
    std::function<Result<void>(const std::string&)> mayWrite;
};

struct LoaderFiles {
    RestoreReport report;
    /// The paths of the files to run: with `create` first a script, and then the control file. Empty if the restore is
    /// refused or cancelled; then, as after a failure, nothing is left.
    std::vector<std::string> toRun;
};

/// Fails unless the folder is empty or does not exist. writeLoaderFiles() checks that too, but only after long work on
/// the logs.
Result<void> checkLoaderFolder(const std::string& folder);

/// Writes the same rows as a control file for SQL*Loader, with its data file and a file for each LOB.
Result<LoaderFiles> writeLoaderFiles(const PastRows& rows, const RestoreOptions& options, const LoaderTarget& target,
                                     const std::stop_token& stop = {});

} // namespace redoscope
