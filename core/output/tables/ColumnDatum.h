#pragma once

#include "core/output/tables/RowPrinter.h"
#include "core/types/CertainKind.h"

namespace redoscope {

/// The value of a table's column. A workbook gets it typed. The other formats get its text, since in JSON a number
/// would lose digits.
inline Datum columnDatum(const RowPrinter& printer, std::string text, std::optional<ValueKind> kind) {
    switch (printer.traits().isWorkbook ? kind.value_or(ValueKind::Text) : ValueKind::Text) {
    case ValueKind::Number:
    case ValueKind::BinaryFloat:
    case ValueKind::BinaryDouble:
        return {Datum::Kind::Number, std::move(text)};
    case ValueKind::WallClock:
        return {Datum::Kind::Time, std::move(text)};
    case ValueKind::Boolean:
        return text == "TRUE" || text == "FALSE" ? Datum(text == "TRUE") : Datum(std::move(text));
    default:
        return text;
    }
}

} // namespace redoscope
