#include "core/base/Text.h"
#include "core/output/tables/Json.h"
#include "core/output/tables/RowPrinter.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace redoscope::test {
namespace {

std::string printedAs(Format format, const std::vector<std::string>& names) {
    StringOutput output;
    RowPrinter rows(format, output);
    for (const std::string& name : names) {
        rows.add("name", name).add("n", 1U).endRow();
    }
    rows.finish();
    return output.text();
}

TEST(OutputFormats, ATableIsAlignedByTheWidthOnATerminal) {
    const std::vector<std::pair<std::string, std::size_t>> widths{
        {"abcdefgh", 8},
        {"订单表", 6},
        {"ＡＢｶﾅ", 6},                                     // Full-width and half-width forms.
        {"cafe\u0301", 4},                                 // A combining accent.
        {"\u1112\u1161\u11AB", 2},                         // One Hangul syllable of three jamo.
        {"\U0001F600", 2},                                 // An emoji.
        {"\U0001F44D\U0001F3FD", 2},                       // One with a skin tone.
        {"\U0001F468\u200D\U0001F469\u200D\U0001F467", 2}, // Three that are joined into one.
        {"\u2764", 1},                                     // A symbol as text,
        {"\u2764\uFE0F", 2},                               // and as an emoji.
    };
    for (const auto& [text, width] : widths) {
        EXPECT_EQ(printedAs(Format::Table, {text, "123456789"}),
                  "NAME       N\n" + text + std::string(11 - width, ' ') + "1\n123456789  1\n");
    }
    EXPECT_EQ(printedAs(Format::Table, {"订单明细表"}), "NAME        N\n订单明细表  1\n");
}

TEST(OutputFormats, JsonIsHarmlessOnATerminalAtAnyDepth) {
    const std::string text = "é\"\\\n\t\x1b\x7f\xc2\x9b\xe2\x80\xa8\xe2\x81\xa9\xff";
    const std::string quoted = R"("é\"\\\n\u0009\u001b\u007f\u009b\u2028\u2069\\xff")";
    EXPECT_EQ(printedAs(Format::JsonLines, {text}), "{\"name\":" + quoted + ",\"n\":1}\n");
    EXPECT_EQ(Datum::array(std::vector{text, text}).text, '[' + quoted + ',' + quoted + ']');

    JsonWriter writer;
    writer.StartObject();
    writer.member(text).string(text);
    writer.member("n").Null();
    writer.EndObject();
    EXPECT_EQ(writer.text(), '{' + quoted + ':' + quoted + ",\"n\":null}");
}

TEST(OutputFormats, EachDoesWhatItsRowDeclares) {
    for (const OutputFormat& format : outputFormats()) {
        const std::string text = printedAs(format.id, {"=A1"});
        EXPECT_EQ(&outputFormat(format.id), &format) << format.name;
        EXPECT_EQ(text.starts_with("PK"), format.traits.isWorkbook) << format.name;
        if (!format.traits.isWorkbook) {
            EXPECT_EQ(std::ranges::count(text, '\n'), format.traits.hasHeader ? 2 : 1) << format.name;
        }
        EXPECT_EQ(text.find("'=A1") != std::string::npos, format.traits.guardsFormulas) << format.name;
        EXPECT_EQ(format.label.empty(), format.suffixes.empty()) << format.name;
        EXPECT_EQ(formatOfFile("a.b/rows" + toUpper(format.suffix())),
                  format.suffixes.empty() ? std::nullopt : std::optional(format.id));
    }
    EXPECT_EQ(formatOfFile("rows.json"), Format::JsonLines);
    EXPECT_EQ(formatOfFile("rows.csv.txt"), std::nullopt);
}

} // namespace
} // namespace redoscope::test
