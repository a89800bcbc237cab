#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace redoscope {

/// An exact decimal number: its digits times ten to the exponent. A double would round a long key, and make 0.1 + 0.2
/// differ from 0.3. Arithmetic rounds as Oracle's NUMBER does, and throws MessageError on overflow or division by zero.
struct Decimal {
    enum class Rounding : std::uint8_t { HalfUp, TowardZero, Floor, Ceiling };

    /// Only parseDecimalNumber() sets this for a zero, if that was written with a minus.
    bool negative = false;
    /// There is no zero at either end, so the number zero has no digits.
    std::string digits;
    int exponent = 0;

    Decimal() = default;
    explicit Decimal(std::int64_t value);
    /// `allDigits` can have zeros at both ends.
    Decimal(bool isNegative, std::string_view allDigits, int power);

    /// Bytes that sort as the numbers do, so that filters and SQLite compare numbers without parsing them.
    std::string key() const;
    static Decimal fromKey(std::string_view key);

    bool isZero() const { return digits.empty(); }
    /// How many digits stand before the point; negative where zeros follow it.
    int magnitude() const { return static_cast<int>(digits.size()) + exponent; }
    /// All digits and never an exponent, as decodeNumber() writes it: 0.5, -120.
    std::string plainText() const;
    /// Nothing if it has a fraction, or does not fit.
    std::optional<std::int64_t> toInteger() const;

    /// Rounds to so many places after the point. A negative count rounds to tens, hundreds and so on.
    Decimal rounded(int places, Rounding rounding) const;
    /// The nearest value that a NUMBER can hold: one of 39 or 40 digits, below 1E126.
    Decimal fitted() const;

    Decimal operator-() const { return {!negative, digits, exponent}; }
    Decimal operator+(const Decimal& other) const;
    Decimal operator-(const Decimal& other) const { return *this + -other; }
    Decimal operator*(const Decimal& other) const;
    Decimal operator/(const Decimal& other) const;
    /// As MOD: the result has the sign of this number, and is this number if the other is zero.
    Decimal operator%(const Decimal& other) const;
};

/// How a source spells its numbers. The default is SQL's syntax: -12.5, .5, 5. and +1E+30.
struct DecimalSyntax {
    bool leadingPlus = true;
    /// Any one of these characters can be the decimal point.
    std::string_view points = ".";
    std::string_view exponentMarks = "eE";
    /// The bounds of the exponent as it is written.
    int lowestExponent = -65535;
    int highestExponent = 65535;
    /// Takes 1E+-5 for 1E-5.
    bool minusAfterPlus = false;
};

/// Rounds nothing, and accepts no blanks.
std::optional<Decimal> parseDecimalNumber(std::string_view text, const DecimalSyntax& syntax = {});

} // namespace redoscope
