#include "core/types/DecimalNumber.h"

#include <gtest/gtest.h>

namespace redoscope::test {
namespace {

std::string plainDecimal(std::string_view text, const DecimalSyntax& syntax = {}) {
    const auto number = parseDecimalNumber(text, syntax);
    return number ? number->plainText() : "no number";
}

TEST(DecimalNumber, KeepsOnlyTheDigitsThatCount) {
    const DecimalNumber number = parseDecimalNumber("-0012.500e3").value();
    EXPECT_TRUE(number.negative);
    EXPECT_EQ(number.digits, "125");
    EXPECT_EQ(number.exponent, 2);
    EXPECT_EQ(number.magnitude(), 5);
    EXPECT_EQ(number.plainText(), "-12500");

    EXPECT_EQ(plainDecimal(".5"), "0.5");
    EXPECT_EQ(plainDecimal("+5."), "5");
    EXPECT_EQ(plainDecimal("12E-4"), "0.0012");
    EXPECT_EQ(plainDecimal("-0.0E+7"), "0");
    EXPECT_EQ(plainDecimal(std::string(60, '7') + ".1"), std::string(60, '7') + ".1");
}

TEST(DecimalNumber, RefusesWhatIsNoNumber) {
    for (const char* text :
         {"", ".", "-", "+-1", "-+1", "1.2.3", "1e", "e1", "1e1.5", "1e+-1", "1e65536", " 1", "1,5"}) {
        EXPECT_EQ(plainDecimal(text), "no number") << text;
    }
}

TEST(DecimalNumber, FollowsTheSyntaxOfItsSource) {
    EXPECT_EQ(plainDecimal("1,5", {.points = ".,"}), "1.5");
    EXPECT_EQ(plainDecimal("1e+-1", {.minusAfterPlus = true}), "0.1");
    EXPECT_EQ(plainDecimal("+1", {.leadingPlus = false}), "no number");
    EXPECT_EQ(plainDecimal("1E1", {.exponentMarks = "e"}), "no number");
    EXPECT_EQ(plainDecimal("1e2", {.highestExponent = 2}), "100");
    EXPECT_EQ(plainDecimal("1e3", {.highestExponent = 2}), "no number");
    EXPECT_EQ(plainDecimal("1e-3", {.lowestExponent = -2}), "no number");
}

} // namespace
} // namespace redoscope::test
