#include "core/base/Text.h"
#include "core/import/ValueProblems.h"
#include "core/sql/LogMinerText.h"
#include "tests/import/Imported.h"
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
