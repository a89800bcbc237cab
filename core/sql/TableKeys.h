#pragma once

#include "core/sql/KeyChoice.h"

namespace redoscope {

/// Those chosen, then the primary key, then the unique ones.
std::vector<ColumnNumbers> keysOf(const TableDefinition& table, const std::vector<KeyChoice>& choices);

} // namespace redoscope
