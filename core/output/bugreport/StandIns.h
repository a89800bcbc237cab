#pragma once

#include "core/output/bugreport/Redaction.h"
#include "core/types/ColumnType.h"
#include "core/types/LobLocator.h"

#include <set>

namespace redoscope {

using LobIds = std::set<LobId>;

/// A value that depends on nothing but the type and the length, and that decodes if the type has one so long.
ByteBuffer standInValue(DataType type, std::size_t length);

/// `type` is null if it is not known. A LOB locator keeps the bytes that lead to the LOB, and its id is added to
/// `lobs`.
void overwriteValue(Redaction& out, Bytes value, const ColumnType* type, LobIds& lobs);

} // namespace redoscope
