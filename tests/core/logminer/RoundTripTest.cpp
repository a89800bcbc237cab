#include "core/synthetic/Sample.h"
#include "tests/support/CommandLine.h"
#include "tests/support/TestFiles.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace redoscope::test {
namespace {

using nlohmann::json;

/// A statement does not tell which old values were supplemental, so both kinds are put together.
json essenceOf(const json& change) {
    json essence{{"old", change["supplemental"]}};
    essence["old"].update(change["before"]);
    essence["new"] = essence["old"];
    essence["new"].update(change["after"]);
    if (change["operation"] == "INSERT") {
        essence.erase("old");
    }
    for (const char* key : {"scn", "xid", "operation", "owner", "table", "row_id", "rollback", "undone", "outcome"}) {
        essence[key] = change[key];
    }
    return essence;
}

TEST(RoundTrip, AnExportOfTheSampleHasItsChangesAndAnswersTheSameQueries) {
    const TemporaryFolder folder;
    const std::string dictionary = synthetic::writeSample(folder.path("logs")).value().back();
    const std::string exported = folder.path("view.csv");
    ASSERT_EQ(runCli({"query", "--export", exported, "--dictionary", dictionary, folder.path("logs")}).status, 0);
    const auto onBoth = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), {"--format", "jsonl", exported});
        auto ofExport = jsonLines(runCli(arguments));
        arguments.back() = folder.path("logs");
        arguments.insert(arguments.end(), {"--dictionary", dictionary});
        return std::pair(jsonLines(runCli(arguments)), std::move(ofExport));
    };

    const auto [changes, imported] = onBoth({"changes"});
    ASSERT_GT(changes.size(), 1000U);
    ASSERT_EQ(imported.size(), changes.size());
    for (std::size_t i = 0; i < changes.size(); ++i) {
        ASSERT_EQ(essenceOf(imported[i]), essenceOf(changes[i]));
    }

    const auto [rows, rowsOfExport] =
        onBoth({"query", "--sql",
                "SELECT SCN, TIMESTAMP, XID, OPERATION, SEG_OWNER, TABLE_NAME, ROW_ID, RS_ID, SSN, USERNAME, "
                "DBMS_LOGMNR.MINE_VALUE(REDO_VALUE, 'SHOP.ORDERS.STATUS') FROM V$LOGMNR_CONTENTS"});
    ASSERT_GT(rows.size(), changes.size());
    ASSERT_EQ(rowsOfExport.size(), rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        ASSERT_EQ(rowsOfExport[i], rows[i]);
    }
}

} // namespace
} // namespace redoscope::test
