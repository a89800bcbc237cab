#include "core/base/Text.h"
#include "core/model/import/ImportProblems.h"
#include "core/output/script/LogMinerText.h"
#include "tests/core/model/import/Imported.h"
#include "tests/support/CommandLine.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// One committed transaction. Each statement comes with the TIMESTAMP of its row.
std::string timedExport(const std::vector<std::pair<std::string, std::string>>& statements) {
    std::vector<std::vector<std::string>> rows{{"SCN", "TIMESTAMP", "XID", "SQL_REDO"}};
    for (const auto& [time, text] : statements) {
        rows.push_back({std::to_string(rows.size()), time, "1.1.1", text});
    }
    rows.push_back({std::to_string(rows.size()), statements.back().first, "1.1.1", "commit;"});
    return csv(rows);
}

std::string exportOfOne(const std::string& statement) {
    return timedExport({{"2026-03-09 15:00:01", statement}});
}

std::string deletingValue(const std::string& literal) {
    return R"(delete from "APP"."T" where "ID" = '1' and "C" = )" + literal + ';';
}

Dictionary typingColumnAs(const ColumnType& type) {
    DictionarySource source;
    source.tables[ObjectId{77}] = std::make_shared<TableDefinition>(
        TableDefinition{"APP", "T", {{1, "ID", {DataType::Number}, 1}, {2, "C", type, 2}}, {1}});
    Dictionary dictionary;
    dictionary.add(std::move(source));
    return dictionary;
}

TEST(InexactValues, AShortDateIsLeftOutUnlessItIsAssumed) {
    for (const auto& [literal, lack, assumed] : std::vector<std::array<std::string, 3>>{
             {"TO_DATE('21-JUL-48', 'DD-MON-RR')", "the century and the time of day", "2048-07-21 00:00:00"},
             {"TO_DATE('21.07.75 10:20:30', 'DD.MM.YY HH24:MI:SS')", "the century", "2075-07-21 10:20:30"},
             {"TO_DATE('1975-07-21', 'YYYY-MM-DD')", "the time of day", "1975-07-21 00:00:00"},
             {"TO_DATE('1975-07-21 15:20', 'YYYY-MM-DD HH24:MI')", "the seconds", "1975-07-21 15:20:00"},
             {"TO_DATE('1975-07-21 15:07:30', 'YYYY-MM-DD HH24:MM:SS')", "the minutes", "1975-07-21 15:00:30"},
             {"TO_DATE('1975-07-21 03:20:30', 'yyyy-mm-dd hh12:mi:ss')", "AM or PM", "1975-07-21 03:20:30"},
             {"TO_TIMESTAMP('21-JUL-75 03.20.30.5 PM')", "the century", "1975-07-21 15:20:30.500000000"},
             {"TO_TIMESTAMP('1975-07-21 03:20')", "the seconds", "1975-07-21 03:20:00.000000000"}}) {
        const Imported imported(exportOfOne(deletingValue(literal)));
        EXPECT_THAT(imported.undo(), ElementsAre(AllOf(HasSubstr("LEFT OUT"), HasSubstr("lacks " + lack)))) << literal;
        EXPECT_THAT(redoSql(imported.changes().at(0)), HasSubstr(std::string(split(literal, '\'').at(1))));
        EXPECT_TRUE(imported.notes(problems::shortDates)) << literal;

        const Imported assuming(exportOfOne(deletingValue(literal)), {.assumeDates = true});
        EXPECT_THAT(assuming.lines(), ElementsAre("DELETE T ID=1 C=" + assumed));
        EXPECT_FALSE(assuming.notes(problems::shortDates)) << literal;
    }
}

TEST(InexactValues, ADictionaryShowsWhatAValueLacks) {
    using enum DataType;
    for (const auto& [literal, type, cause] : std::vector<std::tuple<std::string, ColumnType, std::string>>{
             {"'12-AUG-38'", {Date}, "lacks the century"},
             {"'01/02/2024 10:00:00'", {Date}, "--date-order"},
             {"'12-XYZ-1938'", {Date}, "not understood"},
             {"TO_TIMESTAMP_TZ('2024-02-01 10:00:00')", {TimestampWithZone}, "lacks its time zone"},
             {"'2024-02-01 10:00:00'", {TimestampWithZone}, "lacks its time zone"},
             {"TO_TIMESTAMP('2024-02-01 10:00:00.123')", {.dataType = Timestamp, .scale = 6}, "fraction"}}) {
        EXPECT_THAT(Imported(exportOfOne(deletingValue(literal)), {}, typingColumnAs(type)).undo(),
                    ElementsAre(AllOf(HasSubstr("LEFT OUT"), HasSubstr(cause))))
            << literal;
    }
    EXPECT_THAT(Imported(exportOfOne(deletingValue("'12-AUG-1938 10:00:00'")), {}, typingColumnAs({Date})).undo(),
                ElementsAre(HasSubstr("1938-08-12 10:00:00")));
    EXPECT_THAT(Imported(exportOfOne(deletingValue("'12-AUG-38'")), {}, typingColumnAs({Varchar2})).undo(),
                ElementsAre(HasSubstr("values (1,'12-AUG-38')")));
}

