#pragma once

#include "core/base/Bytes.h"

namespace redoscope {

bool isAscii(Bytes text);
void appendUtf8(std::string& text, char32_t character);

/// These give nothing for a cut character or for half a surrogate pair.
std::optional<std::string> utf16ToUtf8(Bytes text, ByteOrder order);
/// CESU-8, which Oracle calls UTF8, writes a character above U+FFFF as two surrogates of three bytes each.
std::optional<std::string> cesu8ToUtf8(Bytes text);

} // namespace redoscope
