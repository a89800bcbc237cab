#include "core/synthetic/Database.h"
#include "tests/core/synthetic/ReferenceDecoder.h"
#include "tests/support/TestFiles.h"

namespace redoscope::synthetic {
namespace {

using namespace std::chrono_literals;

/// Two sessions at once, with a rollback of each kind and a transaction left open.
void play(Database& db, std::optional<ContainerId> container = {}) {
    using enum DataType;
    const std::vector<Column> columns{{"ID", Number}, {"NAME", Varchar2}, {"BORN", Date}, {"PHOTO", Raw}};
    Table& pets = db.createTable("ZOO", "PETS", columns, {"ID"}, {.container = container});
    Session& ann = db.connect({.user = "ANN", .container = container});
    Session& bob = db.connect({.user = "BOB", .container = container});

    const Row cat = ann.insert(pets, {1, "Tom", CivilTime{2020, 2, 29}, ByteBuffer(1500, 0xAB)});
    const Row dog = bob.insert(pets, {2, std::nullopt, CivilTime{2019, 1, 1}});
    const Savepoint savepoint = ann.savepoint();
    ann.update(cat, {{"NAME", "Thomas"}, {"PHOTO", std::nullopt}});
    ann.insert(pets, {3});
    ann.rollbackTo(savepoint);
    ann.insert(pets, {4, "Nemo"});
    db.advanceTime(90s);
    ann.commit();
    for (int i = 0; i < 30; ++i) {
        bob.update(dog, {{"ID", 100 + i}, {"PHOTO", ByteBuffer(std::size_t{7} * i, 1)}});
    }
    bob.remove(cat);
    bob.rollback();
    ann.remove(cat);
}

class WriterLayout : public testing::TestWithParam<Layout> {};

TEST_P(WriterLayout, ReferenceDecoderAgrees) {
    SKIP_WITHOUT_SHARED_FILES();
    Database db({.layout = GetParam(),
                 .supplementalLogging = SupplementalLogging::PrimaryKey,
                 .firstScn = Scn{0x58E'FFFFFFE0},
                 .undoBlockBytes = 2000});
    play(db);
    expectReferenceRows(db.finish());
}

INSTANTIATE_TEST_SUITE_P(, WriterLayout,
                         testing::Values(Layout{Release::Oracle10, ByteOrder::Big, 1024},
                                         Layout{Release::Oracle11, ByteOrder::Little, 512, false},
                                         Layout{Release::Oracle11, ByteOrder::Big, 512, true, true, 2},
                                         Layout{Release::Oracle12R1, ByteOrder::Little, 4096, true, false},
                                         Layout{Release::Oracle12R2, ByteOrder::Big, 4096, true, true, 3},
                                         Layout{Release::Oracle19, ByteOrder::Little, 512, true, true, 4},
                                         Layout{Release::Oracle23, ByteOrder::Little, 1024}),
                         [](const auto& test) {
                             return std::to_string(test.index) + "_Oracle" +
                                    std::to_string(toNumber(test.param.release) >> 24);
                         });

TEST(WriterLogs, PluggableDatabasesReuseIds) {
    SKIP_WITHOUT_SHARED_FILES();
    Database db({.pluggableDatabases = {"PDB1", "PDB2"}, .firstScn = Scn{0x9000'00000000}});
    play(db, ContainerId{3});
    play(db, ContainerId{4});
    const SyntheticLogs logs = db.finish();
    EXPECT_EQ(logs.schema.tables[0].objectId, logs.schema.tables[1].objectId);
    EXPECT_EQ(logs.ledger.transactions[0].xid, logs.ledger.transactions[3].xid);
    expectReferenceRows(logs);
}

TEST(WriterLogs, OnlineLogsEndInStaleBlocks) {
    SKIP_WITHOUT_SHARED_FILES();
    Database db({.groups = 4, .onlineLogs = OnlineLogs::All});
    db.switchLog();
    play(db);
    const SyntheticLogs logs = db.finish();

    std::vector<LogState> states;
    states.reserve(logs.files.size());
    for (const LogFile& file : logs.files) {
        states.push_back(file.state);
    }
    using enum LogState;
    ASSERT_EQ(states, (std::vector{Archived, Switched, Current, NeverUsed, NeverUsed}));
    const LogFile& current = logs.files[2];
    const std::size_t lastSequenceOffset = current.bytes.size() - 512 + 8;
    EXPECT_EQ(loadU32(&current.bytes[lastSequenceOffset], ByteOrder::Little), current.sequence - 4);
    expectReferenceRows(logs);
}

TEST(WriterLogs, AFullLogSwitchesByItself) {
    Database db({.logBlocks = 20});
    play(db);
    const SyntheticLogs logs = db.finish();
    ASSERT_GT(logs.files.size(), 3U);
    for (const LogFile& file : logs.files) {
        EXPECT_LE(file.bytes.size(), 20U * 512);
    }
    for (const LedgerChange& change : logs.ledger.changes) {
        const LogFile& file = logs.files.at(change.at.sequence - logs.files.front().sequence);
        EXPECT_TRUE(file.firstScn <= change.at.scn && change.at.scn < file.nextScn);
    }
}

// refdecode.py does not open these logs.
TEST(WriterLogs, OldReleasesHaveShortHeaders) {
    constexpr std::size_t blockSize = 512;
    constexpr auto order = ByteOrder::Big;
    for (const Release release : {Release::Oracle8i, Release::Oracle9i}) {
        Database db({.layout = {release, order}});
        play(db);
        const SyntheticLogs logs = db.finish();
        const ByteBuffer& file = logs.files.front().bytes;
        EXPECT_EQ(loadU32(&file[4], order), blockSize);
        EXPECT_EQ(loadU32(&file[8], order), file.size() / blockSize - 1);
        EXPECT_EQ(loadU32(&file[blockSize + 20], order), toNumber(release));

        const std::uint8_t* const block = &file[2 * blockSize];
        const Stamp& first = logs.ledger.changes.front().at;
        EXPECT_EQ(loadU32(block, order), first.sequence);
        EXPECT_EQ(loadU32(block + 4, order), 2U);
        EXPECT_EQ(loadU32(block + 8, order), toNumber(first.time));
        ASSERT_EQ(loadU16(block + 12, order), 16);
        const std::uint8_t* const record = block + 16;
        EXPECT_EQ(record[5], release == Release::Oracle9i ? 1 : 0);
        EXPECT_EQ(loadU32(record + 8, order), toNumber(first.scn));
        EXPECT_EQ(toHex({record + 12, 2}), "0502");
    }
}

TEST(WriterLogs, TheSeedDecidesTheBytes) {
    const auto bytesFor = [](std::uint64_t seed) {
        Database db({.seed = seed});
        play(db);
        return db.finish().files.front().bytes;
    };
    EXPECT_TRUE(bytesFor(7) == bytesFor(7));
    EXPECT_FALSE(bytesFor(7) == bytesFor(8));
}

TEST(WriterLogs, ImpossibleOptionsAreRefused) {
    EXPECT_THROW(Database({.layout = {.blockSize = 2048}}), std::invalid_argument);
    EXPECT_THROW(Database({.layout = {Release::Oracle11}, .pluggableDatabases = {"PDB1"}}), std::invalid_argument);
    EXPECT_THROW(Database({.inMemoryUndo = true}), std::invalid_argument);
}

} // namespace
} // namespace redoscope::synthetic
