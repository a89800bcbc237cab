#include "core/base/io/UnpackedSource.h"
#include "core/redo/log/LogOpener.h"
#include "core/session/Session.h"
#include "tests/support/Mined.h"
#include "tests/support/Pets.h"
#include "tests/support/Process.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace redoscope::test {
namespace {

using testing::HasSubstr;

/// Three logs of several chunks each, in plain/, packed by the programs that a DBA would use.
class PackedLogs : public testing::Test {
protected:
    void SetUp() override {
        Pets pets;
        for (int log = 0; log < 3; ++log) {
            pets.insertRows(log * 100 + 1, log * 100 + 100);
            if (log < 2) {
                pets.db.switchLog();
            }
        }
        ASSERT_TRUE(pets.db.finish().save(folder.path("plain")));
    }

    void shell(const std::string& commands) const {
        const ProcessResult result = runProcess({"sh", "-ec", "cd \"$0\"; " + commands, folder.path()});
        ASSERT_EQ(result.status, 0) << result.errors;
    }

    std::string story(const std::vector<std::string>& names) const {
        std::vector<std::string> paths(names.size());
        std::ranges::transform(names, paths.begin(), [this](const std::string& name) { return folder.path(name); });
        Mined mined(Catalogue::open(paths), {}, {.stretchSize = 20'480});
        return mined.problemCodes() + storyOf(mined.changes());
    }

    TemporaryFolder folder;
};

TEST_F(PackedLogs, GiveWhatThePlainOnesGive) {
    shell("cp -r plain gz; gzip gz/*; cp -r plain zst; zstd -q --rm zst/*; echo hello > plain/notes.txt; tar cf "
          "logs.tar plain; "
          "tar czf logs.tgz plain; tar cf - gz | zstd -q -o nested.tar.zst; zip -qr logs.zip plain; mkdir inside; cp "
          "logs.tgz inside");
    const std::string plain = story({"plain"});
    ASSERT_THAT(plain, testing::StartsWith("INSERT c102, "));
    for (const char* name : {"gz", "zst", "logs.tar", "logs.tgz", "nested.tar.zst", "logs.zip", "inside"}) {
        EXPECT_EQ(story({name}), plain) << name;
    }
}

TEST_F(PackedLogs, CanBeReadAnywhereInAnyOrder) {
    shell("cat plain/*_101_* > one; gzip -k one");
    const std::string bytes = readFile(folder.path("one"));
    ASSERT_GT(bytes.size(), 70'000U);
    // All chunks compressed again, some, and none.
    for (const std::uint64_t budget : {std::uint64_t{0}, std::uint64_t{40'000}, defaultPlainUnpackBudget}) {
        setPlainUnpackBudget(budget);
        const Catalogue catalogue = Catalogue::open({folder.path("one.gz")});
        const ByteSource& source = *catalogue.logs().at(0).source;
        EXPECT_EQ(source.size(), bytes.size());
        for (const std::size_t offset : {bytes.size() - 100, std::size_t{32'000}, std::size_t{0}, bytes.size()}) {
            ByteBuffer buffer(40'000);
            buffer.resize(source.read(offset, buffer).value());
            EXPECT_EQ(asText(buffer), bytes.substr(offset, 40'000)) << budget << ' ' << offset;
        }
    }
}

TEST_F(PackedLogs, AMemberOpensByItsName) {
    shell("tar czf logs.tgz plain");
    const std::string member = Catalogue::open({folder.path("logs.tgz")}).logs().at(1).name();
    EXPECT_THAT(member, HasSubstr("logs.tgz::plain/"));
    EXPECT_EQ(fileOnDisk(member), folder.path("logs.tgz"));
    EXPECT_EQ(Catalogue::open({member}).logs().at(0).header.sequence, 101U);
    EXPECT_THAT(Catalogue::open({member + "x"}).problems().at(0).message(), HasSubstr("no such member"));
    EXPECT_FALSE(Session().createFile(folder.path("logs.tgz")));
}

TEST_F(PackedLogs, ACutFileKeepsWhatCameBeforeTheCut) {
    shell("tar cf whole.tar plain; head -c $(($(wc -c < whole.tar) / 2)) whole.tar > cut.tar; gzip whole.tar; "
          "head -c $(($(wc -c < whole.tar.gz) * 3 / 4)) whole.tar.gz > cut.tgz");
    const std::size_t all = Mined(Catalogue::open({folder.path("plain")})).changes().size();
    for (const char* name : {"cut.tar", "cut.tgz"}) {
        Mined mined(Catalogue::open({folder.path(name)}));
        EXPECT_NE(mined.problemCodes(), "") << name;
        EXPECT_GE(mined.changes().size(), all / 3) << name;
        EXPECT_LT(mined.changes().size(), all) << name;
    }
}

TEST_F(PackedLogs, OtherPackedFilesAreNoLogs) {
    shell("echo hello > notes; tar czf plain/notes.tgz notes; gzip -c notes > plain/notes.gz");
    EXPECT_EQ(codesOf(Catalogue::open({folder.path("plain")}).problems()), "");
    EXPECT_EQ(codesOf(Catalogue::open({folder.path("plain/notes.tgz")}).problems()), "not_redo");
    shell("cp plain/notes.gz plain/1_99.arc.gz");
    EXPECT_EQ(codesOf(Catalogue::open({folder.path("plain")}).problems()), "not_redo");
}

} // namespace

} // namespace redoscope::test
