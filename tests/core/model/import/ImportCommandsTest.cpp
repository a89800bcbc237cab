#include "tests/core/model/import/Imported.h"
#include "tests/support/CommandLine.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace redoscope::test {
namespace {

using testing::HasSubstr;

class ImportCommands : public testing::Test {
protected:
    std::vector<int> scns(const std::string& filter) const {
        std::vector<int> found;
        for (const auto& row : jsonLines(runCli({"changes", path, "--format", "jsonl", "--filter", filter}))) {
            found.push_back(row["scn"]);
        }
        return found;
    }

    TemporaryFolder folder;
    std::string path =
        folder.write("mined.csv", csv({{"SCN", "THREAD#", "RS_ID", "XID", "ROW_ID", "SQL_REDO"},
                                       {"1", "1", " 0x000007.000022cb.0180 ", "02000C00F1020000", "AAAR32AAHAAAAFcAAA",
                                        R"(insert into "APP"."T"("ID") values ('9');)"},
                                       {"2", "2", " 0x000003.00000002.0010 ", "02000C00F1020000", "AAAR32AAHAAAAFcAAB",
                                        R"(update "APP"."T" set "ID" = '11' where "ID" = '10';)"},
                                       {"3", "1", " 0x000007.000022cc.0010 ", "02000C00F1020000", "", "commit;"}}));
};

TEST_F(ImportCommands, FiltersWork) {
    EXPECT_EQ(scns("thread = 2"), std::vector{2});
    EXPECT_EQ(scns("rowid = 'AAAR32AAHAAAAFcAAA'"), std::vector{1});
    EXPECT_EQ(scns("table = 'T' and new.ID > 9"), std::vector{2});
    EXPECT_EQ(scns("old.ID = 10"), std::vector{2});
}

TEST_F(ImportCommands, QueriesWork) {
    const std::string sql = "SELECT SCN, DBMS_LOGMNR.MINE_VALUE(REDO_VALUE, 'APP.T.ID') AS V "
                            "FROM V$LOGMNR_CONTENTS WHERE TABLE_NAME = 'T' AND OPERATION = 'UPDATE'";
    const auto rows = jsonLines(runCli({"query", path, "--format", "jsonl", "--sql", sql}));
    ASSERT_EQ(rows.size(), 1U);
    EXPECT_EQ(rows[0], (nlohmann::json{{"SCN", 2}, {"V", "11"}}));
}

TEST_F(ImportCommands, QueriesHaveTheExportedBoundsAndDamengsRollBack) {
    const std::string dameng = folder.write(
        "dameng.csv", csv({{"SCN", "START_SCN", "COMMIT_SCN", "XID", "ROLL_BACK", "SQL_REDO"},
                           {"5", "3", "9", "0000000000000001", "0", R"(INSERT INTO "A"."T"("C") VALUES(1);)"},
                           {"6", "3", "9", "0000000000000001", "1", R"(INSERT INTO "A"."T"("C") VALUES(2);)"}}));
    const auto answer = [&](const std::string& file, const std::string& list) {
        return jsonLines(runCli({"query", file, "--format", "jsonl", "--sql",
                                 "SELECT " + list + " FROM V$LOGMNR_CONTENTS WHERE OPERATION = 'INSERT'"}));
    };
    const auto rows = answer(dameng, "START_SCN, COMMIT_SCN, ROLL_BACK");
    ASSERT_EQ(rows.size(), 2U);
    EXPECT_EQ(rows[0], (nlohmann::json{{"START_SCN", 3}, {"COMMIT_SCN", 9}, {"ROLL_BACK", 0}}));
    EXPECT_EQ(rows[1]["ROLL_BACK"], 1);
    const auto whole = answer(path, "*").at(0);
    EXPECT_TRUE(whole.at("COMMIT_SCN").is_null());
    EXPECT_FALSE(whole.contains("ROLL_BACK"));
}

TEST_F(ImportCommands, AnUndoScriptTakesAKey) {
    const ProcessResult result = runCli({"script", "--undo", "--dialect", "plain", "--key", "T=ID", folder.path()});
    EXPECT_EQ(result.status, 0) << result.errors;
    EXPECT_THAT(result.output, HasSubstr(R"(update "APP"."T" set "ID" = '10' where "ID" = '11';)"));
    EXPECT_THAT(result.errors, HasSubstr("without TIMESTAMP"));
}

TEST_F(ImportCommands, TheExportIsNeverOverwritten) {
    const std::string before = readFile(path);
    EXPECT_EQ(runCli({"script", "--undo", path, "-o", path}).status, 1);
    EXPECT_EQ(readFile(path), before);
}

TEST_F(ImportCommands, ThoseThatNeedBytesSayWhy) {
    for (const char* command : {"records", "dump"}) {
        const ProcessResult result = runCli({command, path});
        EXPECT_EQ(result.status, 1);
        EXPECT_THAT(result.errors, HasSubstr("has statements but no redo records"));
    }
}

TEST_F(ImportCommands, ExportsAreOpenedOneAtATime) {
    const ProcessResult result = runCli({"changes", path, folder.write("more.csv", readFile(path))});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors, HasSubstr("one at a time"));
}

TEST_F(ImportCommands, ADamengArchiveGetsTheExportSteps) {
    for (const char* name : {"ARCHIVE_LOCAL1_20140505155106577.log", "ARCH1_0x2C506D23_EP0_2025-07-31_08-45-00.log"}) {
        const ProcessResult result = runCli({"changes", folder.write(name, std::string(5000, 'x'))});
        EXPECT_EQ(result.status, 1);
        EXPECT_THAT(result.errors, HasSubstr("export-script disql")) << name;
    }
}

TEST_F(ImportCommands, TheExportScriptsSayThatTheyAreUntried) {
    for (const std::string client : {"sqlplus", "disql"}) {
        const ProcessResult result = runCli({"export-script", client});
        EXPECT_EQ(result.output, readFile(sourcePath("resources/sql/export-logminer-" + client + ".sql")));
        EXPECT_THAT(result.output, HasSubstr("NOT YET RUN ON A DATABASE"));
    }
}

} // namespace
} // namespace redoscope::test
