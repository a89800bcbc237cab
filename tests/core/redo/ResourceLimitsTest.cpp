#include "core/base/Text.h"
#include "tests/core/redo/DamagedLogs.h"

namespace redoscope::test {
namespace {

using namespace testing;

// Sanitizers reserve terabytes of addresses.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool memoryCanBeCapped = false;
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
constexpr bool memoryCanBeCapped = false;
#else
constexpr bool memoryCanBeCapped = true;
#endif
#else
constexpr bool memoryCanBeCapped = true;
#endif

class UnderAMemoryCap : public DamagedLogs {
protected:
    void SetUp() override {
        if (!memoryCanBeCapped) {
            GTEST_SKIP() << "needs a build without sanitizers";
        }
        DamagedLogs::SetUp();
    }

    /// In the folder of the logs. Small stacks and one arena make the need the same on any number of cores.
    ProcessResult capped(const std::string& prepare, const std::string& command, int megabytes = 250) const {
        return runCliScript("cd \"$1\" && { " + prepare + "; } && ulimit -s 256 && ulimit -v \"$2\" && " +
                                "MALLOC_ARENA_MAX=1 exec \"$cli\" " + command,
                            {save(files), std::to_string(megabytes << 10)});
    }

    /// In the middle log, with the checksum put right.
    void forge(std::size_t block, std::size_t offset, std::uint32_t value) {
        for (std::size_t byte = 0; byte < 4; ++byte) {
            const auto forged = static_cast<std::uint8_t>(value >> (8 * byte));
            const auto flipped = static_cast<std::uint8_t>(*at(block * blockSize + offset + byte) ^ forged);
            *at(block * blockSize + (block == 0 ? 16 : 14) + byte % 2) ^= flipped;
            *at(block * blockSize + offset + byte) = forged;
        }
    }
};

TEST_F(UnderAMemoryCap, ARecordOfGigabytesIsSkipped) {
    forge(2, 16, 0xF0000000);
    const ProcessResult result = capped(":", "changes --format jsonl .");
    EXPECT_EQ(result.status, 3);
    EXPECT_THAT(result.errors, HasSubstr("b.arc, block 2: a record has the impossible length 4026531840"));
    EXPECT_EQ(result.lines().size(), 60U);
}

TEST_F(UnderAMemoryCap, AnEndlessLineIsRefused) {
    const ProcessResult result =
        capped("{ echo redoscope-dictionary,1; yes '#' | head -c 9000; } > ../names; truncate -s 900M ../names",
               "dictionary ../names");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors, HasSubstr("line 4502: this line is too long: the limit is 16 MB"));
}

TEST_F(UnderAMemoryCap, ALineBelowTheLimitIsOneLine) {
    const ProcessResult result = capped(R"({ printf 'redoscope-dictionary,1\n#'; head -c 3000000 /dev/zero | tr '\0' x
        printf '\nsource,"x","",user\ntable,"A","B",heap,0\ncolumn,1,"ID",1,2,22,,,0,"",\nfor-object,7\nend,,\n'
        } > ../names)",
                                        "dictionary ../names");
    EXPECT_EQ(result.status, 0) << result.errors;
}

TEST_F(UnderAMemoryCap, AHugeExportIsRefused) {
    const ProcessResult result = capped(
        "{ echo SCN,OPERATION,SQL_REDO; yes '1,COMMIT,commit;' | head -n 900; } > ../x.csv; truncate -s 2G ../x.csv",
        "changes ../x.csv");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors, HasSubstr("is too large: the limit is 1024 MB"));
}

TEST_F(UnderAMemoryCap, ALogThatWouldUnpackToTerabytesIsRefused) {
    forge(0, 24, 0xF0000000);
    forge(1, 156, 0xF0000001);
    const ProcessResult result = capped("head -c 20M /dev/zero | cat b.arc - | zstd -q -o ../bomb", "verify ../bomb");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors,
                HasSubstr("it would unpack to 1966080 MB, and the limit for a file of its size is 4096 MB"));
}

TEST_F(UnderAMemoryCap, ABundleWithAHugeMemberIsRefusedAtThatMember) {
    const ProcessResult result = capped("truncate -s 7G huge; tar cf - a.arc huge | head -c 20M | gzip > ../bomb",
                                        "changes --format jsonl ../bomb");
    EXPECT_EQ(result.status, 3);
    EXPECT_THAT(result.errors, HasSubstr("it would unpack to 7168 MB"));
    EXPECT_EQ(result.lines().size(), 21U);
}

