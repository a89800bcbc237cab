#pragma once

#include "core/model/index/Entries.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace redoscope {

/// Keeps the changes that pass, in their order, and returns how many did not. It first gathers 64 answers as bits, so
/// that no test waits for the one before, and no branch depends on an answer that the processor could not foresee.
template <typename Passes>
[[gnu::always_inline]] inline std::uint32_t keepIf(std::vector<ChangeId>& changes, Passes passes) {
    const auto end = changes.end();
    auto kept = changes.begin();
    for (auto first = kept; first != end;) {
        const std::ptrdiff_t count = std::min<std::ptrdiff_t>(end - first, 64);
        std::uint64_t passed = 0;
        for (std::ptrdiff_t place = 0; place < count; ++place) {
            passed |= std::uint64_t{passes(first[place])} << place;
        }
        if (passed == ~std::uint64_t{} && kept == first) {
            kept += count;
        } else {
            for (; passed != 0; passed &= passed - 1) {
                *kept++ = first[std::countr_zero(passed)];
            }
        }
        first += count;
    }
    const auto dropped = static_cast<std::uint32_t>(end - kept);
    changes.erase(kept, end);
    return dropped;
}

} // namespace redoscope
