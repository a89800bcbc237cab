// NOLOGGING and encrypted redo name no transaction, and mark those that they can belong to.

#include "tests/core/output/script/Scripted.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

/// ANN has a transaction open on the pets while BOB works.
struct BusyZoo : Pets {
    explicit BusyZoo(synthetic::DatabaseOptions options = {}, std::uint16_t bobsThread = 1)
        : Pets(std::move(options)), bulk(db.createTable("ZOO", "BULK", {{"ID"}})),
          secrets(db.createTable("ZOO", "SECRETS", {{"ID"}}, {"ID"}, {.encrypted = true})),
          bob(db.connect({.user = "BOB", .thread = bobsThread})) {
        ann.insert(table, {1});
    }

    void load() { bob.directLoad(bulk, {{1}, {2}}, synthetic::LoadLogging::NoLogging); }

    void rebuild(const std::function<void()>& work) {
        bob.executeDdl({.text = "alter index i rebuild nologging", .owner = "ZOO"}, work);
    }

    /// Ends the scenario, and tells for each transaction whether it is incomplete. ANN's is the first.
    std::string marks() {
        bob.commit();
        ann.commit();
        const Mined mined(db.finish());
        EXPECT_EQ(mined.script(plainRedo).report.verdict.kind(), Verdict::Kind::Incomplete);
        std::string text;
        for (const TransactionEntry& transaction : mined.transactions()) {
            text += transaction.isIncomplete() ? 'x' : '-';
        }
        return text;
    }

    synthetic::Table& bulk;
    synthetic::Table& secrets;
    synthetic::Session& bob;
};

TEST(FaultMarks, AnIndexRebuildMarksItsOwnTransaction) {
    for (const auto level : {synthetic::SupplementalLogging::Minimal, synthetic::SupplementalLogging::Off}) {
        BusyZoo zoo({.supplementalLogging = level});
        zoo.rebuild([&] { zoo.load(); });
        EXPECT_EQ(zoo.marks(), "-x");
    }
}

TEST(FaultMarks, AnIndexRebuildSparesInlineLobsAndTransactionsThatHaveOnlyBegun) {
    BusyZoo zoo;
    zoo.ann.insert(zoo.db.createTable("ZOO", "BOOKS", {{"ID"}, {"TEXT", DataType::Clob}}), {1, "tiny"});
    synthetic::Session& carl = zoo.db.connect({.user = "CARL"});
    carl.begin("named");
    zoo.rebuild([&] { zoo.load(); });
    carl.insert(zoo.table, {2});
    carl.commit();
    EXPECT_EQ(zoo.marks(), "--x");
}

TEST(FaultMarks, ALoadSparesOthersOnlyIfItsTableIsAnothers) {
    BusyZoo afterDml;
    afterDml.bob.insert(afterDml.bulk, {0});
    afterDml.load();
    EXPECT_EQ(afterDml.marks(), "-x");

    BusyZoo changedLater;
    changedLater.bob.insert(changedLater.bulk, {0});
    changedLater.load();
    changedLater.bob.commit();
    changedLater.ann.insert(changedLater.bulk, {3});
    EXPECT_EQ(changedLater.marks(), "xx");
}

TEST(FaultMarks, ALoaderThatChangedAnotherTableNeverPassesAsWhole) {
    const auto annLoads = [](BusyZoo& zoo) {
        zoo.ann.directLoad(zoo.db.createTable("ZOO", "MORE", {{"ID"}}), {{1}}, synthetic::LoadLogging::NoLogging);
        zoo.ann.commit();
    };
    BusyZoo besideIdle;
    besideIdle.bob.begin("idle");
    annLoads(besideIdle);
    EXPECT_EQ(besideIdle.marks(), "xx");

    BusyZoo besideDdl;
    besideDdl.bob.executeDdl({.text = "alter table t add (x number)", .owner = "ZOO"}, [&] { annLoads(besideDdl); });
    EXPECT_EQ(besideDdl.marks(), "xx");

    BusyZoo besideLoader;
    besideLoader.load();
    annLoads(besideLoader);
    EXPECT_EQ(besideLoader.marks(), "xx");

    BusyZoo besideRebuild;
    besideRebuild.rebuild([&] {
        annLoads(besideRebuild);
        besideRebuild.load();
    });
    EXPECT_EQ(besideRebuild.marks(), "xx");
}

