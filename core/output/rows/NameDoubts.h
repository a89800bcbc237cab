#pragma once

#include "core/output/rows/KnownTables.h"

namespace redoscope {

// What speaks against taking the changes under a table's name for those of one table with one set of columns.

/// Refuses DELETEs between which DDL has given the name of the table, or of one of `columns`, to another.
void judgeNamesBetween(ChangeId first, ChangeId last, const KnownTable& table,
                       const std::vector<ColumnDefinition>& columns, Planning& planning);

/// Warns if an export has changes to the table under another name too.
void judgeOtherNames(const KnownTable& table, KnownTables& tables, Planning& planning);

/// Says so if redo is missing between the table's definition and its rows, since that can hold a DROP COLUMN.
void judgeAgeOfDefinition(const KnownTable& table, Planning& planning);

/// Mentions the drops of other columns of that name than the one that this DDL has dropped.
void mentionEarlierDrops(const KnownTable& table, const std::string& column, ChangeId drop, Planning& planning);

} // namespace redoscope
