#pragma once

#include "core/output/bugreport/ByteContent.h"

#include <optional>
#include <string_view>

namespace redoscope {

// Structures, items and fields go by their English labels, without the remarks in brackets.

/// Whether an item that a decoder reports may go into a bug report. One that nobody has listed may not.
bool isAllowedItem(std::string_view structure, std::string_view item);

/// What a whole field with this label holds, if a stand-in is to overwrite it. Any other stays blank.
std::optional<ByteContent> overwrittenAs(std::string_view field);

} // namespace redoscope
