#include "tests/core/synthetic/Scenario.h"

#include <array>

namespace redoscope::synthetic {
namespace {

using Records = std::vector<std::string>;

TEST(WriterTransactions, ASessionIsDescribedOnceAndItsSlotComesRound) {
    SKIP_WITHOUT_SHARED_FILES();
    Database db({.undoSegments = 1, .slotsPerUndoSegment = 1});
    Table& table = db.createTable("APP", "T", textColumns(1), {"ID"});
    Session& session = db.connect();
    const Row row = session.insert(table, {1});
    session.commit();
    session.commit();
    const Savepoint start = session.savepoint();
    session.update(row, {{"A", "a"}});
    session.rollbackTo(start);
    session.remove(row);
    session.commit();

    const SyntheticLogs logs = db.finish();
    EXPECT_EQ(referenceOpcodes(logs.files[0]),
              (Records{"5.2,5.1,11.2,5.19", "5.1,10.2", "5.4,24.4", "5.2,5.1,11.5,5.20", "11.5,5.11", "5.2,5.1,11.3",
                       "5.1,10.4", "5.4,24.4"}));
    ASSERT_EQ(logs.ledger.transactions.size(), 2U);
    EXPECT_EQ(logs.ledger.transactions[1].xid.sequence, logs.ledger.transactions[0].xid.sequence + 1);
    EXPECT_EQ(logs.ledger.transactions[1].partialRollbacks, 1U);
    expectReferenceRows(logs);
}

TEST(WriterTransactions, InMemoryUndoComesAfterTheCommit) {
    SKIP_WITHOUT_SHARED_FILES();
    Database db({.layout = {Release::Oracle11}, .supplementalLogging = SupplementalLogging::Off, .inMemoryUndo = true});
    const Row row = db.createTable("APP", "T", textColumns(1)).preload({1, "a"});
    Session& session = db.connect();
    session.updateMany({row}, {{"A", "b"}});
    session.update(row, {{"A", "c"}}, {.vectorForm = true});
    session.commit();

    const SyntheticLogs logs = db.finish();
    EXPECT_EQ(referenceOpcodes(logs.files[0]), Records{"11.19,5.2,5.19,11.5,5.4,5.1,5.1"});
    expectReferenceRows(logs);
}

TEST(WriterTransactions, SplitUndoIsLoggedTailFirst) {
    SKIP_WITHOUT_SHARED_FILES();
    Database db({.undoBlockBytes = 1000, .splitUndo = true});
    Session& session = db.connect();
    session.remove(db.createTable("APP", "T", textColumns(1)).preload({1, std::string(2500, 'x')}));
    session.rollback();

    const SyntheticLogs logs = db.finish();
    EXPECT_EQ(referenceOpcodes(logs.files[0]),
              (Records{"5.2,5.1,5.19", "5.2,5.1", "5.2,5.1,11.3", "11.2,5.11", "5.11", "5.11", "5.4,24.4"}));
    expectReferenceRows(logs);
}

TEST(WriterTransactions, LongDdlHasSeveralParts) {
    SKIP_WITHOUT_SHARED_FILES();
    Database db;
    db.connect().executeDdl({.text = "create view V as select '" + std::string(9000, 'x') + "' A from DUAL"});
    const SyntheticLogs logs = db.finish();
    EXPECT_EQ(dataOpcodes(logs), "24.1 24.1 24.1");
    ASSERT_EQ(logs.ledger.ddl.size(), 1U);
    EXPECT_EQ(logs.ledger.transactions.at(logs.ledger.ddl[0].transaction).outcome, Outcome::Committed);
}

TEST(WriterTransactions, TheLedgerSaysWhatIsLostWithoutSupplementalLogging) {
    Database db({.supplementalLogging = SupplementalLogging::Off});
    const std::string text(30, 'x');
    Session& session = db.connect();
    const Row row =
        session.insert(db.createTable("APP", "T", textColumns(3), {}, {.pieceBytes = 80}), {1, text, text, text});
    session.update(row, {{"A", "a"}});
    session.update(row, {{"C", "c"}});

    const std::vector<LedgerChange> changes = db.finish().ledger.changes;
    EXPECT_FALSE(changes[0].groupingLogged);
    EXPECT_TRUE(changes[1].fullyLogged());
    EXPECT_FALSE(changes[2].columnNumbersLogged);
    EXPECT_FALSE(changes[2].rowIdLogged);
}

TEST(WriterTransactions, ALockedRowIsRefused) {
    Database db;
    const Row row = db.createTable("APP", "T", textColumns(1)).preload({1});
    Session& first = db.connect();
    Session& second = db.connect();
    first.lock(row);
    EXPECT_FALSE(second.canChange(row));
    EXPECT_THROW(second.remove(row), std::logic_error);
    first.commit();
    second.remove(row);

    const LedgerTable table = db.finish().ledger.tables[0];
    EXPECT_TRUE(table.rows.empty());
    EXPECT_EQ(table.committedRows, table.initialRows);
}

TEST(WriterTransactions, ThreadsShareOneClock) {
    Database db({.threads = 2});
    Table& table = db.createTable("APP", "T", textColumns(1));
    const std::array sessions{&db.connect({.thread = 1}), &db.connect({.thread = 2})};
    for (int i = 0; i < 10; ++i) {
        sessions[i % 2]->insert(table, {i});
    }
    const SyntheticLogs logs = db.finish();
    EXPECT_EQ(logs.files[0].nextScn, logs.files[1].nextScn);
    for (std::size_t i = 1; i < 10; ++i) {
        EXPECT_EQ(logs.ledger.changes[i].at.thread, i % 2 + 1);
        EXPECT_GT(logs.ledger.changes[i].at.scn, logs.ledger.changes[i - 1].at.scn);
    }
}

TEST(WriterTransactions, ResetlogsAbandonsRedo) {
    Database db;
    const Row row = db.createTable("APP", "T", textColumns(1)).preload({1});
    Session& session = db.connect();
    const Scn restorePoint = db.createRestorePoint();
    session.remove(row);
    session.commit();
    db.resetLogs(ResetTo::RestorePoint);
    session.update(row, {{"A", "still here"}});
    session.commit();

    const SyntheticLogs logs = db.finish();
    EXPECT_GT(logs.files[0].nextScn, restorePoint);
    EXPECT_EQ(logs.files[1].firstScn, restorePoint);
    EXPECT_EQ(logs.files[1].sequence, 1U);
    EXPECT_GT(logs.files[1].resetlogsId, logs.files[0].resetlogsId);
    const auto& transactions = logs.ledger.transactions;
    EXPECT_EQ(transactions[0].xid, transactions[1].xid);
    EXPECT_TRUE(transactions[0].abandoned);
    EXPECT_FALSE(transactions[1].abandoned);
}

} // namespace
} // namespace redoscope::synthetic
