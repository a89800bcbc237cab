#include "core/synthetic/ColumnValue.h"

#include <gtest/gtest.h>

namespace redoscope::synthetic {
namespace {

TEST(WriterValues, NumbersAreInBaseHundred) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"0", "80"},        {"-0.00", "80"},        {"1", "c102"},
        {"100", "c202"},    {"38.73", "c1274a"},    {"17716740096", "c6024e114b0161"},
        {"0.01", "c002"},   {".5", "c033"},         {"-123.45", "3d644e3866"},
        {"1E-130", "8002"}, {"-0.1828", "3f534966"}};
    for (const auto& [decimal, bytes] : cases) {
        EXPECT_EQ(toHex(encodeNumber(decimal)), bytes) << decimal;
    }
    EXPECT_EQ(encodeNumber("-" + std::string(40, '9')).back(), 2) << "twenty pairs have no terminator";
    for (const char* text : {"", "-", "1.2.3", "12x", "1E", "1E126"}) {
        EXPECT_THROW(encodeNumber(text), std::invalid_argument) << text;
    }
}

TEST(WriterValues, DatesAndTimestamps) {
    EXPECT_EQ(toHex(encodeDate({2026, 3, 7, 1, 44, 37})), "787e0307022d26");
    EXPECT_EQ(toHex(encodeDate({-4712, 1, 1})), "35580101010101");
    EXPECT_EQ(toHex(encodeTimestamp({2024, 9, 5, 7, 37, 4}, 858787000)), "787c090508260533300cb8");
    EXPECT_EQ(encodeTimestamp({2024, 9, 5}, 0).size(), 7U);
}

TEST(WriterValues, TextFollowsTheTypeOfItsColumn) {
    EXPECT_EQ(toHex(*ColumnValue("12").storedAs(DataType::Number)), "c10d");
    EXPECT_EQ(toHex(*ColumnValue("12").storedAs(DataType::Varchar2)), "3132");
    EXPECT_EQ(toHex(*ColumnValue("é😀").storedAs(DataType::Clob)), "00e9d83dde00");
    EXPECT_EQ(ColumnValue("").storedAs(DataType::Varchar2), std::nullopt);
    EXPECT_EQ(ColumnValue("").storedAs(DataType::Clob), ByteBuffer());
}

} // namespace
} // namespace redoscope::synthetic
