#pragma once

#include "core/dictionary/catalog/CatalogRows.h"

namespace redoscope {

/// The stored columns of one table, in stored order, from all its rows of COL$.
std::vector<ColumnDefinition> defineColumns(const std::vector<CatalogRows::Column>& rows);

/// Oracle also generates hidden columns for applications to set, such as ORA_ARCHIVE_STATE and the bounds of a
/// valid-time period. Only the name tells them from those that it keeps to itself.
bool isNamedAsInternal(std::string_view columnName);

/// Whether two of these columns, which are in order, claim one place in the row.
bool haveClash(const std::vector<ColumnDefinition>& columns);

/// Whether it is a name that SET UNUSED gives to a column, such as SYS_C00003_25052819:22:53$.
bool isUnusedColumnName(std::string_view name);

} // namespace redoscope
