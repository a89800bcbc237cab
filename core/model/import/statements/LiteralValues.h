#pragma once

#include "core/model/import/statements/ExportedDates.h"

namespace redoscope {

/// The type that a literal suggests by itself; Unknown for NULL. Oracle quotes its numbers, so with `quotedNumbers` a
/// string that is just what Oracle prints for a number counts as one, for lists and filters; see ColumnType::quoted.
ColumnType typeOf(const Literal& literal, bool quotedNumbers);

/// The type that holds literals of both types, for a column that has had both. If there is none, the earlier one.
ColumnType widened(const ColumnType& earlier, const ColumnType& later);

LiteralReading readLiteral(const Literal& literal, const ColumnType& type, const DateHabits& habits);

/// Whether Oracle prints a NUMBER so, with either decimal mark. It never prints 007, 1.50 or 1e5.
bool isPrintedNumber(std::string_view text);

bool isTimeLiteral(const Literal& literal);
bool isTimeType(const ColumnType& type);

/// Whether it has U+FFFD, which a conversion puts in place of letters that it cannot read.
bool hasLostLetters(std::string_view text);

} // namespace redoscope
