// What the logs may hide: a commit in lost redo, and the rows of index-organized tables.

#include "core/model/changes/UnseenChanges.h"

#include "core/model/mining/IndexCache.h"
#include "core/redo/log/RecordFetcher.h"
#include "core/redo/vectors/IndexVectors.h"
#include "core/redo/vectors/Opcodes.h"
#include "core/synthetic/RandomWorkload.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace redoscope::test {
namespace {

using Outcomes = std::map<std::string, Outcome>;

Outcomes outcomesByUser(const std::vector<synthetic::LogFile>& files) {
    const Mined mined(catalogueOf(files));
    Outcomes outcomes;
    for (const TransactionEntry& transaction : mined.transactions()) {
        outcomes[userOf(transaction, mined.index(), {})] = transaction.outcome;
    }
    outcomes.erase("ANN");
    return outcomes;
}

TEST(HiddenCommits, OnlyAGapInItsThreadAfterItsLastRecordCanHideOne) {
    for (const std::uint16_t strands : std::array<std::uint16_t, 2>{1, 3}) {
        Pets pets({.layout = {.strands = strands}, .threads = 2});
        synthetic::Session& before = pets.db.connect({.user = "BEFORE"});
        synthetic::Session& across = pets.db.connect({.user = "ACROSS"});
        before.insert(pets.table, {1, "a"});
        across.insert(pets.table, {2, "b"});
        pets.db.connect({.user = "ELSEWHERE", .thread = 2}).insert(pets.table, {3, "c"});
        pets.db.switchLog();
        before.commit();
        pets.db.switchLog();
        across.insert(pets.table, {4, "d"});
        pets.db.connect({.user = "AFTER"}).insert(pets.table, {5, "e"});
        pets.insertRows(6, 7);
        auto files = pets.db.finish().files;
        ASSERT_EQ(std::erase_if(files, [](const synthetic::LogFile& file) { return file.sequence == 101; }), 1U);
        EXPECT_EQ(outcomesByUser(files), (Outcomes{{"BEFORE", Outcome::Unknown},
                                                   {"ACROSS", Outcome::Open},
                                                   {"ELSEWHERE", Outcome::Open},
                                                   {"AFTER", Outcome::Open}}));
    }
}

TEST(HiddenCommits, DamageAndACutLogCanHideOne) {
    Pets pets;
    pets.db.connect({.user = "BOB"}).insert(pets.table, {0, "slow"});
    pets.insertRows(1, 30);
    const auto whole = pets.db.finish().files;
    EXPECT_EQ(outcomesByUser(whole)["BOB"], Outcome::Open);
    auto damaged = whole;
    damaged[0].bytes[20 * 512 + 100] ^= 0xFF;
    EXPECT_EQ(outcomesByUser(damaged)["BOB"], Outcome::Unknown);
    auto cut = whole;
    cut[0].bytes.resize(std::size_t{20} * 512);
    EXPECT_EQ(outcomesByUser(cut)["BOB"], Outcome::Unknown);
}

struct Cages : Pets {
    explicit Cages(synthetic::SupplementalLogging logging = synthetic::SupplementalLogging::Off)
        : Pets({.supplementalLogging = logging}),
          cages(db.createTable("ZOO", "CAGES", {{"ID", DataType::Number}, {"SIZE", DataType::Number}}, {"ID"},
                               {.indexOrganized = true})),
          tags(db.createTable("ZOO", "TAGS", {{"ID", DataType::Number}}, {"ID"}, {.indexOrganized = true})) {}

    /// The codes of the warnings, once ANN has committed.
    std::string unseen(const Dictionary& dictionary = {}) {
        ann.commit();
        const Mined mined(catalogueOf(db.finish().files));
        return codesOf(unseenIndexOrganized(mined.index(), dictionary));
    }

