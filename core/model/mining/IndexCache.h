#pragma once

#include "core/model/mining/Indexer.h"

namespace redoscope {

/// A folder of finished indexes. Whatever goes wrong with it only costs the time to index again.
struct IndexCache {
    /// Empty for no cache. It is made if need be, and used only if nobody but the user can get into it.
    std::string folder;
    /// The most bytes to keep. The least recently used indexes are removed first.
    std::uint64_t limit = std::uint64_t{4} << 30;

    /// redoscope/index below $XDG_CACHE_HOME, or else below ~/.cache.
    static IndexCache ofUser();
};

/// As buildIndex(), with the same result, which it takes from the cache or else puts there. True if it was taken.
bool loadOrBuildIndex(Index& index, const IndexCache& cache, const IndexOptions& options = {},
                      const std::stop_token& stop = {});

} // namespace redoscope
