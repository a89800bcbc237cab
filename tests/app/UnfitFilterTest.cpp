#include "core/synthetic/Sample.h"
#include "tests/support/CommandLine.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <filesystem>

namespace redoscope::test {
namespace {

TEST(UnfitFilter, IsWrongUsageInEveryCommand) {
    const TemporaryFolder folder;
    synthetic::writeSample(folder.path()).value();
    for (std::vector<std::string> command : {std::vector<std::string>{"changes"},
                                             {"transactions"},
                                             {"records"},
                                             {"dump"},
                                             {"stats"},
                                             {"history"},
                                             {"script", "--undo"},
                                             {"query", "--sql", "select 1 from dual"}}) {
        command.insert(command.end(), {"--filter", "new.PLACED_AT < 'banana'", "--no-cache", "--dictionary",
                                       folder.path(), folder.path()});
        const ProcessResult result = runCli(command);
        EXPECT_EQ(result.status, 2) << command.front();
        EXPECT_EQ(result.output, "");
        EXPECT_THAT(result.errors,
                    testing::HasSubstr("--filter: at character 17: column SHOP.ORDERS.PLACED_AT has the type"));
    }
}

TEST(UnfitFilter, StopsFollowingBeforeItsRowsAreSkipped) {
    const TemporaryFolder folder;
    std::filesystem::remove(synthetic::writeSample(folder.path()).value().back()); // The names come from the logs.
    const ProcessResult result =
        runCli({"changes", "--follow", "--idle-timeout", "1", "--filter", "new.PLACED_AT < 'banana'", folder.path()});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.errors, testing::HasSubstr("column SHOP.ORDERS.PLACED_AT has the type"));
}

TEST(UnfitFilter, IsFoundInAnExportToo) {
    const TemporaryFolder folder;
    const auto insertAt = [](const std::string& scn, const std::string& time) {
        return scn + "\t02000C00F1020000\t" + R"(insert into "A"."T"("AT","X") values (TO_DATE(')" + time +
               "', 'YYYY-MM-DD HH24:MI:SS'),NULL);\n";
    };
    const std::string path =
        folder.write("mined.tsv", "SCN\tXID\tSQL_REDO\n" + insertAt("1", "2026-03-09 08:00:00") +
                                      insertAt("2", "2026-03-09 10:00:00") + "3\t02000C00F1020000\tcommit;\n");
    const auto run = [&](const std::string& filter) {
        return runCli({"changes", path, "--format", "jsonl", "--filter", filter});
    };
    const auto rows = jsonLines(run("new.AT < '2026-03-09T09:00' or new.X > 5"));
    ASSERT_EQ(rows.size(), 1U);
    EXPECT_EQ(rows[0]["scn"], 1);
    EXPECT_EQ(run("new.AT < 'banana'").status, 2);
}

} // namespace
} // namespace redoscope::test
