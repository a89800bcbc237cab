#include "core/logminer/functions/Decimal.h"

#include "core/base/Text.h"
#include "core/logminer/functions/QueryError.h"
#include "core/types/TypedValue.h"

#include <algorithm>

namespace redoscope::logminer {
namespace {

constexpr int mostDigits = 40;
constexpr int largestMagnitude = 126;
constexpr int smallestMagnitude = -129;

// These work on whole numbers as digits with no leading zero.

std::string withoutLeadingZeros(std::string digits) {
    digits.erase(0, digits.find_first_not_of('0'));
    return digits;
}

bool isLess(const std::string& left, const std::string& right) {
    return left.size() != right.size() ? left.size() < right.size() : left < right;
}

/// `left` plus `factor` times `right`, which must not be negative.
std::string addMultiple(std::string left, const std::string& right, int factor) {
    left.insert(0, std::max(left.size(), right.size()) + 1 - left.size(), '0');
    int carry = 0;
    for (std::size_t place = 1; place <= left.size(); ++place) {
        char& digit = left[left.size() - place];
        const int sum =
            digit - '0' + carry + (place <= right.size() ? factor * (right[right.size() - place] - '0') : 0);
        carry = sum < 0 ? -1 : sum / 10;
        digit = static_cast<char>('0' + sum - carry * 10);
    }
    return withoutLeadingZeros(std::move(left));
}

struct Division {
    std::string quotient;
    std::string remainder;
};

Division divide(const std::string& dividend, const std::string& divisor) {
    Division result;
    for (const char next : dividend) {
        result.remainder = withoutLeadingZeros(result.remainder + next);
        result.quotient += '0';
        while (!isLess(result.remainder, divisor)) {
            result.remainder = addMultiple(std::move(result.remainder), divisor, -1);
            ++result.quotient.back();
        }
    }
    return result;
}

} // namespace

Decimal::Decimal(bool negative, std::string digits, int exponent) : m_digits(withoutLeadingZeros(std::move(digits))) {
    if (!m_digits.empty()) {
        const std::size_t kept = m_digits.find_last_not_of('0') + 1;
        m_negative = negative;
        m_exponent = exponent + static_cast<int>(m_digits.size() - kept);
        m_digits.resize(kept);
    }
}

Decimal::Decimal(std::int64_t value) : Decimal(value < 0, std::to_string(value).substr(value < 0 ? 1 : 0), 0) {}

std::optional<Decimal> Decimal::parse(std::string_view text) {
    const auto number = parseDecimalNumber(text);
    return number ? std::optional(Decimal(number->negative, number->digits, number->exponent).fitted()) : std::nullopt;
}

Decimal Decimal::fitted() const {
    // Oracle keeps twenty pairs of digits, of which the first can be half empty.
    const int digits = magnitude() % 2 == 0 ? mostDigits : mostDigits - 1;
    Decimal result = rounded(digits - magnitude(), Rounding::HalfUp);
    if (result.magnitude() > largestMagnitude) {
        throw QueryError("numeric overflow: a NUMBER is below 1E126");
    }
    return result.magnitude() < smallestMagnitude ? Decimal() : result;
}

ByteBuffer Decimal::key() const {
    return toBuffer(asBytes(TypedValue({m_negative, m_digits, m_exponent}).key()));
}

Decimal Decimal::fromKey(Bytes key) {
    DecimalNumber number = TypedValue::numberOfKey(asText(key));
    return {number.negative, std::move(number.digits), number.exponent};
}

std::string Decimal::scaledTo(int exponent) const {
    return isZero() ? "" : m_digits + std::string(static_cast<std::size_t>(m_exponent - exponent), '0');
}

std::string Decimal::text() const {
    return DecimalNumber{m_negative, m_digits, m_exponent}.plainText();
}

std::optional<std::int64_t> Decimal::toInteger() const {
    return parseInteger<std::int64_t>(text());
}

Decimal Decimal::rounded(int places, Rounding rounding) const {
    if (isZero() || m_exponent >= -places) {
        return *this;
    }
    const int kept = magnitude() + places;
    std::string digits = m_digits.substr(0, static_cast<std::size_t>(std::max(kept, 0)));
    const bool away = rounding == Rounding::HalfUp ? kept >= 0 && m_digits[digits.size()] >= '5'
                                                   : rounding == (m_negative ? Rounding::Floor : Rounding::Ceiling);
    return {m_negative, away ? addMultiple(digits, "1", 1) : digits, -places};
}

Decimal Decimal::operator+(const Decimal& other) const {
    const int exponent = std::min(m_exponent, other.m_exponent);
    const std::string own = scaledTo(exponent);
    const std::string theirs = other.scaledTo(exponent);
    const int factor = m_negative == other.m_negative ? 1 : -1;
    return (isLess(own, theirs) ? Decimal(other.m_negative, addMultiple(theirs, own, factor), exponent)
                                : Decimal(m_negative, addMultiple(own, theirs, factor), exponent))
        .fitted();
}

Decimal Decimal::operator*(const Decimal& other) const {
    std::string product;
    for (const char digit : other.m_digits) {
        product += '0';
        product = addMultiple(std::move(product), m_digits, digit - '0');
    }
    return Decimal(m_negative != other.m_negative, product, m_exponent + other.m_exponent).fitted();
}

Decimal Decimal::operator/(const Decimal& other) const {
    if (other.isZero()) {
        throw QueryError("division by zero");
    }
    const int exponent = m_exponent - static_cast<int>(other.m_digits.size()) - mostDigits - 1;
    return Decimal(m_negative != other.m_negative, divide(scaledTo(exponent), other.m_digits).quotient,
                   exponent - other.m_exponent)
        .fitted();
}

Decimal Decimal::operator%(const Decimal& other) const {
    if (other.isZero()) {
        return *this;
    }
    const int exponent = std::min(m_exponent, other.m_exponent);
    return Decimal(m_negative, divide(scaledTo(exponent), other.scaledTo(exponent)).remainder, exponent).fitted();
}

} // namespace redoscope::logminer
