// What the index tells of transactions and rows, beyond their values.

#include "core/dictionary/loader/DictionaryLoader.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

TEST(ParallelTransactions, ServersNameTheirCoordinator) {
    for (const ByteOrder order : {ByteOrder::Little, ByteOrder::Big}) {
        Pets pets({.layout = {.byteOrder = order}, .threads = 2});
        const Xid coordinator = pets.ann.begin();
        for (const std::uint16_t thread : std::array<std::uint16_t, 2>{1, 2}) {
            synthetic::Session& server = pets.db.connect({.user = "ANN", .thread = thread});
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

std::vector<int> storedColumnsIn(const synthetic::SyntheticLogs& logs) {
    std::vector<int> counts;
    Mined mined(catalogueOf(logs.files));
    for (const NamedChange& change : mined.changes()) {
        counts.push_back(change.raw.storedColumns);
    }
    return counts;
}

TEST(StoredColumns, AnUpdateCountsTheColumnsThatItDoesNotLog) {
    for (const auto logging : {synthetic::SupplementalLogging::Off, synthetic::SupplementalLogging::Minimal}) {
        Pets pets({.supplementalLogging = logging});
        const synthetic::Row cat = pets.ann.insert(pets.table, {1, "Tom", 4});
        const synthetic::Row snake = pets.ann.insert(pets.table, {2, "Kaa"});
        pets.ann.update(cat, {{"NAME", "Tim"}});
        pets.ann.update(snake, {{"NAME", "Sss"}});
        pets.ann.updateMany({cat, snake}, {{"NAME", "Rex"}});
        pets.ann.remove(cat);
        pets.ann.commit();
        EXPECT_THAT(storedColumnsIn(pets.db.finish()), testing::ElementsAre(3, 2, 3, 2, 3, 2, 3));
    }
}

TEST(StoredColumns, APieceCountsOnFromItsFirstColumn) {
    synthetic::Database db;
    std::vector<synthetic::Column> columns;
    synthetic::ColumnValues values;
    for (int number = 1; number <= 300; ++number) {
        columns.push_back({"C" + std::to_string(number), DataType::Number});
        values.emplace_back(number);
    }
    synthetic::Table& wide = db.createTable("ZOO", "WIDE", columns);
    synthetic::Session& ann = db.connect();
    const synthetic::Row row = ann.insert(wide, values);
    ann.update(row, {{"C100", 7}});
    ann.update(row, {{"C2", 7}});
    ann.commit();
    EXPECT_THAT(storedColumnsIn(db.finish()), testing::ElementsAre(300, 300, 45));
}

TEST(StoredColumns, AnIndexOrganizedRowCountsItsKey) {
    synthetic::Database db;
    synthetic::Table& table =
        db.createTable("ZOO", "CAGES", {{"ID", DataType::Number}, {"A", DataType::Number}, {"B", DataType::Number}},
                       {"ID"}, {.indexOrganized = true});
    synthetic::Session& ann = db.connect();
    ann.update(ann.insert(table, {1, 2, 3}), {{"A", 7}});
    ann.commit();
    EXPECT_THAT(storedColumnsIn(db.finish()), testing::ElementsAre(3, 3));
}

TEST(StoredColumns, ARowThatIsAllKeyIsWhole) {
    synthetic::Database db;
    synthetic::Table& table =
        db.createTable("ZOO", "TAGS", {{"ID", DataType::Number}}, {"ID"}, {.indexOrganized = true});
    synthetic::Session& ann = db.connect();
    ann.remove(ann.insert(table, {1}));
    ann.commit();
    Mined mined(db.finish());
    EXPECT_EQ(storyOf(mined.changes()), "INSERT 1, DELETE 1");
    EXPECT_EQ(mined.problemCodes(), "");
}

TEST(StoredColumns, RealRecordsGiveTheirCounts) {
    SKIP_WITHOUT_SHARED_FILES();
    const std::map<std::string, int> counts{{"update-single", 8},
                                            {"update-chained-3-pieces", 147 + 2 + 255},
                                            {"update-trailing-columns-to-null", 185},
                                            {"insert-chained-2-pieces", 91 + 255},
                                            {"iot-update-10-30", 3 + 4},
                                            {"iot-update-10-35-four-columns", 3 + 4}};
    for (const auto& [name, count] : counts) {
        Mined mined(Catalogue::open({sharedPath("real/records/" + name + ".arc")}));
        EXPECT_EQ(mined.changes().at(0).raw.storedColumns, count) << name;
    }
}

TEST(StoredColumns, NoRealRowHasMoreThanItsDictionary) {
    SKIP_WITHOUT_SHARED_FILES();
    Mined mined(Catalogue::open({sharedPath("real/oracle-23")}),
                loadDictionary({sharedPath("real/oracle-23/TEST-chkpt-2266634.json")}).dictionary);
    int checked = 0;
    for (const NamedChange& change : mined.changes()) {
        if (change.definition != nullptr && change.raw.storedColumns > 0) {
            EXPECT_LE(change.raw.storedColumns, change.definition->columns.back().number) << change.table.name;
            ++checked;
        }
    }
    EXPECT_GT(checked, 0);
    for (const TransactionEntry& transaction : mined.transactions()) {
        EXPECT_EQ(transaction.parent, Xid{});
    }
}

} // namespace
} // namespace redoscope::test
