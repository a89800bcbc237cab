#include "core/session/follow/Follower.h"

#include "core/session/follow/FollowProblems.h"
#include "core/synthetic/RandomWorkload.h"
#include "tests/support/IndexText.h"
#include "tests/support/LiveLogs.h"
#include "tests/support/Pets.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

/// Three rows in each log, from 1.
synthetic::SyntheticLogs logsOfThreeRows(int count) {
    Pets zoo;
    for (int log = 0; log < count; ++log) {
        if (log > 0) {
            zoo.db.switchLog();
        }
        zoo.insertRows(3 * log + 1, 3 * log + 3);
    }
    return zoo.db.finish();
}

class FollowerTest : public testing::Test {
protected:
    Follower& start(FollowClock::duration patience = 1h, LogByThread needed = {}) {
        return m_follower.emplace(FollowOptions{
            .paths = {folder.path()}, .indexing = {.threads = 2}, .patience = patience, .needed = std::move(needed)});
    }

    std::size_t poll() { return m_follower->poll().finished.size(); }
    std::string codes() const { return codesOf(m_follower->problems()); }
    void put(const synthetic::LogFile& file) const { folder.write(file.name, file.bytes); }

    TemporaryFolder folder;

private:
    std::optional<Follower> m_follower;
};

TEST(Following, EndsWithTheIndexThatOneReadingGives) {
    bool anyRac = false;
    for (std::uint64_t seed = 5; seed <= 12; ++seed) {
        SCOPED_TRACE(seed);
        const auto logs = synthetic::runRandomWorkload({.seed = seed, .steps = 120, .onlineLogs = false});
        const Mined expected(logs);
        anyRac = anyRac || expected.index().catalogue().threads().size() > 1;

        const TemporaryFolder folder;
        LiveLogs live(logs, folder.path());
        Follower follower({.paths = {folder.path()},
                           .indexing = {.indexOrganized = indexOrganizedTables(expected.dictionary()),
                                        .threads = 2,
                                        .stretchSize = 4096},
                           .patience = 1h});
        // An index that somebody holds is copied at a log switch, and otherwise emptied.
        std::shared_ptr<const Index> held;
        std::size_t finishedEarly = 0;
        for (std::size_t step = 0; !live.isOver(); ++step) {
            live.advance(1 + (step * seed) % 23);
            finishedEarly += follower.poll().finished.size();
            held = seed % 2 == 0 ? follower.index() : nullptr;
        }
        follower.finish();
        EXPECT_GT(finishedEarly, 0U);
        EXPECT_EQ(codesOf(follower.problems()), expected.problemCodes());
        ASSERT_EQ(textOf(*follower.index(), expected.dictionary()), textOf(expected.index(), expected.dictionary()));
    }
    EXPECT_TRUE(anyRac);
}

TEST(Following, ReadsRealLogsAsTheyAreWritten) {
    SKIP_WITHOUT_SHARED_FILES();
    const Mined expected(Catalogue::open(std::vector{sharedPath("real/oracle-23")}));
    synthetic::SyntheticLogs logs;
    for (const ThreadLogs::Entry& entry : expected.index().catalogue().threads().front().entries) {
        const LogFile& log = expected.index().catalogue().log(entry.log);
        const std::string bytes = readFile(log.name());
        logs.files.push_back({.name = std::to_string(log.header.sequence) + ".arc",
                              .bytes = {bytes.begin(), bytes.end()},
                              .sequence = log.header.sequence});
    }
    const TemporaryFolder folder;
    LiveLogs live(logs, folder.path());
    Follower follower({.paths = {folder.path()}, .patience = 1h});
    std::size_t fromOpenLog = 0;
    while (!live.isOver()) {
        live.advance(37);
        const std::size_t finished = follower.poll().finished.size();
        fromOpenLog += follower.index()->catalogue().logs().back().state == LogState::Open ? finished : 0;
    }
    EXPECT_EQ(fromOpenLog, follower.index()->transactions().settledCount());
    follower.finish();
    EXPECT_EQ(textOf(*follower.index(), {}), textOf(expected.index(), {}));
}

