#include "core/analysis/statistics/ActivityProfile.h"

#include "core/analysis/statistics/SwitchMap.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gtest/gtest.h>

#include <cmath>

namespace redoscope::test {
namespace {

using namespace std::chrono_literals;

AxisSpan secondOf(RedoTime time) {
    const auto begin = static_cast<double>(wallClockSeconds(time));
    return {begin, begin + 1};
}

std::uint64_t redoInLogs(const Catalogue& catalogue) {
    std::uint64_t bytes = 0;
    for (const LogFile& log : catalogue.logs()) {
        if (catalogue.role(log.id) == LogRole::Read) {
            bytes += std::uint64_t{findEndOfRedo(log) - firstRedoBlock} * log.layout.blockSize;
        }
    }
    return bytes;
}

TEST(ActivitySeries, SumsHalfOpenSpansWhateverTheOrder) {
    ActivitySeries series;
    for (const auto& [position, amount] : {std::pair(5.0, 1U), {5.0, 2U}, {1.0, 10U}, {9.0, 100U}, {5.0, 4U}}) {
        series.add(position, amount);
    }
    series.seal();
    EXPECT_EQ(series.sum({1, 5}), 10U);
    EXPECT_EQ(series.sum({5, 9}), 7U);
    EXPECT_EQ(series.sum({10, 20}), 0U);
    EXPECT_EQ(series.total(), 117U);
}

TEST(ActivityProfile, PutsEveryBlockOfEveryThreadInItsSecond) {
    Pets pets({.threads = 2});
    synthetic::Session& bob = pets.db.connect({.user = "BOB", .thread = 2});
    pets.insertRows(1, 1);
    pets.db.advanceTime(1min);
    const RedoTime busy = pets.db.now();
    pets.insertRows(2, 101);
    pets.db.switchLog();
    pets.db.advanceTime(1min);
    const RedoTime late = pets.db.now();
    bob.insert(pets.table, {200, "a", 4});
    const synthetic::Savepoint savepoint = bob.savepoint();
    bob.insert(pets.table, {201, "b", 4});
    bob.rollbackTo(savepoint);
    bob.insert(pets.table, {202, "c", 4});
    bob.rollback();
    const Mined mined(pets.db.finish());

    const ActivityProfile profile = ActivityProfile::of(mined.index(), {});
    EXPECT_EQ(profile.redoBytes.total(), redoInLogs(mined.index().catalogue()));
    EXPECT_GT(profile.redoBytes.sum(secondOf(busy)), profile.redoBytes.total() * 9 / 10);
    EXPECT_GT(profile.redoBytes.sum(secondOf(late)), 0U);
    EXPECT_EQ(profile.commits.sum(secondOf(busy)), 100U);
    EXPECT_EQ(profile.commits.total(), 101U);
    EXPECT_EQ(profile.rollbacks.sum(secondOf(late)), 1U);
    EXPECT_EQ(profile.partialRollbacks.sum(secondOf(late)), 1U);
}

TEST(ActivityProfile, CountsAllRedoOfRealLogs) {
    SKIP_WITHOUT_SHARED_FILES();
    const Mined mined(Catalogue::open({sharedPath("real/oracle-23")}));
    const Catalogue& catalogue = mined.index().catalogue();
    for (const auto kind : {ActivityAxis::Kind::Time, ActivityAxis::Kind::Scn}) {
        const ActivityProfile profile = ActivityProfile::of(mined.index(), ActivityAxis::of(kind, catalogue));
        EXPECT_EQ(profile.redoBytes.total(), redoInLogs(catalogue));
        EXPECT_GT(profile.commits.total(), 0U);
    }
}

TEST(ActivityProfile, LeavesOutWhatAResetlogsAbandoned) {
    Pets pets;
    pets.insertRows(1, 1);
    pets.db.createRestorePoint();
    pets.db.advanceTime(1min);
    pets.insertRows(2, 200);
    pets.db.resetLogs(synthetic::ResetTo::RestorePoint);
    pets.insertRows(2, 2);
    const Mined mined(pets.db.finish());
    const ActivityProfile profile = ActivityProfile::of(mined.index(), {});
    EXPECT_EQ(profile.commits.total(), 2U);
    EXPECT_LT(profile.redoBytes.total(), redoInLogs(mined.index().catalogue()) / 10);
}

TEST(ActivityProfile, MarksWhereAFileIsCutShort) {
    Pets pets;
    for (int id = 1; id <= 40; ++id) {
        pets.db.advanceTime(1min);
        pets.insertRows(id, id);
    }
    pets.db.switchLog();
    synthetic::SyntheticLogs logs = pets.db.finish();
    logs.files.front().bytes.resize(logs.files.front().bytes.size() / 1024 * 512);
    const Mined mined(logs);
    const ActivityProfile profile = ActivityProfile::of(mined.index(), {});
    ASSERT_FALSE(profile.marks.empty());
    const double begin = secondOf(mined.index().catalogue().logs().front().header.firstTime).begin;
    EXPECT_NEAR(profile.marks.front().position - begin, 20 * 60, 3 * 60);
    EXPECT_FALSE(profile.marks.front().isDdl());
}

TEST(ActivityAxis, CarriesARangeToTheOtherAxis) {
    Column<ClockTick> clock;
    const auto at = [](int second) { return toRedoTime({2026, 3, 9, 12, 0, second}).value(); };
    clock.append({Scn{100}, at(0)});
    clock.append({Scn{150}, at(10)});
    clock.append({Scn{300}, at(20)});
    const ActivityAxis byTime;
    const ActivityAxis byScn{ActivityAxis::Kind::Scn};
    const double noon = secondOf(at(0)).begin;

    const RedoRange times = byTime.rangeOf({noon + 5.5, noon + 15});
    EXPECT_EQ(times, (RedoRange{.firstTime = at(5), .lastTime = at(14)}));
    EXPECT_EQ(byTime.spanOf(times, clock), (AxisSpan{noon + 5, noon + 15}));
    EXPECT_EQ(byScn.spanOf(times, clock), (AxisSpan{150, 300}));

    const RedoRange scns = byScn.rangeOf({120, 300});
    EXPECT_EQ(scns, (RedoRange{Scn{120}, Scn{299}}));
    EXPECT_EQ(byTime.spanOf(scns, clock), (AxisSpan{noon, noon + 11}));
    EXPECT_TRUE(std::isinf(byTime.spanOf({.firstScn = Scn{120}}, clock).end));
}

TEST(SwitchMap, KeepsQuietDaysButNotQuietYears) {
    synthetic::Database db;
    const std::int64_t start = wallClockSeconds(db.now());
    db.advanceTime(std::chrono::seconds(86'400 - start % 86'400) + 48h + 3h);
    db.switchLog();
    db.advanceTime(59min);
    db.switchLog();
    db.advanceTime(24h * 400);
    db.switchLog();
    const SwitchMap map = SwitchMap::of(catalogueOf(db.finish().files));
    ASSERT_EQ(map.days.size(), 5U);
    EXPECT_EQ(map.days[1].total().switches, 0U);
    EXPECT_EQ(map.days[3].hours[3].switches, 2U);
    EXPECT_EQ(map.days[4].midnight - map.days[3].midnight, 400 * 86'400);
    EXPECT_EQ(map.peak, 2U);
}

} // namespace
} // namespace redoscope::test
