#pragma once

#include "core/sql/ScriptPlan.h"

namespace redoscope {

/// What was noticed while the statements were written.
struct ScriptTally {
    /// What the script does to a table.
    struct Use {
        bool inserts = false;
        bool updates = false;
        bool deletes = false;
    };

    /// The changes of an undo to a table that was dropped later.
    struct Dropped {
        std::uint64_t inserts = 0;
        std::uint64_t comments = 0;
    };

    std::map<const TableDefinition*, Use> tables;
    /// By the SCN of the drop, and the table's name.
    std::map<std::pair<Scn, std::string>, Dropped> dropped;
    std::set<TableKey> tableKeys;
    std::set<ContainerId> containers;
    /// Transactions.
    std::uint64_t open = 0;
    std::uint64_t doubtful = 0;
    std::uint64_t partial = 0;
    /// Statements.
    std::uint64_t ddlShown = 0;
    std::uint64_t ddlRun = 0;
    std::uint64_t byRowId = 0;
    std::uint64_t bySomeColumns = 0;
    bool ascii = true;
};

/// Fills in all that the report warns of.
void addCaveats(ScriptReport& report, const ScriptTally& tally, const ScriptPlan& plan, const Selection& selection,
                ScriptSource& source);

} // namespace redoscope
