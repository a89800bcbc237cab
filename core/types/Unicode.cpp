#include "core/types/Unicode.h"

#include "core/base/Text.h"

#include <unicode/utf16.h>

#include <cstring>

namespace redoscope {
namespace {

constexpr std::size_t surrogateSize = 3;

/// The surrogate that the text starts with, in the three bytes that UTF-8 would give it; otherwise 0.
char32_t leadingSurrogate(Bytes text) {
    if (text.size() < surrogateSize || text[0] != 0xED || (text[1] & 0xE0) != 0xA0 || (text[2] & 0xC0) != 0x80) {
        return 0;
    }
    return 0xD000U | (text[1] & 0x3FU) << 6 | (text[2] & 0x3FU);
}

std::optional<char32_t> joinSurrogates(char32_t lead, char32_t trail) {
    if (!U16_IS_LEAD(lead) || !U16_IS_TRAIL(trail)) {
        return std::nullopt;
    }
    return 0x10000 + ((lead & 0x3FF) << 10 | (trail & 0x3FF));
}

} // namespace

bool isAscii(Bytes text) {
    std::uint64_t seen = 0;
    for (; text.size() >= sizeof seen; text = text.subspan(sizeof seen)) {
        std::uint64_t word = 0;
        std::memcpy(&word, text.data(), sizeof word);
        seen |= word;
    }
    for (const std::uint8_t byte : text) {
        seen |= byte;
    }
    return (seen & 0x8080808080808080) == 0;
}

void appendUtf8(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    int continuations = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    text += static_cast<char>(0xFF80U >> continuations | character >> (6 * continuations));
    while (continuations-- > 0) {
        text += static_cast<char>(0x80 | (character >> (6 * continuations) & 0x3F));
    }
}

std::optional<std::string> utf16ToUtf8(Bytes text, ByteOrder order) {
    if (text.size() % 2 != 0) {
        return std::nullopt;
    }
    std::string result;
    result.reserve(text.size() / 2);
    for (std::size_t at = 0; at < text.size(); at += 2) {
        std::optional<char32_t> character = loadU16(&text[at], order);
        if (U16_IS_SURROGATE(*character)) {
            at += 2;
            character = at < text.size() ? joinSurrogates(*character, loadU16(&text[at], order)) : std::nullopt;
        }
        if (!character) {
            return std::nullopt;
        }
        appendUtf8(result, *character);
    }
    return result;
}

std::optional<std::string> cesu8ToUtf8(Bytes text) {
    std::string result;
    result.reserve(text.size());
    for (std::string_view rest = asText(text); !rest.empty();) {
        std::optional<char32_t> character;
        if (const char32_t lead = leadingSurrogate(asBytes(rest)); lead != 0) {
            character = joinSurrogates(lead, leadingSurrogate(asBytes(rest.substr(surrogateSize))));
            rest.remove_prefix(character ? 2 * surrogateSize : 0);
        } else if (const auto single = takeCodePoint(rest); single && *single <= 0xFFFF) {
            character = single;
        }
        if (!character) {
            return std::nullopt;
        }
        appendUtf8(result, *character);
    }
    return result;
}

} // namespace redoscope