TEST(InexactValues, NoConditionTestsThem) {
    const std::string update = R"(update "APP"."T" set "C" = TO_DATE('21-JUL-48', 'DD-MON-RR') where "ID" = '1' and )"
                               R"("C" IS NULL and ROWID = 'AAAR32AAHAAAAFcAAA';)";
    for (const bool assumeDates : {false, true}) {
        const Imported byKey(exportOfOne(update), {.assumeDates = assumeDates}, typingColumnAs({DataType::Date}));
        EXPECT_THAT(byKey.undo(), ElementsAre(R"(update "APP"."T" set "C" = NULL where "ID" = 1;)"));
        EXPECT_THAT(byKey.faults(), IsEmpty());
        EXPECT_THAT(Imported(exportOfOne(update), {.assumeDates = assumeDates}).undo(),
                    ElementsAre(AllOf(HasSubstr("ROWID = "), Not(HasSubstr("2048")))));
    }
    // Another row can differ from this one in the date alone.
    const std::string insert = R"(insert into "APP"."T"("ID","C") values ('1',TO_DATE('21-JUL-48', 'DD-MON-RR'));)";
    EXPECT_THAT(Imported(exportOfOne(insert)).undo(), ElementsAre(HasSubstr("LEFT OUT")));
}

TEST(InexactValues, ATwelveHourMaskCastsDoubtOnTimestamps) {
    const std::string masked = deletingValue("TO_DATE('2024-02-01 03:10:00', 'YYYY-MM-DD HH:MI:SS')");
    const auto lineBeside = [&](const std::string& other) {
        const std::string time = "2026-03-09 15:00:01";
        return Imported(timedExport({{time, deletingValue("TO_TIMESTAMP('2024-02-01 03:10:00')")},
                                     {time, masked},
                                     {time, deletingValue("TO_TIMESTAMP('2024-02-01 " + other + "')")}}))
            .lines()
            .at(0);
    };
    EXPECT_EQ(lineBeside("04:00:00"), "DELETE T ID=1 C=?");
    EXPECT_EQ(lineBeside("16:00:00"), "DELETE T ID=1 C=2024-02-01 03:10:00.000000000");
}

TEST(InexactValues, TheRestOfTheExportSettlesAMonth) {
    const std::string statement = deletingValue("TO_DATE('14-LIS-2021 10:20:30', 'DD-MON-YYYY HH24:MI:SS')");
    const Imported open(exportOfOne(statement));
    EXPECT_THAT(open.lines(), ElementsAre("DELETE T ID=1 C=?"));
    EXPECT_THAT(open.faults(), ElementsAre(HasSubstr("from one language to another")));

    const Imported polish(timedExport({{"17-KWI-2025 15:00:01", statement}, {"17-LIP-2025 15:00:01", statement}}));
    EXPECT_THAT(polish.lines(), testing::Each("DELETE T ID=1 C=2021-11-14 10:20:30"));
    EXPECT_THAT(polish.times(), ElementsAre("2025-04-17T15:00:01", "2025-07-17T15:00:01"));
    EXPECT_THAT(polish.faults(), IsEmpty());
    EXPECT_THAT(Imported(timedExport({{"17-LIP-2025 15:00:01", deletingValue("'x'")}})).faults(),
                ElementsAre(HasSubstr("not understood as a time")));
}

TEST(InexactValues, TextThatLostLettersIsNotKnown) {
    const Imported imported(exportOfOne(deletingValue("'M\uFFFDller'")));
    EXPECT_THAT(imported.undo(), ElementsAre(AllOf(HasSubstr("LEFT OUT"), HasSubstr("lost letters"))));
    EXPECT_TRUE(imported.notes(problems::valueNotKnown));
    EXPECT_THAT(Imported(exportOfOne(deletingValue(R"(UNISTR('\FFFD'))"))).undo(), ElementsAre(HasSubstr("insert")));
    EXPECT_THAT(Imported(exportOfOne("delete from \"APP\".\"T\uFFFD\" where \"ID\" = '1';")).undo(),
                ElementsAre(HasSubstr("a name has lost letters")));
}

