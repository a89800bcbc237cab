#pragma once

#include "core/base/Bytes.h"
#include "core/values/ColumnType.h"

namespace redoscope {

/// By Oracle's name, such as AL32UTF8, in any letter case.
std::optional<CharacterSetId> characterSetNamed(std::string_view name);

/// Whether toUtf8() has a converter for it. Unknown has one: it is read as UTF-8.
bool isSupported(CharacterSetId characterSet);

/// Nothing if a byte is not text in that character set; no character is ever replaced.
std::optional<std::string> toUtf8(Bytes text, CharacterSetId characterSet);

} // namespace redoscope
