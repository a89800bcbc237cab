#include "core/output/script/LogMinerText.h"
#include "tests/core/model/import/Imported.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Imported statements(const std::vector<std::string>& texts, const Dictionary& loaded = {}) {
    std::vector<std::vector<std::string>> rows{{"SQL_REDO"}};
    for (const std::string& text : texts) {
        rows.push_back({text});
    }
    return Imported(csv(rows), {}, loaded);
}

std::string inserting(const std::string& literal) {
    return R"(insert into "APP"."T"("C") values ()" + literal + ");";
}

Dictionary dictionaryWith(std::vector<ColumnDefinition> columns, ColumnNumbers key = {}) {
    DictionarySource source;
    source.tables[ObjectId{77}] =
        std::make_shared<TableDefinition>(TableDefinition{"APP", "T", std::move(columns), std::move(key)});
    Dictionary dictionary;
    dictionary.add(std::move(source));
    return dictionary;
}

TEST(ImportedStatements, CompactPrettyAndAliasedFormsAgree) {
    const std::string prettyInsert =
        "insert into \"APP\".\"T\"\n values\n    \"ID\" = 1,\n    \"NAME\" = 'it''s, \"so\" where',\n    \"QTY\" IS "
        "NULL;";
    const Imported imported = statements({
        R"(insert into "APP"."T"("ID","NAME","QTY") values ('1','it''s, "so" where',NULL);)",
        prettyInsert,
        R"(update "APP"."T" set "QTY" = '5' where "ID" = '1' and "QTY" IS NULL and ROWID = 'AAAR32AAHAAAAFcAAA')",
        "update \"APP\".\"T\"\n  set\n    \"QTY\" = 5\n  where \n    \"ID\" = 1 and \n    \"QTY\" IS NULL;",
        R"(update "APP"."T" a set a."QTY" = '5' where a."ID" = '1' and a."QTY" IS NULL and a.ROWID = 'AAAR32AAHAAAAFcAAA';)",
    });
    const std::string insert = R"(INSERT T ID=1 NAME=it's, "so" where QTY=NULL)";
    const std::string update = "UPDATE T ID=1 QTY=NULL>5";
    EXPECT_THAT(imported.lines(), ElementsAre(insert, insert, update, update, update));
    EXPECT_EQ(imported.changes().back().raw.rowId, parseRowId("AAAR32AAHAAAAFcAAA"));
    EXPECT_THAT(imported.faults(), IsEmpty());
}

TEST(ImportedStatements, LiteralsGetTheTextAndTypeOfDecodedValues) {
    using enum DataType;
    const std::vector<std::tuple<std::string, std::string, DataType>> cases{
        {"'-.05'", "-0.05", Number},
        {"'007'", "007", Varchar2},
        {"'1.50'", "1.50", Varchar2},
        {"1.5E+3", "1500", Number},
        {"-12.50e-3", "-0.0125", Number},
        {"'a\r\nb'", "a\r\nb", Varchar2},
        {R"(UNISTR('\00FCber \D83D') || UNISTR('\DE00\005C'))", "über 😀\\", Varchar2},
        {"HEXTORAW('DEADbeef')", "deadbeef", Raw},
        {"TO_DATE('03/04/2025 01:02:03', 'MM/DD/YYYY HH24:MI:SS')", "2025-03-04 01:02:03", Date},
        {"TO_DATE('-0044-03-15 12:00:00', 'SYYYY-MM-DD HH24:MI:SS')", "-0044-03-15 12:00:00", Date},
        {"TO_TIMESTAMP('15-JUN-2025 12.30.00.123 AM')", "2025-06-15 00:30:00.123000000", Timestamp},
        {"TO_TIMESTAMP('2020-02-01 00:00:00.')", "2020-02-01 00:00:00.000000000", Timestamp},
        {"TO_TIMESTAMP_TZ('2026-03-29 01:30:00.5 +05:30')", "2026-03-29 01:30:00.500000000 +05:30", TimestampWithZone},
        {"TO_TIMESTAMP_TZ('2026-03-29 01:30:00 AMERICA/LIMA')", "2026-03-29 01:30:00.000000000 America/Lima",
         TimestampWithZone},
        {"TO_TIMESTAMP_TZ('2026-10-25 02:30:00.25')", "2026-10-25 02:30:00.250000000", TimestampWithLocalZone},
        {"TO_YMINTERVAL('-0003-06')", "-3-06", IntervalYearToMonth},
        {"TO_DSINTERVAL('+00005 04:03:02.123456')", "+5 04:03:02.123456000", IntervalDayToSecond},
        {"EMPTY_BLOB()", "", Blob},
    };
    for (const auto& [literal, text, type] : cases) {
        const Imported imported = statements({inserting(literal)});
        ASSERT_THAT(imported.lines(), ElementsAre("INSERT T C=" + text)) << literal;
        EXPECT_EQ(imported.changes().front().columns.front().type().dataType, type) << literal;
        EXPECT_THAT(imported.faults(), IsEmpty()) << literal;
    }
}