TEST(InexactValues, TheHeaderSaysThatDatesAreAssumed) {
    const TemporaryFolder folder;
    const std::string path = folder.write("a.csv", exportOfOne(deletingValue("TO_DATE('21-JUL-48', 'DD-MON-RR')")));
    EXPECT_EQ(runCli({"script", "--undo", path}).status, 3);
    const ProcessResult result = runCli({"script", "--undo", "--assume-dates", path});
    EXPECT_EQ(result.status, 0) << result.errors;
    EXPECT_THAT(result.output, AllOf(HasSubstr("Dates are assumed"), HasSubstr("2048-07-21 00:00:00")));
}

TEST(InexactValues, NothingIsSelectedByWhatTheTimesLack) {
    const TemporaryFolder folder;
    const std::string statement = deletingValue("'x'");
    for (const auto& [first, second, tooFine, coarse, lack] : std::vector<std::array<std::string, 5>>{
             {"19-MAR-26", "19-MAR-26", "2026-03-19 10:00", "2026-03-19", "the time of day"},
             {"2026-03-19 11:00:05", "2026-03-19 02:00:05", "2026-03-19 13:00", "2026-03-19", "AM or PM"},
             {"3/19/2026 9:30", "3/19/2026 14:30", "2026-03-19 14:30:20", "2026-03-19 14:30", "the seconds"}}) {
        const std::string path = folder.write("a.csv", timedExport({{first, statement}, {second, statement}}));
        for (const ProcessResult& refused : {runCli({"changes", path, "--end-time", tooFine}),
                                             runCli({"changes", path, "--filter", "time <= '" + tooFine + "'"})}) {
            EXPECT_EQ(refused.status, 1) << first;
            EXPECT_THAT(refused.errors, HasSubstr("its times lack " + lack));
        }
        const ProcessResult listed = runCli({"changes", path, "--format", "jsonl", "--end-time", coarse});
        EXPECT_EQ(listed.status, 0) << listed.errors;
        EXPECT_EQ(std::ranges::count(listed.output, '\n'), 2) << first;
    }
}

TEST(InexactValues, ADictionaryWithoutOwnersServesOneSchema) {
    const auto linesWith = [](std::uint32_t object, std::uint32_t segment, const std::string& statedObject) {
        DictionarySource source;
        source.tables[ObjectId{object}] =
            std::make_shared<TableDefinition>(TableDefinition{"", "T", {{1, "ID", {DataType::Number}, 1}}, {1}});
        source.segments[DataObjectId{segment}] = ObjectId{object};
        Dictionary dictionary;
        dictionary.add(std::move(source));
        const Imported imported(
            csv({{"SCN", "DATA_OBJ#", "ROW_ID", "SQL_REDO"},
                 {"1", "", "AAAR32AAHAAAAFcAAA", R"(insert into "APP"."T"("ID") values ('1');)"},
                 {"2", statedObject, "AAAR33AAHAAAAFcAAA", R"(insert into "HR"."T"("ID") values ('2');)"}}),
            {}, dictionary);
        std::vector<std::string> lines;
        lines.reserve(imported.changes().size());
        for (const NamedChange& change : imported.changes()) {
            lines.emplace_back(change.columns.at(0).type().quoted ? "untyped" : "typed");
        }
        return lines;
    };
    EXPECT_THAT(linesWith(500, 73206, ""), ElementsAre("typed", "untyped"));
    EXPECT_THAT(linesWith(500, 501, "500"), ElementsAre("untyped", "typed"));
    EXPECT_THAT(linesWith(500, 501, ""), ElementsAre("untyped", "untyped"));
}

