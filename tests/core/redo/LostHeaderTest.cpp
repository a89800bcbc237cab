#include "tests/core/redo/DamagedLogs.h"

namespace redoscope::test {
namespace {

using namespace testing;
using LostHeader = DamagedLogs;

TEST_F(LostHeader, WithoutBlock0NothingIsLost) {
    const std::string changes = run("changes").output;
    zero(0, 1);
    EXPECT_THAT(problems(), ElementsAre("header_rebuilt b.arc:0"));
    EXPECT_EQ(run("changes").output, changes);
    cutOut(0, blockSize);
    EXPECT_THAT(problems(), ElementsAre("header_rebuilt b.arc:0", "blocks_moved b.arc:1"));
    EXPECT_EQ(run("changes").output, changes);
}

TEST_F(LostHeader, WithoutBlock1TheNeighboursTellWhoseLogItIs) {
    const std::string changes = run("changes").output;
    auto logs = jsonLines(run("logs"));
    zero(1, 1);
    EXPECT_THAT(problems(), ElementsAre("header_rebuilt b.arc:1"));
    EXPECT_EQ(run("changes").output, changes);
    EXPECT_THAT(run("changes").errors, ContainsRegex("sequence 101, and it is taken to have .* of ./a.arc"));
    logs[1]["group"] = nullptr;
    EXPECT_EQ(jsonLines(run("logs")), logs);
}

TEST_F(LostHeader, WithoutBothInAnyLayout) {
    using enum synthetic::Release;
    for (const synthetic::Layout& layout : {synthetic::Layout{Oracle10, ByteOrder::Big, 1024},
                                            {Oracle11, ByteOrder::Little, 512},
                                            {Oracle12R1, ByteOrder::Big, 512},
                                            {Oracle23, ByteOrder::Little, 4096},
                                            {.checksums = false, .strands = 3}}) {
        generate({.layout = layout});
        zero(0, 2);
        expectLossOf(0, 2);
        cutOut(0, 2 * blockSize);
        expectLossOf(0, 2);
    }
}

TEST_F(LostHeader, AWipedStartCostsOnlyItsRecordsEvenIfCompressed) {
    zero(0, 8);
    EXPECT_THAT(problems(), IsSupersetOf({"header_rebuilt b.arc:1", "zeroed_block b.arc:2"}));
    expectLossOf(0, 8);
    EXPECT_THAT(incomplete(), Contains("BOB"));
    packing = "zstd -q --rm b.arc";
    expectLossOf(0, 8);
}

TEST_F(LostHeader, AnEndThatIsNotKnownMarksWhatIsOpenThere) {
    zero(0, 2);
    middle().resize(21 * blockSize);
    EXPECT_THAT(problems(), ElementsAre("header_rebuilt b.arc:1", "truncated b.arc:21"));
    EXPECT_THAT(incomplete(), Contains("BOB"));
}

TEST_F(LostHeader, AFlippedBitInAnyFieldCostsNoRow) {
    const std::string changes = run("changes").output;
    for (const std::size_t offset : {1, 21, 24, 28, 512, 516, 520, 535, 536, 562, 668, 672, 688, 694, 705}) {
        files = whole;
        *at(offset) ^= 0x10;
        const ProcessResult result = run("changes");
        EXPECT_EQ(result.status, 3) << offset;
        EXPECT_EQ(result.output, changes) << offset << result.errors;
    }
}

TEST_F(LostHeader, ALogAloneSaysWhatIsUnknown) {
    using enum synthetic::Release;
    for (const auto& [release, layout] : {std::pair(Oracle11, "10/11"), {Oracle12R1, "12+"}, {Oracle19, "12+"}}) {
        generate({.layout = {.release = release}});
        zero(1, 1);
        files = {files[1]};
        const ProcessResult result = run("changes --committed-only");
        EXPECT_EQ(result.status, 3);
        EXPECT_EQ(result.lines().size(), 20U);
        EXPECT_THAT(result.errors, HasSubstr(std::string("layout of Oracle ") + layout + ". Its database and thread"));
        const auto log = jsonLines(run("logs")).at(0);
        EXPECT_EQ(log["sequence"], 101);
        EXPECT_TRUE(log["version"].is_null() && log["dbid"].is_null());
    }
}

TEST_F(LostHeader, SeveralInARowArePlacedFromOneSide) {
    const std::string changes = run("changes").output;
    zero(1, 1);
    std::fill_n(files[0].bytes.begin() + 512, 512, 0);
    EXPECT_THAT(problems(), ElementsAre("header_rebuilt b.arc:1", "header_rebuilt a.arc:1"));
    EXPECT_EQ(run("changes").output, changes);
}

TEST_F(LostHeader, ALogIsGivenToNoDatabaseUnlessOnlyOneHasRoomForIt) {
    zero(1, 1);
    const auto ours = files;
    generate({.name = "OTHER", .dbid = 42});
    const auto theirs = files;

    files = {ours[0], ours[1], theirs[0]};
    EXPECT_THAT(run("logs").errors, HasSubstr("Its database and thread are unknown"));
    EXPECT_EQ(run("changes --dbid 0").lines().size(), 20U);

    generate({.name = "OTHER", .dbid = 42}, 19);
    files = {ours[0], ours[1], files[0], files[1]};
    EXPECT_THAT(run("logs").errors, HasSubstr("version of ./a.arc"));
}

TEST_F(LostHeader, ASoundCopyIsReadInstead) {
    files.push_back(files[1]);
    zero(0, 4);
    EXPECT_THAT(problems(), IsEmpty());
    files[1] = whole[1];
    cutOut(10 * blockSize, blockSize);
    EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(LostHeader, TheCurrentOnlineLogStillEndsWithItsSequence) {
    generate({.logBlocks = 60, .onlineLogs = synthetic::OnlineLogs::Current}, 40);
    const std::string changes = run("changes").output;
    std::fill_n(files.back().bytes.begin(), 1024, 0);
    EXPECT_THAT(problems(), ElementsAre(StartsWith("header_rebuilt")));
    EXPECT_EQ(run("changes").output, changes);
}

TEST_F(LostHeader, RealLogs) {
    SKIP_WITHOUT_SHARED_FILES();
    whole.resize(2);
    whole[0].bytes = toBuffer(asBytes(readFile(sharedPath("real/oracle-23/arch1_16_1224959854.dbf"))));
    whole[1].bytes = toBuffer(asBytes(readFile(sharedPath("real/oracle-23/arch1_15_1224959854.dbf"))));
    files = whole;
    const std::string changes = run("changes").output;
    zero(1, 1);
    EXPECT_EQ(run("changes").output, changes);
    zero(0, 1);
    expectLossOf(0, 2);
    EXPECT_THAT(runOn({files[1]}, "logs").errors,
                HasSubstr("sequence 15, and its records have the layout of Oracle 12+"));
    files = whole;
    cutOut(300 * blockSize + 5, 10 * blockSize);
    expectLossOf(300, 311);
}

} // namespace
} // namespace redoscope::test
