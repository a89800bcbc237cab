#pragma once

#include "core/import/ImportOptions.h"
#include "core/import/Statement.h"
#include "core/values/Value.h"

namespace redoscope {

/// The type that a literal suggests by itself; Unknown for NULL. Oracle quotes its numbers, so with `quotedNumbers` a
/// string that is just what Oracle prints for a number counts as one. Either reading writes the same value back.
ColumnType typeOf(const Literal& literal, bool quotedNumbers);

/// The type of a column that has shown both; the earlier one where they do not go together.
ColumnType widened(const ColumnType& earlier, const ColumnType& later);

/// With the text that decodeValue() gives; nothing if the literal cannot be a value of that type.
std::optional<Value> valueOf(const Literal& literal, const ColumnType& type, std::optional<DateOrder> order);

bool isTimeLiteral(const Literal& literal);

} // namespace redoscope