TEST_F(FollowerTest, APollReadsOnlyWhatIsNew) {
    Pets zoo;
    zoo.insertRows(1, 1500);
    zoo.db.switchLog();
    zoo.insertRows(1501, 3000);
    const auto logs = zoo.db.finish();
    const std::size_t size = logs.files[1].bytes.size();
    LiveLogs live(logs, folder.path());
    live.finishLog();
    live.advance(0);
    live.advance(size / 512 - 22);
    start();
    std::uint64_t before = bytesRead();
    EXPECT_GT(poll(), 2900U);
    EXPECT_GT(bytesRead() - before, size);
    poll();

    live.writeRestOfLog();
    before = bytesRead();
    EXPECT_GT(poll(), 0U);
    EXPECT_LT(bytesRead() - before, size / 10);

    live.finishLog(); // Archiving it brings nothing new.
    before = bytesRead();
    EXPECT_EQ(poll(), 0U);
    EXPECT_LT(bytesRead() - before, size / 10);
}

TEST_F(FollowerTest, WaitsForAFileThatIsBeingCopied) {
    const auto logs = logsOfThreeRows(3);
    const synthetic::LogFile& slow = logs.files[1];
    put(logs.files[0]);
    put(logs.files[2]);
    Follower& follower = start();
    EXPECT_EQ(poll(), 3U);
    for (const std::size_t size : {std::size_t{0}, std::size_t{700}, slow.bytes.size() - 512}) {
        folder.write(slow.name, Bytes(slow.bytes).first(size));
        EXPECT_EQ(poll(), 0U);
    }
    fs::resize_file(folder.path(slow.name), slow.bytes.size()); // Some programs set the size first.
    EXPECT_EQ(poll(), 0U);
    const std::uint64_t revision = follower.logs().revision();
    LiveLogs::writeAt(folder.path(slow.name), slow.bytes.size(), hex("00"));
    EXPECT_EQ(poll(), 0U);
    EXPECT_GT(follower.logs().revision(), revision); // Which keeps a run from counting as idle.
    put(slow);
    EXPECT_EQ(poll(), 6U);
    EXPECT_EQ(codes(), "");
    EXPECT_EQ(follower.needed().at(1).sequence, 103U);
}

TEST_F(FollowerTest, GivesUpOnAMissingLogAndSaysWhenItComesTooLate) {
    const auto logs = logsOfThreeRows(3);
    put(logs.files[0]);
    put(logs.files[2]);
    start(0s);
    EXPECT_EQ(poll(), 6U);
    EXPECT_EQ(codes(), "gap");
    put(logs.files[1]);
    EXPECT_EQ(poll(), 0U);
    EXPECT_EQ(codes(), "gap late_log");
}

TEST_F(FollowerTest, AnOnlineLogThatIsOverwrittenUnreadIsAGap) {
    Pets zoo;
    synthetic::Session& bob = zoo.db.connect();
    bob.insert(zoo.table, {100, "slow", 4});
    zoo.insertRows(1, 20);
    zoo.db.switchLog();
    bob.commit();
    zoo.db.switchLog();
    zoo.insertRows(21, 22);
    LiveLogs live(zoo.db.finish(), folder.path());
    live.archives = false;
    live.advance(0);
    live.advance(10);
    const Follower& follower = start(0s);
    const std::size_t early = poll();
    EXPECT_THAT(early, testing::AllOf(testing::Gt(0U), testing::Lt(20U)));

    live.finishLog();
    live.finishLog();
    live.writeRestOfLog();
    EXPECT_GE(poll(), 3U);
    ASSERT_EQ(codes(), "gap");
    EXPECT_TRUE(follower.problems().front().is(problems::overwrittenUnread));
    const TransactionEntry slow = follower.index()->transactions()[TransactionId{0}];
    EXPECT_EQ(slow.outcome, Outcome::Committed);
    EXPECT_TRUE(slow.isIncomplete());
}

