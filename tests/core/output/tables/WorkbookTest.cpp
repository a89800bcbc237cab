#include "core/output/tables/WorkbookPrinter.h"
#include "tests/core/output/tables/WorkbookReading.h"
#include "tests/support/Process.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

#include <clocale>
#include <cstdlib>

namespace redoscope::test {
namespace {

using testing::ElementsAre;

class Workbooks : public testing::Test {
protected:
    using Row = ReadSheet::Row;
    /// The text of a value, and its cell. Where that is empty, the cell has to hold the same text.
    using Cases = std::vector<std::pair<std::string, std::string>>;

    std::vector<ReadSheet> saved(const std::vector<Datum>& values, std::uint32_t rowsPerSheet = Workbook::mostRows) {
        StringOutput output;
        WorkbookPrinter printer(output, CsvGuard::Apostrophe, rowsPerSheet);
        for (const Datum& value : values) {
            printer.add("=value", value);
            printer.endRow();
        }
        printer.finish();
        return readWorkbook(folder.write("a.xlsx", output.text()));
    }

    void expectCells(Datum::Kind kind, const Cases& cases) {
        std::vector<Datum> values;
        values.reserve(cases.size());
        for (const auto& entry : cases) {
            values.emplace_back(kind, entry.first);
        }
        const ReadSheet sheet = saved(values).at(0);
        std::size_t row = 0;
        for (const auto& [text, cell] : cases) {
            EXPECT_EQ(sheet.at(++row, "=value"), cell.empty() ? "s:" + text : cell);
        }
    }

