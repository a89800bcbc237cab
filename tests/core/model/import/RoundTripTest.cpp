#include "tests/support/CommandLine.h"
#include "tests/support/TestFiles.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace redoscope::test {
namespace {

/// SQL does not tell the key of a cluster from the other columns of a whole row.
nlohmann::json comparable(nlohmann::json change) {
    if (change["operation"] == "INSERT" || change["operation"] == "DELETE") {
        change[change["operation"] == "INSERT" ? "after" : "before"].update(change["supplemental"]);
        change.erase("supplemental");
    }
    nlohmann::json kept;
    for (const char* key : {"scn", "time", "rba", "xid", "operation", "owner", "table", "row_id", "rollback", "undone",
                            "outcome", "user", "before", "after", "supplemental"}) {
        kept[key] = change[key];
    }
    return kept;
}

TEST(ImportRoundTrip, TheSamplesViewComesBackAsItsChanges) {
    const TemporaryFolder folder;
    const std::string logs = folder.path("sample");
    const std::string view = folder.path("view.csv");
    ASSERT_EQ(runCli({"sample", logs}).status, 0);
    ASSERT_EQ(runCli({"query", logs, "--dictionary", logs, "--no-cache", "--export", view}).status, 0);

    const auto original = jsonLines(runCli({"changes", logs, "--dictionary", logs, "--no-cache", "--format", "jsonl"}));
    const ProcessResult result = runCli({"changes", view, "--format", "jsonl"});
    EXPECT_EQ(result.errors, "");
    const auto imported = jsonLines(result);
    ASSERT_GT(original.size(), 1000U);
    ASSERT_EQ(imported.size(), original.size());
    for (std::size_t place = 0; place < original.size(); ++place) {
        ASSERT_EQ(comparable(imported[place]), comparable(original[place]));
    }
}

} // namespace
} // namespace redoscope::test
