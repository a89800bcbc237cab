#include "tests/support/CommandLine.h"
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

} // namespace

} // namespace redoscope::test
