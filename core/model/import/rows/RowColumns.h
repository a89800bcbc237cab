#pragma once

#include "core/model/import/rows/ViewRows.h"

#include <limits>

// What the columns of one exported row mean.

namespace redoscope {

/// Thrown where a column cannot hold that text.
struct UnreadableColumn {
    ExportField field;
};

/// Nothing for NULL. Takes 1,234,567 and 12.0 too. Throws UnreadableColumn, as do the other functions that read
/// numbers.
std::optional<std::uint64_t> numberIn(const ExportRow& fields, ExportField field,
                                      std::uint64_t largest = std::numeric_limits<std::int64_t>::max());

/// As numberIn(), for a number that has to fit the type. NULL gives 0.
template <typename Integer>
Integer smallNumberIn(const ExportRow& fields, ExportField field) {
    return static_cast<Integer>(numberIn(fields, field, std::numeric_limits<Integer>::max()).value_or(0));
}

ExportedContainer containerIn(const ExportRow& fields);
Rba rbaIn(const ExportRow& fields);

/// SQL*Plus and spreadsheets both write a long number as 1.2346E+12, and SQL*Plus can give up with ####.
bool isRounded(std::string_view number);

/// Whether the text begins like a row of the PL/SQL that works on a LOB.
bool beginsLobText(std::string_view text);

/// The name of the row's operation: from OPERATION or its code, or else from the statement.
std::string operationIn(const ExportRow& fields);
RowKind kindOf(std::string_view operation);

OracleSession sessionIn(const ExportRow& fields);

} // namespace redoscope
