#include "core/synthetic/lob/LobCompression.h"
#include "core/synthetic/lob/Locator.h"
#include "tests/core/synthetic/Scenario.h"

namespace redoscope::synthetic {
namespace {

Column blob(LobStorage storage) {
    return {.name = "DOC", .type = DataType::Blob, .lob = storage};
}

std::vector<Dba> pagesOf(std::initializer_list<Extent> extents) {
    std::vector<Dba> pages;
    for (const Extent& extent : extents) {
        for (std::uint32_t i = 0; i < extent.blocks; ++i) {
            pages.push_back(Dba{toNumber(extent.first) + i});
        }
    }
    return pages;
}

std::string inodeOf(const LobVersion& lob, LobStorage storage) {
    constexpr std::size_t headerSize = 20;
    return toHex(Bytes(encodeLocator(lob, blob(storage))).subspan(headerSize));
}

// The expected bytes are those that Oracle wrote for values of the same shape.
TEST(WriterLobs, LocatorsAreOracles) {
    EXPECT_EQ(inodeOf({.pageSize = 8132}, {.secureFile = false}), "00100900000000000000000000000000");
    EXPECT_EQ(inodeOf({}, {}), "000a4890000400000000");
    EXPECT_EQ(inodeOf({}, {.inRow = false}), "000a4090000420000000");
    EXPECT_TRUE(inodeOf({.version = 1, .content = ByteBuffer(500)}, {}).starts_with("01ff489001f9010001f401"));
    EXPECT_EQ(inodeOf({.version = 1,
                       .content = ByteBuffer(1'694'997),
                       .pages = pagesOf({{Dba{0x01C005CA}, 54}, {Dba{0x01C00601}, 157}})},
                      {}),
              "001940900013220019dd1501010201c005ca360201c006019d");
    EXPECT_TRUE(inodeOf({.version = 1, .content = ByteBuffer(3000), .compressed = ByteBuffer(28)}, {.compressed = true})
                    .starts_with("003040d280000400233180041c11000bb801001c"));
    EXPECT_EQ(
        inodeOf(
            {.version = 1, .content = ByteBuffer(100'000), .compressed = ByteBuffer(317), .pages = {Dba{0x0300032E}}},
            {.compressed = true}),
        "001d409200050010318105013d32000186a00100020300032e010186a0");
}

TEST(WriterLobs, CompressionUnitsFollowEachOther) {
    const ByteBuffer units = compressInUnits(ByteBuffer(120'000, 'x'));
    std::size_t offset = 0;
    std::size_t content = 0;
    while (offset < units.size()) {
        ASSERT_EQ(toHex(Bytes(units).subspan(offset, 5)), "deadbeef01");
        content += loadU32(&units[offset + 9], ByteOrder::Big);
        offset += loadU32(&units[offset + 17], ByteOrder::Big);
    }
    EXPECT_EQ(offset, units.size());
    EXPECT_EQ(content, 120'000U);
}

class WriterLobScenario : public testing::Test {
protected:
    void SetUp() override { SKIP_WITHOUT_SHARED_FILES(); }

    Table& createTable(LobStorage storage, TableOptions options = {}) {
        return db.createTable("APP", "T", {{"ID", DataType::Number}, blob(storage)}, {}, std::move(options));
    }

    Database db;
    Session& session = db.connect();
    const ByteBuffer twoPages = ByteBuffer(10'000, 'x');
};

TEST_F(WriterLobScenario, BlocksComeBeforeTheirRow) {
    session.insert(createTable({}), {1, twoPages});
    const SyntheticLogs logs = db.finish();
    EXPECT_EQ(dataOpcodes(logs), "11.17 11.17 26.6 26.6 11.17 11.2");
    EXPECT_EQ(logs.ledger.changes[0].lobsAfter.at(2), twoPages);
    expectReferenceRows(logs);
}

TEST_F(WriterLobScenario, ABasicFileOutOfRowLivesInItsIndex) {
    session.insert(createTable({.secureFile = false, .inRow = false}), {1, ByteBuffer(40'000, 'x')});
    EXPECT_EQ(dataOpcodes(db.finish()), "11.17 11.17 19.1 19.1 19.1 19.1 19.1 10.2 10.18 10.2 11.17 11.2");
}

TEST_F(WriterLobScenario, CachedBlocksAndHeadersAreUndone) {
    session.insert(createTable({.inRow = false, .cached = true, .headerBlock = true}), {1, "small"});
    session.rollback();
    EXPECT_EQ(dataOpcodes(db.finish()), "11.17 11.17 26.2 26.2 11.17 11.2 11.3 5.6 26.2 5.6 26.2 5.6 5.11");
}

TEST_F(WriterLobScenario, FillingAnEmptyLobIsPartOfTheInsert) {
    session.insert(createTable({}, {.fillLobsLater = true}), {1, "small"});
    session.rollback();
    const SyntheticLogs logs = db.finish();
    EXPECT_EQ(dataOpcodes(logs), "11.2 11.17 11.17 11.17 11.5 11.5 5.6 11.3 5.11");
    ASSERT_EQ(logs.ledger.changes.size(), 2U);
    EXPECT_EQ(asText(logs.ledger.changes[0].lobsAfter.at(2)), "small");
    EXPECT_EQ(logs.ledger.changes[1].operation, Operation::Delete);
}

TEST_F(WriterLobScenario, AnEditWritesOnlyThePagesThatChange) {
    const Row row = createTable({}).preload({1, twoPages});
    session.writeLob(row, "DOC", 9000, "abc");
    session.trimLob(row, "DOC", 9002);
    session.appendLob(row, "DOC", "!");
    const SyntheticLogs logs = db.finish();
    EXPECT_EQ(dataOpcodes(logs), "11.17 11.17 26.6 11.17 11.5 11.17 11.17 11.17 11.5 11.17 11.17 26.6 11.17 11.5");
    EXPECT_EQ(asText(logs.ledger.changes.back().lobsAfter.at(2)), std::string(9000, 'x') + "ab!");
    expectReferenceRows(logs);
}

} // namespace
} // namespace redoscope::synthetic
