#pragma once

#include "core/base/Bytes.h"
#include "core/types/ColumnType.h"

// The bytes that Oracle would store for what a user types, to search for them.

namespace redoscope {

/// Takes -12.5, .5 and 1e6. Nothing if it is no number, or if a NUMBER cannot hold it exactly.
std::optional<ByteBuffer> storedNumber(std::string_view decimal);

/// `text` is UTF-8. Nothing if the character set lacks one of the characters, or if we have no converter for it.
std::optional<ByteBuffer> storedText(std::string_view text, CharacterSetId characterSet);

} // namespace redoscope
