#pragma once

#include "core/logminer/functions/QueryError.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// SQLite has no types to speak of, and Oracle converts by them. So each piece of a rewritten query carries its Oracle
// type, and every conversion is spelled out. These throw QueryError where Oracle has none.

namespace redoscope::logminer {

enum class SqlType : std::uint8_t {
    Null,
    /// A NUMBER that is known to be whole and small, as SQLite's integer.
    Integer,
    /// Any other NUMBER, as the blob of Decimal::key().
    Number,
    /// Text is never empty, since that is NULL.
    Text,
    /// The text of DateTime::dateText(), which sorts as dates do.
    Date,
    /// The same text as a Date, since redo has no fractions of a second.
    Timestamp,
    Raw,
    /// A Number that counts days.
    Interval,
    Condition,
};

/// An expression in SQLite's dialect, which needs no parentheses around it.
struct Sql {
    std::string text = "NULL";
    SqlType type = SqlType::Null;
    /// Where it began in the user's query.
    std::size_t offset = 0;
    /// A CHAR, as a literal is: two of them are compared without their trailing blanks.
    bool padded = false;
};

constexpr bool isNumeric(SqlType type) {
    return type == SqlType::Integer || type == SqlType::Number;
}

constexpr bool isDated(SqlType type) {
    return type == SqlType::Date || type == SqlType::Timestamp;
}

QueryError inconsistent(const Sql& value, SqlType expected);

Sql call(std::string_view function, std::span<const Sql> arguments, SqlType result);
/// Joins their texts with commas.
std::string listOf(std::span<const Sql> values);

/// Oracle's implicit conversion.
Sql convert(Sql value, SqlType to);

/// Gives one type to values that CASE, COALESCE or UNION choose between, which Oracle does not convert.
SqlType unify(std::span<Sql> values);
/// Converts all to the kind of the first, as NVL, DECODE and GREATEST do.
SqlType convertToFirst(std::span<Sql> values);

/// Readies two values for SQLite to compare with this sign. It leaves an integer column alone, so that the index can
/// be used.
void makeComparable(Sql& left, std::string_view sign, Sql& right);
Sql compare(Sql left, std::string_view sign, Sql right);

Sql arithmetic(const Sql& left, char sign, const Sql& right);
Sql concatenate(std::span<const Sql> values);

} // namespace redoscope::logminer
