#include "tests/core/synthetic/Scenario.h"

namespace redoscope::synthetic {
namespace {

class WriterRows : public testing::Test {
protected:
    void SetUp() override { SKIP_WITHOUT_SHARED_FILES(); }

    Table& createTable(TableOptions options = {}, const std::vector<std::string>& key = {}) {
        return db.createTable("APP", "T", textColumns(4), key, std::move(options));
    }

    /// Also checks the rows against the reference decoder.
    std::string finish() {
        logs = db.finish();
        expectReferenceRows(logs);
        return dataOpcodes(logs);
    }

    Database db;
    Session& session = db.connect();
    SyntheticLogs logs;
    const std::string text = std::string(30, 'x');
};

TEST_F(WriterRows, TrailingNullsAreNotStored) {
    session.insert(createTable(), {1, std::nullopt, "b", std::nullopt});
    EXPECT_EQ(finish(), "11.2");
    EXPECT_EQ(logs.ledger.changes[0].after,
              (ColumnMap{{1, test::hex("c102")}, {2, std::nullopt}, {3, test::hex("62")}}));
}

TEST_F(WriterRows, ARowMigratesMovesAgainAndComesHome) {
    const Row row = createTable().preload({1, "a"});
    const auto rowId = row.rowId();
    session.update(row, {{"A", "b"}}, {Movement::MoveLastPiece});
    session.update(row, {{"A", "c"}}, {Movement::MoveLastPiece});
    session.update(row, {{"A", "d"}}, {Movement::Rebuild});
    EXPECT_EQ(finish(), "11.2 11.6 11.2 11.3 11.8 11.6 11.3");
    for (const LedgerChange& change : logs.ledger.changes) {
        EXPECT_EQ(change.rowId, rowId);
    }
}

TEST_F(WriterRows, TheLastPieceSplitsOrMoves) {
    const Row row = createTable({.pieceBytes = 80}).preload({1, text, text, text, text});
    session.update(row, {{"A", "a"}}, {Movement::SplitLastPiece});
    session.update(row, {{"A", "b"}}, {Movement::MoveLastPiece});
    EXPECT_EQ(finish(), "11.5 11.2 11.6 11.5 11.2 11.3 11.8");
}

TEST_F(WriterRows, ALongColumnIsCutBetweenPieces) {
    const Row row = session.insert(createTable(), {1, std::string(20'000, 'x')});
    session.update(row, {{"A", std::string(19'000, 'y')}});
    session.remove(row);
    EXPECT_EQ(finish(), "11.2 11.2 11.2 11.5 11.5 11.5 11.3 11.3 11.3");
}

TEST_F(WriterRows, UntouchedPiecesAreLoggedByNotesThatAreUndoneAlone) {
    Table& table = createTable({.supplementalLogging = SupplementalLogging::PrimaryKey, .pieceBytes = 80}, {"ID"});
    session.update(table.preload({1, text, text, text, text}), {{"D", "d"}}, {.lockFirst = true});
    session.rollback();
    EXPECT_EQ(finish(), "11.4 11.16 11.5 11.5 5.6 5.6 11.4 5.11");
    EXPECT_EQ(logs.ledger.changes[0].supplemental, (ColumnMap{{1, test::hex("c102")}}));
}

TEST_F(WriterRows, ADeleteCanEndWithANote) {
    session.remove(createTable({.deletesLogTrailingNulls = true}).preload({1, "a", "b"}));
    EXPECT_EQ(finish(), "11.3 11.16");
    EXPECT_EQ(logs.ledger.changes[0].supplemental, (ColumnMap{{4, std::nullopt}, {5, std::nullopt}}));
}

TEST_F(WriterRows, ArraysTakeOneVector) {
    const std::vector<Row> rows = session.insertMany(createTable({.rowDependencies = true}), {{1, "a"}, {2}, {3, "c"}});
    session.updateMany(rows, {{"A", "x"}, {"B", std::string(300, 'y')}});
    session.removeMany(rows);
    session.rollback();
    EXPECT_EQ(finish(), "11.11 11.19 11.12 11.11 5.6 11.19 5.6 11.12 5.11");
    EXPECT_EQ(logs.ledger.transactions[0].undone, 9U);
}

TEST_F(WriterRows, AClusterKeyIsStoredOnce) {
    Table& parents = createTable({.cluster = "C"});
    Table& children = createTable({.cluster = "C"});
    const Row parent = session.insert(parents, {7, "p"});
    const Row child = session.insert(children, {7, "c"});
    EXPECT_EQ(parent.rowId(), child.rowId());
    EXPECT_EQ(finish(), "11.2 11.2 11.2");
    EXPECT_EQ(logs.ledger.changes[1].after, (ColumnMap{{2, test::hex("63")}}));
    EXPECT_EQ(logs.ledger.changes[1].supplemental, (ColumnMap{{1, test::hex("c108")}}));
}

TEST_F(WriterRows, ACompressedRowMigratesWhenUpdated) {
    const Row row = session.insert(createTable({.compressed = true}), {1, std::nullopt, "b"});
    session.update(row, {{"C", "c"}});
    EXPECT_EQ(finish(), "11.2 11.2 11.6");
}

TEST_F(WriterRows, AnIndexOrganizedTableHasOnlyIndexVectors) {
    const Row row = session.insert(createTable({.indexOrganized = true}, {"ID"}), {1, "a", "b"});
    session.update(row, {{"A", std::nullopt}});
    session.update(row, {{"D", "d"}});
    session.update(row, {{"ID", 2}});
    session.rollback();
    EXPECT_EQ(finish(), "10.2 10.35 10.30 10.4 10.2 10.3 5.6 10.5 5.6 10.30 5.6 10.35 5.6 10.3 5.11");
}

TEST_F(WriterRows, ADirectLoadLogsBlockImages) {
    Table& table = createTable();
    const std::vector<Row> rows = session.directLoad(table, std::vector<ColumnValues>(3, {1, std::string(3000, 'x')}));
    session.directLoad(table, {{2}}, LoadLogging::NoLogging);
    session.remove(rows.back());
    logs = db.finish();
    EXPECT_EQ(dataOpcodes(logs), "19.1 24.6 19.1 24.6 19.2 11.3");
    ASSERT_EQ(logs.ledger.changes.size(), 4U);
    EXPECT_EQ(logs.ledger.changes[2].rowId, logs.ledger.changes[3].rowId);
    EXPECT_EQ(logs.ledger.losses.size(), 1U);
}

TEST_F(WriterRows, EncryptedValuesAreNotInTheLog) {
    session.insert(createTable({.encrypted = true}), {1, "top secret"});
    session.insert(createTable(), {1, "in the open"});
    EXPECT_EQ(finish(), "11.2 11.2");
    EXPECT_EQ(asText(logs.files[0].bytes).find("secret"), std::string_view::npos);
    EXPECT_EQ(logs.ledger.losses.size(), 1U);
}

} // namespace
} // namespace redoscope::synthetic
