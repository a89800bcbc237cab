#include "core/redo/log/LogProblems.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace redoscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// One insert in each.
synthetic::SyntheticLogs logsOf(int count, synthetic::DatabaseOptions options = {}) {
    Pets pets(std::move(options));
    for (int id = 1; id <= count; ++id) {
        pets.insertRows(id, id);
        if (id < count) {
            pets.db.switchLog();
        }
    }
    return pets.db.finish();
}

std::vector<LogRole> rolesOf(const Catalogue& catalogue) {
    std::vector<LogRole> roles;
    for (const LogFile& log : catalogue.logs()) {
        roles.push_back(catalogue.role(log.id));
    }
    return roles;
}

TEST(Catalogue, OrdersLogsByTheirHeadersAndNotTheirNames) {
    auto logs = logsOf(3);
    std::swap(logs.files[0].bytes, logs.files[2].bytes);
    Mined mined(logs);
    EXPECT_EQ(storyOf(mined.changes()), "INSERT 1, INSERT 2, INSERT 3");
    EXPECT_TRUE(mined.index().problems().empty());
}

TEST(Catalogue, ReadsTheBestCopyOfADuplicateOnce) {
    auto logs = logsOf(2);
    logs.files.push_back(logs.files[0]);
    logs.files.back().name = "a-cut-copy.arc";
    logs.files.back().bytes.resize(std::size_t{3} * 512);
    Mined mined(logs);
    EXPECT_THAT(rolesOf(mined.index().catalogue()), ElementsAre(LogRole::Read, LogRole::Duplicate, LogRole::Read));
    EXPECT_EQ(storyOf(mined.changes()), "INSERT 1, INSERT 2");
    EXPECT_EQ(mined.problemCodes(), "");
}

TEST(Catalogue, WarnsOfTwoDifferentLogsWithOneIdentity) {
    auto files = logsOf(1).files;
    files.push_back(logsOf(1, {.firstScn = Scn{9'000'000}}).files.front());
    EXPECT_EQ(codesOf(catalogueOf(files).problems()), "conflicting_duplicate");
}

TEST(Catalogue, NamesAGapAndMarksWhatSpansIt) {
    Pets pets;
    synthetic::Session& bob = pets.db.connect({.user = "BOB"});
    bob.insert(pets.table, {100});
    for (int id = 1; id <= 3; ++id) {
        pets.insertRows(id, id);
        pets.db.switchLog();
    }
    bob.commit();
    pets.insertRows(4, 4);
    auto logs = pets.db.finish();
    logs.files.erase(logs.files.begin() + 1, logs.files.begin() + 3);

    const Mined mined(logs);
    ASSERT_EQ(mined.problemCodes(), "gap");
    EXPECT_THAT(mined.index().problems()[0].message(), HasSubstr("lacks sequence 101 to 102"));
    EXPECT_EQ(mined.index().progress().continuousUntil, logs.files[0].nextScn);
    std::vector<bool> incomplete;
    std::ranges::transform(mined.transactions(), std::back_inserter(incomplete), &TransactionEntry::isIncomplete);
    EXPECT_THAT(incomplete, ElementsAre(true, false, false));
}

TEST(Catalogue, NeverMergesTwoDatabases) {
    auto files = logsOf(2).files;
    files.push_back(logsOf(1, {.name = "OTHER", .dbid = 7}).files.front());

    Mined larger(catalogueOf(files));
    ASSERT_EQ(larger.problemCodes(), "other_database");
    EXPECT_THAT(larger.index().problems()[0].message(), HasSubstr("belongs to database OTHER (DBID 7), not to SYNTH"));
    EXPECT_EQ(larger.changes().size(), 2U);

    Mined chosen(catalogueOf(files, {.databaseId = 7}));
    EXPECT_EQ(chosen.problemCodes(), "");
    EXPECT_EQ(chosen.changes().size(), 1U);
    EXPECT_EQ(codesOf(catalogueOf(files, {.databaseId = 8}).problems()), "no_such_database");
}

TEST(Catalogue, FollowsAResetlogsAndLeavesAbandonedRedoOut) {
    Pets pets;
    pets.insertRows(1, 1);
    pets.db.createRestorePoint();
    pets.insertRows(2, 2);
    pets.db.switchLog();
    pets.insertRows(3, 3);
    pets.db.resetLogs(synthetic::ResetTo::RestorePoint);
    pets.insertRows(4, 4);
    const auto logs = pets.db.finish();

    Mined newest(logs);
    EXPECT_EQ(storyOf(newest.changes()), "INSERT 1, INSERT 4");
    EXPECT_EQ(newest.problemCodes(), "");
    EXPECT_TRUE(newest.index().problems().at(0).is(problems::abandonedRedo));

    Mined older(catalogueOf(logs.files, {.resetlogsId = logs.files.front().resetlogsId}), dictionaryOf(logs));
    EXPECT_EQ(storyOf(older.changes()), "INSERT 1, INSERT 2, INSERT 3");
}