TEST(InexactValues, TextThatOracleNeverPrintsForANumberStaysText) {
    const auto undoOf = [](const std::string& literal) {
        return Imported(exportOfOne(deletingValue(literal)), {}, typingColumnAs({DataType::Number})).undo();
    };
    for (const std::string text : {"'007'", "'1.50'", "'+1'", "' 1'", "'1e5'", "'12E+3'", "'1.'"}) {
        EXPECT_THAT(undoOf(text), ElementsAre(HasSubstr("values (1," + text + ")")));
    }
    EXPECT_THAT(undoOf("'12,5'"), ElementsAre(HasSubstr("values (1,12.5)")));
    EXPECT_THAT(undoOf("'-,5'"), ElementsAre(AllOf(HasSubstr("values (1,-"), HasSubstr(".5)"))));
    EXPECT_THAT(undoOf("'1.0E+100'"), ElementsAre(AllOf(HasSubstr("values (1,1"), Not(HasSubstr("'")))));
}

TEST(InexactValues, MasksTellTheOrderOfDatesThatLookLikeTheirs) {
    const auto beside = [](const std::string& masked, const std::string& text, std::optional<DateOrder> order = {}) {
        const std::string time = "2026-03-09 15:00:01";
        return Imported(timedExport({{time, deletingValue("TO_TIMESTAMP('" + text + " 22:15:00')")},
                                     {time, deletingValue("TO_DATE(" + masked + ")")}}),
                        {.dateOrder = order, .assumeDates = true});
    };
    const std::string dayFirst = "'05/06/2026', 'DD/MM/YYYY'";
    EXPECT_THAT(beside(dayFirst, "03/04/2026").lines().at(0), HasSubstr("2026-04-03"));
    const Imported contradicted = beside(dayFirst, "03/04/2026", DateOrder::MonthDayYear);
    EXPECT_EQ(contradicted.lines().at(0), "DELETE T ID=1 C=?");
    EXPECT_THAT(contradicted.faults(), ElementsAre(HasSubstr("masks")));
    EXPECT_THAT(beside(dayFirst, "04/13/2026").lines().at(0), HasSubstr("2026-04-13"));
    EXPECT_THAT(beside("'26-MAR-09', 'RR-MON-DD'", "26-MAR-09").lines().at(0), HasSubstr("2026-03-09"));

    // Often only the format for dates is set.
    const std::string iso = "'2026-06-05', 'YYYY-MM-DD'";
    EXPECT_THAT(beside(iso, "26-MAR-09").lines().at(0), HasSubstr("2009-03-26"));
    EXPECT_THAT(beside(iso, "26-MAR-09", DateOrder::YearMonthDay).lines().at(0), HasSubstr("2026-03-09"));
    EXPECT_THAT(beside(iso, "09.03.26", DateOrder::DayMonthYear).lines().at(0), HasSubstr("2026-03-09"));
    EXPECT_THAT(beside(iso, "09.03.26").faults(), ElementsAre(HasSubstr("--date-order")));
}

TEST(InexactValues, ATimeWithTheNameOfItsMonthCanHaveTheYearFirst) {
    const auto timesOf = [](const std::string& literal, std::optional<DateOrder> order = {}) {
        return Imported(timedExport({{"26-MAR-09 22:15:00", deletingValue(literal)}}), {.dateOrder = order}).times();
    };
    EXPECT_THAT(timesOf("'x'"), ElementsAre("2009-03-26T22:15:00"));
    EXPECT_THAT(timesOf("'x'", DateOrder::YearMonthDay), ElementsAre("2026-03-09T22:15:00"));
    EXPECT_THAT(timesOf("TO_DATE('26-MAR-09', 'RR-MON-DD')"), ElementsAre("2026-03-09T22:15:00"));
    EXPECT_THAT(timesOf("TO_DATE('2026-03-09', 'YYYY-MM-DD')"), ElementsAre("2009-03-26T22:15:00"));
}

TEST(InexactValues, TimesCanHaveAZone) {
    for (const std::string zone : {" +0100", "+01", " -03:30", "Z"}) {
        const Imported imported(timedExport({{"2026-03-09 10:15:00.000" + zone, deletingValue("'x'")}}));
        EXPECT_THAT(imported.times(), ElementsAre("2026-03-09T10:15:00"));
        EXPECT_FALSE(imported.notes(problems::coarseTimes)) << zone;
        EXPECT_EQ(imported.notes(problems::timesInUtc), zone == "Z");
    }
}

