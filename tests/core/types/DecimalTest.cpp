#include "core/types/Decimal.h"

#include "core/base/Message.h"

#include <gtest/gtest.h>

namespace redoscope::test {
namespace {

std::string plainDecimal(std::string_view text, const DecimalSyntax& syntax = {}) {
    const auto number = parseDecimalNumber(text, syntax);
    return number ? number->plainText() : "no number";
}

TEST(Decimal, KeepsOnlyTheDigitsThatCount) {
    const Decimal number = parseDecimalNumber("-0012.500e3").value();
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

TEST(Decimal, RefusesWhatIsNoNumber) {
    for (const char* text :
         {"", ".", "-", "+-1", "-+1", "1.2.3", "1e", "e1", "1e1.5", "1e+-1", "1e65536", " 1", "1,5"}) {
        EXPECT_EQ(plainDecimal(text), "no number") << text;
    }
}

TEST(Decimal, FollowsTheSyntaxOfItsSource) {
    EXPECT_EQ(plainDecimal("1,5", {.points = ".,"}), "1.5");
    EXPECT_EQ(plainDecimal("1e+-1", {.minusAfterPlus = true}), "0.1");
    EXPECT_EQ(plainDecimal("+1", {.leadingPlus = false}), "no number");
    EXPECT_EQ(plainDecimal("1E1", {.exponentMarks = "e"}), "no number");
    EXPECT_EQ(plainDecimal("1e2", {.highestExponent = 2}), "100");
    EXPECT_EQ(plainDecimal("1e3", {.highestExponent = 2}), "no number");
    EXPECT_EQ(plainDecimal("1e-3", {.lowestExponent = -2}), "no number");
}

Decimal decimalOf(const std::string& text) {
    return parseDecimalNumber(text).value();
}

TEST(Decimal, ArithmeticRoundsAsANumberDoes) {
    EXPECT_EQ((Decimal(2) / Decimal(3)).plainText(), "0." + std::string(39, '6') + '7');
    EXPECT_EQ((Decimal(-20) / Decimal(3)).plainText(), "-6." + std::string(37, '6') + '7');
    EXPECT_EQ((decimalOf(std::string(40, '9')) + decimalOf(".5")).plainText(), '1' + std::string(40, '0'));
    EXPECT_EQ((decimalOf("1e125") + decimalOf("1e-130")).key(), decimalOf("1e125").key());
    EXPECT_EQ((decimalOf("1e125") % decimalOf("7e-130")).key(), decimalOf("6e-130").key());
    EXPECT_EQ((Decimal(INT64_MIN) * Decimal(-1)).plainText(), "9223372036854775808");
    EXPECT_TRUE((decimalOf("1e-100") * decimalOf("1e-100")).isZero());
    EXPECT_FALSE(decimalOf("-0").fitted().negative);
    EXPECT_THROW(decimalOf("9e125") + decimalOf("1e125"), MessageError);
    EXPECT_THROW(Decimal(1) / Decimal(), MessageError);
}

} // namespace
} // namespace redoscope::test
