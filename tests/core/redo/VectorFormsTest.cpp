// The less common forms of vectors and records, in synthetic logs.

#include "tests/core/output/bugreport/Reports.h"
#include "tests/support/Pets.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::HasSubstr;

/// Overwrites the start of a part of each vector with that opcode.
void patchEachVector(synthetic::SyntheticLogs& logs, Opcode opcode, const std::function<Bytes(const Vector&)>& partOf,
                     const ByteBuffer& replacement) {
    ByteBuffer& file = logs.files.at(0).bytes;
    forEachRecordOf(file, [&](const Record& record) {
        for (const Vector& vector : record.vectors()) {
            if (vector.opcode == opcode) {
                patchRecord(file, record, partOf(vector).first(replacement.size()), replacement);
            }
        }
    });
}

std::function<Bytes(const Vector&)> fieldFrom(std::size_t number, std::size_t offset) {
    return [=](const Vector& vector) { return vector.fields[number - 1].subspan(offset); };
}

TEST(DdlVectors, TheObjectIsTheStatementsOwnAndNotTheFirstThatItAffects) {
    for (const ByteOrder order : {ByteOrder::Little, ByteOrder::Big}) {
        Pets pets({.layout = {.byteOrder = order}});
        pets.ann.executeDdl({.text = "create table toys (pet references pets)",
                             .objectId = ObjectId{90000},
                             .alsoAffects = {pets.table.schema().objectId}});
        EXPECT_EQ(Mined(pets.db.finish()).changes().at(0).raw.entry.object, ObjectId{90000});
    }
}

TEST(DdlVectors, AnUnknownKindThatHoldsAStatementIsOne) {
    Pets pets;
    pets.ann.executeDdl({.text = "truncate table pets", .objectId = pets.table.schema().objectId});
    auto logs = pets.db.finish();
    patchEachVector(logs, {24, 1}, fieldFrom(1, 16), {7});
    Mined mined(logs);
    EXPECT_EQ(mined.problemCodes(), "");
    const NamedChange change = mined.changes().at(0);
    EXPECT_EQ(change.statement, "truncate table pets");
    EXPECT_EQ(mined.index().transactions().outcome(change.raw.entry.transaction), Outcome::Committed);
}

TEST(DdlVectors, AnUnknownKindWithoutAStatementMarksOnlyItsOwnTransaction) {
    Pets pets;
    pets.ann.insert(pets.table, {1});
    pets.db.connect().executeDdl({.text = "anything"});
    pets.ann.commit();
    auto logs = pets.db.finish();
    patchEachVector(logs, {24, 1}, fieldFrom(1, 16), {7});
    patchEachVector(logs, {24, 1}, fieldFrom(8, 0), {1, 0, 0, 0});
    Mined mined(logs);
    EXPECT_EQ(mined.problemCodes(), "unknown_opcode");
    EXPECT_EQ(mined.changes().at(1).raw.entry.transaction, TransactionId{1});
    EXPECT_FALSE(mined.transactions().at(0).isIncomplete());
    EXPECT_TRUE(mined.transactions().at(1).isIncomplete());
}

struct CompressedArrays {
    CompressedArrays()
        : table(db.createTable("ZOO", "PACKED", {{"ID"}, {"NAME", DataType::Varchar2}}, {},
                               {.compressed = true, .compressedArrays = true})),
          ann(db.connect()), rows(ann.insertMany(table, {{1, "Tom"}, {2, "Rex"}})) {}

    synthetic::Database db;
    synthetic::Table& table;
    synthetic::Session& ann;
    std::vector<synthetic::Row> rows;
};

