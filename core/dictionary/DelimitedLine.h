#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace redoscope {

/// Splits a line at commas, semicolons, bars or tabs, whichever it uses first. Padding and double quotes around a field
/// are removed. Nothing is split inside quotes, or inside brackets as in NUMBER(10,2).
std::vector<std::string> splitFields(std::string_view line);

} // namespace redoscope
