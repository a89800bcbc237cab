#include "core/session/follow/ResumeFile.h"

#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::HasSubstr;

std::string fixture() {
    return readFile(sourcePath("tests/core/session/fixtures/resume-1.json"));
}

std::string faultWith(std::string_view from, std::string_view to) {
    std::string text = fixture();
    const auto point = parseResumePoint(text.replace(text.find(from), from.size(), to), "r");
    return point ? "" : point.error().message();
}

TEST(ResumeFile, ReadsAndWritesVersion1) {
    const ResumePoint expected{.settings = "--format jsonl --committed-only --output",
                               .databaseId = 1700000001,
                               .output = OutputMark{5'000'000'000, 0x12345678},
                               .printed = {{2, {{1220000000, 104}, 77, 3}}},
                               .needed = {{2, {1220000000, 101}}},
                               .gaps = {{2, {1220000000, 102}, {1220000000, 104}}},
                               .learnedNames = {{{ContainerId{3}, Scn{2000100}}}, {{ContainerId{3}, ObjectId{73001}}}},
                               .definitionChanges = {Scn{2000345}},
                               .dictionaries = "812:1773043200000000000;"};
    EXPECT_TRUE(parseResumePoint(fixture(), "r").value() == expected);
    EXPECT_EQ(toText(expected), fixture());
}

TEST(ResumeFile, KeepsTheNamedTables) {
    ResumePoint point;
    point.named.add(std::nullopt, {ObjectId{9}, ObjectId{5}});
    point.named.add(ContainerId{3}, {ObjectId{7}});
    const NamedTables named = parseResumePoint(toText(point), "r").value().named;
    EXPECT_TRUE(named == point.named);
    EXPECT_TRUE(named.contains(ContainerId{4}, ObjectId{5}));
    EXPECT_TRUE(named.contains(ContainerId{3}, ObjectId{7}));
    EXPECT_FALSE(named.contains(ContainerId{4}, ObjectId{7}));
    std::string text = toText(point);
    EXPECT_FALSE(parseResumePoint(text.replace(text.find("5 9"), 3, "5 x"), "r"));
}

TEST(ResumeFile, RefusesNewerAndDamagedOnes) {
    EXPECT_THAT(faultWith("\"version\": 1", "\"version\": 2"), HasSubstr("needs a newer Redoscope"));
    EXPECT_THAT(faultWith("redoscope-resume", "other"), HasSubstr("not a resume file"));
    for (const std::string& block : {std::string("-77"), std::string("7.7"), std::string("4294967296")}) {
        EXPECT_THAT(faultWith("77,", block + ','), HasSubstr("damaged"));
    }
    EXPECT_THAT(faultWith("77,", std::string(100'000, '[')), HasSubstr("nested more than 100 deep"));
    EXPECT_FALSE(parseResumePoint(fixture().substr(0, 200), "r"));
}

TEST(ResumeFile, ServesOneRunAtATime) {
    const TemporaryFolder folder;
    auto first = ResumeFile::lock(folder.path("r"));
    EXPECT_THAT(ResumeFile::lock(folder.path("r")).error().message(), HasSubstr("another run"));
    first.value().reset();
    EXPECT_TRUE(ResumeFile::lock(folder.path("r")));
}

} // namespace
} // namespace redoscope::test