    synthetic::Table& cages;
    synthetic::Table& tags;
};

Dictionary dictionaryWith(TableDefinition table, ObjectId object) {
    DictionarySource source;
    source.tables[object] = std::make_shared<const TableDefinition>(std::move(table));
    Dictionary dictionary;
    dictionary.add(std::move(source));
    return dictionary;
}

TEST(UnseenIndexOrganized, NonKeyColumnsShowSuchATable) {
    for (int operation = 0; operation < 4; ++operation) {
        Cages zoo;
        const synthetic::Row cage = zoo.ann.insert(zoo.cages, {1, 5});
        zoo.ann.commit();
        zoo.db.switchLog();
        zoo.ann.insert(zoo.table, {1, "Tom"});
        if (operation == 0) {
            zoo.ann.insert(zoo.cages, {2, 5}); // Its non-key part is as long as a row's address.
        } else if (operation == 1) {
            zoo.ann.remove(cage);
        } else {
            zoo.ann.update(cage, {{"SIZE", operation == 2 ? synthetic::ColumnValue(6) : synthetic::ColumnValue()}});
        }
        zoo.ann.commit();
        const Mined mined(catalogueOf({zoo.db.finish().files.back()}));
        EXPECT_EQ(codesOf(unseenIndexOrganized(mined.index(), {})), "index_organized") << operation;
    }
}

TEST(UnseenIndexOrganized, AKeyAloneNeedsMoreEvidence) {
    const auto besideARow = [](const Dictionary& dictionary, const std::string& ddl = "alter table pets move") {
        Cages zoo;
        zoo.ann.executeDdl({.text = ddl});
        zoo.ann.insert(zoo.table, {1, "Tom"});
        zoo.ann.insert(zoo.tags, {1});
        return zoo.unseen(dictionary);
    };
    EXPECT_EQ(besideARow({}), "");
    EXPECT_EQ(besideARow({}, "create table t (id number primary key) Organization /**/ Index"), "index_organized");
    EXPECT_EQ(besideARow({}, "comment on table t is 'organization index'"), "");
    EXPECT_EQ(besideARow(dictionaryWith({.owner = "ZOO", .name = "TAGS", .indexOrganized = true}, ObjectId{7})),
              "index_organized");
    EXPECT_EQ(besideARow(dictionaryWith({.owner = "SYS", .name = "Q", .indexOrganized = true}, ObjectId{7})), "");

    Cages zoo;
    zoo.ann.insert(zoo.tags, {1});
    EXPECT_EQ(zoo.unseen(), "index_organized");
}

TEST(UnseenIndexOrganized, NothingElseIsWarnedOf) {
    const Dictionary untied = dictionaryWith({.owner = "ZOO", .name = "TAGS", .indexOrganized = true}, ObjectId{7});
    Cages zoo;
    const synthetic::Row cat = zoo.ann.insert(zoo.table, {1, "Tom"});
    zoo.ann.update(cat, {{"ID", 2}});
    zoo.ann.remove(cat);
    synthetic::Session& bob = zoo.db.connect({.user = "BOB"});
    bob.insert(zoo.cages, {1, 5});
    bob.rollback();
    synthetic::Session& recursive = zoo.db.connect({.user = "SYS", .recursive = true});
    recursive.insert(zoo.cages, {2, 5});
    recursive.commit();
    EXPECT_EQ(zoo.unseen(untied), "");

    Cages logged(synthetic::SupplementalLogging::Minimal);
    logged.ann.insert(logged.cages, {1, 5});
    EXPECT_EQ(logged.unseen(untied), "");
}

TEST(UnseenIndexOrganized, OutlivesTheCacheAndFollowingAsAParentDoes) {
    Cages zoo;
    const Xid coordinator{9, 8, 7};
    zoo.ann.beginParallel(coordinator);
    zoo.ann.insert(zoo.cages, {1, 5});
    zoo.ann.commit();
    TemporaryFolder folder;
    const Catalogue catalogue = Catalogue::open({folder.write("1.arc", zoo.db.finish().files.front().bytes)});
    const IndexCache cache{folder.path("cache")};
    Index built(catalogue);
    EXPECT_FALSE(loadOrBuildIndex(built, cache, {}));
    const auto cached = std::make_shared<Index>(catalogue);
    EXPECT_TRUE(loadOrBuildIndex(*cached, cache, {}));
    Index continued(catalogue);
    continued.continueFrom(std::shared_ptr(cached), {});
    for (const Index* index : {cached.get(), &continued}) {
        EXPECT_EQ(index->transactions()[TransactionId{0}].parent, coordinator);
        EXPECT_EQ(codesOf(unseenIndexOrganized(*index, {})), "index_organized");
    }
}

TEST(UnseenIndexOrganized, RandomWorkOnHeapTablesLeavesNoTrace) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const auto logs =
            synthetic::runRandomWorkload({.seed = seed, .supplementalLogging = false, .indexOrganized = false});
        const Mined mined(catalogueOf(logs.files));
        EXPECT_EQ(mined.index().unseenLeafChanges().size(), 0U) << "seed " << seed;
    }
}

/// Of each change to an index leaf in the log, whatever its supplemental data says.
std::vector<LeafShape> leafShapesIn(const std::string& log) {
    const Catalogue catalogue = Catalogue::open({log});
    std::vector<LeafShape> shapes;
    VectorPairer pairer;
    for (const auto& row : jsonLines(runCli({"records", "--format", "jsonl", log}))) {
        const Rba rba = parseRba(row["rba"].get<std::string>()).value();
        StoredRecord stored;
        EXPECT_TRUE(RecordFetcher().fetch(catalogue.log({}), {LogId{}, rba.block, rba.offset}, stored));
        const Record& record = stored.record;
        for (const VectorPair pair : pairer.pair(record)) {
            if (pair.data == noVector || pair.undo == noVector ||
                record.vectors()[pair.undo].opcode != opcodes::undoRecord) {
                continue;
            }
            const UndoRecord undo = decodeUndoRecord({record.layout()}, record.vectors()[pair.undo]);
            if (undo.subject.opcode == opcodes::indexUndo) {
                shapes.push_back(shapeOfLeafChange(record.layout(), record.vectors()[pair.data], undo.body));
            }
        }
    }
    return shapes;
}

TEST(UnseenIndexOrganized, RealIndexesLookOrdinaryAndRealTablesDoNot) {
    SKIP_WITHOUT_SHARED_FILES();
    for (const std::string sequence : {"15", "16"}) {
        const auto shapes = leafShapesIn(sharedPath("real/oracle-23/arch1_" + sequence + "_1224959854.dbf"));
        EXPECT_THAT(shapes, testing::AllOf(testing::Not(testing::IsEmpty()), testing::Each(LeafShape::Ordinary)));
    }
    EXPECT_EQ(codesOf(unseenIndexOrganized(Mined(Catalogue::open({sharedPath("real/oracle-23")})).index(), {})), "");
    for (const std::string name : {"10-30", "10-35-four-columns"}) {
        EXPECT_THAT(leafShapesIn(sharedPath("real/records/iot-update-" + name + ".arc")),
                    testing::Contains(LeafShape::NonKeyColumns));
    }
}

} // namespace
} // namespace redoscope::test