TEST(ImportedStatements, OneValueThatIsNoNumberMakesItsColumnText) {
    EXPECT_THAT(statements({inserting("'.5'"), inserting("'x'")}).undo(),
                ElementsAre(HasSubstr(R"("C" = 'x')"), HasSubstr(R"("C" = '.5')")));
}

TEST(ImportedStatements, OnlyADictionaryTakesTheQuotesOffANumber) {
    const std::vector<std::string> texts{inserting("'1234'"), inserting("'-.5'")};
    EXPECT_THAT(statements(texts).undo(), ElementsAre(HasSubstr(R"("C" = '-.5' )"), HasSubstr(R"("C" = '1234' )")));
    EXPECT_THAT(statements(texts, dictionaryWith({{1, "C", {DataType::Number}, 1}})).undo(),
                ElementsAre(HasSubstr(R"("C" = -0.5 )"), HasSubstr(R"("C" = 1234 )")));
}

TEST(ImportedStatements, NumbersOfOtherSessionsAreExactOrNotKnown) {
    const Dictionary loaded = dictionaryWith({{1, "C", {DataType::Number}, 1}});
    EXPECT_THAT(
        statements({inserting("'12,5'"), inserting("'1.2346E+12'"), inserting("'1.2346E+100'")}, loaded).lines(),
        ElementsAre("INSERT T C=12.5", "INSERT T C=?", "INSERT T C=12346" + std::string(96, '0')));
    EXPECT_THAT(statements({inserting("'12,5'")}).undo(), ElementsAre(HasSubstr(R"("C" = '12,5' )")));
}

TEST(ImportedStatements, AnEmptyLobInStoredBytesIsNotNull) {
    const std::string text = R"(insert into "UNKNOWN"."OBJ# 77"("COL 1","COL 2") values (HEXTORAW(''),NULL);)";
    EXPECT_EQ(redoSql(statements({text}).changes().at(0)), text);
    const Dictionary loaded = dictionaryWith({{1, "A", {DataType::Clob}, 1}, {2, "B", {DataType::Blob}, 2}});
    EXPECT_THAT(redoSql(statements({text}, loaded).changes().at(0)), HasSubstr("values (EMPTY_CLOB(),NULL)"));

    const Imported deleted(csv({{"SQL_UNDO", "OPERATION"}, {text, "DELETE"}}), {}, loaded);
    EXPECT_THAT(deleted.undo(), ElementsAre(HasSubstr("LEFT OUT")));
}

TEST(ImportedStatements, AColumnMayChangeItsType) {
    const Imported imported = statements({inserting("HEXTORAW('0a')"), inserting("'0a'")});
    EXPECT_THAT(imported.undo(), ElementsAre(HasSubstr(R"("C" = '0a')"), HasSubstr(R"("C" = HEXTORAW('0a'))")));
}

TEST(ImportedStatements, ADictionaryGivesTypesAndKeysByName) {
    const Dictionary loaded =
        dictionaryWith({{1, "CODE", {DataType::Varchar2}, 1}, {2, "F", {DataType::BinaryFloat}, 2}}, {1});
    const Imported imported =
        statements({R"(insert into "APP"."T"("CODE","F") values ('42','3.1400001E+000');)"}, loaded);
    EXPECT_THAT(imported.lines(), ElementsAre("INSERT T CODE=42 F=3.14"));
    EXPECT_THAT(imported.undo(), ElementsAre(R"(delete from "APP"."T" where "CODE" = '42';)"));
}

TEST(ImportedStatements, StoredBytesAreNamedByADictionary) {
    const std::string text =
        R"(insert into "UNKNOWN"."OBJ# 77"("COL 1","COL 2") values (HEXTORAW('c102'),HEXTORAW('61'));)";
    EXPECT_EQ(redoSql(statements({text}).changes().at(0)), text);
    const Dictionary loaded = dictionaryWith({{1, "ID", {DataType::Number}, 1}, {2, "NAME", {DataType::Varchar2}, 2}});
    EXPECT_THAT(statements({text}, loaded).lines(), ElementsAre("INSERT T ID=1 NAME=a"));
}