TEST_F(FollowerTest, TakesTheRestOfAnOverwrittenLogFromItsArchivedCopy) {
    const auto logs = logsOfThreeRows(4);
    LiveLogs live(logs, folder.path());
    live.advance(0);
    live.advance(2);
    const Follower& follower = start();
    const std::size_t early = poll();
    while (!live.isOver()) {
        live.advance(100);
    }
    EXPECT_EQ(early + poll(), 12U);
    EXPECT_EQ(codes(), "");
    const Mined expected(logs);
    EXPECT_EQ(textOf(*follower.index(), expected.dictionary()), textOf(expected.index(), expected.dictionary()));
}

TEST_F(FollowerTest, NeedsTheLogsOfOpenTransactionsAndMissesThem) {
    Pets zoo;
    synthetic::Session& bob = zoo.db.connect();
    zoo.insertRows(1, 1);
    zoo.db.switchLog();
    bob.insert(zoo.table, {100, "slow", 4});
    zoo.db.switchLog();
    bob.insert(zoo.table, {101, "slower", 4});
    const auto logs = zoo.db.finish();
    std::ranges::for_each(logs.files, [this](const auto& file) { put(file); });
    const Follower& first = start();
    poll();
    const LogByThread needed = first.needed();
    EXPECT_EQ(needed.at(1).sequence, 101U);

    fs::remove(folder.path(logs.files[0].name));
    start(0s, needed);
    poll();
    EXPECT_EQ(codes(), "");

    fs::remove(folder.path(logs.files[1].name));
    Follower& last = start(0s, needed);
    last.finish();
    EXPECT_EQ(codes(), "gap");
    EXPECT_TRUE(last.index()->transactions()[TransactionId{0}].isIncomplete());
}

TEST_F(FollowerTest, StartsAgainForAThreadThatTurnsUpAndWaitsForOneThatLags) {
    Pets zoo({.threads = 2});
    synthetic::Session& bob = zoo.db.connect({.thread = 2});
    bob.insert(zoo.table, {100, "other", 4});
    bob.commit();
    zoo.db.switchLog(2);
    zoo.insertRows(1, 2);
    const auto logs = zoo.db.finish();
    const auto putLog = [&](std::uint16_t thread, std::uint32_t place) {
        auto ofThread = logs.files;
        std::erase_if(ofThread, [&](const auto& file) { return file.thread != thread; });
        put(ofThread.at(place));
    };
    Follower& follower = start();
    putLog(1, 0);
    EXPECT_EQ(poll(), 2U);
    putLog(2, 0);
    const FollowNews news = follower.poll();
    EXPECT_TRUE(news.startedAgain);
    EXPECT_EQ(news.finished.size(), 1U);
    EXPECT_EQ(follower.awaitedThread(), 2);
    putLog(2, 1);
    EXPECT_EQ(poll(), 2U);
    EXPECT_EQ(follower.awaitedThread(), std::nullopt);
}

TEST_F(FollowerTest, GoesOnAfterAResetlogs) {
    Pets zoo;
    zoo.insertRows(1, 1);
    zoo.db.createRestorePoint();
    zoo.insertRows(2, 3);
    zoo.db.resetLogs(synthetic::ResetTo::RestorePoint);
    zoo.insertRows(4, 4);
    const auto logs = zoo.db.finish();
    Follower& follower = start();
    for (const synthetic::LogFile& file : logs.files) {
        put(file);
        poll();
    }
    const Mined expected(logs);
    EXPECT_EQ(textOf(*follower.index(), expected.dictionary()), textOf(expected.index(), expected.dictionary()));
}

} // namespace
} // namespace redoscope::test
