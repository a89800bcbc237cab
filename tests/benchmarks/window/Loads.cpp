#include "tests/benchmarks/window/Loads.h"

#include "core/synthetic/DictionaryFiles.h"
#include "core/synthetic/LogFolder.h"
#include "core/synthetic/OltpWorkload.h"

namespace redoscope::benchmark {
namespace {

constexpr std::uint32_t blocksPerLog = 1U << 18;

/// Inserts of one number, into a table without an index.
void runNarrowWorkload(synthetic::Database& database, std::uint64_t rows) {
    constexpr std::uint64_t rowsPerCommit = 10;
    constexpr std::uint64_t rowsPerSecond = 200;
    synthetic::Table& table = database.createTable("BENCH", "TICKS", {{"ID", DataType::Number}});
    synthetic::Session& session = database.connect({.user = "BENCH", .canRollBack = false});
    for (std::uint64_t id = 1; id <= rows; ++id) {
        table.forget(session.insert(table, {id}));
        if (id % rowsPerCommit == 0 || id == rows) {
            session.commit();
        }
        if (id % rowsPerSecond == 0) {
            database.advanceTime(std::chrono::seconds(1));
        }
    }
}

} // namespace

void writeLoad(const std::string& kind, std::uint64_t changes, const std::string& folder) {
    synthetic::LogFolder files(folder);
    synthetic::Database database(
        {.logBlocks = blocksPerLog, .commitsPerLwn = kind == "narrow" ? 20U : 1U, .keepLedger = false}, files);
    if (kind == "oltp") {
        synthetic::runOltpWorkload(database, changes);
    } else if (kind == "huge") {
        synthetic::runHugeTransaction(database, changes);
    } else if (kind == "wide") {
        synthetic::runWideWorkload(database, changes);
    } else if (kind == "narrow") {
        runNarrowWorkload(database, changes);
    } else {
        throw std::invalid_argument("no load is called " + kind);
    }
    for (const synthetic::TextFile& file : synthetic::checkpointFiles(database.finish().schema)) {
        files.write(file.name, file.text);
    }
    if (files.failed()) {
        throw std::runtime_error(files.paths().error().message());
    }
}

} // namespace redoscope::benchmark
