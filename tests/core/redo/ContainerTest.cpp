#include "core/analysis/filter/RecordWalk.h"
#include "core/redo/log/LogProblems.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <thread>

namespace redoscope::test {
namespace {

using testing::HasSubstr;
constexpr std::size_t blockSize = 512;

synthetic::SyntheticLogs someLog(synthetic::DatabaseOptions options = {}) {
    Pets pets(std::move(options));
    pets.insertRows(1, 40);
    return pets.db.finish();
}

std::span<std::uint8_t> blockOf(synthetic::LogFile& file, std::size_t number) {
    return std::span(file.bytes).subspan(number * blockSize, blockSize);
}

struct RecordSpan {
    std::uint32_t first = 0;
    std::uint32_t last = 0;
};

/// The blocks of each record that can be read.
std::map<RecordPosition, RecordSpan> recordsOf(const std::vector<synthetic::LogFile>& files) {
    std::map<RecordPosition, RecordSpan> records;
    walkRecords(catalogueOf(files), {}, [&](const LogFile& log, const Record& record, RedoTime) {
        const auto ranges =
            log.layout.fileRanges(record.position(), 0, static_cast<std::uint32_t>(record.bytes().size()));
        records[record.position()] = {record.position().block,
                                      static_cast<std::uint32_t>(ranges.back().offset / blockSize)};
        return true;
    });
    return records;
}

TEST(Container, EveryLayoutGivesTheSameRows) {
    using enum synthetic::Release;
    for (const synthetic::Release release :
         {Oracle8i, Oracle9i, Oracle10, Oracle11, Oracle12R1, Oracle12R2, Oracle19, Oracle23}) {
        for (const ByteOrder order : {ByteOrder::Little, ByteOrder::Big}) {
            for (const std::uint32_t size : {512U, 1024U, 4096U}) {
                SCOPED_TRACE(toString(OracleVersion{toNumber(release)}) + " in blocks of " + std::to_string(size));
                Pets pets({.layout = {.release = release, .byteOrder = order, .blockSize = size, .strands = 3}});
                pets.insertRows(1, 3);
                Mined mined(pets.db.finish());
                EXPECT_EQ(storyOf(mined.changes()), "INSERT 1, INSERT 2, INSERT 3");
                const Problems problems = mined.index().problems();
                ASSERT_EQ(problems.size(), release < Oracle11 ? 1U : 0U);
                EXPECT_TRUE(problems.empty() || problems.front().is(problems::experimentalVersion));
            }
        }
    }
}

TEST(Container, StrandsAreSortedIntoScnOrder) {
    const auto logs = someLog({.layout = {.strands = 4}, .commitsPerLwn = 10});
    std::vector<Scn> inFile;
    walkRecords(catalogueOf(logs.files), {}, [&](const LogFile&, const Record& record, RedoTime) {
        inFile.push_back(record.scn());
        return true;
    });
    ASSERT_FALSE(std::ranges::is_sorted(inFile));
    Mined mined(logs);
    const auto changes = mined.changes({.committedOnly = true});
    ASSERT_EQ(changes.size(), 40U);
    for (std::size_t i = 0; i < changes.size(); ++i) {
        EXPECT_EQ(changes[i].columns[0].after.value.text, std::to_string(i + 1));
    }
}

TEST(Container, ABadBlockCostsOnlyTheRecordsThatTouchIt) {
    const auto logs = someLog();
    const auto all = recordsOf(logs.files);
    for (std::uint32_t block = firstRedoBlock; block < logs.files[0].bytes.size() / blockSize; ++block) {
        auto files = logs.files;
        blockOf(files[0], block)[100] ^= 0x10;
        const auto left = recordsOf(files);
        for (const auto& [position, span] : all) {
            EXPECT_EQ(left.contains(position), block < span.first || block > span.last) << "block " << block;
        }
        const Problems problems = Mined(catalogueOf(files), {}, {.stretchSize = 2048}).index().problems();
        ASSERT_EQ(codesOf(problems), "bad_checksum");
        EXPECT_EQ(problems.front().block, block);
    }
}

TEST(Container, ARunOfBadBlocksIsOneProblemWhateverTheStretches) {
    auto logs = someLog();
    std::fill_n(blockOf(logs.files[0], 10).begin(), 20 * blockSize, 0);
    const Mined mined(catalogueOf(logs.files), {}, {.stretchSize = 2048});
    ASSERT_EQ(mined.problemCodes(), "zeroed_block");
    EXPECT_THAT(mined.index().problems()[0].message(),
                HasSubstr(logs.files[0].name + ", block 10: only zeros where redo should be; 20 block"));
    EXPECT_LT(mined.index().progress().continuousUntil, logs.files[0].nextScn);
}

TEST(Container, OnlyTransactionsOpenAcrossDamageAreIncomplete) {
    Pets pets;
    synthetic::Session& bob = pets.db.connect({.user = "BOB"});
    bob.insert(pets.table, {100, "slow"});
    pets.insertRows(1, 40);
    bob.commit();
    auto logs = pets.db.finish();
    blockOf(logs.files[0], 30)[200] ^= 1;

    const Mined mined(logs);
    const auto transactions = mined.transactions();
    EXPECT_TRUE(transactions.front().flags.has(TransactionFlag::LostRedo));
    EXPECT_EQ(transactions.front().outcome, Outcome::Committed);
    EXPECT_LE(std::ranges::count_if(transactions, &TransactionEntry::isIncomplete), 2);
}

TEST(Container, DamageInAWriteOfSeveralStrandsTaintsAllItsTransactions) {
    auto logs = someLog({.layout = {.strands = 3}, .commitsPerLwn = 100});
    blockOf(logs.files[0], 20)[200] ^= 1;
    const auto transactions = Mined(logs).transactions();
    EXPECT_GT(transactions.size(), 30U);
    EXPECT_TRUE(std::ranges::all_of(transactions, &TransactionEntry::isIncomplete));
}

TEST(Container, WithoutChecksumsAWrongLengthIsStillNoticed) {
    const auto logs = someLog({.layout = {.checksums = false}});
    EXPECT_EQ(Mined(logs).problemCodes(), "");
    for (const int change : {1, 4, 64}) {
        auto files = logs.files;
        blockOf(files[0], 2)[16] += static_cast<std::uint8_t>(change);
        Mined mined(catalogueOf(files));
        EXPECT_NE(mined.problemCodes(), "") << change;
        EXPECT_EQ(mined.changes().size(), 39U) << change;
    }
}

TEST(Container, OnlineLogsEndWhereTheirSequenceDoes) {
    Pets pets({.groups = 4, .logBlocks = 200, .onlineLogs = synthetic::OnlineLogs::All});
    pets.insertRows(1, 500);
    Mined mined(pets.db.finish());
    std::set<LogState> states;
    for (const LogFile& log : mined.index().catalogue().logs()) {
        states.insert(log.state);
    }
    EXPECT_THAT(states, testing::IsSupersetOf({LogState::Archived, LogState::Open}));
    EXPECT_EQ(mined.problemCodes(), "");
    EXPECT_EQ(mined.changes().size(), 500U);
    EXPECT_EQ(mined.index().progress().continuousUntil, infiniteScn);
}

TEST(Container, ATornLastWriteIsTheEndOfAnOpenLog) {
    auto logs = someLog({.onlineLogs = synthetic::OnlineLogs::Current, .commitsPerLwn = 10});
    const std::uint32_t end = findEndOfRedo(catalogueOf(logs.files).logs().at(0));
    blockOf(logs.files[0], end - 1)[300] ^= 1;
    Mined mined(logs);
    ASSERT_EQ(mined.index().problems().size(), 1U);
    EXPECT_TRUE(mined.index().problems()[0].is(problems::unfinishedLwn));
    EXPECT_EQ(mined.changes().size(), 30U);
}

TEST(Container, ACutFileGivesWhatItHas) {
    auto logs = someLog();
    logs.files[0].bytes.resize(30 * blockSize + 100);
    Mined mined(logs);
    EXPECT_EQ(mined.problemCodes(), "truncated");
    EXPECT_THAT(mined.changes().size(), testing::AllOf(testing::Gt(5U), testing::Lt(40U)));
}

TEST(Container, AFileThatShrinksWhileOpenIsAProblemAndNoCrash) {
    const TemporaryFolder folder;
    const std::string path = someLog().save(folder.path()).value().at(0);
    Catalogue early = Catalogue::open({path});
    Mined indexed(Catalogue::open({path}));
    std::filesystem::resize_file(path, 10 * blockSize);

    EXPECT_EQ(Mined(std::move(early)).problemCodes(), "blocks_vanished");
    const Change last = indexed.changes().back().raw;
    ASSERT_TRUE(last.readError);
    EXPECT_THAT(last.readError->message(), HasSubstr(path));
    EXPECT_TRUE(last.after.empty());
}

TEST(Container, AFieldThatABlockHeaderCutsHasTwoFileRanges) {
    const LogLayout layout{.blockSize = 512};
    EXPECT_THAT(layout.fileRanges({LogId{}, 2, 500}, 8, 10),
                testing::ElementsAre(FileRange{1532, 4}, FileRange{1552, 6}));
}

TEST(Container, ScnsComeInASmallAndABigForm) {
    const LogLayout layout;
    EXPECT_EQ(layout.scn(hex("06962200 0000 abcd"), 0), Scn{2266630});
    EXPECT_EQ(layout.scn(hex("01000000 0280 0300"), 0), Scn{0x0002'0003'0000'0001});
    EXPECT_EQ(layout.scn(hex("ffffffff ffff 0000"), 0), infiniteScn);
}

TEST(Indexer, CancellingKeepsWhatWasReadAndSaysSo) {
    const auto logs = someLog();
    Index index(catalogueOf(logs.files));
    std::stop_source stop;
    buildIndex(index, {.stretchSize = 4096, .onProgress = [&](const IndexProgress&) { stop.request_stop(); }},
               stop.get_token());
    EXPECT_EQ(index.progress().state, IndexState::Stopped);
    EXPECT_EQ(codesOf(index.problems()), "stopped");
    EXPECT_THAT(index.changes().size(), testing::AllOf(testing::Gt(0U), testing::Lt(40U)));
    EXPECT_EQ(index.transactions().settledCount(), index.transactions().size());
}

TEST(Indexer, TheIndexCanBeReadWhileItGrows) {
    Pets pets;
    pets.insertRows(1, 3000);
    const auto logs = pets.db.finish();
    const Dictionary dictionary = dictionaryOf(logs);
    Index index(catalogueOf(logs.files));
    const std::jthread builder([&] { buildIndex(index, {.stretchSize = 8192}); });

    ChangeReader reader(index, dictionary);
    std::uint32_t seen = 0;
    while (index.progress().state == IndexState::Building || seen < index.transactions().settledCount()) {
        for (; seen < index.transactions().settledCount(); ++seen) {
            const TransactionEntry entry = index.transactions()[index.transactions().settled(seen)];
            const NamedChange change = readNamed(reader, index.transactions().member(entry, 0));
            ASSERT_EQ(change.columns.at(0).after.value.text, std::to_string(seen + 1));
        }
    }
    EXPECT_EQ(seen, 3000U);
}

} // namespace
} // namespace redoscope::test