TEST(FaultMarks, AWriteToAKnownIndexSparesConventionalDml) {
    BusyZoo zoo;
    const DataObjectId index{toNumber(zoo.table.schema().indexId.value())};
    zoo.bob.directLoad(zoo.db.createTable("ZOO", "AS_INDEX", {{"ID"}}, {}, {.dataObjectId = index}), {{1}},
                       synthetic::LoadLogging::NoLogging);
    EXPECT_EQ(zoo.marks(), "-x");
}

TEST(FaultMarks, ALoadThatPointsToNobodyMarksAllInItsThread) {
    for (const std::uint16_t thread : std::array<std::uint16_t, 2>{1, 2}) {
        BusyZoo zoo({.threads = 2}, thread);
        zoo.bob.insert(zoo.table, {2});
        zoo.load();
        EXPECT_EQ(zoo.marks(), thread == 1 ? "xx" : "-x");
    }
}

TEST(FaultMarks, ATransactionWithLobsCanHaveWrittenThem) {
    BusyZoo zoo;
    zoo.ann.insert(zoo.db.createTable("ZOO", "BOOKS", {{"ID"}, {"TEXT", DataType::Clob}}), {1, std::string(9000, 'a')});
    zoo.rebuild([&] { zoo.load(); });
    EXPECT_EQ(zoo.marks(), "xx");
}

TEST(FaultMarks, EncryptedRedoMarksTheOwnerOfItsUndoBlock) {
    for (const bool beginsInClear : {false, true}) {
        BusyZoo zoo({.undoSegments = 1, .undoBlockBytes = 600});
        if (beginsInClear) {
            zoo.bob.insert(zoo.table, {2});
        }
        for (int id = 0; id < 20; ++id) {
            zoo.bob.insert(zoo.secrets, {id});
        }
        EXPECT_EQ(zoo.marks(), "-x");
    }
}

TEST(FaultMarks, EncryptedInMemoryUndoMarksItsOwnTransaction) {
    BusyZoo zoo({.supplementalLogging = synthetic::SupplementalLogging::Off, .inMemoryUndo = true});
    zoo.ann.directLoad(zoo.bulk, {{1}}); // This makes her transaction show in the log.
    zoo.bob.insert(zoo.secrets, {1});
    EXPECT_EQ(zoo.marks(), "-x");
}

TEST(FaultMarks, AnEncryptedLoadMarksItsOwnTransaction) {
    BusyZoo zoo;
    zoo.bob.insert(zoo.table, {2});
    zoo.bob.directLoad(zoo.secrets, {{1}});
    EXPECT_EQ(zoo.marks(), "-x");
}

TEST(FaultMarks, TheRollbackOfEncryptedRedoIsNoDamage) {
    BusyZoo zoo;
    zoo.bob.insert(zoo.table, {2});
    const auto savepoint = zoo.bob.savepoint();
    zoo.bob.insert(zoo.secrets, {1});
    zoo.bob.rollbackTo(savepoint);
    zoo.bob.commit();
    const Mined mined(zoo.db.finish());
    EXPECT_THAT(mined.problemCodes(), testing::Not(testing::HasSubstr("unmatched_rollback")));
    EXPECT_FALSE(mined.transactions().at(0).isIncomplete());
    EXPECT_TRUE(mined.transactions().at(1).isIncomplete());
}

TEST(FaultMarks, ATransactionThatShowsOnlyLaterIsMarkedToo) {
    for (const bool encrypted : {false, true}) {
        BusyZoo zoo;
        zoo.bob.insert(zoo.table, {2});
        zoo.db.switchLog();
        if (encrypted) {
            zoo.bob.insert(zoo.secrets, {1});
        } else {
            zoo.load();
        }
        zoo.bob.commit();
        EXPECT_TRUE(Mined(catalogueOf({zoo.db.finish().files[1]})).transactions().at(0).isIncomplete());
    }
}

std::string verdictOn(const Mined& mined, const ScriptOptions& options, const Selection& selection) {
    const auto script = mined.script(options, selection);
    EXPECT_THAT(script.text, testing::HasSubstr("PROBLEMS in the logs"));
    return script.report.verdict.kind() == Verdict::Kind::Exact ? "exact" : reasonsOf(script);
}

const auto lacksRedo = testing::HasSubstr("faulty_input");