void expectOnlyCompressedRows(const synthetic::SyntheticLogs& logs, std::size_t count) {
    Mined mined(logs);
    EXPECT_THAT(mined.problemCodes(), testing::MatchesRegex("(compressed_row ?)+"));
    const auto changes = mined.changes();
    EXPECT_EQ(changes.size(), count);
    for (const NamedChange& change : changes) {
        EXPECT_EQ(change.raw.fault, NotDecoded::CompressedRow);
        EXPECT_TRUE(change.raw.rowId);
        EXPECT_TRUE(change.columns.empty());
    }
    EXPECT_EQ(mined.script({.direction = ScriptDirection::Redo}).report.statements, 0U);
    EXPECT_EQ(mined.script({.direction = ScriptDirection::Undo}).report.statements, 0U);
    EXPECT_EQ(unlikeRecordsOf(reportOfAll(catalogueOf(logs.files))), "");
}

TEST(CompressedArrayRows, InsertsDeletesAndTheirRollbacksHaveNoValues) {
    CompressedArrays packed;
    const synthetic::Savepoint savepoint = packed.ann.savepoint();
    packed.ann.removeMany(packed.rows);
    packed.ann.insertMany(packed.table, {{3, "Bo"}});
    packed.ann.rollbackTo(savepoint);
    packed.ann.commit();
    expectOnlyCompressedRows(packed.db.finish(), 8);
}

TEST(CompressedArrayRows, EitherSignIsEnoughWhateverTheRowsLookLike) {
    CompressedArrays packed;
    packed.ann.commit();
    const auto original = packed.db.finish();
    for (const auto& [offset, plain] : {std::pair<std::size_t, std::uint8_t>{11, 1}, {16, 0}}) {
        auto logs = original;
        patchEachVector(logs, {11, 11}, fieldFrom(2, offset), {plain});
        expectOnlyCompressedRows(logs, 2);

        // Each row is just symbol 0, which would pass for one NULL.
        patchEachVector(logs, {11, 11}, fieldFrom(3, 0), {4, 0, 4, 0});
        patchEachVector(logs, {11, 11}, fieldFrom(4, 0), {0x2C, 1, 1, 0, 0x2C, 1, 1, 0});
        expectOnlyCompressedRows(logs, 2);

        patchEachVector(logs, {11, 11}, fieldFrom(3, 0), {0xFF, 0xFF});
        expectOnlyCompressedRows(logs, 2);
    }
}

TEST(ShortSupplementalHeaders, GiveTheSameValuesAndNeverAnotherRowId) {
    for (const bool dependencies : {false, true}) {
        const auto logsWith = [&](bool shortHeaders) {
            synthetic::Database db({.supplementalLogging = synthetic::SupplementalLogging::PrimaryKey,
                                    .shortSupplementalHeaders = shortHeaders});
            synthetic::Table& table =
                db.createTable("ZOO", "T", {{"ID"}, {"A", DataType::Varchar2}, {"B", DataType::Varchar2}}, {"ID"},
                               {.pieceBytes = 40, .rowDependencies = dependencies});
            synthetic::Session& ann = db.connect();
            for (const std::size_t length : {2U, 20U}) { // A whole row, and a chained one.
                const synthetic::Row row =
                    ann.insert(table, {length, std::string(length, 'a'), std::string(length, 'b')});
                ann.update(row, {{"B", std::string(length, 'c')}}, {.lockFirst = true});
                ann.update(row, {{"B", std::string(length, 'd')}});
                ann.remove(row);
            }
            ann.commit();
            return db.finish();
        };
        Mined usual(logsWith(false));
        Mined cut(logsWith(true));
        EXPECT_EQ(cut.problemCodes(), "");
        const auto expected = usual.changes();
        const auto found = cut.changes();
        ASSERT_EQ(storyOf(found), storyOf(expected));
        for (std::size_t i = 0; i < found.size(); ++i) {
            SCOPED_TRACE(i);
            EXPECT_EQ(found[i].raw.fault, NotDecoded::No);
            EXPECT_EQ(describeImage(found[i].raw.before), describeImage(expected[i].raw.before));
            EXPECT_EQ(describeImage(found[i].raw.after), describeImage(expected[i].raw.after));
            EXPECT_EQ(describeImage(found[i].raw.supplemental), describeImage(expected[i].raw.supplemental));
            EXPECT_TRUE(found[i].raw.rowId == expected[i].raw.rowId || (i >= 4 && !found[i].raw.rowId));
        }
    }
}

