#pragma once

#include "core/dictionary/Dictionary.h"
#include "core/model/index/Index.h"
#include "core/redo/log/RecordScanner.h"

#include <functional>
#include <set>
#include <stop_token>

namespace redoscope {

class ScanStore;

/// An object without a container stands for that object id in every container.
using ObjectSet = std::set<std::pair<ObjectId, std::optional<ContainerId>>>;

struct IndexOptions {
    /// Without supplemental logging, a change to an index-organized table looks like one to any index. Listed here, it
    /// is reported as not decoded and not skipped. This is all that indexing takes from a dictionary.
    ObjectSet indexOrganized;
    /// The threads that scan beside the calling one. With 0, there is one for each other core, and at least one.
    unsigned threads = 0;
    std::uint32_t stretchSize = defaultStretchSize;
    /// Called now and then, on the thread that builds.
    std::function<void(const IndexProgress&)> onProgress;
    /// If set, what is in it is not scanned again, and what is scanned is added to it.
    std::shared_ptr<ScanStore> scans;
};

ObjectSet indexOrganizedTables(const Dictionary& dictionary);

/// Reads the logs of the index's catalogue into it, and returns when that is done or `stop` is requested. Stretches of
/// the logs are scanned on worker threads; the calling thread assembles the results in order. Whatever goes
/// wrong becomes a problem of the index.
void buildIndex(Index& index, const IndexOptions& options = {}, const std::stop_token& stop = {});

} // namespace redoscope
