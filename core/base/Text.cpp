#include "core/base/Text.h"

#include "core/base/Bytes.h"
#include "core/base/TextBuilding.h"

#include <fmt/core.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace redoscope {
namespace {

char upperCase(char character) {
    return character >= 'a' && character <= 'z' ? static_cast<char>(character - 'a' + 'A') : character;
}

std::string escape(char32_t character) {
    switch (character) {
    case '\n':
        return "\\n";
    case '\r':
        return "\\r";
    case '\t':
        return "\\t";
    default:
        return character < 0x80 ? fmt::format("\\x{:02x}", std::uint32_t{character})
                                : fmt::format("\\u{:04x}", std::uint32_t{character});
    }
}

} // namespace

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? std::string_view{}
                                           : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    parts.reserve(4);
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        text.append(i == 0 ? std::string_view{} : separator).append(parts[i]);
    }
    return text;
}

std::string toUpper(std::string_view text) {
    std::string upper(text);
    std::ranges::transform(upper, upper.begin(), upperCase);
    return upper;
}

bool equalsIgnoringCase(std::string_view left, std::string_view right) {
    return std::ranges::equal(left, right, {}, upperCase, upperCase);
}

bool consistsOf(std::string_view text, std::string_view characters) {
    std::array<bool, 256> allowed{};
    for (const std::uint8_t character : asBytes(characters)) {
        allowed[character] = true;
    }
    return std::ranges::all_of(asBytes(text), [&](std::uint8_t character) { return allowed[character]; });
}

std::string enquote(std::string_view text, char quote) {
    if (const std::string_view mark(&quote, 1); text.find(quote) == std::string_view::npos) {
        return concat(mark, text, mark);
    }
    std::string result(1, quote);
    result.reserve(text.size() + 2);
    for (const char character : text) {
        result.append(character == quote ? 2 : 1, character);
    }
    result += quote;
    return result;
}

std::optional<char32_t> takeCodePoint(std::string_view& text) {
    const std::uint8_t* bytes = asBytes(text).data();
    std::size_t length = 0;
    UChar32 character = 0;
    // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): the check objects to the body of ICU's macro.
    U8_NEXT(bytes, length, text.size(), character);
    text.remove_prefix(character < 0 ? 1 : length);
    return character < 0 ? std::nullopt : std::optional(static_cast<char32_t>(character));
}

bool isValidUtf8(std::string_view text) {
    while (!text.empty()) {
        if (U8_IS_SINGLE(text.front())) {
            text.remove_prefix(1);
        } else if (!takeCodePoint(text)) {
            return false;
        }
    }
    return true;
}

bool isControl(char32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
           (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
}

std::string abbreviated(std::string_view text, std::size_t limit) {
    if (text.size() <= limit) {
        return std::string(text);
    }
    while (limit > 0 && U8_IS_TRAIL(text[limit])) {
        --limit;
    }
    return std::string(text.substr(0, limit)) + "...";
}

std::string printable(std::string_view text) {
    const auto plain = std::ranges::find_if(text, [](char c) { return c < ' ' || c > '~'; });
    std::string result(text.begin(), plain);
    text.remove_prefix(result.size());
    while (!text.empty()) {
        const std::string_view before = text;
        const auto character = takeCodePoint(text);
        if (!character) {
            result += fmt::format("\\x{:02x}", static_cast<std::uint8_t>(before.front()));
        } else if (isControl(*character)) {
            result += escape(*character);
        } else {
            result += before.substr(0, before.size() - text.size());
        }
    }
    return result;
}

} // namespace redoscope
