#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace redoscope {

/// True for what SQL*Plus writes around the rows in a spool file: prompts, rules and feedback. The line is trimmed.
bool isSqlPlusChatter(std::string_view line);

/// The count in a line such as "12 rows selected."
std::optional<std::uint64_t> selectedRowCount(std::string_view line);

} // namespace redoscope
