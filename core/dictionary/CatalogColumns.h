#pragma once

#include "core/dictionary/CatalogRows.h"

namespace redoscope {

/// The stored columns of one table, in stored order, from all its rows of COL$.
std::vector<ColumnDefinition> defineColumns(const std::vector<CatalogRows::Column>& rows);

/// Whether two of these columns, which are in order, claim one place in the row.
bool haveClash(const std::vector<ColumnDefinition>& columns);

} // namespace redoscope
