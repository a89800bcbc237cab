#include "core/analysis/filter/Spelling.h"

#include "core/base/Text.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace redoscope {
namespace {

/// How many letters have to be added, dropped or replaced.
std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

Message withSuggestion(const Message& message, std::string_view mistyped, const std::set<std::string>& known) {
    constexpr std::size_t mostSlips = 2;
    const auto distance = [wanted = toUpper(mistyped)](const std::string& name) {
        return editDistance(wanted, toUpper(name));
    };
    const auto closest = std::ranges::min_element(known, {}, distance);
    const bool isClose = closest != known.end() && distance(*closest) <= std::min(mostSlips, mistyped.size() / 2);
    return isClose ? msg("{0} (did you mean {1}?)", message, *closest) : message;
}

} // namespace redoscope
