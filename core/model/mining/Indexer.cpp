#include "core/model/mining/Indexer.h"

#include "core/model/index/ChangeSource.h"
#include "core/model/mining/Merger.h"

namespace redoscope {
namespace {

void scanLogs(Index& index, const IndexOptions& options, const std::stop_token& stop) {
    Merger merger(index, options);
    try {
        for (const ThreadLogs& logs : index.catalogue().threads()) {
            for (const ThreadLogs::Entry& entry : logs.entries) {
                const LogFile& log = index.catalogue().log(entry.log);
                merger.streamOf(log).addRest(log, entry, firstRedoBlock);
            }
        }
        merger.finish(merger.run(stop) ? std::nullopt : std::optional(merger.stopped()));
    } catch (const std::exception& error) { // Out of memory, or of threads.
        merger.finish(merger.failed(error));
    }
}

} // namespace

ObjectSet indexOrganizedTables(const Dictionary& dictionary) {
    ObjectSet objects;
    for (const auto& source : dictionary.sources()) {
        for (const auto& [object, table] : source->tables) {
            if (table->indexOrganized) {
                objects.emplace(object, source->origin.container);
            }
        }
        for (const auto& [object, versions] : source->versions) {
            if (!versions.empty() && versions.back().table->indexOrganized) {
                objects.emplace(object, source->origin.container);
            }
        }
    }
    return objects;
}

void buildIndex(Index& index, const IndexOptions& options, const std::stop_token& stop) {
    if (index.has(Capability::Records)) {
        scanLogs(index, options, stop);
    } else {
        index.source().fill(index, options.onProgress, stop);
    }
}

} // namespace redoscope
