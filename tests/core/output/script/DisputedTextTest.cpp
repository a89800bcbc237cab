// Text in a character set whose table may not be Oracle's goes back as its bytes.

#include "core/output/script/Literals.h"
#include "core/output/script/StagedLob.h"
#include "core/types/CharacterSets.h"
#include "tests/core/output/script/Scripted.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

ColumnType typeInSet(DataType type, std::string_view set) {
    return {type, characterSetNamed(set).value()};
}

std::string castOfBytes(const std::string& digits) {
    return "UTL_RAW.CAST_TO_VARCHAR2(HEXTORAW('" + digits + "'))";
}

/// The digits of each HEXTORAW.
std::vector<std::string> rawPiecesOf(const std::string& sql) {
    std::vector<std::string> pieces;
    constexpr std::string_view call = "HEXTORAW(";
    for (auto at = sql.find(call); at != std::string::npos; at = sql.find(call, at)) {
        at += call.size();
        std::string& digits = pieces.emplace_back(sql.substr(at, sql.find(')', at) - at));
        std::erase_if(digits, [](char c) { return std::string_view("'| \n").find(c) != std::string_view::npos; });
    }
    return pieces;
}

TEST(DisputedText, IsShownAsTextAndWrittenAsBytes) {
    for (const auto& [set, digits, text] : std::vector<std::array<std::string, 3>>{{"ZHT16BIG5", "41a4a4", "A中"},
                                                                                   {"ZHT16HKSCS", "a4a4", "中"},
                                                                                   {"ZHT16HKSCS31", "a4a4", "中"},
                                                                                   {"ZHS16CGB231280", "d6d0", "中"},
                                                                                   {"CL8KOI8R", "f6", "Ж"}}) {
        const ColumnType type = typeInSet(DataType::Varchar2, set);
        const Value value = decodeValue(fromHex(digits).value(), type);
        EXPECT_EQ(value.text, text);
        EXPECT_EQ(safeLiteral(value, type).value().expression, castOfBytes(digits));
        EXPECT_EQ(safeLiteral(value, type, {.ascii = false}).value().expression, castOfBytes(digits));
        EXPECT_FALSE(safeLiteral(value, type, {SqlFlavor::Dameng}));
        EXPECT_EQ(safeLiteral(decodeValue(asBytes("plain"), type), type).value().expression, "'plain'");
    }
}

TEST(DisputedText, ACodeThatIcuLacksGoesBackToo) {
    const ColumnType type = typeInSet(DataType::Varchar2, "ZHS16CGB231280");
    const Value value = decodeValue(fromHex("fefe41a1").value(), type);
    EXPECT_FALSE(value.decoded());
    EXPECT_EQ(safeLiteral(value, type).value().expression, castOfBytes("fefe41a1"));
}

TEST(DisputedText, NamesBeyondAsciiGetACaveat) {
    Pets pets;
    pets.insertRows(1, 1);
    const auto logs = pets.db.finish();
    const auto warns = [&](std::string_view set, const std::string& column) {
        DictionarySource source =
            *dictionaryWith(logs, [&](TableDefinition& table) { table.columns.at(0).name = column; }).sources().at(0);
        source.origin.characterSet = characterSetNamed(set).value();
        Dictionary dictionary;
        dictionary.add(std::move(source));
        return Mined(catalogueOf(logs.files), dictionary).script({}).text.find("Oracle may take some") !=
               std::string::npos;
    };
    EXPECT_TRUE(warns("ZHT16BIG5", "中"));
    EXPECT_FALSE(warns("ZHT16BIG5", "ID"));
    EXPECT_FALSE(warns("AL32UTF8", "中"));
}

TEST(DisputedText, TextThatOracleHasConvertedStaysText) {
    EXPECT_EQ(safeLiteral({"中"}, typeInSet(DataType::Varchar2, "ZHT16BIG5")).value().expression,
              "TO_CHAR(UNISTR('\\4E2D'))");
}

TEST(DisputedText, ALongStringIsCutBetweenCharacters) {
    std::string digits = "41";
    for (int count = 0; count < 1500; ++count) {
        digits += "a4a4";
    }
    const ColumnType type = typeInSet(DataType::Varchar2, "ZHT16BIG5");
    const std::string sql = safeLiteral(decodeValue(fromHex(digits).value(), type), type).value().expression;
    EXPECT_THAT(rawPiecesOf(sql), testing::ElementsAre(digits.substr(0, 3998), digits.substr(3998)));
}

TEST(DisputedText, EachPieceOfAClobIsBytes) {
    const Value value = decodeValue(ByteBuffer(20'001, 0x95), typeInSet(DataType::Varchar2, "CL8KOI8R"));
    const ColumnType clob = typeInSet(DataType::Clob, "CL8KOI8R");
    std::vector<std::string> pieces(10, toHex(ByteBuffer(2000, 0x95)));
    pieces.emplace_back("95");
    ASSERT_TRUE(isWorthStaging(value, clob));
    for (const std::string& sql : {safeLiteral(value, clob).value().expression, stageLob(value, clob, 1).fill}) {
        EXPECT_THAT(sql, testing::HasSubstr("TO_CLOB(" + castOfBytes("95") + ")"));
        EXPECT_EQ(rawPiecesOf(sql), pieces);
    }
}

TEST(DisputedText, ScriptsHaveBytesInValuesConditionsAndDdl) {
    Pets pets;
    pets.ann.update(pets.table.preload({1, "\xa1\x45"}), {{"NAME", "\xa4\xa4"}});
    pets.ann.commit();
    runDdl(pets, "comment on table pets is '\xa1\x45'");
    const auto logs = pets.db.finish();
    const CharacterSetId big5 = characterSetNamed("ZHT16BIG5").value();
    DictionarySource source =
        *dictionaryWith(logs, [&](TableDefinition& table) { table.columns.at(1).type.characterSet = big5; })
             .sources()
             .at(0);
    source.origin.characterSet = big5;
    Dictionary dictionary;
    dictionary.add(std::move(source));
    const Mined mined(catalogueOf(logs.files), dictionary);

    const std::string update = "\"NAME\" = " + castOfBytes("a4a4") + " where";
    const std::string condition = "where \"NAME\" = " + castOfBytes("a145");
    const auto plain = mined.script({.dialect = ScriptDialect::Plain, .includeDdl = true});
    EXPECT_THAT(plain.statements(),
                testing::ElementsAre(testing::AllOf(testing::HasSubstr(update), testing::HasSubstr(condition))));
    EXPECT_EQ(reasonsOf(plain), "left_out");
    EXPECT_THAT(rawPiecesOf(mined.script({.includeDdl = true}).text),
                testing::ElementsAre("a4a4", "a145", toHex(asBytes("comment on table pets is '\xa1\x45'"))));
}

} // namespace
} // namespace redoscope::test
