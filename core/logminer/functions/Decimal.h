#pragma once

#include "core/base/Bytes.h"

namespace redoscope::logminer {

/// Oracle's NUMBER: decimal, with 39 or 40 digits, below 1E126. SQLite's doubles would round a long key and make
/// 0.1 + 0.2 differ from 0.3. Overflow and division by zero throw QueryError.
class Decimal {
public:
    enum class Rounding : std::uint8_t { HalfUp, TowardZero, Floor, Ceiling };

    Decimal() = default;
    explicit Decimal(std::int64_t value);

    /// Takes -12.5, .5 and 1E+30.
    static std::optional<Decimal> parse(std::string_view text);

    /// TypedValue::key(), so that SQLite sorts and groups numbers with no help, and as a filter compares them.
    ByteBuffer key() const;
    static Decimal fromKey(Bytes key);

    /// All digits and never an exponent: 0.5, -120.
    std::string text() const;
    /// Nothing if it has a fraction, or does not fit.
    std::optional<std::int64_t> toInteger() const;

    bool isZero() const { return m_digits.empty(); }
    bool isNegative() const { return m_negative; }

    /// To so many places after the point; fewer than none rounds to tens, hundreds and so on.
    Decimal rounded(int places, Rounding rounding) const;

    Decimal operator-() const { return {!m_negative, m_digits, m_exponent}; }
    Decimal operator+(const Decimal& other) const;
    Decimal operator-(const Decimal& other) const { return *this + -other; }
    Decimal operator*(const Decimal& other) const;
    Decimal operator/(const Decimal& other) const;
    /// As MOD: it has the sign of this number, and is this number if the other is zero.
    Decimal operator%(const Decimal& other) const;

private:
    Decimal(bool negative, std::string digits, int exponent);

    /// How many digits stand before the point; negative where zeros follow it.
    int magnitude() const { return static_cast<int>(m_digits.size()) + m_exponent; }
    /// The digits, counted in units of a power of ten that is not above the last of them.
    std::string scaledTo(int exponent) const;
    Decimal fitted() const;

    bool m_negative = false;
    /// With no zero at either end. The value is these times ten to the exponent.
    std::string m_digits;
    int m_exponent = 0;
};

} // namespace redoscope::logminer