TEST_F(UnderAMemoryCap, AHugeZstdWindowIsRefused) {
    const ProcessResult result = capped("zstd -q --zstd=wlog=28 < b.arc > ../wide", "verify ../wide");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors, HasSubstr("too much memory"));
}

TEST_F(UnderAMemoryCap, PackingWithoutEndIsRefused) {
    const ProcessResult result = capped("gzip < b.arc | gzip | gzip | gzip | gzip > ../deep", "verify ../deep");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors, HasSubstr("compressed with gzip; unpack it"));
}

TEST_F(UnderAMemoryCap, TooLittleMemoryIsAMessageAndKeepsTheEarlierFile) {
    generate({}, 1000);
    const std::string command = "changes --no-cache --format jsonl --output ../out .";
    ASSERT_EQ(capped("gzip b.arc", command).status, 0);
    const std::string expected = readFile(folder.path("out"));
    int megabytes = 20;
    while (capped(":", "--version", megabytes).status != 0) { // Below that, the libraries do not load.
        megabytes += 2;
        ASSERT_LT(megabytes, 250);
    }
    int refusals = 0;
    for (; megabytes < 250; ++megabytes, ++refusals) {
        const ProcessResult result = capped("gzip b.arc; echo earlier > ../out", command, megabytes);
        if (result.status == 0) {
            break;
        }
        EXPECT_EQ(result.status, 1) << megabytes << result.errors;
        EXPECT_THAT(result.errors, HasSubstr("out of memory")) << megabytes;
        EXPECT_TRUE(readFile(folder.path("out")) == "earlier\n") << megabytes << result.errors;
    }
    EXPECT_GT(refusals, 0);
    EXPECT_TRUE(readFile(folder.path("out")) == expected);
}

TEST_F(UnderAMemoryCap, AThreadThatCannotStartIsAMessage) {
    const ProcessResult result =
        runCliScript(R"(ulimit -s 500000; ulimit -v 400000; exec "$cli" changes --no-cache "$1")", {save(files)});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors, HasSubstr("out of memory or of threads"));
}

class OnAFullDisk : public DamagedLogs {
protected:
    void SetUp() override { generate({}, 200); }

    /// No file can grow past 4 KB.
    ProcessResult cramped(const std::string& prepare, const std::string& command) const {
        return runCliScript(R"(cd "$1"; mkdir -p ../tmp; export TMPDIR="$PWD/../tmp" XDG_CACHE_HOME="$PWD/../tmp"; )" +
                                prepare + "; ulimit -f 8; exec \"$cli\" " + command,
                            {save(files)});
    }

    std::vector<std::string> filesLeft() const {
        return runProcess({"find", folder.path(), "-type", "f", "!", "-name", "*.arc*", "-printf", "%f\\n"}).lines();
    }
};

TEST_F(OnAFullDisk, AFileThatWasSavedEarlierStays) {
    for (const char* command :
         {"changes --output ../out.db .", "script --redo --output ../out.db .", "query --export ../out.db ."}) {
        const ProcessResult result = cramped("echo earlier > ../out.db", command);
        EXPECT_EQ(result.status, 1) << command;
        EXPECT_THAT(result.errors, AnyOf(HasSubstr("out.db: cannot be written: File too large"), HasSubstr("disk")));
        EXPECT_EQ(readFile(folder.path("out.db")), "earlier\n");
        EXPECT_THAT(filesLeft(), ElementsAre("out.db"));
    }
}

TEST_F(OnAFullDisk, LostOutputIsAnError) {
    for (const char* command : {"logs", "verify", "records", "transactions", "changes", "script --redo", "stats"}) {
        const ProcessResult result = cramped(":", std::string(command) + " . > /dev/full");
        EXPECT_EQ(result.status, 1) << command;
        EXPECT_THAT(result.errors, HasSubstr("standard output: cannot be written: No space left")) << command;
    }
}

TEST_F(OnAFullDisk, TheCacheIsDoneWithout) {
    EXPECT_EQ(cramped(":", "verify .").status, 0);
    EXPECT_THAT(filesLeft(), IsEmpty());
}

TEST_F(OnAFullDisk, UnpackingSaysWhereRoomIsLacking) {
    const ProcessResult result = cramped("gzip b.arc", "changes . > /dev/null");
    EXPECT_EQ(result.status, 3);
    EXPECT_THAT(result.errors, ContainsRegex("a temporary file in .*tmp: cannot be written: File too large"));
}

} // namespace
} // namespace redoscope::test
