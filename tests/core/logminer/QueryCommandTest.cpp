#include "core/logminer/functions/Sqlite.h"
#include "core/synthetic/DictionaryFiles.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <filesystem>

namespace redoscope::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

TEST(QueryOnOracle23, FindsTheOneInsertAndItsXid) {
    SKIP_WITHOUT_SHARED_FILES();
    const auto rows = [](const std::string& sql) {
        const ProcessResult result =
            runCli({"query", "--format", "jsonl", "--sql", sql, "--dictionary",
                    sharedPath("real/oracle-23/TEST-chkpt-2266634.json"), sharedPath("real/oracle-23")});
        EXPECT_EQ(result.status, 0) << result.errors;
        return jsonLines(result);
    };
    const json reference = json::parse(readFile(sharedPath("real/oracle-23/logminer-reference.json")));
    const std::string where = " FROM V$LOGMNR_CONTENTS WHERE SEG_OWNER = 'OLR_TEST' AND TABLE_NAME = 'TEST_CDC'";

    const auto found = rows("SELECT SCN, OPERATION, SQL_REDO, ROW_ID, XIDUSN, XIDSLT, XIDSQN" + where);
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0]["SCN"].dump(), reference["scn"].get<std::string>());
    EXPECT_EQ(found[0]["OPERATION"], reference["op"]);
    EXPECT_EQ(found[0]["SQL_REDO"], R"(insert into "OLR_TEST"."TEST_CDC"("ID","NAME") values ('1','hello world');)");
    const std::string xid = reference["xid"];
    EXPECT_EQ((Xid{found[0]["XIDUSN"], found[0]["XIDSLT"], found[0]["XIDSQN"]}), parseXid(xid));
    EXPECT_EQ(rows("SELECT XID" + where).at(0)["XID"], xid);
    EXPECT_EQ(json(rows("SELECT OPERATION o FROM V$LOGMNR_CONTENTS WHERE XID = '" + xid + '\'')),
              json::parse(R"([{"O": "START"}, {"O": "INSERT"}, {"O": "COMMIT"}])"));
}

class QueryCommand : public testing::Test {
protected:
    void SetUp() override {
        Pets pets;
        pets.insertRows(1, 2);
        middle = pets.db.markScn();
        pets.insertRows(3, 3);
        pets.ann.insert(pets.table, {4});
        const auto logs = pets.db.finish();
        log = logs.save(folder.path("logs")).value().front();
        folder.write("names.json", synthetic::checkpointFiles(logs.schema).front().text);
    }

    ProcessResult query(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {"query", "--dictionary", folder.path("names.json"), log});
        return runCli(arguments);
    }

    TemporaryFolder folder;
    std::string log;
    Scn middle{};
};

TEST_F(QueryCommand, KeysAreTheNamesOfTheSelectList) {
    const auto result = query({"--format", "jsonl", "--sql",
                               "select c.thread#, count( * ), 1/2 \"Half\", null x, 'a' x, date '2026-03-07' d "
                               "from v$logmnr_contents c group by thread#"});
    EXPECT_EQ(result.output,
              R"json({"THREAD#":1,"COUNT(*)":11,"Half":0.5,"X":null,"X_1":"a","D":"2026-03-07T00:00:00"})json"
              "\n");
}

TEST_F(QueryCommand, TheCommonOptionsApply) {
    const auto inserts = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), {"--format", "csv", "--sql",
                                           "SELECT COUNT(*) FROM V$LOGMNR_CONTENTS WHERE OPERATION = 'INSERT'"});
        return query(arguments).lines().at(1);
    };
    EXPECT_EQ(inserts({}), "4");
    EXPECT_EQ(inserts({"--committed-only"}), "3");
    EXPECT_EQ(inserts({"--options", "2130"}), "3");
    EXPECT_EQ(inserts({"--start-scn", toString(middle), "--options", "COMMITTED_DATA_ONLY"}), "1");
    EXPECT_EQ(inserts({"--end-time", "1999-01-01"}), "0");
    EXPECT_EQ(inserts({"--filter", "new.ID = 2"}), "1");
}

TEST_F(QueryCommand, MistakesAreToldApart) {
    const auto refused = query({"--sql", "SELECT 1\nFROM DUAL CONNECT BY 1 = 1"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.errors, HasSubstr("at line 2, character 11: CONNECT BY is not supported"));
    EXPECT_EQ(query({}).status, 2);
    EXPECT_EQ(query({"--sql", "SELECT 1 FROM DUAL", "--options", "CONTINUOUS_MINE"}).status, 2);
    EXPECT_EQ(query({"--export", folder.path("view.xls")}).status, 2);
    const auto failed = query({"--sql", "SELECT SCN / 0 FROM V$LOGMNR_CONTENTS"});
    EXPECT_EQ(failed.status, 1);
    EXPECT_THAT(failed.errors, HasSubstr("division by zero"));
}

TEST_F(QueryCommand, ExportsTheWholeViewInThreeForms) {
    for (const char* name : {"view.csv", "view.jsonl", "view.sqlite"}) {
        const auto result = query({"--export", folder.path(name)});
        ASSERT_EQ(result.status, 0) << result.errors;
    }
    const auto rows = jsonLines({.output = readFile(folder.path("view.jsonl"))});
    ASSERT_EQ(rows.size(), 11U);
    EXPECT_EQ(rows[1].size(), 67U);
    const auto lines = ProcessResult{.output = readFile(folder.path("view.csv"))}.lines();
    ASSERT_EQ(lines.size(), 12U);
    EXPECT_THAT(lines[0], testing::StartsWith("SCN,START_SCN,COMMIT_SCN,TIMESTAMP,"));
    EXPECT_THAT(lines[2], HasSubstr(rows[1]["ROW_ID"].get<std::string>()));

    const logminer::Connection database(folder.path("view.sqlite"));
    logminer::Statement stored(database, R"(SELECT SCN, XID, SQL_REDO, "THREAD#", (SELECT count(*) FROM LOGMNR_CONTENTS)
                                            FROM LOGMNR_CONTENTS WHERE OPERATION = 'INSERT')");
    ASSERT_TRUE(stored.step());
    EXPECT_TRUE(stored.column(0) == logminer::SqlValue(rows[1]["SCN"].get<std::int64_t>()));
    EXPECT_EQ(stored.column(1).text(), rows[1]["XID"].get<std::string>());
    EXPECT_EQ(stored.column(2).text(), rows[1]["SQL_REDO"].get<std::string>());
    EXPECT_EQ(stored.column(3).count(), 1);
    EXPECT_EQ(stored.column(4).count(), 11);
}

TEST_F(QueryCommand, AnExportNeverReplacesALog) {
    std::filesystem::copy_file(log, folder.path("copy.db"));
    EXPECT_EQ(query({"--export", folder.path("copy.db")}).status, 1);
    EXPECT_EQ(readFile(folder.path("copy.db")), readFile(log));
}

} // namespace
} // namespace redoscope::test
