#include "core/analysis/filter/Selector.h"
#include "core/base/io/FileSystem.h"
#include "core/dictionary/loader/DictionaryLoader.h"
#include "core/model/mining/Indexer.h"
#include "core/redo/log/Block.h"
#include "core/synthetic/DictionaryFiles.h"
#include "core/synthetic/LogFolder.h"
#include "core/synthetic/OltpWorkload.h"
#include "tests/benchmarks/Bench.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>

namespace redoscope::benchmark {
namespace {

constexpr std::uint32_t blockSize = 512;

struct Load {
    std::string logs;
    std::string dictionary;
    double baseline = 0;
};

/// The least that any reader has to do: one thread reads the files and checks every block.
void readAndCheck(const std::string& folder) {
    Problems problems;
    ByteBuffer buffer(std::size_t{256} << 10);
    for (const FoundFile& found : findFiles({folder}, problems)) {
        const auto file = openFile(found.path).value();
        for (std::uint64_t offset = 0; offset < file->size(); offset += buffer.size()) {
            const std::size_t filled = file->read(offset, buffer).value();
            for (std::size_t block = offset == 0 ? blockSize : 0; block < filled; block += blockSize) {
                if (!checksumAcceptable(Bytes(buffer).subspan(block, blockSize))) {
                    throw std::runtime_error(found.path + " has a bad block");
                }
            }
        }
    }
}

Load prepare(const Bench& bench, const std::function<void(synthetic::Database&)>& workload) {
    Load load{bench.scratchPath("logs"), bench.scratchPath("dictionary")};
    ::setenv("XDG_CACHE_HOME", bench.scratchPath("cache").c_str(), 1);
    Bench::runApart([&] {
        synthetic::LogFolder logs(load.logs);
        synthetic::LogFolder dictionary(load.dictionary);
        synthetic::Database database({.logBlocks = (128U << 20) / blockSize, .keepLedger = false}, logs);
        workload(database);
        for (const synthetic::TextFile& file : synthetic::checkpointFiles(database.finish().schema)) {
            dictionary.write(file.name, file.text);
        }
        if (logs.failed() || dictionary.failed()) {
            throw std::runtime_error((logs.failed() ? logs : dictionary).paths().error().message());
        }
    });
    std::uintmax_t bytes = 0;
    for (const auto& entry : std::filesystem::directory_iterator(load.logs)) {
        bytes += entry.file_size();
    }
    load.baseline =
        Bench::measure(fmt::format("baseline: read and check {} MB", bytes >> 20), [&] { readAndCheck(load.logs); });
    return load;
}

void measureCommand(const Load& load, std::string_view label, std::vector<std::string> arguments, unsigned runs = 5) {
    arguments.push_back(load.logs);
    Bench::measure(label, [&] { Bench::becomeCommand(arguments); }, load.baseline, runs);
}

/// The three jobs that start from nothing. Those that take long at this size are run `longRuns` times.
void measureUncached(const Load& load, unsigned longRuns = 5) {
    measureCommand(load, "index (verify)", {"verify"});
    measureCommand(load, "committed changes as JSON, no cache",
                   {"changes", "--committed-only", "--raw", "--format=jsonl", "--no-cache"}, longRuns);
    measureCommand(load, "redo script, no cache", {"script", "--redo", "--dictionary=" + load.dictionary, "--no-cache"},
                   longRuns);
}

Load prepareOltp(const Bench& bench, std::uint64_t gigabytes) {
    return prepare(bench,
                   [=](synthetic::Database& database) { synthetic::runOltpWorkload(database, gigabytes * 1'750'000); });
}

/// As the window filters: on an index that is open already, and up to the list of what was found.
void measureFilters(const Load& load) {
    constexpr std::uint32_t changes = 10'000'000;
    const Dictionary dictionary = loadDictionary({load.dictionary}).dictionary;
    Index index(Catalogue::open({load.logs}));
    buildIndex(index);
    const ChangeEntry middle = index.changes()[ChangeId{changes / 2}];
    for (const std::string& text : {std::string("table = 'PAYMENTS' and operation = 'DELETE'"),
                                    std::string("host = 'app03' and undone"), std::string("user = 'NOBODY'"),
                                    fmt::format("xid = '{}'", toString(index.transactions()[middle.transaction].xid)),
                                    fmt::format("scn > {}", toNumber(middle.scn)), std::string("table = 'PAYMENTS'"),
                                    std::string("outcome = 'committed'")}) {
        std::array<double, 5> seconds{};
        std::size_t count = 0;
        for (double& reading : seconds) {
            const auto start = std::chrono::steady_clock::now();
            std::vector<ChangeId> found;
            ParallelSelector(index, dictionary, {.filter = Filter::parse(text).value()}).select(0, changes, found);
            reading = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
            count = found.size();
        }
        std::ranges::sort(seconds);
        fmt::print("  {:<44} {:6.3f} s wall, {} of {} changes\n", text, seconds[seconds.size() / 2], count, changes);
        std::fflush(stdout);
    }
}

/// The load of `oltp`, after the CREATE of its table. The point is near the end, where the table has the most rows.
void measureRowsAsOf(const Bench& bench, std::uint64_t scale, unsigned runs) {
    const Load load = prepare(bench, [=](synthetic::Database& database) {
        database.connect({.user = "BENCH"})
            .executeDdl({"create table PAYMENTS (ID number)", synthetic::DdlCommand::CreateTable, "BENCH", "PAYMENTS"});
        synthetic::runOltpWorkload(database, scale * 1'750'000);
    });
    const std::string names = "--dictionary=" + load.dictionary;
    Scn last{};
    const Catalogue catalogue = Catalogue::open({load.logs});
    std::ranges::for_each(catalogue.logs(), [&](const LogFile& log) { last = std::max(last, log.header.nextScn); });
    measureCommand(load, "redo script, no cache", {"script", "--redo", names, "--no-cache"}, runs);
    measureCommand(load, "rows as of an SCN as JSON, no cache",
                   {"rows", "--table=PAYMENTS", fmt::format("--as-of={}", toNumber(last) - 1000), "--format=jsonl",
                    names, "--no-cache"},
                   runs);
    measureCommand(load, "the same as a table",
                   {"rows", "--table=PAYMENTS", fmt::format("--as-of={}", toNumber(last) - 1000), names, "--no-cache"},
                   runs);
}

void measureLoaderFiles(const Bench& bench, std::uint64_t scale, unsigned runs) {
    const Load load =
        prepare(bench, [=](synthetic::Database& database) { synthetic::runMassDelete(database, scale * 2'000'000); });
    const std::string names = "--dictionary=" + load.dictionary;
    // The files for SQL*Loader are written to the disk and synced, so the script is too.
    measureCommand(load, "redo script to a file, no cache",
                   {"script", "--redo", names, "--no-cache", "-o", bench.scratchPath("redo.sql")}, runs);
    const auto restore = [&] {
        // Each run needs a folder that is empty.
        Bench::becomeCommand({"restore", "--table=PAYMENTS", "--deleted", "--into=PAYMENTS_BACK", "--create", names,
                              "--no-cache", "--loader=" + bench.scratchPath(fmt::format("loader{}", ::getpid())),
                              load.logs});
    };
    Bench::measure("deleted rows for SQL*Loader, no cache", restore, load.baseline, runs);
}

} // namespace

void recovery(const Bench& bench) {
    measureRowsAsOf(bench, 1, 5);
    measureLoaderFiles(Bench(), 1, 5);
}

void largeRecovery(const Bench& bench) {
    measureRowsAsOf(Bench(), 10, 1);
    measureLoaderFiles(bench, 10, 1);
}

void oltp(const Bench& bench) {
    const Load load = prepareOltp(bench, 1);
    const std::string names = "--dictionary=" + load.dictionary;
    measureUncached(load);

    // The first of its runs fills the cache, and the median is one of the others.
    measureCommand(load, "reopen from the cache", {"transactions", "--end-scn=0"});
    measureCommand(load, "filter on indexed keys, cached",
                   {"changes", names, "--filter=table = 'PAYMENTS' and user = 'NOBODY'"});
    measureCommand(load, "search for a column value, cached", {"changes", names, "--filter=new.ID = 424242"});
    measureCommand(load, "search for a word in any column, cached", {"changes", names, "--filter=nowhere"});
    measureCommand(load, "redo by statement, cached", {"stats", "--by=shape", names});
    measureCommand(load, "history of one row, cached", {"history", "--table=PAYMENTS", "--row=424242", names});
    measureCommand(load, "count by operation in SQL, cached",
                   {"query", "--sql=select operation, count(*) from v$logmnr_contents group by operation"});
}

void compressed(const Bench& bench) {
    const Load load = prepareOltp(bench, 1);
    for (const auto& [program, ending] : {std::pair("zstd", ".zst"), std::pair("gzip", ".gz")}) {
        Load packed = load;
        packed.logs = bench.scratchPath(program);
        std::filesystem::create_directory(packed.logs);
        for (const auto& entry : std::filesystem::directory_iterator(load.logs)) {
            const std::filesystem::path& log = entry.path();
            Bench::runApart([&] { Bench::become({program, "-k", "-3", log}); });
            const std::string result = log.string() + ending;
            std::filesystem::rename(result, packed.logs / std::filesystem::path(result).filename());
        }
        measureCommand(packed, fmt::format("index from {} (verify)", ending), {"verify"});
    }
}

void wideRows(const Bench& bench) {
    measureUncached(
        prepare(bench, [](synthetic::Database& database) { synthetic::runWideWorkload(database, 50'000); }));
}

void tenGigabytes(const Bench& bench) {
    const Load load = prepareOltp(bench, 10);
    measureUncached(load, 1);
    Bench::runApart([&] { measureFilters(load); });
}

void hugeTransaction(const Bench& bench) {
    measureUncached(
        prepare(bench, [](synthetic::Database& database) { synthetic::runHugeTransaction(database, 10'000'000); }), 1);
}

} // namespace redoscope::benchmark
