#include "core/analysis/statistics/TransactionGrowth.h"
#include "core/analysis/statistics/TransactionLanes.h"
#include "core/analysis/statistics/TransactionOrder.h"
#include "core/analysis/statistics/TransactionPreset.h"
#include "tests/support/Pets.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

namespace redoscope::test {
namespace {

using Numbers = std::vector<std::uint32_t>;

Numbers standingOf(const TransactionGrowth& growth) {
    Numbers levels(growth.steps.size());
    std::ranges::transform(growth.steps, levels.begin(), &TransactionGrowth::Step::standing);
    return levels;
}

/// Transactions that are no more than their entries.
struct Entries {
    TransactionId add(TransactionEntry entry, Flags<TransactionFlag> flags = {}) {
        const TransactionId id = index.transactions().add({}, entry.xid);
        index.transactions().addFlags(id, flags);
        index.transactions().settle(id, entry, {}, {});
        return id;
    }

    TransactionId run(std::uint64_t first, std::uint64_t last, Outcome outcome = Outcome::Committed) {
        return add({.outcome = outcome, .firstScn = Scn{first}, .lastScn = Scn{last}});
    }

    Index index{catalogueOf({})};
};

Numbers sorted(const Index& index, const Dictionary& dictionary, TransactionOrder order) {
    Numbers places(index.transactions().settledCount());
    std::iota(places.begin(), places.end(), 0U);
    sortTransactions(places, order, index, dictionary);
    return places;
}

TEST(TransactionGrowth, FallsBackAtEachRollback) {
    Pets pets;
    pets.ann.insert(pets.table, {1, "a", 4});
    const synthetic::Savepoint outer = pets.ann.savepoint();
    pets.ann.insert(pets.table, {2, "b", 4});
    const synthetic::Savepoint inner = pets.ann.savepoint();
    pets.ann.insert(pets.table, {3, "c", 4});
    pets.ann.rollbackTo(inner);
    pets.ann.insert(pets.table, {4, "d", 4});
    pets.ann.rollbackTo(outer);
    pets.ann.insert(pets.table, {5, "e", 4});
    pets.ann.commit();
    const Mined mined(pets.db.finish());
    const TransactionId id = mined.index().transactions().settled(0);

    EXPECT_EQ(standingOf(TransactionGrowth::of(mined.index(), id, 100)), (Numbers{1, 2, 3, 2, 3, 2, 1, 2}));
    const TransactionGrowth coarse = TransactionGrowth::of(mined.index(), id, 2);
    EXPECT_EQ(standingOf(coarse), (Numbers{2, 2}));
    EXPECT_EQ(coarse.peak, 3U);
    EXPECT_EQ(coarse.steps[1].firstCompensation, ChangeId{5});
    EXPECT_EQ(coarse.stepOf(ChangeId{4}), 1U);
    EXPECT_FALSE(coarse.stepOf(ChangeId::None));
}

TEST(TransactionGrowth, DoesNotFallForAChangeFromBeforeTheLogs) {
    Pets pets;
    pets.ann.insert(pets.table, {1, "a", 4});
    pets.db.switchLog();
    pets.ann.insert(pets.table, {2, "b", 4});
    pets.ann.rollback();
    synthetic::SyntheticLogs logs = pets.db.finish();
    logs.files.erase(logs.files.begin());
    const Mined mined(logs);
    EXPECT_EQ(standingOf(TransactionGrowth::of(mined.index(), mined.index().transactions().settled(0), 100)),
              (Numbers{1, 0, 0}));
}

TEST(TransactionLanes, PacksThoseThatOverlap) {
    Entries all;
    all.run(1, 9);
    const TransactionId early = all.run(5, 12);
    all.add({.outcome = Outcome::Committed, .firstScn = Scn{12}, .lastScn = Scn{13}}, {TransactionFlag::Recursive});
    const TransactionId own = all.run(10, 20);
    const TransactionId late = all.run(15, 30);
    all.run(21, 40);
    const TransactionId open = all.run(2, 3, Outcome::Open);

    const TransactionLanes lanes = TransactionLanes::of(all.index, own, {});
    std::vector<std::pair<TransactionId, std::uint32_t>> placed(lanes.bars.size());
    std::ranges::transform(lanes.bars, placed.begin(),
                           [](const auto& bar) { return std::pair(bar.transaction, bar.lane); });
    EXPECT_EQ(placed, (decltype(placed){{own, 0}, {open, 1}, {early, 2}, {late, 2}}));
    EXPECT_EQ(lanes.bars[1].lastScn, Scn{40});
    EXPECT_EQ(TransactionLanes::of(all.index, own, {.includeRecursive = true}).concurrent, 4U);

    const TransactionLanes few = TransactionLanes::of(all.index, own, {.mostBars = 1});
    EXPECT_EQ(few.concurrent, 3U);
    ASSERT_EQ(few.bars.size(), 2U);
    EXPECT_EQ(few.bars[1].transaction, open);
    EXPECT_EQ(TransactionLanes::of(all.index, own, {.mostLanes = 2}).bars.size(), 2U);
}

TEST(TransactionOrder, SortsNumbersAndLeavesTiesInCommitOrder) {
    Entries all;
    all.add({.xid = {10, 1, 1}, .redoBytes = 5});
    all.add({.xid = {9, 2, 1}, .redoBytes = std::uint64_t{1} << 40});
    all.add({.xid = {9, 1, 7}, .redoBytes = 5});
    EXPECT_EQ(sorted(all.index, {}, {OrderKey::RedoBytes, true}), (Numbers{1, 0, 2}));
    EXPECT_EQ(sorted(all.index, {}, {OrderKey::Xid}), (Numbers{2, 1, 0}));
    EXPECT_EQ(sorted(all.index, {}, {OrderKey::End, true}), (Numbers{2, 1, 0}));
}

TEST(TransactionOrder, SortsNamesWhateverTheirCase) {
    Pets pets;
    synthetic::Table& cages = pets.db.createTable("ZOO", "CAGES", {{"ID", DataType::Number}});
    pets.insertRows(1, 1);
    for (const char* program : {"Toad", "Java"}) {
        synthetic::Session& session = pets.db.connect({.user = "BOB", .program = program});
        session.insert(cages, {1});
        session.commit();
    }
    const Mined mined(pets.db.finish());
    EXPECT_EQ(sorted(mined.index(), mined.dictionary(), {OrderKey::Program}), (Numbers{2, 0, 1}));
    EXPECT_EQ(sorted(mined.index(), mined.dictionary(), {OrderKey::Table}), (Numbers{1, 2, 0}));
}

TEST(TransactionPreset, TakesDurationsFromTheWallClock) {
    const RedoTime february = toRedoTime({2026, 2, 28, 23, 59, 30}).value();
    const auto march = [](int second) { return toRedoTime({2026, 3, 1, 0, 0, second}).value(); };
    const TransactionTable table;
    EXPECT_FALSE(matches(TransactionPreset::Long, {.firstTime = february, .lastTime = march(29)}, table));
    EXPECT_TRUE(matches(TransactionPreset::Long, {.firstTime = february, .lastTime = march(30)}, table));
    EXPECT_EQ(secondsTaken({.firstTime = march(0), .lastTime = february}), 0U);
}

} // namespace
} // namespace redoscope::test
