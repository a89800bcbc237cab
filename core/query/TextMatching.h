#pragma once

#include <compare>
#include <optional>
#include <string_view>

namespace redoscope {

/// SQL's LIKE: % stands for any text, and _ for one character.
bool isLike(std::string_view text, std::string_view pattern);

/// Compares two numbers such as -12.5 or 1E+30 exactly, however many digits they have. Nothing if one is no number.
std::optional<std::strong_ordering> compareDecimals(std::string_view left, std::string_view right);

} // namespace redoscope
