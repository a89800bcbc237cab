#include "core/base/Text.h"
#include "tests/core/output/tables/WorkbookReading.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace redoscope::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class SavedTables : public testing::Test {
protected:
    using Words = std::vector<std::string>;

    SavedTables() {
        Pets pets;
        synthetic::Table& visits = pets.db.createTable(
            "ZOO", "VISITS", {{"ID", DataType::Number}, {"CODE", DataType::Varchar2}, {"DAY", DataType::Date}}, {"ID"});
        pets.ann.insert(visits, {7, "007", CivilTime{2026, 3, 7, 1, 44, 38}});
        pets.ann.insert(visits, {1234567890123456789, "=A1", std::nullopt});
        pets.ann.commit();
        pets.insertRows(1, 60);
        saveWithDictionary(pets.db.finish(), logs.path());
    }

    ProcessResult run(Words command) const {
        command.push_back(logs.path());
        return runCli(std::move(command));
    }

    ReadSheet workbookOf(Words command, int status = 0) const {
        command.insert(command.end(), {"-o", target});
        const ProcessResult result = run(command);
        EXPECT_EQ(result.status, status) << result.errors;
        EXPECT_EQ(result.output, "");
        return readWorkbook(target).at(0);
    }

    /// Saves the changes where no file can grow past so many blocks of 512 bytes.
    ProcessResult saveWithin(std::uintmax_t blocks) const {
        return runCliScript(R"(export TMPDIR="$1"; ulimit -f "$2"; exec "$cli" changes --no-cache -o "$3" "$4")",
                            {scratch.path(), std::to_string(blocks), target, logs.path()});
    }

    TemporaryFolder logs;
    TemporaryFolder out;
    TemporaryFolder scratch;
    const std::string target = out.path("a.xlsx");
};

TEST_F(SavedTables, EachCommandTypesItsNumbersAndTimes) {
    struct Case {
        Words command;
        std::string number;
        std::string time;
    };
    for (const auto& [command, number, time] :
         std::vector<Case>{{{"logs"}, "first_scn", "first_time"},
                           {{"records"}, "scn", "time"},
                           {{"dump", "--filter", "table = 'VISITS'"}, "scn", "time"},
                           {{"transactions"}, "commit_scn", "commit_time"},
                           {{"changes"}, "scn", "time"},
                           {{"stats", "--by", "minute"}, "percent", "minute"},
                           {{"query", "--sql", "select scn, timestamp from v$logmnr_contents"}, "SCN", "TIMESTAMP"}}) {
        const ReadSheet sheet = workbookOf(command);
        EXPECT_THAT(sheet.at(1, number), StartsWith("n:")) << command.front();
        EXPECT_THAT(sheet.at(1, time), StartsWith("d:2026-")) << command.front();
    }
    // An incomplete result is saved too.
    EXPECT_EQ(workbookOf({"rows", "--table", "VISITS"}, 3).at(1, "DAY"), "d:2026-03-07 01:44:38");
    EXPECT_THAT(workbookOf({"dictionary", "--columns"}).at(1, "key"), "b:1");
    EXPECT_THAT(workbookOf({"verify"}).rows, testing::IsEmpty());
}

TEST_F(SavedTables, HistoryTypesItsColumnsAsTheTableDoes) {
    const ReadSheet sheet = workbookOf({"history", "--filter", "table = 'VISITS'"});
    const auto values = [&](std::size_t row) {
        return Words{sheet.at(row, "ID"), sheet.at(row, "CODE"), sheet.at(row, "DAY")};
    };
    EXPECT_EQ(values(1), (Words{"n:7", "s:007", "d:2026-03-07 01:44:38"}));
    EXPECT_EQ(values(2), (Words{"s:1234567890123456789", "s:=A1", ""}));
}

TEST_F(SavedTables, TheSuffixChoosesTheFormat) {
    for (const std::string format : {"csv", "jsonl"}) {
        const std::string path = out.path("a." + format);
        EXPECT_EQ(run({"transactions", "-o", path}).status, 0);
        EXPECT_EQ(readFile(path), run({"transactions", "--format", format}).output);
    }
    EXPECT_EQ(run({"verify", "-o", out.path("a.txt")}).status, 0);
    EXPECT_THAT(readFile(out.path("a.txt")), StartsWith("No problems."));
    EXPECT_EQ(run({"query", "--export", target}).status, 0);
    EXPECT_THAT(readWorkbook(target).at(0).at(1, "SCN"), StartsWith("n:"));
    EXPECT_EQ(readWorkbook(out.write("piped", run({"logs", "--format", "xlsx"}).output)).at(0).at(1, "thread"), "n:1");
}

TEST_F(SavedTables, AFailedCommandLeavesTheEarlierFile) {
    out.write("a.xlsx", "earlier");
    EXPECT_EQ(run({"query", "--sql", "select 1 / 0 from dual", "-o", target}).status, 1);
    EXPECT_EQ(run({"rows", "--table", "NONE", "-o", target}).status, 1);
    EXPECT_EQ(run({"history", "--table", "NONE", "--row", "1", "-o", target}).status, 2);
    EXPECT_EQ(readFile(target), "earlier");
    EXPECT_EQ(runProcess({"ls", out.path()}).output, "a.xlsx\n");
    EXPECT_EQ(run({"query", "--sql", "select 1 / 0 from dual", "--format", "xlsx"}).output, "");
}

TEST_F(SavedTables, AWorkbookIsNotWrittenToATerminal) {
    const char* onTerminal = "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";
    const ProcessResult result =
        runProcess({"python3", "-c", onTerminal, cliPath(), "logs", "--format", "xlsx", logs.path()});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.output, HasSubstr("a workbook is not for a terminal"));
}

TEST_F(SavedTables, AFullDiskLeavesNoWorkbookAndNoTemporaryFile) {
    ASSERT_EQ(saveWithin(100'000).status, 0);
    const auto sheetBytes = parseInteger<std::uintmax_t>(
        trim(runProcess({"python3", "-c",
                         "import sys, zipfile; print(zipfile.ZipFile(sys.argv[1]).getinfo(sys.argv[2]).file_size)",
                         target, "xl/worksheets/sheet1.xml"})
                 .output));
    std::filesystem::remove(target);
    // With the second limit, the rows fit, and only the library's copy of them with the rest of the sheet does not.
    for (const std::uintmax_t blocks : {std::uintmax_t{8}, (sheetBytes.value() - 1) / 512}) {
        const ProcessResult result = saveWithin(blocks);
        EXPECT_EQ(result.status, 1);
        EXPECT_THAT(result.errors, HasSubstr("a temporary file in " + scratch.path() + ": cannot be written"));
    }
    EXPECT_TRUE(std::filesystem::is_empty(out.path()));
    EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
    EXPECT_THAT(run({"logs", "--format", "xlsx", "-o", "/dev/full"}).errors, HasSubstr("No space left"));
}

TEST_F(SavedTables, AWorkbookAmongTheLogsDoesNotSpoilTheNextRun) {
    for (int count = 0; count < 2; ++count) {
        const ProcessResult result = run({"transactions", "-o", logs.path("a.xlsx")});
        EXPECT_EQ(result.status, 0) << result.errors;
    }
}

} // namespace
} // namespace redoscope::test
