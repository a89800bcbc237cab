#include "core/synthetic/lob/LobVersion.h"

namespace redoscope::synthetic {

Bytes LobVersion::page(std::size_t number) const {
    const Bytes rest = stored().subspan(number * pageSize);
    return rest.first(std::min(rest.size(), pageSize));
}

std::vector<Extent> LobVersion::extents() const {
    // A locator has one byte for the count.
    constexpr std::size_t longestExtent = 255;
    std::vector<Extent> result;
    for (const Dba block : pages) {
        if (result.empty() || result.back().blocks == longestExtent ||
            toNumber(result.back().first) + result.back().blocks != toNumber(block)) {
            result.push_back({block});
        }
        ++result.back().blocks;
    }
    return result;
}

} // namespace redoscope::synthetic