TEST(UnreadableRedo, OfAnotherTableOrTransactionLeavesAScriptExact) {
    BusyZoo zoo;
    zoo.bob.insert(zoo.secrets, {1});
    zoo.ann.commit();
    const Scn between = zoo.db.markScn();
    zoo.bob.commit();
    const auto logs = zoo.db.finish();
    const Mined mined(logs);
    const Selection byXid = where("xid = '" + toString(mined.transactions().at(0).xid) + "'");
    for (const ScriptOptions& options : {plainRedo, plainUndo}) {
        EXPECT_EQ(verdictOn(mined, options, where("table = 'PETS'")), "exact");
        EXPECT_EQ(verdictOn(mined, options, annsWork), "exact");
        EXPECT_EQ(verdictOn(mined, options, byXid), "exact");
        EXPECT_EQ(verdictOn(mined, options, {.range = {.lastScn = between}}), "exact");
        EXPECT_THAT(verdictOn(mined, options, {}), lacksRedo);
        EXPECT_THAT(verdictOn(mined, options, where("not table = 'BULK'")), lacksRedo);
        EXPECT_THAT(verdictOn(mined, options, where("user = 'ANN' or user = 'BOB'")), lacksRedo);
        EXPECT_THAT(verdictOn(mined, options, where("table = 'PETS' or new.ID = 7")), lacksRedo);
    }
}

TEST(UnreadableRedo, ThatMayBeLaterWorkSpoilsOnlyAnUndo) {
    for (const bool isKnown : {false, true}) {
        BusyZoo zoo;
        zoo.ann.commit();
        synthetic::Table& late = zoo.db.createTable("ZOO", "LATE", {{"ID"}});
        zoo.bob.directLoad(late, {{1}}, synthetic::LoadLogging::NoLogging);
        zoo.bob.commit();
        auto logs = zoo.db.finish();
        if (!isKnown) {
            logs.schema.tables.pop_back();
        }
        const Mined mined(catalogueOf(logs.files), dictionaryWith(logs, [](TableDefinition& table) {
                              if (table.name == "LATE") {
                                  table.foreignKeys = {{"FK", {1}, "ZOO", "PETS", {"ID"}, DeleteRule::Cascade}};
                              }
                          }));
        EXPECT_EQ(verdictOn(mined, plainRedo, annsWork), "exact");
        EXPECT_THAT(verdictOn(mined, plainUndo, annsWork), lacksRedo);
        EXPECT_EQ(verdictOn(mined, plainRedo, where("table = 'PETS'")) == "exact", isKnown);
    }
}

TEST(UnreadableRedo, ThatAScriptedTransactionMayHaveWrittenSpoilsTheScript) {
    BusyZoo marked;
    marked.load();
    marked.bob.commit();
    marked.ann.commit();
    EXPECT_THAT(verdictOn(Mined(marked.db.finish()), plainRedo, where("table = 'PETS'")), lacksRedo);

    BusyZoo spared; // The dictionary shows that the segment is no index.
    spared.rebuild([&] { spared.ann.directLoad(spared.bulk, {{1}}, synthetic::LoadLogging::NoLogging); });
    spared.ann.commit();
    EXPECT_THAT(verdictOn(Mined(spared.db.finish()), plainRedo, annsWork), lacksRedo);
}

TEST(UnreadableRedo, InAnotherContainerLeavesAScriptExact) {
    synthetic::Database db({.pluggableDatabases = {"A", "B"}});
    synthetic::Session& ann = db.connect({.user = "ANN", .container = ContainerId{3}});
    synthetic::Session& bob = db.connect({.user = "BOB", .container = ContainerId{4}});
    ann.insert(db.createTable("ZOO", "PETS", {{"ID"}}, {"ID"}, {.container = ContainerId{3}}), {1});
    bob.directLoad(db.createTable("ZOO", "BULK", {{"ID"}}, {}, {.container = ContainerId{4}}), {{1}},
                   synthetic::LoadLogging::NoLogging);
    bob.commit();
    ann.commit();
    const Mined mined(db.finish());
    EXPECT_EQ(verdictOn(mined, plainUndo, {}), "exact");
    EXPECT_THAT(verdictOn(mined, plainRedo, where("con_id = 4")), lacksRedo);
}

} // namespace
} // namespace redoscope::test
