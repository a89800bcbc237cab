#include "core/output/script/LogMinerText.h"
#include "tests/support/Pets.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

TEST(Transactions, TellWhoRanThemEvenFromAShortSessionVector) {
    Pets pets;
    pets.insertRows(1, 2);
    const Mined mined(pets.db.finish());
    for (const TransactionEntry& transaction : mined.transactions()) {
        const OracleSession session = sessionOf(transaction, mined.index(), mined.dictionary());
        EXPECT_EQ(session.user + '@' + session.host + ' ' + session.program, "ANN@desk7 sqlplus");
    }
}

TEST(Transactions, AMissingBeginOrEndIsSaidAndNotGuessed) {
    Pets pets;
    pets.ann.insert(pets.table, {1});
    pets.db.switchLog();
    pets.ann.insert(pets.table, {2});
    pets.db.switchLog();
    pets.ann.commit();
    const auto logs = pets.db.finish();

    const TransactionEntry whole = Mined(logs).transactions().at(0);
    EXPECT_EQ(std::tuple(whole.outcome, whole.changes, whole.flags.has(TransactionFlag::BeginSeen)),
              std::tuple(Outcome::Committed, 2U, true));
    const TransactionEntry middle = Mined(catalogueOf({logs.files[1]})).transactions().at(0);
    EXPECT_EQ(std::tuple(middle.outcome, middle.changes, middle.flags.has(TransactionFlag::BeginSeen)),
              std::tuple(Outcome::Open, 1U, false));
}

TEST(Rollback, ToASavepointFreesARowIdThatIsReusedAtOnce) {
    Pets pets;
    pets.ann.insert(pets.table, {6});
    const auto savepoint = pets.ann.savepoint();
    pets.ann.insert(pets.table, {7});
    pets.ann.rollbackTo(savepoint);
    pets.ann.insert(pets.table, {8});
    pets.ann.commit();

    Mined mined(pets.db.finish());
    const auto changes = mined.changes();
    ASSERT_EQ(storyOf(changes), "INSERT 6, xINSERT 7, -DELETE 7, INSERT 8");
    EXPECT_EQ(changes[1].raw.rowId, changes[3].raw.rowId);
    EXPECT_EQ(changes[1].raw.entry.partner, changes[2].raw.id);
    EXPECT_EQ(redoSql(changes[2]),
              "delete from \"ZOO\".\"PETS\" where ROWID = '" + toString(*changes[1].raw.rowId) + "';");
    EXPECT_EQ(undoSql(changes[2]), std::nullopt);
    EXPECT_EQ(storyOf(mined.changes({.committedOnly = true})), "INSERT 6, INSERT 8");
}

TEST(Rollback, EachRunOfUndoKnowsThePointItWentBackTo) {
    Pets pets;
    pets.ann.insert(pets.table, {1});
    const auto outer = pets.ann.savepoint();
    pets.ann.insert(pets.table, {2});
    const auto inner = pets.ann.savepoint();
    pets.ann.insertMany(pets.table, {{3}, {4}});
    pets.ann.rollbackTo(inner);
    pets.ann.insert(pets.table, {5});
    pets.ann.rollbackTo(outer);
    pets.ann.insert(pets.table, {6});
    pets.ann.rollback();

    Mined mined(pets.db.finish());
    const TransactionTable& transactions = mined.index().transactions();
    const TransactionEntry transaction = mined.transactions().at(0);
    std::vector<std::string> runs;
    for (std::uint32_t place = 0; place < transaction.rollbacks.count; ++place) {
        const RollbackRun run = transactions.rollback(transaction, place);
        std::vector<NamedChange> compensations;
        compensations.reserve(run.compensations.count);
        for (std::uint32_t i = 0; i < run.compensations.count; ++i) {
            compensations.push_back(
                readNamed(mined.reader(), transactions.member(transaction, run.compensations.first + i)));
        }
        const std::string point =
            run.backTo == ChangeId::None ? "the start" : storyOf({readNamed(mined.reader(), run.backTo)});
        runs.push_back(storyOf(compensations) + (run.full ? " fully to " : " to ") + point);
    }
    EXPECT_THAT(runs, testing::ElementsAre("-DELETE 3, -DELETE 4 to xINSERT 2", "-DELETE 5, -DELETE 2 to xINSERT 1",
                                           "-DELETE 6, -DELETE 1 fully to the start"));
    EXPECT_EQ(transactions.partialRollbacks(transaction), 2U);
    EXPECT_EQ(std::tuple(transaction.outcome, transaction.changes, transaction.undone),
              std::tuple(Outcome::RolledBack, 6U, 6U));
}

TEST(Rollback, OfChangesBeforeTheFirstLogShowsTheCompensationsAlone) {
    synthetic::Database db;
    synthetic::Table& notes =
        db.createTable("ZOO", "NOTES", {{"ID"}, {"TEXT", DataType::Varchar2}}, {"ID"}, {.pieceBytes = 64});
    const synthetic::Row old = notes.preload({1, std::string(150, 'a')});
    const RowId oldRowId = old.rowId().value();
    synthetic::Session& ann = db.connect();
    ann.remove(old);
    const RowId newRowId = ann.insert(notes, {2, std::string(150, 'b')}).rowId().value();
    const Xid xid = ann.xid().value();
    db.switchLog();
    ann.rollback();
    const auto logs = db.finish();

    Mined mined(catalogueOf({logs.files[1]}), dictionaryOf(logs));
    const auto changes = mined.changes();
    ASSERT_EQ(storyOf(changes), "-DELETE, -INSERT 1");
    EXPECT_EQ(changes[0].raw.rowId, newRowId);
    EXPECT_EQ(changes[1].raw.rowId, oldRowId);
    EXPECT_EQ(changes[1].columns.at(1).after.value.text, std::string(150, 'a'));
    EXPECT_EQ(changes[1].raw.entry.partner, ChangeId::None);
    const TransactionEntry transaction = mined.transactions().at(0);
    EXPECT_EQ(std::tuple(transaction.xid, transaction.outcome, transaction.changes),
              std::tuple(xid, Outcome::RolledBack, 0U));
}

TEST(InMemoryUndo, ACommitThatComesBeforeItsUndoStillCoversTheChanges) {
    Pets pets({.supplementalLogging = synthetic::SupplementalLogging::Off, .inMemoryUndo = true});
    const synthetic::Row row = pets.ann.insert(pets.table, {1, "Tom"});
    pets.ann.insert(pets.table, {2, "Rex"});
    pets.ann.remove(row);
    pets.ann.commit();
    Mined mined(pets.db.finish());
    const auto changes = mined.changes({.committedOnly = true});
    ASSERT_EQ(storyOf(changes), "INSERT 1, INSERT 2, DELETE 1");
    EXPECT_EQ(changes[0].raw.rba, changes[2].raw.rba);
    EXPECT_EQ(mined.transactions().size(), 1U);
}

} // namespace
} // namespace redoscope::test
