#pragma once

#include "core/base/Bytes.h"
#include "core/base/Message.h"
#include "core/types/ColumnType.h"

#include <tl/expected.hpp>

namespace redoscope {

/// Finds a set by Oracle's name, such as AL32UTF8, in any letter case.
std::optional<CharacterSetId> characterSetNamed(std::string_view name);

/// Oracle's name, or the number of a set that we do not know.
std::string nameOf(CharacterSetId characterSet);

/// Turns Oracle's name of a set into ICU's, if ICU has the same table. Any other name is returned as it is.
std::string encodingNamed(const std::string& name);

/// A database has one set for CHAR, VARCHAR2, CLOB and names, and another for NCHAR and NVARCHAR2.
enum class CharacterSetRole : std::uint8_t { Database, National };

/// The names of the sets that we convert and that Oracle allows in that role, sorted.
std::vector<std::string> characterSetNames(CharacterSetRole role);

/// Checks a name that a user gives. The error suggests the names that come nearest.
tl::expected<CharacterSetId, Message> parseCharacterSet(std::string_view name, CharacterSetRole role);

/// Whether toUtf8() has a converter for it. Unknown has one, which takes only ASCII.
bool isSupported(CharacterSetId characterSet);

/// Whether Oracle may take some codes of the set for other characters than we do. Text in it is still shown, but only
/// its bytes are sure to go back as they were.
bool hasDisputedCodes(CharacterSetId characterSet);

/// For a set with disputed codes: the most bytes, up to the limit, that the text can be cut at between two characters.
std::size_t wholeCharactersIn(Bytes text, std::size_t limit, CharacterSetId characterSet);

/// Reversible also refuses text that would not convert back to the same bytes.
enum class Conversion : std::uint8_t { Readable, Reversible };

/// Nothing if a byte is not text in that character set; no character is ever replaced.
std::optional<std::string> toUtf8(Bytes text, CharacterSetId characterSet,
                                  Conversion conversion = Conversion::Readable);

} // namespace redoscope
