#pragma once

#include "core/base/Bytes.h"
#include "core/types/ColumnType.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace redoscope {

/// Which of the database's two character sets an expression is to have.
enum class CharacterForm : std::uint8_t {
    Database,
    National,
    /// That of the database, with letters beyond ASCII left as they are, for a client that reads UTF-8.
    Verbatim,
};

// These write well-formed UTF-8 text that is not empty as an expression with no ampersand or control character. A
// long one is broken after a concatenation operator, so no line is blank or has a start or an end that SQL*Plus acts
// on.

/// For a text that the database can hold in one string.
std::string stringExpression(std::string_view text, CharacterForm form);

/// For a text of any length: a string if it is short, otherwise a sum of LOBs.
std::string clobExpression(std::string_view text, CharacterForm form);

/// Takes as much off the text as one string holds in any character set, and makes a LOB of it.
std::string takeClobTerm(std::string_view& text, CharacterForm form);

// These do the same for text as the database stores it, in a set with disputed codes. They give it those very bytes.

std::string storedStringExpression(Bytes text, CharacterSetId characterSet);
std::string storedClobExpression(Bytes text, CharacterSetId characterSet);
std::string takeStoredClobTerm(Bytes& text, CharacterSetId characterSet);

/// As UNISTR takes it: \00FC, or a pair of those above U+FFFF.
std::string unistrEscape(char32_t character);

} // namespace redoscope
