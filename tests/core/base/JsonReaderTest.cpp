#include "core/base/io/JsonReader.h"

#include <gtest/gtest.h>

namespace redoscope::test {
namespace {

JsonNode jsonTreeOf(std::string_view text) {
    return JsonReader(text).readTree(JsonSyntax::Document).value();
}

std::optional<JsonFault> jsonFaultOf(std::string_view text) {
    const auto tree = JsonReader(text).readTree(JsonSyntax::Document);
    return tree ? std::nullopt : std::optional(tree.error());
}

TEST(JsonReader, KeepsNumbersAsTheyAreWritten) {
    for (const char* number : {"12345678901234567890123456789012345678", "-0.10", "1.50E+3", "1e-130"}) {
        EXPECT_EQ(jsonTreeOf(number).text, number);
    }
    EXPECT_EQ(jsonTreeOf("18446744073709551615").integer<std::uint64_t>(), 18446744073709551615U);
    for (const char* other : {"256", "-1", "1.0", "1e1", "\"1\"", "true", "null", "[1]"}) {
        EXPECT_EQ(jsonTreeOf(other).integer<std::uint8_t>(), std::nullopt) << other;
    }
    EXPECT_EQ(jsonFaultOf("[1e999]"), JsonFault::HugeNumber);
}

TEST(JsonReader, GivesOnlyValidUtf8) {
    EXPECT_EQ(jsonTreeOf(R"("\ud83d\ude00 \u00fc")").text, "😀 ü");
    for (const std::string bad : {R"(\ud83d)", R"(\ude00)", R"(\ud83d\u0041)", "\xD6\xD0", "\xC0\x80", "\xE4"}) {
        EXPECT_EQ(jsonFaultOf("[\"" + bad + "\"]"), JsonFault::Malformed) << bad;
        EXPECT_EQ(jsonFaultOf("{\"" + bad + "\":1}"), JsonFault::Malformed) << bad;
    }
}

TEST(JsonReader, AZeroEndsNeitherAStringNorTheText) {
    const std::string zero(1, '\0');
    const JsonNode tree = jsonTreeOf(R"({"a\u0000b":"c\u0000d"})");
    EXPECT_EQ(tree.find("a"), nullptr);
    EXPECT_EQ(tree.find('a' + zero + 'b')->text, 'c' + zero + 'd');
    for (const std::string& text : {"[1]" + zero + "[2]", "[1," + zero + "2]", "[\"" + zero + "\"]"}) {
        EXPECT_EQ(jsonFaultOf(text), JsonFault::Malformed);
    }
}

TEST(JsonReader, TheLastOfTwoEqualKeysCounts) {
    EXPECT_EQ(jsonTreeOf(R"({"a":1,"b":{"a":3},"a":2})").find("a")->text, "2");
}

TEST(JsonReader, TellsACutFromOtherDamage) {
    const std::string text = R"({"a":[true,null,-1.5e+3,"\ud83d\ude00ü\n"],"b":{}})";
    for (std::size_t size = 0; size < text.size(); ++size) {
        EXPECT_EQ(jsonFaultOf(text.substr(0, size)), JsonFault::CutShort) << size;
    }
    for (const char* damaged : {"[1,]", "{\"a\" 1}", "[1] 2", "[01]", "[NaN]", "/**/[]"}) {
        EXPECT_EQ(jsonFaultOf(damaged), JsonFault::Malformed) << damaged;
    }
}

TEST(JsonReader, KnowsItsPlace) {
    const std::string_view text = "title\n[1,\n2] [\n  x]";
    JsonReader reader(text, text.find('['));
    EXPECT_EQ(reader.readTree(JsonSyntax::FirstValue).value().members.size(), 2U);
    EXPECT_EQ(reader.rest(), " [\n  x]");
    EXPECT_FALSE(reader.readTree(JsonSyntax::FirstValue));
    EXPECT_EQ(reader.line(), 4U);
    EXPECT_EQ(reader.column(), 3U);
    reader.goTo(text);
    EXPECT_EQ(reader.line(), 1U);
}

} // namespace
} // namespace redoscope::test
