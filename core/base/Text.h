#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace redoscope {

std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// These change and compare ASCII letters only, whatever the locale.
std::string toUpper(std::string_view text);
bool equalsIgnoringCase(std::string_view left, std::string_view right);

/// Whether the text has no other characters than these. It is quick for a text of any length.
bool consistsOf(std::string_view text, std::string_view characters);

/// Puts the text between two quote characters, and doubles that character inside.
std::string enquote(std::string_view text, char quote);

/// Takes one character off the front of a text that is not empty. Where the text does not start with well-formed
/// UTF-8, it takes one byte and returns nothing.
std::optional<char32_t> takeCodePoint(std::string_view& text);
bool isValidUtf8(std::string_view text);

/// True for control characters, line separators and the marks that reorder displayed text.
bool isControl(char32_t character);

/// One harmless line for a terminal, a label or a comment: controls and malformed bytes become visible escapes.
std::string printable(std::string_view text);

/// At most `limit` bytes of a text, cut between characters, then an ellipsis if there was more.
std::string abbreviated(std::string_view text, std::size_t limit);

/// The whole text as a number that fits the type, or nothing.
template <typename Integer>
std::optional<Integer> parseInteger(std::string_view text, int base = 10) {
    Integer value{};
    const char* const end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), text.data() + text.size(), value, base);
    return result.ec == std::errc{} && result.ptr == end ? std::optional(value) : std::nullopt;
}

} // namespace redoscope
