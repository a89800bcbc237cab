#pragma once

#include "core/output/plan/ScriptPlanner.h"
#include "core/output/script/Script.h"

namespace redoscope {

/// What was noticed while the statements were written.
struct ScriptTally {
    /// What the script does to a table.
    struct Use {
        bool inserts = false;
        bool updates = false;
        bool deletes = false;
    };

    std::map<const TableDefinition*, Use> tables;
    /// See TableLineage::renamings().
    std::set<Message> renamings;
    /// Transactions.
    std::uint64_t open = 0;
    std::uint64_t doubtful = 0;
    /// Statements.
    std::uint64_t ddlShown = 0;
    std::uint64_t ddlRun = 0;
    std::uint64_t byRowId = 0;
    std::uint64_t bySomeColumns = 0;
    bool ascii = true;
};

/// Fills in what the DBA should know before running the script, beyond its verdict.
void addCaveats(ScriptReport& report, const ScriptTally& tally, Planning& planning);

} // namespace redoscope
