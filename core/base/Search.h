#pragma once

#include <cstdint>

namespace redoscope {

/// The first number below `count` for which `isBefore` is false, or else `count`. It has to be true up to some number
/// and false from there on.
template <typename Test>
std::uint32_t partitionPoint(std::uint32_t count, const Test& isBefore) {
    std::uint32_t low = 0;
    for (std::uint32_t high = count; low < high;) {
        const std::uint32_t middle = low + (high - low) / 2;
        if (isBefore(middle)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

} // namespace redoscope
