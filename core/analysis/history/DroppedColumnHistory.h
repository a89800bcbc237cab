#pragma once

#include "core/analysis/history/LoggedTables.h"

namespace redoscope {

/// A stored column, followed through the DDL on its table.
struct FollowedColumn {
    /// As SQL last saw it. If no dictionary has it, there is only the name.
    ColumnDefinition definition;
    /// Its place in the row by now; 0 if no dictionary tells.
    ColumnNumber number = 0;
    /// Set once it is unused: the last SCN at which SQL could read it, or 0 if that was before the logs.
    std::optional<Scn> readableUntil;
    std::vector<std::string> formerNames;
};

using FollowedColumns = std::vector<FollowedColumn>;

/// One time that columns were taken out of the table's rows.
struct ColumnDrop {
    /// Oracle removes the unused columns together with any other.
    FollowedColumns columns;
    /// Its transactions end after the first SCN, and no later than the second.
    Scn after{};
    Scn until{};
    ChangeId ddl = ChangeId::None;
    /// Its text has CHECKPOINT or CONTINUE, so it can have many transactions.
    bool inSteps = false;
    /// The dictionary's own changes show which columns went, and not only the text of the statement.
    bool isFollowed = false;
};

struct ColumnHistory {
    /// Oldest first.
    std::vector<ColumnDrop> drops;
    /// The columns that are left after them.
    FollowedColumns remaining;
    /// The definition that those derive from, if there is one, and the SCN at which it was taken, if that is known.
    const TableDefinition* table = nullptr;
    std::optional<Scn> takenAt;
};

/// Goes by the versions that the dictionary's changes gave the table, and by the text of DDL where those are lacking.
/// Of several dictionaries that fit equally well, the one for `scn` is taken.
ColumnHistory columnHistoryOf(TableLineage& lineage, ObjectKey table, const std::vector<TableEvent>& events, Scn scn);

/// The SCN of the transaction's commit or last record; infiniteScn while the index has not come that far.
Scn endOfTransaction(const Index& index, TransactionId id);

/// The last SCN at which the transaction had changed nothing that others see. `scn` is that of any of its records.
Scn scnBeforeTransaction(const Index& index, TransactionId id, Scn scn);

} // namespace redoscope
