#pragma once

#include "core/import/ViewRows.h"

// What the columns of one exported row mean.

namespace redoscope {

/// Thrown where a column cannot hold that text.
struct UnreadableColumn {
    ExportField field;
};

/// Nothing for NULL. Takes 1,234,567 and 12.0 too. Throws UnreadableColumn, as do the next four.
std::optional<std::uint64_t> numberIn(const ExportRow& fields, ExportField field,
                                      std::uint64_t largest = std::numeric_limits<std::int64_t>::max());

/// From the three numbers, or else from the eight bytes as a little-endian Oracle writes them.
std::optional<Xid> xidIn(const ExportRow& fields);
/// PXID, likewise.
std::optional<Xid> parentXidIn(const ExportRow& fields);
ExportedContainer containerIn(const ExportRow& fields);
Rba rbaIn(const ExportRow& fields);

/// The same eight bytes as a big-endian Oracle means them. So does Dameng, whose XID is one number: its high bits go
/// where Oracle has segment and slot.
Xid withBytesSwapped(Xid xid);

/// From OPERATION or its code, or else from the statement.
std::string operationIn(const ExportRow& fields);
RowKind kindOf(std::string_view operation);

Session sessionIn(const ExportRow& fields);

} // namespace redoscope
