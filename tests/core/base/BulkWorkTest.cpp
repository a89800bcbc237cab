// What makes large logs fast and small: vector instructions, work on all cores, and memory that spills to files.

#include "core/base/Simd.h"
#include "core/base/TextBuilding.h"
#include "core/base/io/BulkMemory.h"
#include "core/base/io/Pipeline.h"
#include "core/output/script/SafeStatements.h"
#include "core/output/script/ScriptText.h"
#include "core/synthetic/OltpWorkload.h"
#include "core/synthetic/SeededRandom.h"
#include "tests/support/Mined.h"

#include <gtest/gtest.h>

#include <cstring>
#include <future>
#include <latch>
#include <numeric>

namespace redoscope::test {
namespace {

TEST(Kernels, AllGiveTheExclusiveOrOfTheWords) {
    synthetic::SeededRandom random(1);
    for (const std::size_t size : {64U, 512U, 4096U}) {
        const std::string text = random.letters(static_cast<int>(size) + 1);
        const Bytes unaligned = asBytes(text).subspan(1);
        std::uint64_t expected = 0;
        for (std::size_t offset = 0; offset < size; offset += sizeof expected) {
            std::uint64_t word = 0;
            std::memcpy(&word, unaligned.data() + offset, sizeof word);
            expected ^= word;
        }
        for (const Kernels& set : usableKernels()) {
            EXPECT_EQ(set.xorWords(unaligned), expected) << set.name << ' ' << size;
        }
    }
}

TEST(Kernels, AllEscapeAndStopAtTheSamePlaces) {
    synthetic::SeededRandom random(1);
    const std::string_view printables = "ab ~\"\\";
    const std::string_view others = "\n\x1f\x7f\xc3";
    for (int round = 0; round < 2000; ++round) {
        std::string text;
        std::string expected;
        const int percentOdd = round % 3 == 0 ? 100 : 10;
        for (int left = random.below(70); left > 0; --left) {
            text += random.percent(percentOdd) ? random.pick(printables) : static_cast<char>('a' + left % 26);
            expected += text.back() == '"' || text.back() == '\\' ? "\\" : "";
            expected += text.back();
        }
        const std::string rest = round % 2 == 0 ? "" : random.pick(others) + text;
        text += rest;
        for (const Kernels& set : usableKernels()) {
            std::string_view left = text;
            std::vector<char> out(2 * text.size() + 16);
            ASSERT_EQ(std::string(out.data(), set.escapeAscii(left, out.data())), expected) << set.name;
            ASSERT_EQ(left, rest) << set.name;
        }
    }
}

TEST(TextBuilding, WritesNumbersOfAnySize) {
    EXPECT_EQ(concat(Digits(0), " ", Digits(7, 3), " ", Digits(~std::uint64_t{}), " ", HexDigits(0xab, 4)),
              "0 007 18446744073709551615 00ab");
}

TEST(TextBuilding, GrowsBeyondItsInlineStorage) {
    TextBuffer text;
    std::string expected;
    for (std::size_t size = 0; size < 100; ++size) {
        const std::string part(size, static_cast<char>('a' + size % 26));
        text.append(part, ",");
        appendText(text, Rba{0x1234567, 2, 16});
        expected += part + ",0x1234567.00000002.0010";
    }
    EXPECT_EQ(TextBuffer(text).view(), expected);
}

TEST(Parallel, NestedAndConcurrentJobsShareNoWorkers) {
    const auto sum = [](const std::function<std::size_t(std::size_t)>& term) {
        std::vector<std::size_t> sums(workerCount());
        runInParallel(20, [&](unsigned worker, std::size_t task) {
            const std::size_t before = sums.at(worker);
            sums[worker] = before + term(task);
        });
        return std::accumulate(sums.begin(), sums.end(), std::size_t{0});
    };
    const auto nested = [&] { return sum([&](std::size_t) { return sum(std::identity()); }); };
    auto other = std::async(std::launch::async, nested);
    EXPECT_EQ(nested(), 3800U);
    EXPECT_EQ(other.get(), 3800U);
}

TEST(Parallel, AllThreadsOfAPoolWorkAtOnce) {
    std::latch allRunning(4);
    std::vector<int> tasksOfWorker(4);
    TaskPool pool(3);
    TaskQueue queue(pool);
    while (queue.size() < 4) {
        queue.submit([&](unsigned worker) {
            ++tasksOfWorker.at(worker);
            allRunning.arrive_and_wait();
        });
    }
    queue.help();
    queue.cancel();
    EXPECT_EQ(tasksOfWorker, std::vector(4, 1));
}

TEST(Parallel, WithoutThreadsTheCallerRunsWhatItCollects) {
    std::string ran;
    TaskPool pool(0);
    TaskQueue queue(pool);
    queue.submit([&](unsigned worker) { ran += std::to_string(worker); });
    queue.submit([](unsigned) { throw std::bad_alloc(); });
    queue.submit([&](unsigned) { ran += " cancelled"; });
    queue.collect();
    EXPECT_THROW(queue.collect(), std::bad_alloc);
    queue.cancel();
    EXPECT_EQ(ran, "0");
}

struct NumberBatch {
    std::vector<int> items;
    std::string text;
};

TEST(Pipeline, KeepsTheOrderAndStopsWhenTold) {
    const auto run = [](int count, std::size_t enough) {
        std::string all;
        const auto prepare = [](unsigned, NumberBatch& batch) {
            for (const int item : batch.items) {
                batch.text += static_cast<char>(item % 101);
            }
        };
        Pipeline<NumberBatch> pipeline(prepare,
                                       [&](NumberBatch& batch) { return (all += batch.text).size() < enough; });
        for (int item = 0; item < count && pipeline.add(item);) {
            ++item;
        }
        pipeline.finish();
        return all;
    };
    std::string expected;
    for (int item = 0; item < 100'001; ++item) {
        expected += static_cast<char>(item % 101);
    }
    EXPECT_EQ(run(100'001, 200'000), expected);
    EXPECT_EQ(run(0, 1), "");
    const std::string cut = run(100'001, 5000);
    EXPECT_TRUE(expected.starts_with(cut));
    EXPECT_TRUE(cut.size() >= 5000 && cut.size() < 6000) << cut.size();
}

TEST(Pipeline, PassesOnWhatAWorkerThrows) {
    Pipeline<NumberBatch> pipeline([](unsigned, NumberBatch&) { throw std::bad_alloc(); },
                                   [](NumberBatch&) { return true; });
    pipeline.add(1);
    EXPECT_THROW(pipeline.finish(), std::bad_alloc);
}

TEST(ScriptOnAllCores, HasTheStatementsThatOneWriterGivesInTurn) {
    synthetic::Database database;
    synthetic::runOltpWorkload(database, 3000);
    Mined mined(database.finish());
    const ScriptOptions options{.dialect = ScriptDialect::Plain};
    ScriptProgress progress(options, {});
    Planning planning(mined.index(), mined.dictionary(), options, progress);
    planScript(planning, {});
    SafeStatements inTurn(planning, planning.lineage);
    std::vector<std::string> expected;
    for (const NamedChange& change : mined.changes({.committedOnly = true, .includeSystemChanges = false})) {
        if (const auto statement = inTurn.write(change); statement && !statement->text.empty()) {
            expected.push_back(statement->text + ';');
        }
    }
    ASSERT_GT(expected.size(), 2800U);
    EXPECT_EQ(mined.script(options).statements(), expected);
}

TEST(BulkMemory, AnIndexBeyondTheBudgetLivesInFilesAndIsTheSame) {
    synthetic::Database database({.keepLedger = false});
    synthetic::runHugeTransaction(database, 17'000);
    const synthetic::SyntheticLogs logs = database.finish();
    const Mined onHeap(logs);
    ASSERT_EQ(spilledBulkBytes(), 0U);

    setBulkHeapBudget(0);
    auto spilled = std::make_unique<Mined>(logs);
    setBulkHeapBudget(defaultBulkHeapBudget);
    EXPECT_GT(spilledBulkBytes(), 0U);
    const Selection last{.range = {.firstScn = onHeap.index().changes().scn(ChangeId{16'000})}};
    EXPECT_EQ(spilled->script({}, last).text, onHeap.script({}, last).text);
    spilled.reset();
    EXPECT_EQ(spilledBulkBytes(), 0U);
}

} // namespace
} // namespace redoscope::test
