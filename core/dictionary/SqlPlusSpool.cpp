#include "core/dictionary/SqlPlusSpool.h"

#include "core/base/Text.h"

#include <algorithm>
#include <array>

namespace redoscope {

bool isSqlPlusChatter(std::string_view line) {
    // Backticks come with text that is pasted from a ticket.
    constexpr auto openings =
        std::to_array<std::string_view>({"SQL>", "--", "Elapsed:", "PL/SQL procedure success", "```"});
    return selectedRowCount(line) ||
           std::ranges::any_of(openings, [&](std::string_view opening) { return line.starts_with(opening); });
}

std::optional<std::uint64_t> selectedRowCount(std::string_view line) {
    if (!line.ends_with('.') || (!line.ends_with(" rows selected.") && !line.ends_with(" row selected."))) {
        return std::nullopt;
    }
    return parseInteger<std::uint64_t>(line.substr(0, line.find(' ')));
}

} // namespace redoscope
