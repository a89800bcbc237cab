#pragma once

#include "core/analysis/history/DroppedColumn.h"
#include "core/analysis/history/DroppedColumnHistory.h"

namespace redoscope {

/// The removals that may be of one column, and what is known of its drop.
struct RemovalClaim {
    /// The table and its partitions.
    const std::set<ObjectKey>& objects;
    /// Null if no dictionary has it.
    const TableDefinition* table = nullptr;
    /// Without DDL or the dictionary's changes, it is a mere supposition, which the removals have to bear out.
    const ColumnDrop& drop;
    /// One of the drop's.
    const FollowedColumn& column;
    /// TABLE.COLUMN, for messages.
    std::string name;
    /// All those of the table during the drop, as places in Index::columnRemovals(), ascending.
    BulkVector<std::uint32_t> removals;
};

/// Reads the removals, and keeps those that can be told to be the column's.
Result<DroppedColumn> judgeRemovals(ChangeReader& reader, const RemovalClaim& claim);

} // namespace redoscope
