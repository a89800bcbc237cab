#pragma once

#include "core/output/script/Script.h"

namespace redoscope {

struct ScriptTarget {
    /// The parts of a split script get names that derive from it; see PreparedScript::pathOf().
    std::string path;
    /// Whether to compress with zstd. A path that ends in .zst asks for that too.
    bool compressed = false;
    /// Asked about each path before anything is written.
    std::function<Result<void>(const std::string&)> mayWrite;
    /// Called now and then with the bytes done and their total.
    std::function<void(std::uint64_t, std::uint64_t)> onProgress;
};

/// Saves all parts or, after a failure or a stop, none. Returns their paths. It refuses to put parts beside those of
/// another script of that name.
Result<std::vector<std::string>> saveScript(const PreparedScript& script, const ScriptTarget& target,
                                            const std::stop_token& stop = {});

} // namespace redoscope
