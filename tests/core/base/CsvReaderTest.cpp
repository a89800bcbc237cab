#include "core/base/io/CsvReader.h"

#include "core/base/Text.h"

#include <gtest/gtest.h>

namespace redoscope::test {
namespace {

/// Each record as LINE:[field][field], and ! after one whose quote is not closed.
std::string csvRecordsOf(std::string_view text, CsvBlanks blanks = CsvBlanks::Dropped, GreedyField greedy = {}) {
    std::string result;
    std::vector<std::string_view> fields;
    for (CsvReader reader(text, blanks); reader.nextLine();) {
        const bool closed = reader.split(',', fields, greedy);
        result += std::to_string(reader.lineNumber()) + ":[" + join({fields.begin(), fields.end()}, "][") +
                  (closed ? "] " : "]! ");
    }
    return result;
}

TEST(CsvReader, QuotesHoldSeparatorsLinesAndQuotes) {
    EXPECT_EQ(csvRecordsOf("\"a,\r\nb\",\"\"\"c\"\"\",\"\"\r\n\r\n,,\nd,\n\"e\""),
              "1:[a,\r\nb][\"c\"][] 5:[d][] 6:[e] ");
    EXPECT_EQ(csvRecordsOf("\"say \"hi\" twice\",b\"c\n"), "1:[say \"hi\" twice][b\"c] ");
    EXPECT_EQ(csvRecordsOf("a,\"b\nc\n"), "1:[a][\"b]! 2:[c] ");
}

TEST(CsvReader, BlanksAreKeptOnRequestButNeverAroundQuotes) {
    const std::string text = " a ,\u00A0\" b \"\u00A0 ,£à\u00A0, \r\n";
    EXPECT_EQ(csvRecordsOf(text), "1:[a][ b ][£à][] ");
    EXPECT_EQ(csvRecordsOf(text, CsvBlanks::Kept), "1:[ a ][ b ][£à\u00A0][ ] ");
}

TEST(CsvReader, ZeroIsData) {
    using namespace std::string_view_literals;
    EXPECT_EQ(csvRecordsOf("a\0b,\"c\0d\"\n"sv), "1:[a\0b][c\0d] "sv);
}

TEST(CsvReader, AGreedyFieldTakesTheSpareSeparators) {
    EXPECT_EQ(csvRecordsOf("1,f(\"A\",\"B\"),2\n1,\"x\",2\n1,x\n", CsvBlanks::Kept, {1, 1}),
              "1:[1][f(\"A\",\"B\")][2] 2:[1][x][2] 3:[1][x] ");
}

} // namespace
} // namespace redoscope::test
