#include "core/analysis/inspect/BlockInspector.h"
#include "tests/fuzz/Consumers.h"
#include "tests/fuzz/FuzzTargets.h"
#include "tests/fuzz/Scenarios.h"

// The input is a set of log files, as its parts.

namespace redoscope::fuzz {
namespace {

bool runContainer(std::string_view input) {
    std::vector<std::shared_ptr<const ByteSource>> sources;
    for (const std::string_view part : partsOf(input)) {
        sources.push_back(memorySource(std::to_string(sources.size()), toBuffer(asBytes(part))));
    }
    Catalogue catalogue = Catalogue::open(sources);
    for (const LogFile& log : catalogue.logs()) {
        findEndOfLwns(log, firstRedoBlock);
        hasLastBlock(log);
        for (const std::uint32_t block : {0U, 1U, firstRedoBlock, log.endBlock}) {
            inspectBlock(log, block).map(useTree);
        }
    }
    return useLogs(sourceOf(std::move(catalogue)), {}) > 0;
}

std::string filesOf(const synthetic::SyntheticLogs& logs) {
    std::vector<std::string> files;
    files.reserve(logs.files.size());
    for (const synthetic::LogFile& file : logs.files) {
        files.emplace_back(asText(file.bytes));
    }
    return joinParts(files);
}

/// Most have no checksums, which would turn nearly every mutation away at the door.
Seeds containerSeeds() {
    using synthetic::Release;
    const synthetic::Layout plain{.checksums = false, .junk = false};
    Seeds seeds{filesOf(tinyLogs()), filesOf(tinyLogs({.layout = plain}, true)),
                filesOf(tinyLogs({.layout = plain, .threads = 2})),
                filesOf(tinyLogs({.layout = plain, .logBlocks = 16, .onlineLogs = synthetic::OnlineLogs::Current}))};
    for (const Release release : {Release::Oracle8i, Release::Oracle9i, Release::Oracle11, Release::Oracle23}) {
        seeds.push_back(filesOf(tinyLogs({.layout = {release, ByteOrder::Little, 512, false, false, 2}})));
        seeds.push_back(filesOf(tinyLogs({.layout = {release, ByteOrder::Big, 1024, false, false}})));
    }
    return seeds;
}

} // namespace

const Target container{"container", runContainer, containerSeeds, 16U << 10};

} // namespace redoscope::fuzz
