#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace redoscope {

/// Which of the database's two character sets an expression is to have.
enum class CharacterForm : std::uint8_t { Database, National };

// These write well-formed UTF-8 text that is not empty as an expression in printable ASCII, with no ampersand. A long
// one is broken after a concatenation operator, so no line is blank or has a start or an end that SQL*Plus acts on.

/// For a text that the database can hold in one string.
std::string stringExpression(std::string_view text, CharacterForm form);

/// For a text of any length: a string if it is short, otherwise a sum of LOBs.
std::string clobExpression(std::string_view text, CharacterForm form);

/// As UNISTR takes it: \00FC, or a pair of those above U+FFFF.
std::string unistrEscape(char32_t character);

} // namespace redoscope
