// Without session vectors, system changes are told by their tablespace.

#include "tests/support/CommandLine.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace redoscope::test {
namespace {

synthetic::SyntheticLogs insertInSystem(std::uint32_t object, bool sessionVectors = false) {
    synthetic::Database db(
        {.supplementalLogging = synthetic::SupplementalLogging::Off, .sessionVectors = sessionVectors});
    synthetic::Table& table =
        db.createTable("ZOO", "STRAYS", {{"ID"}}, {}, {.objectId = ObjectId{object}, .inSystemTablespace = true});
    synthetic::Session& ann = db.connect();
    ann.insert(table, {1});
    const synthetic::Savepoint savepoint = ann.savepoint();
    ann.insert(table, {2});
    ann.rollbackTo(savepoint);
    ann.commit();
    return db.finish();
}

TEST(SystemTablespace, RealRowsOfTheDictionaryAreSystemChanges) {
    SKIP_WITHOUT_SHARED_FILES();
    const auto changes =
        jsonLines(runCli({"changes", "--format", "jsonl", sharedPath("real/oracle-19/lob-tab-insert.arc")}));
    ASSERT_EQ(changes.size(), 2U);
    EXPECT_EQ(changes[0]["oracles_own"], true);
    EXPECT_EQ(changes[1]["oracles_own"], true);
}

TEST(SystemTablespace, AnUnnamedObjectThereIsOraclesUnlessASessionSaysOtherwise) {
    for (const std::uint32_t object : {109U, 80000U}) {
        Mined mined(catalogueOf(insertInSystem(object).files));
        EXPECT_EQ(mined.changes().size(), 3U);
        EXPECT_TRUE(mined.changes({.includeSystemChanges = false}).empty());
    }
    EXPECT_EQ(Mined(catalogueOf(insertInSystem(80000, true).files)).changes({.includeSystemChanges = false}).size(),
              3U);
}

TEST(SystemTablespace, AUsersTableThereIsScriptedOnceItHasAName) {
    Mined mined(insertInSystem(80000));
    EXPECT_EQ(mined.changes({.includeSystemChanges = false}).size(), 3U);
    EXPECT_EQ(mined.script({.direction = ScriptDirection::Redo}).report.statements, 1U);
}

TEST(SystemTablespace, AScriptNeverSilentlySkipsWhatMayBeAUsersTable) {
    const auto statusOf = [](std::uint32_t object) {
        const TemporaryFolder folder;
        return runCli({"script", "--redo", folder.write("log.arc", insertInSystem(object).files.at(0).bytes)}).status;
    };
    EXPECT_EQ(statusOf(80000), 3);
    EXPECT_EQ(statusOf(109), 0);
}

TEST(SystemTablespace, ARowThereWithinDdlIsReportedAsLeftOut) {
    synthetic::Database db;
    synthetic::Table& table = db.createTable("ZOO", "AUDITS", {{"ID"}}, {}, {.inSystemTablespace = true});
    synthetic::Session& ann = db.connect();
    ann.executeDdl({.text = "grant select on pets to bob", .owner = "ZOO"}, [&] { ann.insert(table, {1}); });
    const ScriptReport report = Mined(catalogueOf(db.finish().files)).script({.includeDdl = true}).report;
    EXPECT_EQ(report.verdict.kind(), Verdict::Kind::Incomplete);
    EXPECT_EQ(report.leftOut.size(), 1U);
}

} // namespace
} // namespace redoscope::test
