#pragma once

#include <string_view>

namespace redoscope {

/// SQL's LIKE: % stands for any text, and _ for one character.
bool isLike(std::string_view text, std::string_view pattern);

} // namespace redoscope
