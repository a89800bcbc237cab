#pragma once

#include "core/analysis/history/LoggedTables.h"

namespace redoscope {

/// The values that one DROP COLUMN took out of a table.
struct DroppedColumn {
    /// As it was just before it was dropped, or set unused.
    ColumnDefinition column;
    /// The last SCN at which SQL could still read the column.
    Scn lastScn{};
    /// The statement that dropped it; None if its text is not in the logs.
    ChangeId ddl = ChangeId::None;
    /// Places in Index::columnRemovals(), ascending. Each is the value of one row.
    BulkVector<std::uint32_t> removals;
    /// Why values may be missing, and notices.
    Problems problems;

    /// A removal whose own bytes do not tell all.
    struct Irregular {
        std::uint32_t removal = 0;
        /// The row of a piece that is not its head; nothing if the logs do not tell.
        std::optional<RowId> rowId;
        /// The value may go on in another piece.
        bool mayBeCut = false;
    };
    /// Ascending. It serves readDroppedValue().
    BulkVector<Irregular> irregulars;
};

/// Finds the values of the last drop of a column of that name or, with `from`, of the first from that SCN on. `table`
/// is any object of the table, and `events` is the DDL on it. The name can be in any letter case. The error says why no
/// value can be told to be that column's.
Result<DroppedColumn> findDroppedColumn(TableLineage& lineage, ObjectKey table, const std::vector<TableEvent>& events,
                                        std::string_view name, std::optional<Scn> from = {});

/// The names of the table's columns whose values findDroppedColumn() can give, in the order of their drops.
std::vector<std::string> droppedColumnsOf(TableLineage& lineage, ObjectKey table,
                                          const std::vector<TableEvent>& events);

struct DroppedValue {
    /// Nothing where the piece is not the head of its row, and no change in the logs ties the two together.
    std::optional<RowId> rowId;
    Cell cell;
    RecordPosition record;
};

/// `place` counts DroppedColumn::removals. It does not throw: a value that cannot be read is not logged, with a remark.
DroppedValue readDroppedValue(ChangeReader& reader, const DroppedColumn& dropped, std::size_t place);

} // namespace redoscope
