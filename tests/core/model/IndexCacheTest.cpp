#include "core/model/mining/IndexCache.h"

#include "core/synthetic/RandomWorkload.h"
#include "tests/support/IndexText.h"
#include "tests/support/LiveLogs.h"
#include "tests/support/Pets.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <thread>

namespace redoscope::test {
namespace {

namespace fs = std::filesystem;

/// For all tests of this program, and the programs that they run.
class ScratchCache final : public testing::Environment {
    void SetUp() override { ::setenv("XDG_CACHE_HOME", m_folder.emplace().path().c_str(), 1); }
    void TearDown() override { m_folder.reset(); }

    std::optional<TemporaryFolder> m_folder;
};

const auto* const scratchCache = testing::AddGlobalTestEnvironment(new ScratchCache);

std::string allOf(const Index& index, const Dictionary& dictionary) {
    std::string text = textOf(index, dictionary) + toString(index.progress().continuousUntil);
    for (const Problem& problem : index.problems()) {
        text += problem.message();
    }
    return text;
}

class IndexCacheTest : public testing::Test {
protected:
    /// Whether it came from the cache. Either way it has to be what indexing gives.
    bool open(const std::string& path, const Dictionary& dictionary = {}) const {
        Index index(Catalogue::open(std::vector{path}));
        const bool taken = loadOrBuildIndex(index, cache, {.indexOrganized = indexOrganizedTables(dictionary)});
        EXPECT_EQ(index.progress().state, IndexState::Complete);
        EXPECT_EQ(allOf(index, dictionary), allOf(Mined(index.catalogue(), dictionary).index(), dictionary));
        return taken;
    }

    std::string saveLog(const std::string& name, int rows = 5, synthetic::DatabaseOptions options = {}) const {
        Pets zoo(std::move(options));
        zoo.insertRows(1, rows);
        return folder.write(name, zoo.db.finish().files.front().bytes);
    }

    std::vector<fs::path> entries() const { return {fs::directory_iterator(cache.folder), fs::directory_iterator()}; }

    TemporaryFolder folder;
    IndexCache cache{folder.path("cache/index")};
};

TEST_F(IndexCacheTest, NeverChangesAResult) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        SCOPED_TRACE(seed);
        auto logs = synthetic::runRandomWorkload({.seed = seed, .steps = 100, .onlineLogs = false});
        ByteBuffer& last = logs.files.back().bytes;
        last[last.size() - 100] ^= seed == 2 ? 1 : 0;
        const std::string path = folder.path(std::to_string(seed));
        ASSERT_TRUE(logs.save(path));
        EXPECT_FALSE(open(path, dictionaryOf(logs)));
        EXPECT_TRUE(open(path, dictionaryOf(logs)));
        open(path);
    }
}

TEST_F(IndexCacheTest, KeepsRealLogs) {
    SKIP_WITHOUT_SHARED_FILES();
    EXPECT_FALSE(open(sharedPath("real/oracle-23")));
    EXPECT_TRUE(open(sharedPath("real/oracle-23")));
}

TEST_F(IndexCacheTest, ReopensWithoutReadingTheRedo) {
    const std::string log = saveLog("a.arc", 1100); // More than a column's first chunk.
    open(log);
    EXPECT_TRUE(open(log));
    Index index(Catalogue::open(std::vector{log}));
    const std::uint64_t before = bytesRead();
    EXPECT_TRUE(loadOrBuildIndex(index, cache));
    EXPECT_LT(bytesRead() - before, 1000U);
}

TEST_F(IndexCacheTest, NoticesALogThatChangedUnderItsOldTime) {
    const std::string log = saveLog("a.arc");
    open(log);
    const auto time = fs::last_write_time(log);
    std::this_thread::sleep_for(std::chrono::milliseconds(20)); // A tick of the file system's clock.
    LiveLogs::writeAt(log, 1600, hex("deadbeef"));
    fs::last_write_time(log, time);
    EXPECT_FALSE(open(log));
}

TEST_F(IndexCacheTest, IsRebuiltWhenCutOrCorrupt) {
    const std::string log = saveLog("a.arc");
    open(log);
    const fs::path entry = entries().at(0);
    const std::size_t size = fs::file_size(entry);
    for (std::size_t place = 0; place < size; place += place < 32 ? 5 : 97) {
        SCOPED_TRACE(place);
        LiveLogs::writeAt(entry, place, ByteBuffer{static_cast<std::uint8_t>(readFile(entry)[place] ^ 0x10)});
        EXPECT_FALSE(open(log));
        fs::resize_file(entry, place);
        EXPECT_FALSE(open(log));
    }
    EXPECT_TRUE(open(log));
}

TEST_F(IndexCacheTest, KeepsNeitherAnOpenLogNorAStoppedIndex) {
    const std::string online = saveLog("redo01.log", 5, {.onlineLogs = synthetic::OnlineLogs::Current});
    open(online);
    EXPECT_FALSE(open(online));

    const std::string log = saveLog("a.arc");
    Index index(Catalogue::open(std::vector{log}));
    std::stop_source stop;
    stop.request_stop();
    loadOrBuildIndex(index, cache, {}, stop.get_token());
    EXPECT_FALSE(open(log));
}

TEST_F(IndexCacheTest, IsPrivate) {
    const std::string log = saveLog("a.arc");
    open(log);
    EXPECT_EQ(fs::status(cache.folder).permissions(), fs::perms::owner_all);
    EXPECT_EQ(fs::status(entries().at(0)).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    fs::permissions(cache.folder, fs::perms::all);
    EXPECT_FALSE(open(log));
    cache.folder = log + "/below";
    EXPECT_FALSE(open(log));
    EXPECT_TRUE(IndexCache::ofUser().folder.starts_with(fs::temp_directory_path().string()));
}

TEST_F(IndexCacheTest, DropsWhatWasUsedLongestAgoEvenWhileItIsOpen) {
    const std::vector logs{saveLog("a.arc"), saveLog("b.arc"), saveLog("c.arc")};
    open(logs[0]);
    cache.limit = fs::file_size(entries().at(0)) * 5 / 2;
    open(logs[1]);
    Index mapped(Catalogue::open(std::vector{logs[1]}));
    ASSERT_TRUE(loadOrBuildIndex(mapped, cache));
    for (const fs::path& entry : entries()) {
        fs::last_write_time(entry, fs::last_write_time(entry) - std::chrono::hours(1));
    }
    open(logs[0]);
    open(logs[2]);
    EXPECT_EQ(entries().size(), 2U);
    EXPECT_TRUE(open(logs[0]));
    EXPECT_EQ(allOf(mapped, {}), allOf(Mined(mapped.catalogue()).index(), {}));
    EXPECT_FALSE(open(logs[1]));
}

TEST_F(IndexCacheTest, IsSafeToShare) {
    const std::vector logs{saveLog("a.arc"), saveLog("b.arc", 6)};
    open(logs[0]);
    cache.limit = fs::file_size(entries().at(0)) * 3 / 2;
    std::array<std::jthread, 3> users;
    for (std::jthread& user : users) {
        user = std::jthread([&] {
            for (std::size_t round = 0; round < 12; ++round) {
                open(logs[round / 2 % 2]);
            }
        });
    }
}

} // namespace
} // namespace redoscope::test
