#pragma once

#include <string_view>

namespace redoscope {

/// True for what SQL*Plus writes around the rows in a spool file: prompts, rules and feedback. The line is trimmed.
bool isSqlPlusChatter(std::string_view line);

} // namespace redoscope
