#pragma once

#include "core/analysis/history/RowTimeline.h"

namespace redoscope {

/// Reads all changes of the table, on all cores, and works out which row each is to.
TableRows trackRows(const LoggedTable& table, const Index& index, const RedoLosses& losses, LineagePool& pool);

} // namespace redoscope
