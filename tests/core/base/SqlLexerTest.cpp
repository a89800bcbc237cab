#include "core/base/SqlLexer.h"

#include "core/analysis/filter/FilterSyntax.h"
#include "core/analysis/history/DdlEffects.h"
#include "core/redo/vectors/DdlText.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>

namespace redoscope::test {
namespace {

/// Each as the first letter of its kind, and its value. Symbols have a Y.
std::vector<std::string> lexedValues(std::string_view text, SqlLexer::Comments comments = SqlLexer::Comments::Keep) {
    std::vector<std::string> values;
    SqlLexer lexer(text, comments);
    for (SqlToken token = lexer.take(); token.kind != SqlToken::Kind::End; token = lexer.take()) {
        values.push_back(std::string(1, "WQSNHCY"[static_cast<int>(token.kind)]) + (token.closed ? ":" : " open:") +
                         token.value());
    }
    return values;
}

TEST(SqlLexer, ReadsEachKindOfToken) {
    using testing::ElementsAre;
    EXPECT_THAT(lexedValues(R"(obj$."a ""b" né q n)"), ElementsAre("W:OBJ$", "Y:.", "Q:a \"b", "W:Né", "W:Q", "W:N"));
    EXPECT_THAT(lexedValues("'it''s' '' N'a' q'[it's]' nQ'!a''!' iraq'b'"),
                ElementsAre("S:it's", "S:", "S:a", "S:it's", "S:a''", "W:IRAQ", "S:b"));
    EXPECT_THAT(lexedValues("1.5e-3 .5 2else 0xAb"), ElementsAre("N:1.5e-3", "N:.5", "N:2", "W:ELSE", "H:Ab"));
    EXPECT_THAT(lexedValues("||:=<><=(="), ElementsAre("Y:||", "Y::=", "Y:<>", "Y:<=", "Y:(", "Y:="));
    EXPECT_THAT(lexedValues("/*/ it's */-- a\r\n-"), ElementsAre("C:/ it's", "C:a", "Y:-"));
    EXPECT_THAT(lexedValues("/* a */ b -- c", SqlLexer::Comments::Skip), ElementsAre("W:B"));
}

TEST(SqlLexer, WhatIsNotClosedRunsToTheEnd) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"'a''", "S open:a'"}, {"\"a", "Q open:a"}, {"q'[a'", "S open:a'"}, {"q'", "S open:"}, {"/*/", "C open:/"}};
    for (const auto& [text, token] : cases) {
        EXPECT_THAT(lexedValues(text), testing::ElementsAre(token));
    }
}

TEST(SqlLexer, TokensCoverAnyText) {
    constexpr std::string_view alphabet = "''\"qn[]/*-0xe.+ \n\xC3";
    std::mt19937 random(1);
    for (int round = 0; round < 5000; ++round) {
        std::string text(random() % 9, ' ');
        std::ranges::generate(text, [&] { return alphabet[random() % alphabet.size()]; });
        std::string covered(text.size(), ' ');
        SqlLexer lexer(text, SqlLexer::Comments::Keep);
        for (SqlToken token = lexer.take(); token.kind != SqlToken::Kind::End; token = lexer.take()) {
            ASSERT_LE(token.value().size(), token.text.size()) << text;
            covered.replace(token.offset, token.text.size(), token.text);
        }
        std::ranges::replace(covered, '\n', ' ');
        std::string spaced = text;
        std::ranges::replace(spaced, '\n', ' ');
        ASSERT_EQ(covered, spaced);
    }
}

TEST(SqlLexer, FiltersKeepTheirBareWords) {
    std::vector<std::string> texts;
    for (const FilterToken& token : tokenizeFilter("0x000a.00c.1e+5>=2026-03-09,AAAR3/+AH N'a'")) {
        texts.push_back(token.text);
    }
    EXPECT_THAT(texts, testing::ElementsAre("0x000a.00c.1e+5", ">=", "2026-03-09", ",", "AAAR3/+AH", "N", "a", ""));
}

TEST(SqlLexer, AnApostropheInABracketedStringHidesNoDdl) {
    const auto effects = effectsOfDdl("alter table t add (a char(9) default q'[it's]', b date)");
    ASSERT_EQ(effects.size(), 2U);
    EXPECT_EQ(effects.back().column, "B");
}

TEST(SqlLexer, AWideBlankHidesNoPassword) {
    EXPECT_EQ(maskSecrets("alter user u\u3000identified by\u3000pw"), "alter user u\u3000identified by********");
}

} // namespace
} // namespace redoscope::test
