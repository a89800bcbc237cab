#pragma once

#include <string_view>

namespace redoscope {

/// Whether an item that a decoder reports may go into a bug report. One that nobody has listed may not.
bool isAllowedItem(std::string_view structure, std::string_view item);

} // namespace redoscope
