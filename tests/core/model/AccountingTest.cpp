// Every vector is decoded, known to hold no row data, or counted as not decoded.

#include "core/analysis/filter/RecordWalk.h"
#include "core/analysis/inspect/RecordInspector.h"
#include "core/output/script/LogMinerText.h"
#include "core/redo/vectors/Opcodes.h"
#include "core/synthetic/RandomWorkload.h"
#include "tests/support/Pets.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>

namespace redoscope::test {
namespace {

using testing::HasSubstr;
constexpr auto off = synthetic::SupplementalLogging::Off;

/// Changes a byte in the first vector with that opcode. The log must have no checksums.
void patchVector(synthetic::LogFile& file, Opcode opcode, std::uint32_t offset, std::uint8_t value) {
    walkRecords(catalogueOf({file}), {}, [&](const LogFile& log, const Record& record, RedoTime) {
        const auto vector = std::ranges::find(record.vectors(), opcode, &Vector::opcode);
        if (vector != record.vectors().end()) {
            const auto start = static_cast<std::uint32_t>(vector->bytes.data() - record.bytes().data());
            file.bytes.at(log.layout.fileRanges(record.position(), start + offset, 1).front().offset) = value;
        }
        return vector == record.vectors().end();
    });
}

synthetic::SyntheticLogs twoInserts() {
    Pets pets({.layout = {.checksums = false}});
    pets.insertRows(1, 2);
    return pets.db.finish();
}

TEST(Accounting, AnUnknownRowOpcodeMarksItsTransactionOnly) {
    auto logs = twoInserts();
    patchVector(logs.files[0], {11, 2}, 1, 26);
    Mined mined(logs);
    ASSERT_EQ(mined.problemCodes(), "unknown_opcode");
    const Problem problem = mined.index().problems()[0];
    EXPECT_THAT(problem.message(), HasSubstr("block 2: vector 11.26 of object"));
    EXPECT_TRUE(problem.record);
    EXPECT_EQ(storyOf(mined.changes()), "UNSUPPORTED, INSERT 2");
    EXPECT_EQ(redoSql(mined.changes()[0]), "Unsupported");
    EXPECT_TRUE(mined.transactions()[0].isIncomplete());
    EXPECT_FALSE(mined.transactions()[1].isIncomplete());
}

TEST(Accounting, AnUnknownLayerIsAProblemButAnUnknownMarkerIsNot) {
    auto logs = twoInserts();
    patchVector(logs.files[0], {24, 4}, 1, 99);
    EXPECT_EQ(Mined(logs).problemCodes(), "");
    patchVector(logs.files[0], {24, 99}, 0, 99);
    EXPECT_EQ(Mined(logs).problemCodes(), "unknown_opcode");
    EXPECT_STREQ(opcodeName({24, 99}).english(), "LogMiner marker");
    EXPECT_STREQ(opcodeName({11, 2}).english(), "insert row piece");
}

TEST(Accounting, AMissingFieldIsAShortField) {
    const auto labelOf = [](const FieldNode& node) { return node.label.english(); };
    auto logs = twoInserts();
    FieldTree tree = inspectRecord(catalogueOf(logs.files), {LogId{}, 2, 16}, {}).value();
    const auto vector = std::ranges::find(tree.nodes, "Vector 11.2", labelOf);
    const auto header = std::ranges::find(vector->children, "Row header (KDO)", labelOf);
    patchVector(logs.files[0], {11, 2}, header->offset - vector->offset + 18, 200); // The column count.
    EXPECT_EQ(Mined(logs).problemCodes(), "short_field");

    tree = inspectRecord(catalogueOf(logs.files), {LogId{}, 2, 16}, {}).value();
    const auto& fields = std::ranges::find(tree.nodes, "Vector 11.2", labelOf)->children;
    EXPECT_EQ(std::ranges::count(fields, FieldRole::Fault, &FieldNode::role), 1);
}

TEST(Accounting, EncryptedRedoIsCountedAndMarksItsTransaction) {
    Pets pets;
    synthetic::Table& secrets = pets.db.createTable("ZOO", "SECRETS", {{"ID"}}, {}, {.encrypted = true});
    synthetic::Session& bob = pets.db.connect({.user = "BOB"});
    pets.insertRows(1, 1);
    pets.ann.insert(pets.table, {2});
    bob.insert(secrets, {1});
    bob.insert(secrets, {2});
    bob.commit();
    pets.ann.commit();
    pets.insertRows(3, 3);

    const Mined mined(pets.db.finish());
    ASSERT_EQ(mined.problemCodes(), "encrypted");
    EXPECT_EQ(mined.index().problems()[0].occurrences, 2U);
    std::vector<bool> incomplete;
    std::ranges::transform(mined.transactions(), std::back_inserter(incomplete), &TransactionEntry::isIncomplete);
    EXPECT_THAT(incomplete, testing::ElementsAre(false, false, true, false));
}

TEST(Accounting, AnUnloggedLoadIsReported) {
    Pets pets({}, {});
    pets.ann.directLoad(pets.table, {{1}, {2}}, synthetic::LoadLogging::NoLogging);
    pets.ann.commit();
    const Mined mined(pets.db.finish());
    EXPECT_EQ(mined.problemCodes(), "nologging");
    EXPECT_TRUE(mined.transactions().at(0).isIncomplete());
}

TEST(Accounting, WhatOnlySupplementalLoggingWouldTellIsMarked) {
    const auto problemsOf = [](synthetic::TableOptions options) {
        synthetic::Database db({.supplementalLogging = off});
        synthetic::Table& table = db.createTable(
            "ZOO", "T", {{"ID"}, {"A", DataType::Varchar2}, {"B", DataType::Varchar2}}, {"ID"}, std::move(options));
        synthetic::Session& ann = db.connect();
        const synthetic::Row row = ann.insert(table, {1, std::string(20, 'a'), std::string(20, 'b')});
        ann.update(row, {{"B", std::string(20, 'c')}});
        ann.commit();
        return Mined(db.finish()).problemCodes();
    };
    EXPECT_EQ(problemsOf({}), "");
    EXPECT_EQ(problemsOf({.pieceBytes = 40}), "unknown_columns");
    EXPECT_THAT(problemsOf({.compressed = true}), HasSubstr("compressed_row"));
    EXPECT_THAT(problemsOf({.indexOrganized = true}), HasSubstr("index_organized"));
}

TEST(Accounting, WithoutSupplementalLoggingPiecesAreJoinedByTheirLinks) {
    synthetic::Database db({.supplementalLogging = off});
    synthetic::Table& notes = db.createTable("ZOO", "NOTES", {{"ID"}, {"TEXT", DataType::Varchar2}}, {},
                                             {.pieceBytes = 64, .cutColumns = true});
    synthetic::Session& ann = db.connect();
    ann.remove(ann.insert(notes, {1, std::string(200, 'a')}));
    const synthetic::Row row = ann.insert(notes, {2, "short"});
    const auto rowId = row.rowId();
    ann.update(row, {{"TEXT", "moved"}}, {.movement = synthetic::Movement::MoveLastPiece});
    ann.update(row, {{"TEXT", "again"}}, {.movement = synthetic::Movement::MoveLastPiece});
    ann.update(row, {{"TEXT", "home"}}, {.movement = synthetic::Movement::Rebuild});
    ann.commit();

    Mined mined(db.finish());
    const auto changes = mined.changes();
    ASSERT_EQ(storyOf(changes), "INSERT 1, DELETE 1, INSERT 2, UPDATE 2, UPDATE 2, UPDATE 2");
    EXPECT_EQ(mined.problemCodes(), "");
    EXPECT_EQ(changes[0].columns.at(1).after.value.text, std::string(200, 'a'));
    EXPECT_EQ(changes[1].columns.at(1).before.value.text, std::string(200, 'a'));
    EXPECT_EQ(changes[4].columns.at(1).before.value.text + '>' + changes[4].columns.at(1).after.value.text,
              "moved>again");
    for (std::size_t i = 2; i < changes.size(); ++i) {
        EXPECT_EQ(changes[i].raw.rowId, rowId);
    }
}

TEST(Accounting, LocksAreListedOnlyWhenAskedFor) {
    Pets pets;
    const synthetic::Row row = pets.table.preload({1, "Tom"});
    pets.ann.lock(row);
    pets.ann.commit();
    const std::string rowId = toString(row.rowId().value());
    Mined mined(pets.db.finish());
    EXPECT_TRUE(mined.changes().empty());
    EXPECT_EQ(mined.transactions().at(0).changes, 0U);
    EXPECT_EQ(redoSql(mined.changes({.includeLocks = true}).at(0)),
              "select * from \"ZOO\".\"PETS\" where ROWID = '" + rowId + "' for update;");
}

void expectNested(const FieldNode& node) {
    std::uint32_t end = node.offset;
    for (const FieldNode& child : node.children) {
        EXPECT_GE(child.offset, child.length > 0 ? end : node.offset) << child.label.english();
        end = child.length > 0 ? child.offset + child.length : end;
        EXPECT_NE(child.role, FieldRole::Fault) << child.value.english();
        expectNested(child);
    }
    EXPECT_LE(end, node.offset + node.length) << node.label.english();
}

TEST(Inspector, FieldsNestWithoutOverlapAndAgreeWithTheChanges) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Mined mined(synthetic::runRandomWorkload({.seed = seed, .supplementalLogging = true, .splitUndo = false}));
        const Catalogue& catalogue = mined.index().catalogue();
        walkRecords(catalogue, {}, [&](const LogFile& log, const Record& record, RedoTime) {
            std::ranges::for_each(inspectRecord(record, log, mined.dictionary()).nodes, expectNested);
            return !testing::Test::HasFailure();
        });
        for (const NamedChange& change : mined.where("operation in ('INSERT', 'UPDATE') and not rollback")) {
            const ChangeEntry& entry = change.raw.entry;
            if (mined.index().changes().parts(change.raw.id).size() > 1) {
                continue;
            }
            const FieldTree tree = inspectRecord(catalogue, entry.position, mined.dictionary()).value();
            for (const FieldNode& node : tree.vectorNode(entry.vectors.data)->children) {
                if (node.role == FieldRole::NewValue && node.row == entry.row) {
                    ASSERT_NE(findColumn(change.raw.after, node.column), nullptr) << node.label.english();
                    EXPECT_EQ(toBuffer(Bytes(tree.bytes).subspan(node.offset, node.length)),
                              findColumn(change.raw.after, node.column)->bytes);
                }
            }
        }
    }
}