    TemporaryFolder folder;
};

TEST_F(Workbooks, ANumberIsOneOnlyIfEveryDigitStays) {
    const std::string tiny = "0." + std::string(40, '0') + "125";
    expectCells(Datum::Kind::Number, {{"0", "n:0"},
                                      {"-9.95", "n:-9.95"},
                                      {".5", "n:0.5"},
                                      {"12.0", "n:12.0"},
                                      {"281474976710655", "n:281474976710655"},
                                      {"0.000123456789012345", "n:0.000123456789012345"},
                                      {"1.5E+125", "n:1.5E+125"},
                                      {"-1e-130", "n:-1E-130"},
                                      {tiny, "n:1.25E-41"},
                                      {"1234567890123456", ""},
                                      {"1000000000000000", ""},
                                      {"1.000000000000001", ""},
                                      {"18446744073709551615", ""},
                                      {"1.234567890123456789012345678901234567891E+60", ""},
                                      {"1e999", ""},
                                      {"5e-324", ""},
                                      {"-0", ""},
                                      {"Inf", ""},
                                      {"Nan", ""},
                                      {"-~", ""},
                                      {"12 kg", ""}});
}

TEST_F(Workbooks, ATimeIsADateOnlyIfExcelHoldsIt) {
    expectCells(Datum::Kind::Time, {{"2026-03-07T01:44:38", "d:2026-03-07 01:44:38"},
                                    {"2026-03-07 01:44", "d:2026-03-07 01:44:00"},
                                    {"2024-02-29 23:59:59.120000000", "d:2024-02-29 23:59:59.120"},
                                    {"1900-03-01 00:00:00.000000", "d:1900-03-01 00:00:00"},
                                    {"9999-12-31 23:59:59.999", "d:9999-12-31 23:59:59.999"},
                                    {"1900-02-28 23:59:59", ""},
                                    {"0001-01-01 00:00:00", ""},
                                    {"-2026-03-07 01:44:38", ""},
                                    {"2026-02-30T01:44:38", ""},
                                    {"2026-03-07 01:44:38.000001", ""},
                                    {"2026-03-07 01:44:38.0000000000", ""},
                                    {"2026-03-07 01:44:38 +01:00", ""}});
}

TEST_F(Workbooks, TextStaysText) {
    using namespace std::string_literals;
    Cases cases{{"bad \xff byte", "s:bad \\xff byte"}};
    for (const std::string& text : {"=1+1"s, "'=A1"s, "007"s, "true"s, "2026-03-07 01:44:38"s, "https://example.org"s,
                                    "  padded "s, "\n"s, "a\r\nb\tc\x1b\0d"s, "_x0041_"s, "_x005F_x0041_x0042_"s,
                                    "_x0041\x01"s, "<r><t>&amp;</t></r>"s, "订单 \U0001F600 \uFFFF"s}) {
        cases.emplace_back(text, "");
    }
    expectCells(Datum::Kind::Text, cases);
}

TEST_F(Workbooks, HasAHeaderAndKeepsRowsOfNull) {
    const ReadSheet sheet = saved({true, false, Datum::json("[1]"), std::string(500, 'w'), {}, {}}).at(0);
    EXPECT_THAT(sheet.rows, ElementsAre(Row{"s:=value"}, Row{"b:1"}, Row{"b:0"}, Row{"s:[1]"},
                                        Row{"s:" + std::string(500, 'w')}, Row{""}, Row{""}));
    EXPECT_TRUE(sheet.hasBoldFrozenHeader);
    EXPECT_EQ(sheet.filter, "A1:A7");
    EXPECT_THAT(sheet.widths, ElementsAre(testing::DoubleNear(61, 1)));
}

TEST_F(Workbooks, IsValidWithoutRows) {
    EXPECT_THAT(saved({}), ElementsAre(testing::Field(&ReadSheet::rows, testing::IsEmpty())));
}

TEST_F(Workbooks, RowsGoOnInFurtherSheets) {
    const auto sheets = saved({1U, 2U, 3U, 4U}, 3);
    ASSERT_EQ(sheets.size(), 2U);
    EXPECT_THAT(sheets[0].rows, ElementsAre(Row{"s:=value"}, Row{"n:1"}, Row{"n:2"}));
    EXPECT_THAT(sheets[1].rows, ElementsAre(Row{"s:=value"}, Row{"n:3"}, Row{"n:4"}));
    EXPECT_EQ(sheets[1].name, "Rows 2");
    EXPECT_TRUE(sheets[1].hasBoldFrozenHeader);
}

TEST_F(Workbooks, ALongTextIsKeptWholeInASheetOfItsOwn) {
    const std::string longest(mostCharactersInCell, 'a');
    std::string mixed;
    for (int count = 0; count < 9000; ++count) {
        mixed += "\U0001F600\U0001F600\r_x0041_ ";
    }
    const auto sheets = saved({longest, longest + 'b', mixed});
    ASSERT_EQ(sheets.size(), 2U);
    EXPECT_TRUE(sheets[0].at(1, "=value") == "s:" + longest);
    EXPECT_THAT(sheets[0].at(3, "=value"),
                testing::StartsWith("s:(too long for a cell: see number 2 in the sheet 'Long texts') \U0001F600"));
    std::map<std::string, std::string> joined;
    for (std::size_t row = 1; row < sheets[1].rows.size(); ++row) {
        joined[sheets[1].at(row, "number")] += sheets[1].at(row, "text").substr(2);
    }
    EXPECT_TRUE(joined["n:1"] == longest + 'b');
    EXPECT_TRUE(joined["n:2"] == mixed);
}

TEST_F(Workbooks, TooManyColumnsAreAnError) {
    StringOutput output;
    RowPrinter rows(Format::Xlsx, output);
    for (std::size_t column = 0; column <= Workbook::mostColumns; ++column) {
        rows.add("c", column);
    }
    EXPECT_THAT([&] { rows.endRow(); }, testing::ThrowsMessage<MessageError>(testing::HasSubstr("has 16385")));
    EXPECT_EQ(output.text(), "");
}

TEST_F(Workbooks, NumbersDoNotFollowTheLocale) {
    ASSERT_EQ(runProcess({"localedef", "-i", "de_DE", "-f", "ISO-8859-1", folder.path("comma")}).status, 0);
    ::setenv("LOCPATH", folder.path().c_str(), 1);
    const std::string earlier = std::setlocale(LC_NUMERIC, nullptr);
    const bool hasComma = std::setlocale(LC_NUMERIC, "comma") != nullptr;
    ::unsetenv("LOCPATH");
    ASSERT_TRUE(hasComma);
    StringOutput output;
    RowPrinter rows(Format::Xlsx, output);
    rows.add("n", {Datum::Kind::Number, "1.5"}).endRow();
    rows.add("n", {Datum::Kind::Number, "2.5"}).endRow();
    rows.finish();
    std::setlocale(LC_NUMERIC, earlier.c_str());
    EXPECT_THAT(readWorkbook(folder.write("a.xlsx", output.text())).at(0).rows,
                ElementsAre(Row{"s:n"}, Row{"n:1.5"}, Row{"n:2.5"}));
}

} // namespace
} // namespace redoscope::test
