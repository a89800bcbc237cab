#include "core/types/TypedValue.h"

#include "core/base/Text.h"
#include "core/types/Numbers.h"
#include "core/types/TimeLiteral.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace redoscope {
namespace {

using SortKey = std::optional<std::string>;

constexpr int keyYearBias = 0x8000;

void appendToKey(std::string& key, std::uint64_t number, int bytes) {
    while (bytes-- > 0) {
        key += static_cast<char>(number >> (8 * bytes));
    }
}

int takeFromKey(std::string_view& key, int bytes) {
    int number = 0;
    for (; bytes > 0; --bytes, key.remove_prefix(1)) {
        number = number << 8 | static_cast<std::uint8_t>(key.front());
    }
    return number;
}

SortKey keyOfNumber(const std::optional<Decimal>& number) {
    return number ? SortKey(number->key()) : std::nullopt;
}

SortKey keyOfNumberText(std::string_view text) {
    if (text == numberInfinity || text == numberNegativeInfinity) {
        return Decimal(text == numberNegativeInfinity, ":", INT16_MAX).key(); // A colon sorts after 9.
    }
    return keyOfNumber(parseDecimalNumber(text));
}

/// As in Oracle, NaN is equal to itself and greater than all else, and the two zeros are equal.
template <typename Float>
SortKey keyOfFloat(std::string_view text) {
    text.remove_prefix(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
    Float number{};
    const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
    if (read.ec != std::errc{} || read.ptr != text.data() + text.size()) {
        return std::nullopt;
    }
    constexpr std::uint64_t signBit = std::uint64_t{1} << 63;
    const auto bits = std::bit_cast<std::uint64_t>(static_cast<double>(number));
    const std::uint64_t sortable = number < 0 ? ~bits : bits | signBit;
    std::string key;
    appendToKey(key, std::isnan(number) ? ~std::uint64_t{} : sortable, 8);
    return key;
}

std::string keyOfMoment(const DateTime& time) {
    std::string key;
    const int year = time.year + keyYearBias;
    appendToKey(key, static_cast<std::uint64_t>(year), 2);
    for (const int part : {time.month, time.day, time.hour, time.minute, time.second}) {
        key += static_cast<char>(part);
    }
    appendToKey(key, time.nanosecond, 4);
    return key;
}

DateTime momentOfKey(std::string_view key) {
    return {takeFromKey(key, 2) - keyYearBias,
            takeFromKey(key, 1),
            takeFromKey(key, 1),
            takeFromKey(key, 1),
            takeFromKey(key, 1),
            takeFromKey(key, 1),
            static_cast<std::uint32_t>(takeFromKey(key, 4))};
}

/// As in HEXTORAW, an odd number of digits lacks a zero in front.
SortKey keyOfRaw(std::string_view digits) {
    if (!consistsOf(digits, "0123456789abcdefABCDEF")) {
        return std::nullopt;
    }
    std::string key = std::string(digits.size() % 2, '0').append(digits);
    std::ranges::for_each(key, [](char& digit) { digit = static_cast<char>(digit | 0x20); });
    return key;
}

/// The digits of a ROWID are not in the order of ASCII.
SortKey keyOfRowId(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    if (text.size() != 18 || !consistsOf(text, digits)) {
        return std::nullopt;
    }
    std::string key(text);
    std::ranges::for_each(key, [&](char& digit) { digit = static_cast<char>(digits.find(digit)); });
    return key;
}

SortKey keyOfBoolean(std::string_view text) {
    if (text == "1" || equalsIgnoringCase(text, "true")) {
        return "1";
    }
    return text == "0" || equalsIgnoringCase(text, "false") ? SortKey("0") : std::nullopt;
}

/// Times are not for this function, since they can stand for a range.
SortKey sortKeyOf(std::string_view text, ValueKind kind) {
    switch (kind) {
    case ValueKind::Number:
        return keyOfNumberText(trim(text));
    case ValueKind::BinaryFloat:
        return keyOfFloat<float>(trim(text));
    case ValueKind::BinaryDouble:
        return keyOfFloat<double>(trim(text));
    case ValueKind::YearToMonth:
        return keyOfNumber(parseMonths(trim(text)));
    case ValueKind::DayToSecond:
        return keyOfNumber(parseSeconds(trim(text)));
    case ValueKind::Raw:
        return keyOfRaw(text);
    case ValueKind::RowId:
        return keyOfRowId(text);
    case ValueKind::Boolean:
        return keyOfBoolean(trim(text));
    default:
        return std::string(text);
    }
}

std::strong_ordering compareBlankPadded(std::string_view left, std::string_view right) {
    const std::size_t common = std::min(left.size(), right.size());
    if (const auto order = left.substr(0, common) <=> right.substr(0, common); std::is_neq(order)) {
        return order;
    }
    const auto firstNonBlank = [common](std::string_view text) {
        const std::size_t at = text.find_first_not_of(' ', common);
        return static_cast<std::uint8_t>(at != std::string_view::npos ? text[at] : ' ');
    };
    return firstNonBlank(left) <=> firstNonBlank(right);
}

} // namespace

MessageId acceptedForm(ValueKind kind) {
    switch (kind) {
    case ValueKind::Number:
    case ValueKind::BinaryFloat:
    case ValueKind::BinaryDouble:
        return msg("a number like -12.5");
    case ValueKind::WallClock:
    case ValueKind::LocalTime:
        return msg("a date like '2026-03-09' or '2026-03-09 14:37:05'");
    case ValueKind::Instant:
        return msg("a time with its zone, like '2026-03-09 14:37:05 +01:00'");
    case ValueKind::YearToMonth:
        return msg("years and months like '1-06'");
    case ValueKind::DayToSecond:
        return msg("days and a time like '2 12:30:00'");
    case ValueKind::Raw:
        return msg("hex digits like '0A1B'");
    case ValueKind::RowId:
        return msg("a ROWID of 18 characters");
    case ValueKind::Boolean:
        return msg("true or false");
    case ValueKind::Text:
    case ValueKind::PaddedText:
        break;
    }
    return msg("text in single quotes");
}

std::optional<TypedValue> TypedValue::parse(std::string_view text, ValueKind kind) {
    if (isTimeKind(kind)) {
        return parseTime(text, kind);
    }
    SortKey key = sortKeyOf(text, kind);
    return key ? std::optional(TypedValue(kind, std::move(*key))) : std::nullopt;
}

std::optional<TypedValue> TypedValue::parseTime(std::string_view text, ValueKind kind) {
    const auto time = parseTimeLiteral(text);
    if (!time || kind == (time->zone.empty() ? ValueKind::Instant : ValueKind::WallClock)) {
        return std::nullopt;
    }
    const bool hasZone = !time->zone.empty();
    const auto first = hasZone ? toUtc(time->first, time->zone) : time->first;
    const auto last = hasZone ? toUtc(time->last, time->zone) : time->last;
    if (!first || !last) {
        return std::nullopt;
    }
    TypedValue value(kind, keyOfMoment(*first));
    value.m_lastKey = keyOfMoment(*last);
    value.m_hasZone = hasZone;
    return value;
}

bool TypedValue::isComparableWith(const ColumnType& type) const {
    return m_kind != ValueKind::LocalTime || !m_hasZone || toUtc({2000}, type.databaseZone).has_value();
}

std::optional<std::strong_ordering> TypedValue::placeOf(std::string_view value, const ColumnType& type) const {
    if (m_kind == ValueKind::Text || m_kind == ValueKind::Raw) {
        return value <=> std::string_view(m_key);
    }
    if (m_kind == ValueKind::PaddedText) {
        return compareBlankPadded(value, m_key);
    }
    if (!isTimeKind(m_kind)) {
        const SortKey key = sortKeyOf(value, m_kind);
        return key ? std::optional(*key <=> m_key) : std::nullopt;
    }
    const auto time = parseTimeLiteral(value);
    if (!time) {
        return std::nullopt;
    }
    const std::string& zone = m_kind == ValueKind::LocalTime ? type.databaseZone : time->zone;
    const auto moment = m_hasZone ? toUtc(time->first, zone) : time->first;
    if (!moment) {
        return std::nullopt;
    }
    const std::string key = keyOfMoment(*moment);
    return key <=> std::clamp(key, m_key, m_lastKey);
}

DateTime TypedValue::firstMoment() const {
    return momentOfKey(m_key);
}

DateTime TypedValue::lastMoment() const {
    return momentOfKey(m_lastKey);
}

} // namespace redoscope
