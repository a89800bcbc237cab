#include "core/analysis/statistics/RedoVolume.h"

#include "core/analysis/filter/RecordWalk.h"
#include "core/synthetic/Sample.h"
#include "tests/support/Mined.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

namespace redoscope::test {
namespace {

RedoVolume volumeOf(const Mined& mined, std::string_view filter = {}) {
    return measureRedo({mined.index(), mined.dictionary(), {.filter = *Filter::parse(filter)}});
}

VolumeShare shareOf(const RedoVolume& volume, Breakdown breakdown, const std::string& name) {
    const auto& shares = volume.shares.at(breakdown);
    const auto found = std::ranges::find(shares, name, &VolumeShare::name);
    return found != shares.end() ? *found : throw std::logic_error("no share is called " + name);
}

void expectEveryByteOnce(const Mined& mined) {
    std::uint64_t bytes = 0;
    walkRecords(mined.index().catalogue(), {}, [&](const LogFile&, const Record& record, RedoTime) {
        bytes += record.bytes().size();
        return true;
    });
    const RedoVolume volume = volumeOf(mined);
    EXPECT_EQ(volume.total.bytes, bytes);
    EXPECT_GT(volume.logBytes, bytes);
    for (const auto& [breakdown, shares] : volume.shares) {
        const auto add = [](std::uint64_t sum, const VolumeShare& share) { return sum + share.volume.bytes; };
        EXPECT_EQ(std::accumulate(shares.begin(), shares.end(), std::uint64_t{0}, add),
                  breakdown == Breakdown::Index ? volume.total.indexBytes : bytes);
    }
}

TEST(RedoVolume, EveryByteOfTheSampleCountsOnceInEachBreakdown) {
    expectEveryByteOnce(Mined(synthetic::makeSample()));
}

TEST(RedoVolume, EveryByteOfRealLogsCountsOnce) {
    SKIP_WITHOUT_SHARED_FILES();
    expectEveryByteOnce(Mined(Catalogue::open({sharedPath("real/oracle-23")})));
}

TEST(RedoVolume, FewWideRowsOutweighManyNarrowOnes) {
    Pets pets;
    synthetic::Table& notes = pets.db.createTable("ZOO", "NOTES", {{"TEXT", DataType::Varchar2}});
    synthetic::Session& bob = pets.db.connect({.user = "BOB", .program = "loader"});
    pets.insertRows(1, 10);
    pets.db.advanceTime(std::chrono::minutes(5));
    for (int row = 0; row < 4; ++row) {
        bob.insert(notes, {std::string(3900, 'x')});
    }
    bob.commit();
    const RedoVolume volume = volumeOf(Mined(pets.db.finish()));

    const VolumeShare& top = volume.shares.at(Breakdown::Table).front();
    EXPECT_EQ(top.name, "ZOO.NOTES");
    EXPECT_EQ(top.volume.changes, 4U);
    EXPECT_GT(top.volume.bytes, 4U * 3900);
    EXPECT_EQ(top.volume.indexBytes, 0U);
    EXPECT_EQ(shareOf(volume, Breakdown::User, "BOB").volume.bytes, top.volume.bytes);
    EXPECT_EQ(shareOf(volume, Breakdown::Program, "loader").volume.bytes, top.volume.bytes);
    EXPECT_EQ(shareOf(volume, Breakdown::Minute, "2026-03-09 08:05").volume.bytes, top.volume.bytes);
    EXPECT_EQ(shareOf(volume, Breakdown::Opcode, "11.2").volume.vectors, 14U);

    ASSERT_EQ(volume.shares.at(Breakdown::Index).size(), 1U);
    const VolumeShare& index = volume.shares.at(Breakdown::Index).front();
    EXPECT_EQ(index.detail.english(), "ZOO.PETS");
    EXPECT_EQ(index.volume.vectors, 20U);
    EXPECT_EQ(shareOf(volume, Breakdown::Table, "ZOO.PETS").volume.indexBytes, index.volume.bytes);
}

TEST(RedoVolume, TheFilterOfAShareSelectsJustThatShare) {
    const Mined mined(synthetic::makeSample());
    const RedoVolume volume = volumeOf(mined);
    for (const Breakdown breakdown : {Breakdown::Table, Breakdown::User, Breakdown::Shape}) {
        for (const VolumeShare& share : std::span(volume.shares.at(breakdown)).first(3)) {
            EXPECT_EQ(volumeOf(mined, share.condition).total.changes, share.volume.changes) << share.condition;
        }
    }
    // The sample has several strands, so its records are not in order.
    for (const VolumeShare& index : volume.shares.at(Breakdown::Index)) {
        EXPECT_EQ(shareOf(volume, Breakdown::Table, index.detail.english()).volume.indexBytes, index.volume.bytes);
    }
    const VolumeShare paid = shareOf(volume, Breakdown::Shape, "UPDATE SHOP.ORDERS set STATUS, TOTAL, PAYMENT_REF");
    EXPECT_EQ(volumeOf(mined, paid.condition).total.bytes, paid.volume.bytes);
    EXPECT_EQ(shareOf(volume, Breakdown::Opcode, "5.4").condition, "");
}

TEST(RedoVolume, RowsOfAnArrayInsertShareItsBytes) {
    Pets pets({}, {});
    pets.ann.insertMany(pets.table, {{1, "a", 4}, {2, "b", 4}, {3, "c", 4}, {4, "d", 4}});
    pets.ann.commit();
    const Mined mined(pets.db.finish());
    const auto all = static_cast<double>(volumeOf(mined, "table = 'PETS'").total.bytes);
    EXPECT_NEAR(static_cast<double>(volumeOf(mined, "new.ID = 2").total.bytes), all / 4, 8);
}

} // namespace

} // namespace redoscope::test
