#pragma once

#include "core/model/import/ViewRows.h"

// What the columns of one exported row mean.

namespace redoscope {

/// Thrown where a column cannot hold that text.
struct UnreadableColumn {
    ExportField field;
};

/// Nothing for NULL. Takes 1,234,567 and 12.0 too. Throws UnreadableColumn, as do the next four.
std::optional<std::uint64_t> numberIn(const ExportRow& fields, ExportField field,
                                      std::uint64_t largest = std::numeric_limits<std::int64_t>::max());

/// The columns that can hold one transaction id.
struct XidColumns {
    std::array<ExportField, 3> parts;
    ExportField raw;
};

inline constexpr XidColumns ownXid{{ExportField::XidSegment, ExportField::XidSlot, ExportField::XidSequence},
                                   ExportField::Xid};
inline constexpr XidColumns parentXid{
    {ExportField::ParentSegment, ExportField::ParentSlot, ExportField::ParentSequence}, ExportField::ParentXid};

/// Nothing unless the row has all three numbers, or the XID as text with dots.
std::optional<Xid> xidInParts(const ExportRow& fields, const XidColumns& columns);
/// The eight bytes as a little-endian Oracle means them. Nothing for a number that a spreadsheet made of them.
std::optional<Xid> xidInBytes(const ExportRow& fields, const XidColumns& columns);
ExportedContainer containerIn(const ExportRow& fields);
Rba rbaIn(const ExportRow& fields);

/// SQL*Plus and spreadsheets both write a long number as 1.2346E+12, and SQL*Plus can give up with ####.
bool isRounded(std::string_view number);

/// The same eight bytes as a big-endian Oracle means them. So does Dameng, whose XID is one number: its high bits go
/// where Oracle has segment and slot.
Xid withBytesSwapped(Xid xid);

/// Whether the text begins like a row of the PL/SQL that works on a LOB.
bool beginsLobText(std::string_view text);

/// From OPERATION or its code, or else from the statement.
std::string operationIn(const ExportRow& fields);
RowKind kindOf(std::string_view operation);

OracleSession sessionIn(const ExportRow& fields);

} // namespace redoscope
