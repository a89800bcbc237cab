#pragma once

#include "core/base/io/ByteSource.h"

#include <functional>
#include <string_view>

namespace redoscope {

/// Lays out a JSON object or array over lines, and hands the result to `take` a piece at a time. Only the blanks
/// between tokens change. False if the text is anything else, or is nested more than 200 deep; the pieces are then of
/// no use. Throws MessageError if the text cannot be read.
bool indentJson(const ByteSource& text, const std::function<void(std::string_view)>& take);

} // namespace redoscope
