#include "core/analysis/inspect/JsonIndenter.h"
#include "core/base/TextBuilding.h"
#include "core/base/io/JsonReader.h"
#include "core/synthetic/DictionaryFiles.h"
#include "core/types/Oson.h"
#include "tests/core/dictionary/DictionarySamples.h"
#include "tests/core/logminer/Answers.h"
#include "tests/core/model/import/Imported.h"
#include "tests/core/types/ValueSamples.h"
#include "tests/support/Pets.h"

#include <gmock/gmock.h>

// Each limit that docs/limits.md gives for nesting: at it, just past it, and far past it.

namespace redoscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::size_t farTooDeep = 200'000;

std::string nestedArrays(std::size_t depth) {
    return std::string(depth, '[') + std::string(depth, ']');
}

std::string inBrackets(const std::string& text, std::size_t depth) {
    return std::string(depth, '(') + text + std::string(depth, ')');
}

TEST(NestingLimits, BracketsInJsonStringsAndCommentsAreNoLevels) {
    const std::string many(200, '[');
    const auto findTooDeepJson = [](const std::string& text) -> std::optional<std::size_t> {
        JsonReader reader(text);
        const auto tree = reader.readTree(JsonSyntax::DocumentWithComments);
        EXPECT_TRUE(tree || tree.error() == JsonFault::TooDeep) << text;
        return tree ? std::nullopt : std::optional(text.size() - reader.rest().size());
    };
    EXPECT_EQ(findTooDeepJson(R"({"a\"":")" + many + "\" /* " + many + " */ // " + many + "\n}"), std::nullopt);
    EXPECT_EQ(findTooDeepJson('[' + repeated("[],", 200) + "0]"), std::nullopt);
    for (const std::string before : {R"("\\",)", "/* \" */", "// \"\n"}) {
        EXPECT_EQ(findTooDeepJson(concat("[", before, many)), before.size() + 100) << before;
    }
}

TEST(NestingLimits, ACheckpoint) {
    Pets pets;
    pets.insertRows(1, 1);
    const std::string text = synthetic::checkpointFiles(pets.db.finish().schema).at(0).text;
    const auto loadWith = [&](std::size_t depth) {
        return loadText(text.substr(0, text.rfind('}')) + ",\"more\":" + nestedArrays(depth - 1) + '}');
    };
    EXPECT_EQ(problemsOf(loadWith(100)), "");
    for (const std::size_t depth : {std::size_t{101}, farTooDeep}) {
        EXPECT_THAT(loadWith(depth).problems.at(0).message(),
                    testing::ContainsRegex("line [0-9]+: its JSON is nested more than 100 deep"));
    }
}

TEST(NestingLimits, ARowOfJsonLines) {
    const auto row = [](std::size_t depth) {
        return R"({"SCN":)" + std::to_string(depth) +
               R"(,"SQL_REDO":"delete from \"A\".\"T\" where \"C\" = '1';","X":)" + nestedArrays(depth - 1) + "}\n";
    };
    const Imported imported(row(100) + row(101) + row(farTooDeep) + row(2));
    EXPECT_THAT(imported.lines(), ElementsAre("DELETE T C=1", "DELETE T C=1"));
    EXPECT_THAT(imported.faults(), ElementsAre(HasSubstr("line 2: a row is skipped: its JSON is nested more than 100"),
                                               HasSubstr("line 3: a row is skipped")));
}

TEST(NestingLimits, AnImportedValueIsNeverAnExpression) {
    for (const std::string& value :
         {inBrackets("1", 1), inBrackets("1", farTooDeep), repeated("UNISTR(", farTooDeep / 10),
          repeated("/* JSON */", farTooDeep / 10), repeated("- ", farTooDeep) + '1'}) {
        const Imported imported(
            csv({{"SCN", "SQL_REDO"}, {"1", R"(insert into "A"."T"("C") values ()" + value + ");"}}));
        EXPECT_THAT(imported.faults(), ElementsAre(HasSubstr("line 2"))) << value.substr(0, 20);
        EXPECT_FALSE(imported.changes().at(0).raw.isWhole());
    }
}

TEST(NestingLimits, AJsonValue) {
    const auto decodeNested = [](std::size_t depth) {
        const std::string tree = repeated("c0010004", depth) + "31";
        return decodeOson(hex(fmt::format("ff4a5a01 3107 00 0000 {:08x} 0000 {}", tree.size() / 2, tree)));
    };
    EXPECT_EQ(decodeNested(1024).value().text, std::string(1024, '[') + "true" + std::string(1024, ']'));
    EXPECT_FALSE(decodeNested(1025));
    EXPECT_FALSE(decodeNested(farTooDeep));
}

TEST(NestingLimits, AJsonValueWhoseLevelsShareTheirChildren) {
    // Each array holds the next one twice, so 361 bytes stand for 2^60 elements.
    const std::string tree = repeated("c00200060006", 60) + "31";
    EXPECT_FALSE(decodeOson(hex(fmt::format("ff4a5a01 2107 00 0000 {:04x} 0000 {}", tree.size() / 2, tree))));
}

TEST(NestingLimits, IndentedJson) {
    const auto isIndented = [](const std::string& text) {
        return indentJson(*memorySource("", toBuffer(asBytes(text))), [](std::string_view) {});
    };
    EXPECT_TRUE(isIndented(nestedArrays(200)));
    EXPECT_FALSE(isIndented(nestedArrays(201)));
}

TEST(NestingLimits, CollectionsAreNotEntered) {
    const ByteBuffer image(farTooDeep, 0x88);
    for (const int objectNestedTableOrVarray : {121, 122, 123}) {
        EXPECT_EQ(decodeValue(image, {static_cast<DataType>(objectNestedTableOrVarray)}).fault,
                  ValueFault::UnknownType);
    }
}

TEST(NestingLimits, AFilter) {
    EXPECT_TRUE(Filter::parse(inBrackets("undone", 100)));
    EXPECT_TRUE(Filter::parse(repeated("undone or ", 10'000) + "undone")) << "a list is not nested";
    for (const std::string& text :
         {inBrackets("undone", 101), inBrackets("undone", farTooDeep), repeated("not ", 101) + "undone"}) {
        EXPECT_EQ(Filter::parse(text).error().message.english(), "nested more than 100 deep");
    }
}

TEST(NestingLimits, AQuery) {
    Pets pets;
    pets.insertRows(1, 1);
    const Mined mined(pets.db.finish());
    const auto valueOf = [&](const std::string& expression) {
        return answerOf(mined, "SELECT " + expression + " FROM DUAL");
    };
    EXPECT_EQ(valueOf(inBrackets("1", 58)), "1");
    for (const std::string& expression : {inBrackets("1", 59), inBrackets("1", 20'000), repeated("1+", 20'000) + '1',
                                          repeated("- ", 20'000) + '1', repeated("(SELECT ", 20'000)}) {
        EXPECT_THAT(valueOf(expression), HasSubstr("nested too deeply")) << expression.substr(0, 20);
    }
}

} // namespace
} // namespace redoscope::test
