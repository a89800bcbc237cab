#include "core/types/Decimal.h"

#include "core/base/Message.h"
#include "core/base/Text.h"

#include <boost/multiprecision/cpp_int.hpp>

#include <algorithm>

namespace redoscope {
namespace {

/// Products and quotients of NUMBERs fit its 512 inline bits. Only numbers of very different sizes need the heap.
using BigInteger =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<512>, boost::multiprecision::et_off>;

constexpr int numberDigits = 40;
constexpr int largestNumberMagnitude = 126;
constexpr int smallestNumberMagnitude = -129;

enum NumberKeyClass : char { NegativeNumberKey, ZeroNumberKey, PositiveNumberKey };

/// Far beyond any NUMBER, so a constant that is cut to it still compares rightly with all of them.
constexpr int largestKeyMagnitude = 0x7FFF;

/// The number as a multiple of ten to `exponent`, which must not be above its own exponent.
BigInteger inUnitsOf(int exponent, const Decimal& number) {
    BigInteger units(number.digits.c_str());
    if (number.exponent != exponent) {
        units *= boost::multiprecision::pow(BigInteger(10), static_cast<unsigned>(number.exponent - exponent));
    }
    if (number.negative) {
        units.backend().negate();
    }
    return units;
}

Decimal fromUnitsOf(int exponent, const BigInteger& units) {
    // Most results are small, and for those str() takes longer than the arithmetic.
    const bool isSmall = units > INT64_MIN && units < INT64_MAX;
    const std::string text = isSmall ? std::to_string(units.convert_to<std::int64_t>()) : units.str();
    const bool negative = text.starts_with('-');
    return Decimal(negative, std::string_view(text).substr(negative ? 1 : 0), exponent).fitted();
}

/// All bytes of a negative number but the first are inverted, so that the larger magnitude sorts first.
void invertNumberKey(std::string& key) {
    std::for_each(key.begin() + 1, key.end(), [](char& byte) { byte = static_cast<char>(~byte); });
}

bool takeLetter(std::string_view& text, char letter) {
    const bool found = text.starts_with(letter);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

std::optional<int> parseExponent(std::string_view text, const DecimalSyntax& syntax) {
    const bool plus = takeLetter(text, '+');
    const bool minus = (!plus || syntax.minusAfterPlus) && takeLetter(text, '-');
    const auto size = parseInteger<std::uint16_t>(text);
    if (!size) {
        return std::nullopt;
    }
    const int exponent = minus ? -*size : *size;
    return exponent >= syntax.lowestExponent && exponent <= syntax.highestExponent ? std::optional(exponent)
                                                                                   : std::nullopt;
}

} // namespace

Decimal::Decimal(std::int64_t value)
    : Decimal(value < 0, std::string_view(std::to_string(value)).substr(value < 0 ? 1 : 0), 0) {}

Decimal::Decimal(bool isNegative, std::string_view allDigits, int power) {
    if (const std::size_t first = allDigits.find_first_not_of('0'); first != std::string_view::npos) {
        const std::size_t end = allDigits.find_last_not_of('0') + 1;
        negative = isNegative;
        digits = allDigits.substr(first, end - first);
        exponent = power + static_cast<int>(allDigits.size() - end);
    }
}

std::string Decimal::key() const {
    if (isZero()) {
        return {ZeroNumberKey};
    }
    const int biased = std::clamp(magnitude(), -largestKeyMagnitude, largestKeyMagnitude) + largestKeyMagnitude;
    std::string bytes{negative ? NegativeNumberKey : PositiveNumberKey, static_cast<char>(biased >> 8),
                      static_cast<char>(biased)};
    bytes += digits;
    if (negative) {
        bytes += '\0'; // This makes -1 sort after -1.5.
        invertNumberKey(bytes);
    }
    return bytes;
}

Decimal Decimal::fromKey(std::string_view key) {
    if (key.size() < 4) {
        return {};
    }
    std::string inverted;
    if (key.front() == NegativeNumberKey) {
        inverted = key.substr(0, key.size() - 1);
        invertNumberKey(inverted);
        key = inverted;
    }
    const int biased = static_cast<std::uint8_t>(key[1]) << 8 | static_cast<std::uint8_t>(key[2]);
    key.remove_prefix(3);
    return {!inverted.empty(), key, biased - largestKeyMagnitude - static_cast<int>(key.size())};
}

std::string Decimal::plainText() const {
    if (isZero()) {
        return "0";
    }
    std::string text = digits + std::string(static_cast<std::size_t>(std::max(exponent, 0)), '0');
    if (exponent < 0) {
        text.insert(0, static_cast<std::size_t>(std::max(1 - magnitude(), 0)), '0');
        text.insert(text.size() - static_cast<std::size_t>(-exponent), 1, '.');
    }
    return negative ? '-' + text : text;
}

std::optional<std::int64_t> Decimal::toInteger() const {
    return parseInteger<std::int64_t>(plainText());
}

Decimal Decimal::rounded(int places, Rounding rounding) const {
    if (isZero() || exponent >= -places) {
        return {negative, digits, exponent};
    }
    const int count = magnitude() + places;
    std::string kept = '0' + digits.substr(0, static_cast<std::size_t>(std::max(count, 0))); // With room for a carry.
    if (rounding == Rounding::HalfUp ? count >= 0 && digits[kept.size() - 1] >= '5'
                                     : rounding == (negative ? Rounding::Floor : Rounding::Ceiling)) {
        const std::size_t last = kept.find_last_not_of('9');
        ++kept[last];
        std::fill(kept.begin() + static_cast<std::ptrdiff_t>(last) + 1, kept.end(), '0');
    }
    return {negative, kept, -places};
}

Decimal Decimal::fitted() const {
    // Oracle keeps twenty pairs of digits, of which the first can be half empty.
    Decimal result = rounded(numberDigits - (magnitude() % 2 == 0 ? 0 : 1) - magnitude(), Rounding::HalfUp);
    if (result.magnitude() > largestNumberMagnitude) {
        throw MessageError(msg("numeric overflow: a NUMBER is below 1E126"));
    }
    if (result.magnitude() < smallestNumberMagnitude) {
        result = {};
    }
    return result;
}

Decimal Decimal::operator+(const Decimal& other) const {
    const int unit = std::min(exponent, other.exponent);
    return fromUnitsOf(unit, inUnitsOf(unit, *this) + inUnitsOf(unit, other));
}

Decimal Decimal::operator*(const Decimal& other) const {
    return fromUnitsOf(exponent + other.exponent, inUnitsOf(exponent, *this) * inUnitsOf(other.exponent, other));
}

Decimal Decimal::operator/(const Decimal& other) const {
    if (other.isZero()) {
        throw MessageError(msg("division by zero"));
    }
    // This gives the quotient at least one digit more than a NUMBER has, to round by.
    const int unit = exponent - static_cast<int>(other.digits.size()) - numberDigits - 1;
    return fromUnitsOf(unit - other.exponent, inUnitsOf(unit, *this) / inUnitsOf(other.exponent, other));
}

Decimal Decimal::operator%(const Decimal& other) const {
    const int unit = std::min(exponent, other.exponent);
    return other.isZero() ? *this : fromUnitsOf(unit, inUnitsOf(unit, *this) % inUnitsOf(unit, other));
}

std::optional<Decimal> parseDecimalNumber(std::string_view text, const DecimalSyntax& syntax) {
    const bool negative = takeLetter(text, '-');
    if (!negative && syntax.leadingPlus) {
        takeLetter(text, '+');
    }
    const auto mark = text.find_first_of(syntax.exponentMarks);
    const auto exponent = mark == std::string_view::npos ? 0 : parseExponent(text.substr(mark + 1), syntax);
    text = text.substr(0, mark);

    const std::size_t point = std::min(text.find_first_of(syntax.points), text.size());
    std::string digits(text);
    digits.erase(point, 1);
    if (!exponent || digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos) {
        return std::nullopt;
    }
    Decimal number(negative, digits, *exponent + static_cast<int>(point) - static_cast<int>(digits.size()));
    number.negative = negative;
    return number;
}

} // namespace redoscope
