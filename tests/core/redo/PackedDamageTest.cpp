#include "core/synthetic/RandomWorkload.h"
#include "tests/core/redo/DamagedLogs.h"

namespace redoscope::test {
namespace {

using namespace testing;

class PackedDamage : public DamagedLogs {
protected:
    void SetUp() override { generate({}, 600); }

    /// Packs the logs, and returns the bytes of the one file that is named.
    ByteBuffer pack(const std::string& command, const std::string& name) {
        EXPECT_EQ(runOn(files, "verify", command).status, 0);
        return toBuffer(asBytes(readFile(folder.path("logs/" + name))));
    }

    ProcessResult changesWith(const std::string& name, Bytes bytes) const {
        folder.write("logs/" + name, bytes);
        return runCli({"changes", "--format", "jsonl", folder.path("logs")});
    }

    static constexpr std::array<std::pair<const char*, const char*>, 6> packers{
        {{"gzip b.arc", "b.arc.gz"},
         {"zstd -q --rm b.arc", "b.arc.zst"},
         {"zip -qm b.zip b.arc", "b.zip"},
         {"tar cf all.tar --remove-files a.arc b.arc c.arc", "all.tar"},
         {"tar czf all.tgz --remove-files a.arc b.arc c.arc", "all.tgz"},
         {"tar cf - --remove-files a.arc b.arc c.arc | zstd -q -o all.tzst", "all.tzst"}}};
};

TEST_F(PackedDamage, ACutFileIsNamedAndGivesWhatCameBeforeTheCut) {
    for (const auto& [command, name] : packers) {
        const ByteBuffer bytes = pack(command, name);
        const ProcessResult result = changesWith(name, Bytes(bytes).first(bytes.size() * 5 / 8));
        EXPECT_EQ(result.status, 3) << name;
        EXPECT_THAT(result.errors, HasSubstr(name));
        EXPECT_THAT(result.lines().size(), AllOf(Ge(700U), Lt(1801U))) << name;
    }
}

TEST_F(PackedDamage, AFlippedBitIsNoticed) {
    for (const auto& [command, name] : packers) {
        ByteBuffer bytes = pack(command, name);
        bytes[bytes.size() / 2] ^= 0x20;
        const ProcessResult result = changesWith(name, bytes);
        EXPECT_EQ(result.status, 3) << name;
        EXPECT_THAT(result.errors, HasSubstr(name));
    }
}

TEST_F(PackedDamage, AFaultThatOnlyThePackersChecksumShowsIsNoticed) {
    constexpr std::size_t gzipChecksumFromEnd = 8;
    for (const auto& [command, name] : {packers[0], packers[4]}) {
        ByteBuffer bytes = pack(command, name);
        bytes[bytes.size() - gzipChecksumFromEnd] ^= 1;
        const ProcessResult result = changesWith(name, bytes);
        EXPECT_EQ(result.status, 3) << name;
        EXPECT_THAT(result.errors, HasSubstr("any value from this file may be wrong")) << name;
        EXPECT_EQ(result.lines().size(), 1801U) << name;
    }
    // The same bit in two words cancels out in the checksum of their block.
    ByteBuffer stored = pack("zip -0qm b.zip b.arc", "b.zip");
    const std::size_t name = asText(stored).find("pet 900");
    stored.at(name) ^= 1;
    stored.at(name + 2) ^= 1;
    EXPECT_EQ(changesWith("b.zip", stored).status, 3);
}

TEST_F(PackedDamage, AGzipFileCanHaveSeveralMembersAndPadding) {
    packing = "{ head -c 5000 b.arc | gzip; tail -c +5001 b.arc | gzip; head -c 99 /dev/zero; } > b.gz; rm b.arc";
    EXPECT_THAT(problems(), IsEmpty());
}

using SharedCache = DamagedLogs;

TEST_F(SharedCache, ServesProgramsThatRunAtOnceAndKeepsTheDamage) {
    cutOut(10 * blockSize, blockSize);
    const ProcessResult result = runCliScript(R"(cd "$1"; export XDG_CACHE_HOME="$PWD/../cache"
        "$cli" changes --no-cache . > ../expected 2>&1
        for run in 1 2 3 4; do (for _ in 1 2 3; do "$cli" changes . 2>&1 | cmp - ../expected; done; echo $run) & done
        wait; ls ../cache/redoscope/index)",
                                              {save(files)});
    EXPECT_THAT(result.lines(), UnorderedElementsAre("1", "2", "3", "4", MatchesRegex("index-[0-9a-f]{16}")));
    EXPECT_EQ(result.errors, "");
}

/// glibc fills new and freed memory with the byte that it is given, and addresses differ from run to run. The log is
/// short enough for one worker; several would number the sessions in the order in which they meet them.
TEST_F(SharedCache, HoldsNothingThatWasLeftInMemory) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        auto logs = synthetic::runRandomWorkload(
                        {.seed = seed, .steps = 100, .logSwitches = false, .onlineLogs = false, .rac = false})
                        .files;
        logs.back().bytes.back() ^= 1;
        const ProcessResult result = runCliScript(R"(cd "$1"; rm -rf cache?
            for fill in 1 2; do XDG_CACHE_HOME="$PWD/cache$fill" MALLOC_PERTURB_=$fill "$cli" transactions "$2" >&2; done
            cmp cache1/redoscope/index/* cache2/redoscope/index/*)",
                                                  {folder.path(), save(logs)});
        EXPECT_EQ(result.status, 0) << result.output << result.errors;
    }
}

} // namespace
} // namespace redoscope::test