TEST(InexactValues, AMaskWithTheMonthForMinutesCastsDoubtOnOtherTimes) {
    const TemporaryFolder folder;
    const auto exportAt = [](const std::string& time) {
        return timedExport({{time, deletingValue("TO_TIMESTAMP('" + time + "')")},
                            {time, deletingValue("TO_DATE('2026-03-09 22:03:07', 'YYYY-MM-DD HH24:MM:SS')")}});
    };
    const std::string path = folder.write("a.csv", exportAt("2026-03-09 22:03:07"));
    EXPECT_THAT(runCli({"changes", path, "--start-time", "2026-03-09 22:30"}).errors, HasSubstr("lack the minutes"));
    EXPECT_EQ(runCli({"changes", path, "--start-time", "2026-03-09 22:00"}).status, 0);
    EXPECT_EQ(Imported(exportAt("2026-03-09 22:03:07")).lines().at(0), "DELETE T ID=1 C=?");

    const Imported otherFormat(exportAt("2026-03-09 22:41:07"));
    EXPECT_FALSE(otherFormat.notes(problems::coarseTimes));
    EXPECT_THAT(otherFormat.lines().at(0), HasSubstr("22:41:07"));
}

TEST(InexactValues, AStatementThatIsLeftOutGivesItsCause) {
    for (const auto& [literal, cause] :
         {std::pair{"'LONG DATA'", "a LONG value"}, {"'O'Brien said ''hi'' too'", "quotes"}}) {
        EXPECT_THAT(Imported(exportOfOne(deletingValue(literal))).undo(),
                    ElementsAre(AllOf(HasSubstr(cause), Not(HasSubstr("too large")))));
    }
}

TEST(InexactValues, AHyphenCanLeadToTheTimeOfDay) {
    EXPECT_THAT(Imported(exportOfOne(deletingValue("TO_TIMESTAMP('2026-03-09-22.15.00.123456')"))).lines(),
                ElementsAre("DELETE T ID=1 C=2026-03-09 22:15:00.123456000"));
}

TEST(InexactValues, AnAbbreviationSettlesTheRepeatedHour) {
    for (const auto& [text, written] :
         {std::pair<std::string, std::string>{"2026-10-25 02:30:00 EUROPE/BERLIN CEST", "02:30:00 +02:00"},
          {"2026-10-25 02:30:00 Europe/Berlin CET", "02:30:00 +01:00"},
          {"2026-10-25 01:30:00 EUROPE/LONDON BST", "01:30:00 +01:00"},
          {"2026-11-01 01:30:00 US/PACIFIC PST", "01:30:00 -08:00"},
          {"2026-04-05 02:30:00 AUSTRALIA/SYDNEY AEDT", "02:30:00 +11:00"},
          {"2018-02-17 23:30:00 AMERICA/SAO_PAULO -02", "23:30:00 -02:00"},
          {"2026-07-01 02:30:00 ASIA/TOKYO JST", "02:30:00 +09:00"},
          {"2026-07-01 02:30:00 +05:30 ", "02:30:00 +05:30"},
          {"2026-10-25 02:30:00 EUROPE/BERLIN XYZ", "LEFT OUT"},
          {"2026-03-29 02:30:00 EUROPE/BERLIN CEST", "LEFT OUT"}}) {
        for (const char* end : {"')", "', 'YYYY-MM-DD HH24:MI:SS TZR TZD')"}) {
            EXPECT_THAT(Imported(exportOfOne(deletingValue("TO_TIMESTAMP_TZ('" + text + end))).undo(),
                        ElementsAre(HasSubstr(written)))
                << text << end;
        }
    }
}

TEST(InexactValues, AnEmptyLobIsNotNullToAFilter) {
    const TemporaryFolder folder;
    const std::string insert = R"(insert into "APP"."T"("C") values ()";
    const std::string time = "2026-03-09 15:00:01";
    const std::string path =
        folder.write("a.csv", timedExport({{time, insert + "EMPTY_CLOB());"}, {time, insert + "NULL);"}}));
    EXPECT_THAT(runCli({"changes", path, "--filter", "new.C is null"}).output,
                AllOf(HasSubstr("(NULL)"), Not(HasSubstr("EMPTY_CLOB"))));
}

TEST(InexactValues, QuotedNumbersAreStillFilteredAsNumbers) {
    const TemporaryFolder folder;
    const std::string time = "2026-03-09 15:00:01";
    const std::string path =
        folder.write("a.csv", timedExport({{time, deletingValue("'99'")}, {time, deletingValue("'100.5'")}}));
    const ProcessResult result = runCli({"script", "--undo", "--filter", "old.C > 100 and old.ID = 1", path});
    EXPECT_THAT(result.output, AllOf(HasSubstr("values ('1','100.5')"), Not(HasSubstr("'99'")))) << result.errors;
}

} // namespace
} // namespace redoscope::test
