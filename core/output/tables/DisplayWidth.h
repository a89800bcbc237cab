#pragma once

#include <string_view>

namespace redoscope {

/// How many cells of a terminal a printable() text takes.
std::size_t displayWidth(std::string_view text);

} // namespace redoscope
