#include "core/base/os/File.h"
#include "core/model/mining/IndexCache.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>
#include <redoscope/Redoscope.h>
#include <sys/mman.h>

#include <filesystem>

namespace redoscope::test {
namespace {

class CacheUse : public testing::Test {
protected:
    CacheUse() {
        Pets zoo;
        zoo.insertRows(1, 20);
        log = folder.write("a.arc", zoo.db.finish().files.front().bytes);
    }

    TemporaryFolder folder;
    std::string log;
};

TEST_F(CacheUse, VerifyFindsDamageThatNoTimeStampShows) {
    constexpr std::size_t inThirdRedoBlock = 4 * 512 + 100;
    const auto file = os::File::openOrCreate(log).value();
    void* const mapping =
        ::mmap(nullptr, inThirdRedoBlock + 1, PROT_READ | PROT_WRITE, MAP_SHARED, static_cast<int>(file.handle()), 0);
    ASSERT_NE(mapping, MAP_FAILED);
    // Only the first write to a mapped page sets the times of its file.
    volatile char& byte = static_cast<char*>(mapping)[inThirdRedoBlock];
    const char sound = byte;
    byte = sound;
    EXPECT_EQ(runCli({"changes", log}).status, 0);
    EXPECT_EQ(runCli({"verify", log}).status, 0);
    byte = static_cast<char>(~sound);
    ::munmap(mapping, inThirdRedoBlock + 1);

    const ProcessResult result = runCli({"verify", log});
    EXPECT_EQ(result.status, 3);
    EXPECT_THAT(result.output, testing::HasSubstr("block 4"));
}

TEST_F(CacheUse, TheLibraryDoesNotShareTheIndexOfTheProgramThatLoadedIt) {
    const auto entries = [] {
        std::error_code absent;
        return std::ranges::distance(std::filesystem::directory_iterator(IndexCache::ofUser().folder, absent));
    };
    const auto before = entries();
    for (int time = 0; time < 2; ++time) {
        const api::Logs logs({log}, {.useCache = true});
        EXPECT_EQ(entries(), before + 1);
    }
    // This program has a copy of the decoder of its own.
    Index index(Catalogue::open(std::vector{log}));
    EXPECT_FALSE(loadOrBuildIndex(index, IndexCache::ofUser()));
}

} // namespace
} // namespace redoscope::test
