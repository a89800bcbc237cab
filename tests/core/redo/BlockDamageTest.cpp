#include "core/redo/log/LogFile.h"
#include "tests/core/redo/DamagedLogs.h"

#include <random>

namespace redoscope::test {
namespace {

using namespace testing;

/// Besides BOB's, the transactions of ANN in which the damage begins and ends.
const auto onlyThoseAcrossIt = AllOf(Contains("BOB"), SizeIs(Le(3U)));

TEST_F(DamagedLogs, WholeOnesHaveNoProblem) {
    EXPECT_THAT(problems(), IsEmpty());
    EXPECT_THAT(incomplete(), IsEmpty());
}

TEST_F(DamagedLogs, AFlippedBit) {
    *at(20 * blockSize + 77) ^= 4;
    EXPECT_THAT(problems(), ElementsAre("bad_checksum b.arc:20"));
    expectLossOf(20, 21);
    EXPECT_THAT(incomplete(), onlyThoseAcrossIt);
}

TEST_F(DamagedLogs, ZeroedBlocks) {
    zero(10, 7);
    EXPECT_THAT(problems(), ElementsAre("zeroed_block b.arc:10"));
    expectLossOf(10, 17);
    EXPECT_THAT(incomplete(), onlyThoseAcrossIt);
}

TEST_F(DamagedLogs, BlocksCutOutOfTheMiddle) {
    cutOut(10 * blockSize, 7 * blockSize);
    EXPECT_THAT(problems(), ElementsAre("blocks_moved b.arc:17", "blocks_missing b.arc:10"));
    expectLossOf(10, 17);
    EXPECT_THAT(incomplete(), onlyThoseAcrossIt);
    const ProcessResult changes = run("changes");
    EXPECT_THAT(changes.errors, HasSubstr("b.arc, block 10: cut out of the file; 7 blocks missing"));
    EXPECT_THAT(changes.output, HasSubstr("706574203339")) << "pet 39, the last row of that log";

    packing = "gzip b.arc";
    EXPECT_THAT(problems(), ElementsAre("blocks_missing b.arc.gz:10"));
    expectLossOf(10, 17);
}

TEST_F(DamagedLogs, BytesCutOutAnywhereInAnyLayout) {
    using enum synthetic::Release;
    for (const synthetic::Layout& layout : {synthetic::Layout{Oracle11, ByteOrder::Big, 1024},
                                            {Oracle23, ByteOrder::Little, 4096},
                                            {Oracle9i, ByteOrder::Big, 512}}) {
        generate({.layout = layout});
        cutOut(5 * blockSize + 100, blockSize + 3);
        expectLossOf(5, 7);
    }
    generate({.layout = {.checksums = false}});
    cutOut(5 * blockSize, 2 * blockSize);
    expectLossOf(5, 7);
}

TEST_F(DamagedLogs, SeveralCutsAndAStrayBlock) {
    std::copy_n(at(35 * blockSize), blockSize, at(20 * blockSize));
    cutOut(30 * blockSize, blockSize);
    cutOut(10 * blockSize, blockSize);
    EXPECT_THAT(problems(), ElementsAre("blocks_moved b.arc:11", "blocks_missing b.arc:10", "bad_block_header b.arc:20",
                                        "blocks_missing b.arc:30"));
}

TEST_F(DamagedLogs, BlocksThatAreThereTwiceCostNothing) {
    const ByteBuffer twice(at(10 * blockSize), at(13 * blockSize));
    middle().insert(at(13 * blockSize), twice.begin(), twice.end());
    EXPECT_THAT(problems(), ElementsAre("blocks_moved b.arc:13"));
    expectLossOf(0, 0);
}

TEST_F(DamagedLogs, ACutFile) {
    middle().resize(20 * blockSize + 100);
    EXPECT_THAT(problems(), ElementsAre("truncated b.arc:20"));
    expectLossOf(20, whole[1].bytes.size());
    EXPECT_THAT(incomplete(), onlyThoseAcrossIt);
}

TEST_F(DamagedLogs, AMissingSequence) {
    files.erase(files.begin() + 1);
    EXPECT_THAT(problems(), ElementsAre("gap b.arc"));
    const ProcessResult changes = run("changes");
    EXPECT_THAT(changes.errors, HasSubstr("lacks sequence 101"));
    EXPECT_EQ(changes.lines().size(), 41U);
    EXPECT_THAT(incomplete(), ElementsAre("BOB"));
}

TEST_F(DamagedLogs, ATornLastWrite) {
    generate({.onlineLogs = synthetic::OnlineLogs::Current});
    EXPECT_THAT(problems(), IsEmpty());
    const std::uint32_t end = findEndOfRedo(catalogueOf(files).logs().back());
    files.back().bytes[(end - 1) * blockSize + 30] ^= 1;
    EXPECT_THAT(problems(), ElementsAre("unfinished_write c.arc:" + std::to_string(end - 1)));
    EXPECT_EQ(run("changes --committed-only").lines().size(), 60U) << "all but BOB's, whose commit is torn";
    EXPECT_THAT(incomplete(), ElementsAre("BOB"));
}

/// The full pipe holds the program up while the file is changed.
ProcessResult whilePrinting(const std::string& logs, const std::string& command) {
    return runCliScript(R"(cd "$1"; { "$cli" records --format jsonl .; echo $? > ../status; } | { read -r _; )" +
                            command + R"sh(; cat; }; exit "$(cat ../status)")sh",
                        {logs});
}

TEST_F(DamagedLogs, AFileThatShrinksOrVanishesWhileOpen) {
    generate({}, 700);
    const ProcessResult shrunk = whilePrinting(save(files), "truncate -s 10240 c.arc");
    EXPECT_EQ(shrunk.status, 3);
    EXPECT_THAT(shrunk.errors, ContainsRegex("c.arc, block 20: .*shrank"));
    EXPECT_THAT(shrunk.lines().size(), AllOf(Gt(4200U), Lt(4300U)));

    const ProcessResult removed = whilePrinting(save(files), "rm c.arc");
    EXPECT_EQ(removed.status, 0) << "an open file keeps its bytes";
    EXPECT_GT(removed.lines().size(), 6300U);
}

TEST_F(DamagedLogs, AFileThatVanishesAmongMoreThanAreKeptOpen) {
    generate({.logBlocks = 40}, 700);
    ASSERT_GT(files.size(), 100U);
    const std::string logs = folder.path("many");
    ASSERT_TRUE(synthetic::SyntheticLogs{files}.save(logs));
    const ProcessResult result = whilePrinting(logs, "rm ./*");
    EXPECT_EQ(result.status, 3);
    EXPECT_THAT(result.errors, HasSubstr("No such file"));
}

TEST_F(DamagedLogs, OraclesOtherFilesAreCalledThat) {
    // Only the marker, the block size and the type of block 1 are as in real ones.
    const auto oracleFile = [&](std::uint16_t size, std::uint8_t sizeCode, std::uint8_t type) {
        ByteBuffer bytes(whole[0].bytes.begin(), whole[0].bytes.begin() + 32);
        bytes.resize(std::size_t{2} * size);
        bytes[21] = static_cast<std::uint8_t>(size >> 8);
        bytes[1] = bytes[size + 1U] = sizeCode;
        bytes[size] = type;
        bytes.insert(bytes.end(), whole[0].bytes.begin(), whole[0].bytes.end()); // As a backup might hold it.
        return bytes;
    };
    for (const ByteBuffer& other :
         {oracleFile(8192, 0xA2, 11), oracleFile(16384, 0xC2, 21), oracleFile(512, 0x22, 22)}) {
        files = whole;
        files.push_back({.bytes = other});
        EXPECT_THAT(problems(), ElementsAre("other_oracle_file d.arc"));
        const ProcessResult alone = runCli({"changes", folder.path("logs/d.arc")});
        EXPECT_EQ(alone.status, 1);
        EXPECT_THAT(alone.errors, AllOf(HasSubstr("not a redo log"), HasSubstr("RMAN's RESTORE ARCHIVELOG")));
    }
}

TEST_F(DamagedLogs, NoMixOfDamageGivesARowThatWasNotWritten) {
    const auto rowsOf = [](const ProcessResult& result) {
        std::set<std::string> rows;
        for (const auto& row : jsonLines(result)) {
            rows.insert(row["scn"].dump() + row["sql_redo"].dump());
        }
        return rows;
    };
    const auto written = rowsOf(run("changes"));
    for (unsigned seed = 1; seed <= 25; ++seed) {
        std::mt19937 random(seed);
        files = whole;
        for (int harm = 0; harm < 3; ++harm) {
            const std::size_t place = random() % (random() % 3 == 0 ? 1024 : middle().size() - 2000);
            const std::size_t size = 1 + random() % 2000;
            if (harm == 0) {
                std::fill_n(at(place), size, static_cast<std::uint8_t>(random() % 2 * 0xFF));
            } else if (harm == 1) {
                cutOut(place, size);
            } else {
                *at(place) ^= 1;
            }
        }
        const ProcessResult result = run("changes");
        EXPECT_EQ(result.status, 3) << seed << result.errors;
        EXPECT_THAT(written, IsSupersetOf(rowsOf(result))) << seed;
        EXPECT_GE(result.lines().size(), 50U) << seed << result.errors;
    }
}

} // namespace
} // namespace redoscope::test