synthetic::Table& createBasicFileTable(synthetic::Database& db, const std::string& name, bool cached) {
    return db.createTable("ZOO", name,
                          {{"ID"}, {"PHOTO", DataType::Blob, 0, {.secureFile = false, .cachedBasicFile = cached}}},
                          {"ID"}, {.fillLobsLater = true});
}

TEST(CachedLobWrites, MarkTheirOwnTransactionAndGiveNoValue) {
    Pets pets;
    synthetic::Table& photos = createBasicFileTable(pets.db, "PHOTOS", true);
    synthetic::Session& bob = pets.db.connect();
    pets.ann.insert(pets.table, {1, "Tom"});
    bob.insert(photos, {1, ByteBuffer(20'000, 0xAB)});
    bob.commit();
    pets.ann.commit();
    Mined mined(pets.db.finish());
    ASSERT_EQ(mined.problemCodes(), "unknown_opcode");
    EXPECT_THAT(mined.index().problems()[0].message(), HasSubstr("vector 21.1"));
    EXPECT_FALSE(mined.transactions().at(0).isIncomplete());
    EXPECT_TRUE(mined.transactions().at(1).isIncomplete());
    EXPECT_EQ(mined.where("table = PHOTOS").at(0).columns.at(1).after.state, Cell::State::NotLogged);
    EXPECT_EQ(mined.script({.direction = ScriptDirection::Redo}).report.statements, 1U);
}

TEST(CachedLobWrites, OutdateTheImageOfTheirBlockOnly) {
    synthetic::Database db;
    synthetic::Table& direct = createBasicFileTable(db, "DIRECT", false);
    synthetic::Table& cached = createBasicFileTable(db, "CACHED", true);
    synthetic::Session& ann = db.connect();
    const synthetic::Row row = ann.insert(direct, {1, ByteBuffer(5000, 0xAB)});
    ann.commit();
    ann.insert(cached, {1, ByteBuffer(5000, 0xCD)});
    ann.commit();
    ann.remove(row);
    ann.commit();
    auto logs = db.finish();
    EXPECT_EQ(Mined(logs).where("table = DIRECT").at(1).columns.at(1).before.state, Cell::State::Value);

    const auto blockOf = [](const Vector& vector) { return vector.bytes.subspan(8, 4); };
    ByteBuffer block;
    forEachRecordOf(logs.files.at(0).bytes, [&](const Record& record) {
        if (record.vectors().front().opcode == Opcode{19, 1}) {
            block = toBuffer(blockOf(record.vectors().front()));
        }
    });
    patchEachVector(logs, {21, 1}, blockOf, block);
    Mined mined(logs);
    const auto changes = mined.where("table = DIRECT");
    EXPECT_EQ(changes.at(0).columns.at(1).after.state, Cell::State::Value);
    EXPECT_EQ(changes.at(1).columns.at(1).before.state, Cell::State::NotLogged);
}

TEST(BlockReadRecords, HaveVectorsIfTheyAddUpAndAreNoDamageOtherwise) {
    Pets pets;
    pets.insertRows(1, 1);
    const auto logs = pets.db.finish();
    std::size_t records = 0;
    forEachRecordOf(logs.files.at(0).bytes, [&](const Record& original) {
        ++records;
        ByteBuffer bytes = toBuffer(original.bytes());
        bytes[4] = (bytes[4] & 0x04) | 0x10;
        Record record;
        EXPECT_TRUE(record.frame(bytes, original.position(), original.layout()));
        EXPECT_EQ(record.vectors().size(), original.vectors().size());

        bytes.resize(bytes.size() + 4);
        EXPECT_TRUE(record.frame(bytes, original.position(), original.layout()));
        EXPECT_TRUE(record.vectors().empty());
    });
    EXPECT_GT(records, 1U);
}

} // namespace
} // namespace redoscope::test
