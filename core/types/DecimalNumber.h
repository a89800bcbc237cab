#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace redoscope {

/// A number that was written in decimal, with nothing rounded: its digits times ten to the exponent.
struct DecimalNumber {
    /// Also of a zero that was written with a minus.
    bool negative = false;
    /// With no zero at either end, so zero has none.
    std::string digits;
    int exponent = 0;

    bool isZero() const { return digits.empty(); }
    /// How many digits stand before the point; negative where zeros follow it.
    int magnitude() const { return static_cast<int>(digits.size()) + exponent; }
    /// All digits and never an exponent, as decodeNumber() writes it: 0.5, -120.
    std::string plainText() const;
};

/// Where the sources of numbers differ. By default it is SQL's syntax: -12.5, .5, 5. and +1E+30.
struct DecimalSyntax {
    bool leadingPlus = true;
    /// Any one of these letters.
    std::string_view points = ".";
    std::string_view exponentMarks = "eE";
    /// Of the exponent as it is written.
    int lowestExponent = -65535;
    int highestExponent = 65535;
    /// Takes 1E+-5 for 1E-5.
    bool minusAfterPlus = false;
};

/// Takes no blanks.
std::optional<DecimalNumber> parseDecimalNumber(std::string_view text, const DecimalSyntax& syntax = {});

} // namespace redoscope
