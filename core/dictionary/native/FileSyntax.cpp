#include "core/dictionary/native/FileSyntax.h"

#include "core/base/Text.h"
#include "core/types/Unicode.h"

#include <fmt/core.h>
#include <unicode/utf16.h>

#include <algorithm>

namespace redoscope::fileSyntax {
namespace {

constexpr char32_t replacementCharacter = 0xFFFD;
constexpr std::size_t escapeLength = 5;

bool standsForItself(char character) {
    return character >= ' ' && character <= '~' && character != '"' && character != '\\';
}

std::optional<std::uint16_t> leadingEscape(std::string_view text) {
    return text.size() >= escapeLength && text.front() == '\\'
               ? parseInteger<std::uint16_t>(text.substr(1, escapeLength - 1), 16)
               : std::nullopt;
}

} // namespace

std::string quoted(std::string_view text) {
    std::string field = "\"";
    while (!text.empty()) {
        if (standsForItself(text.front())) {
            field += text.front();
            text.remove_prefix(1);
        } else if (const std::uint32_t code = takeCodePoint(text).value_or(replacementCharacter); U_IS_BMP(code)) {
            field += fmt::format("\\{:04X}", code);
        } else {
            field += fmt::format("\\{:04X}\\{:04X}", unsigned{U16_LEAD(code)}, unsigned{U16_TRAIL(code)});
        }
    }
    return field + '"';
}

std::optional<std::string> unescaped(std::string_view field) {
    if (std::ranges::all_of(field, [](char character) { return standsForItself(character); })) {
        return std::string(field);
    }
    std::string text;
    while (!field.empty()) {
        ByteBuffer units;
        for (auto unit = leadingEscape(field); unit; unit = leadingEscape(field)) {
            units.push_back(static_cast<std::uint8_t>(*unit >> 8));
            units.push_back(static_cast<std::uint8_t>(*unit));
            field.remove_prefix(escapeLength);
        }
        const auto escaped = utf16ToUtf8(units, ByteOrder::Big);
        // The writers escape these two, so here they are a sign of lines run together.
        if (!escaped || field.starts_with('"') || field.starts_with('\n')) {
            return std::nullopt;
        }
        text += *escaped;
        if (!field.empty()) {
            text += field.front();
            field.remove_prefix(1);
        }
    }
    return isValidUtf8(text) ? std::optional(std::move(text)) : std::nullopt;
}

} // namespace redoscope::fileSyntax
