#include "core/base/Text.h"
#include "core/model/import/statements/Statement.h"
#include "tests/core/model/import/Imported.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <random>

namespace redoscope::test {
namespace {

/// The values, then the conditions, with ? for what is not known. Empty if the statement is refused.
std::vector<std::string> mendedValues(const std::string& text) {
    std::vector<std::string> values;
    try {
        const Statement statement = parseUndoubledStatement(text);
        for (const Terms* terms : {&statement.values, &statement.conditions}) {
            for (const Term& term : *terms) {
                values.push_back(term.value.kind == Literal::Kind::Missing ? "?" : term.value.text);
            }
        }
    } catch (const SqlSyntaxError&) {
        values.clear();
    }
    return values;
}

std::string insertOfThree(const std::string& values) {
    return R"(insert into "APP"."T"("A","B","C") values ()" + values + ");";
}

std::string updateSetting(const std::string& rest) {
    return R"(update "APP"."T" set "A" = )" + rest;
}

TEST(UndoubledQuotes, OtherStringsAreStillReadAsDoubled) {
    const Imported imported(csv({{"SQL_REDO"}, {updateSetting(R"('Ann's' where "A" = 'Bo''s' and "B" = '''';)")}}));
    EXPECT_THAT(imported.lines(), testing::ElementsAre("UPDATE T A=Bo's>Ann's B='"));
}

TEST(UndoubledQuotes, AStringEndsWhereTheStatementGoesOn) {
    const std::vector<std::pair<std::string, std::vector<std::string>>> cases{
        {insertOfThree("'in (''a'',''b'')','O'Neil','dogs''"), {"in ('a','b')", "O'Neil", "dogs'"}},
        {insertOfThree("''tis',-5,'f('x') -- y'"), {"'tis", "-5", "f('x') -- y"}},
        {insertOfThree("N'l'eau',DATE'2025-01-02','''"), {"l'eau", "2025-01-02", "'"}},
        {insertOfThree("UNISTR('l'\\00E9') || UNISTR('t''e'),'a'b',TO_DATE('25', 'RR')"), {"l'ét'e", "a'b", "25"}},
        {updateSetting(R"('say 'a', 'b'', "B" = 'x''y' where "A" = 'O'Neil' and "B" = 'D'Arcy')"),
         {"say 'a', 'b'", "x'y", "O'Neil", "D'Arcy"}},
        {updateSetting(R"('x = 'a' and y = 'b'' where a."A" IS NULL and a.ROWID = 'AAAR32AAHAAAAFcAAA';)"),
         {"x = 'a' and y = 'b'", ""}},
        {"insert into \"T\"\n values\n    \"A\" = 'it's',\n    \"B\" = 'it''s';", {"it's", "it's"}},
        {"delete from T where C = 'it's' and B = 'b';", {"it's", "b"}}};
    for (const auto& [text, values] : cases) {
        EXPECT_THROW(parseStatement(text), SqlSyntaxError) << text;
        EXPECT_EQ(mendedValues(text), values) << text;
    }
}

TEST(UndoubledQuotes, APairBesideALoneQuoteIsNotKnown) {
    const std::string text = insertOfThree("'1','it's ''so','it''s'");
    EXPECT_THAT(mendedValues(text), testing::ElementsAre("1", "?", "it's"));
    const Imported imported(csv({{"SQL_REDO"}, {text}}));
    EXPECT_THAT(imported.lines(), testing::ElementsAre("INSERT T A=1 B=? C=it's"));
}

TEST(UndoubledQuotes, AnEndThatIsInDoubtIsRefused) {
    for (const std::string& text : {
             insertOfThree("'a','b','c','d'"),
             insertOfThree("'1','say 'a',','b'"),
             insertOfThree("'it's','b'"),
             updateSetting(R"('it's' and "X" = 'b' where "B" = '1';)"),
             updateSetting(R"('1' where "A" = 'x = 'a' and "Y" = 'b'' and "B" = '1';)"),
             updateSetting(R"('1' where "A" = 'it's' and "B" = 'b' and "B" = '1';)"),
             updateSetting(R"('1' where "A" = 'a' or "B" = 'b';)"),
             updateSetting(R"('1' where "A" = 'O'')"),
         }) {
        EXPECT_THAT(mendedValues(text), testing::IsEmpty()) << text;
    }
}

TEST(UndoubledQuotes, NoValueOfAnInsertIsGuessed) {
    constexpr auto pieces = std::to_array<std::string_view>({"'", "'", ",", "a", "b", " ", ")", "NULL", "1"});
    std::mt19937 random(1);
    int known = 0;
    for (int round = 0; round < 20000; ++round) {
        std::vector<std::string> values(3);
        std::vector<std::string> literals;
        for (std::string& value : values) {
            for (auto count = 1 + random() % 4; count > 0; --count) {
                value += pieces.at(random() % pieces.size());
            }
            literals.push_back(enquote(value, '\''));
        }
        const std::size_t undoubled = random() % 3;
        literals[undoubled] = '\'' + values[undoubled] + '\'';
        if (std::ranges::count(values[undoubled], '\'') % 2 == 0) {
            continue; // It could pass for a string that is doubled.
        }
        const std::string text = insertOfThree(join(literals, ","));
        const std::vector<std::string> read = mendedValues(text);
        for (std::size_t place = 0; place < read.size(); ++place) {
            EXPECT_THAT(read[place], testing::AnyOf(values[place], "?")) << text;
        }
        known += read == values ? 1 : 0;
    }
    EXPECT_GT(known, 5000);
}

TEST(UndoubledQuotes, TheAmountSettlesTheBufferOfALobWrite) {
    const auto written = [](const std::string& buffer, int amount) {
        const std::string call = "';\n  dbms_lob.write(loc_c, " + std::to_string(amount) + ", 1, buf_c);\nEND;";
        return parseLobBlock(" buf_c := '" + buffer + call).calls.at(0).data.text;
    };
    EXPECT_EQ(written("l'été", 5), "l'été");
    EXPECT_EQ(written("a := 'b'; c := ''", 17), "a := 'b'; c := ''");
    EXPECT_EQ(written("it''s", 4), "it's");
    EXPECT_EQ(written("it''s", 5), "it''s");
    EXPECT_EQ(written("it''s\n", 6), "it's\n"); // A carriage return was lost, and the amount still shows that.
    EXPECT_THROW(written("it's", 9), SqlSyntaxError);
}

TEST(UndoubledQuotes, TheConditionsOfALobLocatorAreMended) {
    const LobBlock block = parseLobBlock("DECLARE\n loc_c CLOB;\nBEGIN\n select \"DOC\" into loc_c from \"APP\".\"T\" "
                                         "where \"A\" = 'it''s' and \"B\" = 'O'Neil' for update;\nEND;");
    const Terms conditions = block.locator.value_or(Statement{}).conditions;
    ASSERT_EQ(conditions.size(), 2U);
    EXPECT_EQ(conditions.front().value.text, "it's");
    EXPECT_EQ(conditions.back().value.text, "O'Neil");
    EXPECT_TRUE(block.recovered);
}

} // namespace
} // namespace redoscope::test
