#pragma once

#include "core/output/rows/KnownTables.h"

namespace redoscope {

// What speaks against taking the changes under a table's name for those of one table with one set of columns.

/// Refuses DELETEs between which DDL has given the name of the table, or of one of `columns`, to another.
void judgeNamesBetween(ChangeId first, ChangeId last, const KnownTable& table,
                       const std::vector<ColumnDefinition>& columns, Planning& planning);

/// Warns if an export has changes to the table under another name too.
void judgeOtherNames(const KnownTable& table, KnownTables& tables, Planning& planning);

/// Whether redo is missing between the table's definition and that SCN. It can hold a DROP COLUMN.
bool isCutOffFromDefinition(const KnownTable& table, Scn scn, const Planning& planning);

/// False if the table has changes around that SCN, and none stores the last column of its definition. That is how rows
/// look after an unseen DROP COLUMN, which moves their later values to the wrong names.
bool showsLastColumn(const KnownTable& table, Scn scn, Planning& planning);

/// Mentions the drops of other columns of that name than the one that this DDL has dropped.
void mentionEarlierDrops(const KnownTable& table, const std::string& column, ChangeId drop, Planning& planning);

} // namespace redoscope