TEST(Catalogue, MergesRacThreadsByScn) {
    Pets pets({.threads = 2});
    synthetic::Session& remote = pets.db.connect({.user = "BOB", .thread = 2});
    const synthetic::Row row = pets.ann.insert(pets.table, {1, "first"});
    pets.ann.commit();
    remote.remove(row);
    remote.commit();
    pets.insertRows(2, 2);
    Mined mined(pets.db.finish());
    const auto changes = mined.changes();
    EXPECT_EQ(storyOf(changes), "INSERT 1, DELETE 1, INSERT 2");
    EXPECT_EQ(changes.at(1).raw.thread, 2);
}

TEST(Catalogue, KeepsPluggableDatabasesApart) {
    synthetic::Database db({.pluggableDatabases = {"SALES", "STAFF"}});
    synthetic::Table& orders =
        db.createTable("A", "ORDERS", {{"ID"}}, {}, {.container = ContainerId{3}, .objectId = ObjectId{500}});
    synthetic::Table& people =
        db.createTable("B", "PEOPLE", {{"ID"}}, {}, {.container = ContainerId{4}, .objectId = ObjectId{500}});
    synthetic::Session& sales = db.connect({.container = ContainerId{3}});
    synthetic::Session& staff = db.connect({.container = ContainerId{4}});
    sales.insert(orders, {1});
    staff.insert(people, {2});
    ASSERT_EQ(sales.xid(), staff.xid());
    sales.rollback();
    staff.commit();

    Mined mined(db.finish());
    EXPECT_EQ(storyOf(mined.where("table = 'ORDERS'")), "xINSERT 1, -DELETE 1");
    EXPECT_EQ(storyOf(mined.where("table = 'PEOPLE' and outcome = 'committed'")), "INSERT 2");
}

TEST(Catalogue, NamesEachBadFileAndOpensTheRest) {
    const TemporaryFolder folder;
    const ByteBuffer good = logsOf(1).files[0].bytes;
    ByteBuffer dataFile = good;
    dataFile[512 + 50] ^= 1;
    dataFile[512 + 14] ^= 1; // The checksum.
    ByteBuffer headless = good;
    std::fill(headless.begin() + 512, headless.end(), 0);
    const std::vector<std::pair<std::string, std::string>> bad{
        {folder.write("empty", ""), "the file is empty"},
        {folder.write("text", std::string(2000, 'x')), "not an Oracle redo log"},
        {folder.write("cut", Bytes(good).first(700)), "ends after 700 bytes"},
        {folder.write("stub", Bytes(good).first(10)), "ends after 10 bytes"},
        {folder.write("data", dataFile), "an Oracle file, but not a redo log"},
        {folder.write("headless", headless), "the header is damaged"},
        {folder.write("packed", "\x1f\x8b\x08"), "unpacking fails"},
        {folder.path("absent"), "No such file"},
        {"/dev/null", "not a regular file"}};
    for (const auto& [path, cause] : bad) {
        const Catalogue catalogue = Catalogue::open({path, folder.write("good", good)});
        EXPECT_EQ(catalogue.logs().size(), 1U);
        ASSERT_EQ(catalogue.problems().size(), 1U) << path;
        EXPECT_EQ(catalogue.problems()[0].kind->severity, Severity::Error);
        EXPECT_THAT(catalogue.problems()[0].message(), testing::AllOf(HasSubstr(path), HasSubstr(cause)));
    }
}

TEST(Catalogue, InAFolderOnlyFilesNamedLikeLogsHaveToBeLogs) {
    const TemporaryFolder folder;
    folder.write("2026_03_07/any name", logsOf(1).files[0].bytes);
    folder.write("notes.txt", "remember the milk");
    EXPECT_EQ(codesOf(Catalogue::open({folder.path()}).problems()), "");
    EXPECT_EQ(Catalogue::open({folder.path(), folder.path("2026_03_07")}).logs().size(), 1U);
    folder.write("1_16.arc", "");
    EXPECT_EQ(codesOf(Catalogue::open({folder.path()}).problems()), "empty_file");
    EXPECT_EQ(codesOf(Catalogue::open({TemporaryFolder().path()}).problems()), "no_logs");
}

TEST(Catalogue, ReadsMoreLogsThanItKeepsOpen) {
    const TemporaryFolder folder;
    ASSERT_TRUE(logsOf(150).save(folder.path()));
    Mined mined(Catalogue::open({folder.path()}));
    EXPECT_EQ(mined.changes().size(), 150U);
    EXPECT_EQ(mined.problemCodes(), "");
}

} // namespace
} // namespace redoscope::test
