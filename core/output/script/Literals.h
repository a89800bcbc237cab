#pragma once

#include "core/base/Bytes.h"
#include "core/base/TextBuilding.h"
#include "core/output/plan/SqlFlavor.h"
#include "core/types/Value.h"

#include <string>

namespace redoscope {

/// A value as LogMiner writes it, for reading and comparing: '1', 'text', TO_DATE(...), HEXTORAW(...). Dates and
/// timestamps keep their full precision. A value that was not decoded is HEXTORAW of its bytes.
std::string logMinerLiteral(const Value& value, const ColumnType& type);

/// An expression that gives exactly the value, whatever the NLS settings and character set of the client.
struct SafeLiteral {
    /// Long values are broken into lines, none of them blank or special to SQL*Plus.
    std::string expression;
    /// Whether `column = expression` is legal and finds exactly this value. False for LOBs and LONG, among others.
    bool comparable = true;
};

struct LiteralStyle {
    SqlFlavor flavor = SqlFlavor::Oracle;
    /// Keeps to printable ASCII. Otherwise the client has to read UTF-8, as it always has to for Dameng.
    bool ascii = true;
};

/// Nothing if no SQL expression gives the value exactly: it was not decoded, or is too long for an expression.
std::optional<SafeLiteral> safeLiteral(const Value& value, const ColumnType& type, LiteralStyle style = {});

/// Whether it is text that has to be written as the bytes of its image, since its character set has disputed codes.
inline bool goesBackAsBytes(const Value& value, const ColumnType& type) {
    return !value.image.empty() && type.info().literal != LiteralForm::Json &&
           type.info().literal != LiteralForm::Vector;
}

/// See SafeLiteral::comparable.
inline bool isComparable(const ColumnType& type) {
    return type.info().storage == DataTypeInfo::Storage::InRow;
}

inline void appendHexToRaw(TextBuffer& text, std::string_view digits) {
    text.append("HEXTORAW('", digits, "')");
}

} // namespace redoscope
