// Vectors that Oracle 19.3 wrote without supplemental logging.

#include "tests/support/CommandLine.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace redoscope::test {
namespace {

using testing::HasSubstr;
using testing::Not;

ProcessResult runOnOracle19(std::vector<std::string> arguments, const std::string& file) {
    arguments.push_back(sharedPath("real/oracle-19/" + file + ".arc"));
    return runCli(std::move(arguments));
}

std::vector<nlohmann::json> oracle19Changes(const std::string& file) {
    return jsonLines(
        runOnOracle19({"changes", "--format", "jsonl", "--dictionary", sharedPath("real/oracle-19/names.csv")}, file));
}

TEST(Oracle19Vectors, AllAreDecodedByTheIndexAndByTheFieldTree) {
    SKIP_WITHOUT_SHARED_FILES();
    for (const char* file : {"array-insert", "array-update-imu", "ddl-headers", "drop-column", "lob-tab-insert"}) {
        SCOPED_TRACE(file);
        EXPECT_THAT(runOnOracle19({"verify"}, file).output, HasSubstr("No problems"));
        EXPECT_THAT(runOnOracle19({"dump"}, file).output,
                    testing::AllOf(HasSubstr("Vector"), Not(HasSubstr("Not decoded"))));
    }
}

TEST(Oracle19Vectors, AnArrayInsertGivesARowForEachSlot) {
    SKIP_WITHOUT_SHARED_FILES();
    const auto changes = oracle19Changes("array-insert");
    ASSERT_EQ(changes.size(), 3U);
    for (std::size_t slot = 0; slot < changes.size(); ++slot) {
        EXPECT_EQ(changes[slot]["row_id"].get<std::string>().back(), "ABC"[slot]);
        EXPECT_EQ(changes[slot]["after"]["A"], std::string(1, "abc"[slot]));
        EXPECT_TRUE(changes[slot]["after"].at("B").is_null());
        EXPECT_EQ(changes[slot]["oracles_own"], false);
    }
}

TEST(Oracle19Vectors, AnArrayUpdateIsPairedWithTheUndoThatFollowsItsCommit) {
    SKIP_WITHOUT_SHARED_FILES();
    const auto changes = oracle19Changes("array-update-imu");
    ASSERT_EQ(changes.size(), 3U);
    EXPECT_EQ(changes[2]["outcome"], "committed");
    EXPECT_EQ(changes[2]["before"]["TS"], "2024-03-29 22:00:45.123456789");
    EXPECT_EQ(changes[2]["after"]["TZ"], "2024-03-31 03:30:45.000000001 -03:30");
}

TEST(Oracle19Vectors, ADdlNamesItsObjectEvenIfItListsNone) {
    SKIP_WITHOUT_SHARED_FILES();
    const auto changes = oracle19Changes("ddl-headers");
    ASSERT_EQ(changes.size(), 2U);
    EXPECT_EQ(changes[0]["object_id"], 74695);
    EXPECT_EQ(changes[1]["object_id"], 77672);
}

TEST(Oracle19Vectors, ADroppedColumnIsShownButIsNoRowChange) {
    SKIP_WITHOUT_SHARED_FILES();
    EXPECT_TRUE(oracle19Changes("drop-column").empty());
    const std::string dump = runOnOracle19({"dump"}, "drop-column").output;
    EXPECT_THAT(dump, HasSubstr("Position of the column, from 0: 4"));
    EXPECT_THAT(dump, HasSubstr("Dropped value: " + toHex(asBytes("extra-kept"))));
}

} // namespace
} // namespace redoscope::test
