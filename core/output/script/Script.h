#pragma once

#include "core/analysis/filter/Selection.h"
#include "core/base/io/OutputFile.h"
#include "core/dictionary/Dictionary.h"
#include "core/model/index/Index.h"
#include "core/output/plan/ScriptOptions.h"
#include "core/output/plan/Verdict.h"

#include <stop_token>

namespace redoscope {

/// What a script holds and lacks. Its header says the same.
struct ScriptReport {
    struct LeftOut {
        std::string table;
        std::string reason;
        std::uint64_t changes = 0;
    };

    Verdict verdict;
    /// The selection has no committed change by a user.
    bool selectsNothing = false;
    std::uint64_t statements = 0;
    std::uint64_t transactions = 0;
    /// Changes by users that were selected, but that no statement would reproduce faithfully.
    std::vector<LeftOut> leftOut;
    /// What the DBA should know before running it, in English.
    std::vector<std::string> caveats;
    /// Then nothing was written, and the verdict means nothing.
    bool cancelled = false;

    /// The first of `conflictCount`, in commit order.
    std::vector<Conflict> conflicts;
    std::uint64_t conflictCount = 0;
    /// The first of `ddlCount` statements on its tables that it neither runs nor reverses.
    std::vector<std::string> ddl;
    std::uint64_t ddlCount = 0;
    /// SQL that takes triggers, cascades and identity columns out of the way, and SQL that puts them back.
    std::vector<std::string> runBefore;
    std::vector<std::string> runAfter;
    /// From the first change that has a statement to the last.
    std::optional<RedoRange> range;
    /// Tables whose changes are left out until they are among ScriptOptions::confirmedTables.
    std::vector<std::string> unconfirmedTables;
};

/// Unless the verdict refuses it, writes the net effect of the selected changes as SQL that is safe to run: literals do
/// not depend on NLS settings, rows are found by their key where one is logged, and Oracle's own changes are never
/// included. The index must be finished. It does not call `output.finish()`. For a script in several files, see
/// PreparedScript.
Result<ScriptReport> writeScript(const Index& index, const Dictionary& dictionary, const Selection& selection,
                                 const ScriptOptions& options, Output& output, const std::stop_token& stop = {});

} // namespace redoscope
