#pragma once

#include "core/base/Message.h"
#include "core/types/ColumnType.h"
#include "core/types/DateTime.h"
#include "core/types/Decimal.h"

#include <compare>

namespace redoscope {

/// Describes what TypedValue::parse() accepts, to follow the word "expected".
MessageId acceptedForm(ValueKind kind);

/// A constant of a filter or a query, read as a value of a type. A time that ends with its day, hour or minute stands
/// for all of that.
class TypedValue {
public:
    /// Takes what decodeValue() writes for the kind, and other spellings that can have only one meaning.
    static std::optional<TypedValue> parse(std::string_view text, ValueKind kind);

    ValueKind kind() const { return m_kind; }

    /// False for a time with a zone, if the column is in the database's zone and that is not known.
    bool isComparableWith(const ColumnType& type) const;
    /// Whether a decoded value of a column of this kind lies before, within or after this one.
    std::optional<std::strong_ordering> placeOf(std::string_view value, const ColumnType& type) const;

    /// Bytes that sort as the values do. For a NUMBER that is Decimal::key(), for a RAW its lower-case digits.
    const std::string& key() const { return m_key; }

    /// The first and the last moment that a time stands for, in UTC if it has a zone.
    DateTime firstMoment() const;
    DateTime lastMoment() const;

private:
    TypedValue(ValueKind kind, std::string key) : m_kind(kind), m_key(std::move(key)) {}

    static std::optional<TypedValue> parseTime(std::string_view text, ValueKind kind);

    ValueKind m_kind;
    bool m_hasZone = false;
    std::string m_key;
    /// The key of lastMoment(); empty unless this is a time.
    std::string m_lastKey;
};

} // namespace redoscope
