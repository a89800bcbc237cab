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
    /// The tables and columns that were renamed or dropped after the changes; see TableLineage::renamings().
    std::set<Message> renamings;
    // Counts of transactions.
    std::uint64_t open = 0;
    std::uint64_t doubtful = 0;
    // Counts of statements.
    std::uint64_t ddlShown = 0;
    std::uint64_t ddlRun = 0;
    std::uint64_t byRowId = 0;
    std::uint64_t bySomeColumns = 0;
    bool ascii = true;
};

/// Adds the triggers, identity columns and cascades that stand in the script's way, with the SQL that switches them
/// off.
void addObstacles(ScriptReport& report, const ScriptTally& tally, Planning& planning);

/// Fills in what the DBA should know before running the script, beyond its verdict.
void addCaveats(ScriptReport& report, const ScriptTally& tally, Planning& planning);

} // namespace redoscope
