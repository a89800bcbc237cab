#include "benchmarks/Bench.h"
#include "core/io/FileSystem.h"
#include "core/log/Block.h"
#include "writer/DictionaryFiles.h"
#include "writer/LogFolder.h"
#include "writer/OltpWorkload.h"

#include <fmt/core.h>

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

Load prepare(const Bench& bench, const std::function<void(writer::Database&)>& workload) {
    Load load{bench.scratchPath("logs"), bench.scratchPath("dictionary")};
    ::setenv("XDG_CACHE_HOME", bench.scratchPath("cache").c_str(), 1);
    Bench::runApart([&] {
        writer::LogFolder logs(load.logs);
        writer::LogFolder dictionary(load.dictionary);
        writer::Database database({.logBlocks = (128U << 20) / blockSize, .keepLedger = false}, logs);
        workload(database);
        for (const writer::TextFile& file : writer::checkpointFiles(database.finish().schema)) {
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

void measureCommand(const Load& load, std::string_view label, std::vector<std::string> arguments) {
    arguments.push_back(load.logs);
    Bench::measure(label, [&] { Bench::becomeCommand(arguments); }, load.baseline);
}

} // namespace

void oltp(const Bench& bench) {
    const Load load = prepare(bench, [](writer::Database& database) { writer::runOltpWorkload(database, 1'750'000); });
    const std::string names = "--dictionary=" + load.dictionary;
    measureCommand(load, "index (verify --no-cache)", {"verify", "--no-cache"});
    measureCommand(load, "committed changes as JSON, no cache",
                   {"changes", "--committed-only", "--raw", "--format=jsonl", "--no-cache"});
    measureCommand(load, "redo script, no cache", {"script", "--redo", names, "--no-cache"});

    // The first of its runs fills the cache, and the median is one of the others.
    measureCommand(load, "reopen from the cache", {"transactions", "--end-scn=0"});
    measureCommand(load, "filter on indexed keys, cached",
                   {"changes", names, "--filter=table = 'PAYMENTS' and user = 'NOBODY'"});
    measureCommand(load, "search for a column value, cached", {"changes", names, "--filter=new.ID = 424242"});
    measureCommand(load, "redo by statement, cached", {"stats", "--by=shape", names});
    measureCommand(load, "history of one row, cached", {"history", "--table=PAYMENTS", "--row=424242", names});
    measureCommand(load, "count by operation in SQL, cached",
                   {"query", "--sql=select operation, count(*) from v$logmnr_contents group by operation"});
}

void hugeTransaction(const Bench& bench) {
    const Load load =
        prepare(bench, [](writer::Database& database) { writer::runHugeTransaction(database, 10'000'000); });
    measureCommand(load, "index (verify --no-cache)", {"verify", "--no-cache"});
}

} // namespace redoscope::benchmark