/// Most useful under the sanitizers. Without checksums, the damage reaches every decoder.
TEST(Accounting, RandomDamageIsSurvivedAndEachFaultMarksItsTransaction) {
    const char* wanted = std::getenv("REDOSCOPE_SEEDS");
    std::size_t faulty = 0;
    for (std::uint64_t seed = 1; seed <= (wanted != nullptr ? std::stoull(wanted) : 40); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        auto logs =
            synthetic::runRandomWorkload({.seed = seed, .steps = 80, .layout = synthetic::Layout{.checksums = false}});
        std::mt19937_64 random(seed);
        for (synthetic::LogFile& file : logs.files) {
            for (std::size_t hit = 0; hit < file.bytes.size() / 400 && file.bytes.size() > 1024; ++hit) {
                file.bytes[1024 + random() % (file.bytes.size() - 1024)] ^=
                    static_cast<std::uint8_t>(1U << random() % 8);
            }
        }
        Mined mined(logs);
        for (const NamedChange& change : mined.changes({.includeLocks = true})) {
            EXPECT_FALSE(redoSql(change).empty());
            const ChangeEntry& entry = change.raw.entry;
            if (entry.fault != NotDecoded::No && !entry.isUndone() && entry.transaction != TransactionId::None) {
                ++faulty;
                EXPECT_TRUE(mined.index().transactions()[entry.transaction].isIncomplete());
            }
        }
        mined.script({.direction = ScriptDirection::Undo, .includeOpen = true, .includeIncomplete = true});
        walkRecords(mined.index().catalogue(), {}, [&](const LogFile& log, const Record& record, RedoTime) {
            return !inspectRecord(record, log, mined.dictionary()).nodes.empty();
        });
    }
    EXPECT_GT(faulty, 0U);
}

} // namespace
} // namespace redoscope::test
