#include "core/analysis/filter/TextMatching.h"

#include "core/base/Text.h"

#include <tuple>

namespace redoscope {

bool isLike(std::string_view text, std::string_view pattern) {
    // After a mismatch only the last % has to take one more character, so this never backtracks further.
    std::optional<std::pair<std::string_view, std::string_view>> retry;
    while (!text.empty()) {
        if (pattern.starts_with('%')) {
            pattern.remove_prefix(1);
            retry = {text, pattern};
        } else if (pattern.starts_with('_')) {
            pattern.remove_prefix(1);
            takeCodePoint(text);
        } else if (pattern.starts_with(text.front())) {
            pattern.remove_prefix(1);
            text.remove_prefix(1);
        } else if (retry) {
            takeCodePoint(retry->first);
            std::tie(text, pattern) = *retry;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('%') == std::string_view::npos;
}

} // namespace redoscope
