#pragma once

#include "core/dictionary/TableDefinition.h"
#include "core/types/Value.h"

namespace redoscope {

/// False if a column of the declared size would reject or round the value. A dictionary that is older than a MODIFY
/// declares less than the rows hold.
bool fitsDeclaredSize(const Value& value, const ColumnDefinition& column);

} // namespace redoscope
