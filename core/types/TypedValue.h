#pragma once

#include "core/types/ColumnType.h"
#include "core/types/DateTime.h"
#include "core/types/DecimalNumber.h"

#include <compare>

namespace redoscope {

/// The column types that are read and compared alike.
enum class ValueKind : std::uint8_t {
    Number,
    BinaryFloat,
    BinaryDouble,
    /// DATE and TIMESTAMP, which have no zone.
    WallClock,
    /// TIMESTAMP WITH TIME ZONE. Two values are equal if they are the same instant.
    Instant,
    /// TIMESTAMP WITH LOCAL TIME ZONE. A time without a zone is in that of the database.
    LocalTime,
    YearToMonth,
    DayToSecond,
    Text,
    /// CHAR and NCHAR. The shorter of two values is padded with blanks.
    PaddedText,
    Raw,
    RowId,
    Boolean,
};

/// Nothing for a type that has no decoder.
std::optional<ValueKind> valueKindOf(const ColumnType& type);

/// What TypedValue::parse() takes, in English, to follow the word "expected".
std::string_view acceptedForm(ValueKind kind);

/// A constant of a filter or a query, read as a value of a type. A time that ends with its day, hour or minute stands
/// for all of that.
class TypedValue {
public:
    /// Takes what decodeValue() writes for the kind, and other spellings that can have only one meaning.
    static std::optional<TypedValue> parse(std::string_view text, ValueKind kind);
    explicit TypedValue(const DecimalNumber& number);

    ValueKind kind() const { return m_kind; }

    /// False for a time with a zone, if the column is in the database's zone and that is not known.
    bool isComparableWith(const ColumnType& type) const;
    /// Whether a decoded value of a column of this kind lies before, within or after this one.
    std::optional<std::strong_ordering> placeOf(std::string_view value, const ColumnType& type) const;

    /// Bytes that sort as the values do. Those of a RAW are its digits in lower case.
    const std::string& key() const { return m_key; }
    static DecimalNumber numberOfKey(std::string_view key);

    /// The ends of a time, in UTC if it has a zone.
    DateTime firstMoment() const;
    DateTime lastMoment() const;

private:
    TypedValue(ValueKind kind, std::string key) : m_kind(kind), m_key(std::move(key)) {}

    static std::optional<TypedValue> parseTime(std::string_view text, ValueKind kind);

    ValueKind m_kind;
    bool m_hasZone = false;
    std::string m_key;
    /// Only a time has one.
    std::string m_lastKey;
};

} // namespace redoscope
