// What the index tells of transactions and rows, beyond their values.

#include "tests/support/Pets.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

TEST(ParallelTransactions, ServersNameTheirCoordinator) {
    for (const ByteOrder order : {ByteOrder::Little, ByteOrder::Big}) {
        Pets pets({.layout = {.byteOrder = order}, .threads = 2});
        const Xid coordinator = pets.ann.begin();
        for (const std::uint16_t thread : {1, 2}) {
            writer::Session& server = pets.db.connect({.user = "ANN", .thread = thread});
            server.beginParallel(coordinator);
            server.insert(pets.table, {int{thread}, "Tom"});
            server.commit();
        }
        pets.ann.commit();
        pets.insertRows(3, 3);
        std::vector<Xid> parents;
        for (const TransactionEntry& transaction : Mined(pets.db.finish()).transactions()) {
            parents.push_back(transaction.parent);
        }
        EXPECT_THAT(parents, testing::ElementsAre(Xid{}, coordinator, coordinator, Xid{}));
    }
}

TEST(ParallelTransactions, APxidThatCannotBeACoordinatorIsNone) {
    const Xid own{7, 22, 502};
    EXPECT_EQ(parentOf(own, {7, 23, 9}), (Xid{7, 23, 9}));
    for (const Xid pxid : {own, Xid{}, Xid{7, 22, 501}, Xid{1, 0, 0}, Xid{0xFFFF, 1, 5}, Xid{2, 1, 0xFFFFFFFF}}) {
        EXPECT_EQ(parentOf(own, pxid), Xid{}) << toString(pxid);
    }
}

std::vector<int> storedColumnsIn(const writer::SyntheticLogs& logs) {
    std::vector<int> counts;
    Mined mined(catalogueOf(logs.files));
    for (const NamedChange& change : mined.changes()) {
        counts.push_back(change.raw.storedColumns);
    }
    return counts;
}

TEST(StoredColumns, AnUpdateCountsTheColumnsThatItDoesNotLog) {
    for (const auto logging : {writer::SupplementalLogging::Off, writer::SupplementalLogging::Minimal}) {
        Pets pets({.supplementalLogging = logging});
        const writer::Row cat = pets.ann.insert(pets.table, {1, "Tom", 4});
        const writer::Row snake = pets.ann.insert(pets.table, {2, "Kaa"});
        pets.ann.update(cat, {{"NAME", "Tim"}});
        pets.ann.update(snake, {{"NAME", "Sss"}});
        pets.ann.updateMany({cat, snake}, {{"NAME", "Rex"}});
        pets.ann.remove(cat);
        pets.ann.commit();
        EXPECT_THAT(storedColumnsIn(pets.db.finish()), testing::ElementsAre(3, 2, 3, 2, 3, 2, 3));
    }
}

TEST(StoredColumns, APieceCountsOnFromItsFirstColumn) {
    writer::Database db;
    std::vector<writer::Column> columns;
    writer::ColumnValues values;
    for (int number = 1; number <= 300; ++number) {
        columns.push_back({"C" + std::to_string(number), DataType::Number});
        values.emplace_back(number);
    }
    writer::Table& wide = db.createTable("ZOO", "WIDE", columns);
    writer::Session& ann = db.connect();
    const writer::Row row = ann.insert(wide, values);
    ann.update(row, {{"C100", 7}});
    ann.update(row, {{"C2", 7}});
    ann.commit();
    EXPECT_THAT(storedColumnsIn(db.finish()), testing::ElementsAre(300, 300, 45));
}

TEST(StoredColumns, AnIndexOrganizedRowCountsItsKey) {
    writer::Database db;
    writer::Table& table =
        db.createTable("ZOO", "CAGES", {{"ID", DataType::Number}, {"A", DataType::Number}, {"B", DataType::Number}},
                       {"ID"}, {.indexOrganized = true});
    writer::Session& ann = db.connect();
    ann.update(ann.insert(table, {1, 2, 3}), {{"A", 7}});
    ann.commit();
    EXPECT_THAT(storedColumnsIn(db.finish()), testing::ElementsAre(3, 3));
}

} // namespace
} // namespace redoscope::test
