#include "tests/support/CommandLine.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace redoscope::test {
namespace {

using testing::HasSubstr;

class AnswerCommands : public testing::Test {
protected:
    void SetUp() override { ASSERT_EQ(runCli({"sample", m_folder.path()}).status, 0); }

    ProcessResult run(std::vector<std::string> arguments) const {
        arguments.insert(arguments.end(), {"--dictionary", m_folder.path(), m_folder.path()});
        return runCli(std::move(arguments));
    }

    std::vector<nlohmann::json> rows(std::vector<std::string> arguments) const {
        arguments.insert(arguments.end(), {"--format", "jsonl"});
        const ProcessResult result = run(std::move(arguments));
        EXPECT_EQ(result.status, 0) << result.errors;
        return jsonLines(result);
    }

private:
    TemporaryFolder m_folder;
};

TEST_F(AnswerCommands, StatsNamesWhoWroteMost) {
    const auto users = rows({"stats", "--by", "user", "--filter", "operation = 'DELETE'", "--top", "1"});
    ASSERT_EQ(users.size(), 1U);
    EXPECT_EQ(users[0]["user"], "DAVE");
    EXPECT_EQ(users[0]["changes"], 329);
    EXPECT_EQ(users[0]["filter"], "user = 'DAVE'");
    EXPECT_THAT(run({"stats"}).output, HasSubstr("SHOP.ORDER_ITEMS"));
    EXPECT_THAT(run({"stats", "--supplemental"}).output, HasSubstr("minimal or more"));
    EXPECT_EQ(run({"stats", "--by", "colour"}).status, 2);
}

TEST_F(AnswerCommands, HistoryFollowsOneOrder) {
    const auto versions = rows({"history", "--table", "ORDERS", "--row", "50120"});
    ASSERT_GE(versions.size(), 2U);
    EXPECT_EQ(versions[0]["operation"], "INSERT");
    EXPECT_EQ(versions[1]["user"], "ANN");
    EXPECT_EQ(versions[1]["before"]["STATUS"], "NEW");
    EXPECT_EQ(versions[1]["values"]["STATUS"], "PAID");
    EXPECT_EQ(rows({"history", "--rowid", versions[0]["row_id"]}), versions);
    EXPECT_EQ(rows({"history", "--filter", "table = 'ORDERS' and new.ID = 50120"}), versions);
    EXPECT_EQ(run({"history"}).status, 2);
    EXPECT_EQ(run({"history", "--table", "NOPE", "--row", "1"}).status, 2);
}

TEST_F(AnswerCommands, UntilScnIsWhereTheDroppingTransactionBegins) {
    const auto statements = rows({"history", "--ddl", "--table", "PROMO_CODES"});
    ASSERT_EQ(statements.size(), 2U);
    const nlohmann::json& drop = statements.back();
    EXPECT_THAT(drop["statement"].get<std::string>(), testing::ContainsRegex("^(drop|DROP)"));
    const auto transaction = rows({"transactions", "--filter", "xid = '" + drop["xid"].get<std::string>() + "'"}).at(0);
    EXPECT_EQ(drop["until_scn"], transaction["start_scn"]);
    EXPECT_LT(drop["until_scn"], transaction["commit_scn"]);
}

TEST(AnswersOnAnExport, HistoryFollowsAKeyAndPassesOverWhatWasUndone) {
    const TemporaryFolder folder;
    const std::string path = folder.write("dameng.csv", R"csv(SCN,XID,OPERATION,ROLL_BACK,SEG_OWNER,TABLE_NAME,SQL_REDO
100,0000000000000001,INSERT,0,APP,T,"INSERT INTO ""APP"".""T""(""ID"", ""N"", ""NAME"") VALUES(2, 34, 'a');"
101,0000000000000001,UPDATE,1,APP,T,"UPDATE ""APP"".""T"" SET ""N"" = 9 WHERE ""ID"" = 2 AND ""N"" = 34;"
102,0000000000000001,DELETE,1,APP,T,"DELETE FROM ""APP"".""T"" WHERE ""ID"" = 2;"
103,0000000000000001,UPDATE,0,APP,T,"UPDATE ""APP"".""T"" SET ""ID"" = 5 WHERE ""ID"" = 2;"
104,0000000000000001,UPDATE,0,APP,T,"UPDATE ""APP"".""T"" SET ""NAME"" = 'b' WHERE ""ID"" = 5 AND ""NAME"" = 'a';"
105,0000000000000001,COMMIT,0,,,
)csv");
    const auto versions = jsonLines(runCli({"history", "--table=T", "--row=2", "--key=T=ID", "--format=jsonl", path}));
    ASSERT_EQ(versions.size(), 5U);
    EXPECT_EQ(versions.back()["row"], 1);
    EXPECT_EQ(versions.back()["values"], (nlohmann::json{{"ID", "5"}, {"N", "34"}, {"NAME", "b"}}));

    const auto advice = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"stats", "--supplemental", "--format=jsonl", path});
        return jsonLines(runCli(arguments)).at(0)["undo_by_key"];
    };
    EXPECT_EQ(advice({}), "unknown_key");
    EXPECT_EQ(advice({"--key=T=ID"}), "yes");
}

TEST(AnswersOnAnExport, RowNumbersAreNotOfferedAsAnUntilScn) {
    const TemporaryFolder folder;
    const std::string path =
        folder.write("ddl.csv", "XID,OPERATION,SQL_REDO\n0A000C0001020000,START,set transaction read write;\n"
                                "0A000C0001020000,DDL,drop table T;\n0A000C0001020000,COMMIT,commit;\n");
    EXPECT_EQ(jsonLines(runCli({"history", "--ddl", "--format=jsonl", path})).at(0)["until_scn"], nullptr);
}

TEST(HistoryCommand, PrintsEveryRowUnderAHeaderWithTheColumnsOfAll) {
    Pets pets;
    synthetic::Table& toys = pets.db.createTable("ZOO", "TOYS", {{"ID"}, {"COLOUR", DataType::Varchar2}});
    for (int id = 1; id <= 1200; ++id) {
        pets.ann.insert(pets.table, {id, "pet", 4});
    }
    pets.ann.insert(toys, {1, "red"});
    pets.ann.commit();
    const TemporaryFolder folder;
    saveWithDictionary(pets.db.finish(), folder.path());

    const ProcessResult result = runCli({"history", "--filter", "user = 'ANN'", "--format", "csv", folder.path()});
    EXPECT_EQ(result.status, 0) << result.errors;
    const std::vector<std::string> lines = result.lines();
    ASSERT_EQ(lines.size(), 1202U);
    EXPECT_THAT(lines[0], testing::EndsWith(",ID,NAME,LEGS,COLOUR"));
    EXPECT_THAT(lines[1], testing::EndsWith(",1,pet,4,(not logged)"));
    EXPECT_THAT(lines[1201], testing::AllOf(testing::StartsWith("1201,"), testing::EndsWith(",red")));
}

} // namespace
} // namespace redoscope::test