TEST(ImportedStatements, ADictionaryMismatchStaysInHex) {
    const Imported imported = statements({R"(insert into "APP"."T"("COL 1") values (HEXTORAW('c102'));)"});
    EXPECT_THAT(imported.lines(), ElementsAre("INSERT T COL 1=c102"));
    EXPECT_THAT(imported.undo(), ElementsAre(HasSubstr("does not fit")));
}

TEST(ImportedStatements, KnownColumnsAreNotTakenForTheWholeRow) {
    const Imported imported =
        statements({R"(update "APP"."T" set "C" = 'b' where "C" = 'a' and ROWID = 'AAAR32AAHAAAAFcAAA';)"});
    EXPECT_THAT(imported.undo(),
                ElementsAre(R"(update "APP"."T" set "C" = 'a' where "C" = 'b' and ROWID = 'AAAR32AAHAAAAFcAAA';)"));
}

TEST(ImportedStatements, WhatDoesNotParseIsKeptAndReported) {
    const Imported imported = statements({inserting("SYS_GUID()"), inserting("'1'")});
    EXPECT_THAT(imported.faults(), ElementsAre("statement_not_parsed, line 2: a statement is kept as text only: "
                                               "expected a value, found 'SYS_GUID'"));
    EXPECT_THAT(redoSql(imported.changes().at(0)), HasSubstr(inserting("SYS_GUID()")));
    EXPECT_THAT(imported.undo(), ElementsAre(HasSubstr("delete"), HasSubstr("LEFT OUT")));
}

TEST(ImportedStatements, NoCutOfAStatementIsTakenForAnotherValue) {
    const std::string whole =
        R"(insert into "APP"."T"("A","B") values (UNISTR('\00FC'),TO_DATE('2025-01-02', 'YYYY-MM-DD')))";
    for (std::size_t length = 7; length < whole.size(); ++length) {
        const Imported imported = statements({whole.substr(0, length)});
        EXPECT_FALSE(imported.changes().at(0).raw.isWhole()) << length;
    }
}

TEST(ImportedStatements, QuotesNeedNotBeDoubled) {
    const Imported imported =
        statements({R"(insert into "APP"."T"("A","B") values ('O'Neil','the dogs', and 'cat'');)"});
    EXPECT_THAT(imported.lines(), ElementsAre("INSERT T A=O'Neil B=the dogs', and 'cat'"));
    EXPECT_TRUE(imported.notes(problems::undoubledQuotes));
}

TEST(ImportedStatements, ValuesThatAreNotGivenAreNotLogged) {
    for (const char* literal : {"Unsupported Type", "TO_TIMESTAMP('2025-02-30 00:00:00')"}) {
        EXPECT_THAT(statements({inserting(literal)}).lines(), ElementsAre("INSERT T C=?")) << literal;
    }
}

TEST(ImportedStatements, SqlUndoAloneIsEnough) {
    const Imported imported(csv({{"SQL_UNDO", "OPERATION"},
                                 {R"(insert into "APP"."T"("ID","C") values ('1','a');)", "DELETE"},
                                 {R"(update "APP"."T" set "C" = 'a' where "ID" = '2' and "C" = 'b';)", "UPDATE"},
                                 {R"(delete from "APP"."T" where "ID" = '3' and "C" IS NULL;)", "INSERT"}}));
    EXPECT_THAT(imported.lines(), ElementsAre("DELETE T ID=1 C=a", "UPDATE T ID=2 C=a>b", "INSERT T ID=3 C=NULL"));
}

TEST(ImportedStatements, TheOldLobsOfSqlUndoAreNotBelieved) {
    const Imported imported(csv({{"SQL_REDO", "SQL_UNDO"},
                                 {R"(update "APP"."T" set "DOC" = 'new' where "ID" = '1';)",
                                  R"(update "APP"."T" set "DOC" = NULL where "ID" = '1';)"},
                                 {R"(delete from "APP"."T" where "ID" = '1';)",
                                  R"(insert into "APP"."T"("ID","DOC") values ('1',EMPTY_CLOB());)"}}));
    EXPECT_THAT(imported.lines(), ElementsAre("UPDATE T ID=1 DOC=?>new", "DELETE T ID=1 DOC=?"));
    EXPECT_THAT(imported.undo(), ElementsAre(HasSubstr("LEFT OUT"), HasSubstr("LEFT OUT")));
}

} // namespace
} // namespace redoscope::test
