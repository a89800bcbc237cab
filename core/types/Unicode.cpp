#include "core/types/Unicode.h"

#include "core/base/Text.h"
#include "core/base/TextBuilding.h"

#include <unicode/utf16.h>
#include <unicode/utf8.h>

#include <array>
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

/// Lets ICU's macros index stored UTF-16, which can be unaligned and of either byte order.
struct StoredUnits {
    Bytes bytes;
    ByteOrder order;

    std::uint16_t operator[](std::size_t place) const { return loadU16(&bytes[2 * place], order); }
};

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
    std::array<std::uint8_t, U8_MAX_LENGTH> bytes{};
    std::size_t size = 0;
    U8_APPEND_UNSAFE(bytes, size, character);
    for (std::size_t place = 0; place < size; ++place) {
        text += static_cast<char>(bytes[place]);
    }
}

std::optional<std::string> utf16ToUtf8(Bytes text, ByteOrder order) {
    if (text.size() % 2 != 0) {
        return std::nullopt;
    }
    const StoredUnits units{text, order};
    const std::size_t count = text.size() / 2;
    TextBuffer result;
    char* const bytes = result.room(3 * count); // No unit gives more bytes of UTF-8.
    std::size_t size = 0;
    for (std::size_t at = 0; at < count;) {
        char32_t character = 0;
        U16_NEXT(units, at, count, character);
        if (U_IS_SURROGATE(character)) {
            return std::nullopt;
        }
        U8_APPEND_UNSAFE(bytes, size, character);
    }
    return std::string(bytes, size);
}

std::optional<std::string> cesu8ToUtf8(Bytes text) {
    std::string result;
    result.reserve(text.size());
    for (std::string_view rest = asText(text); !rest.empty();) {
        const char32_t lead = leadingSurrogate(asBytes(rest));
        const char32_t trail = U16_IS_LEAD(lead) ? leadingSurrogate(asBytes(rest.substr(surrogateSize))) : 0;
        if (U16_IS_TRAIL(trail)) {
            appendUtf8(result, U16_GET_SUPPLEMENTARY(lead, trail));
            rest.remove_prefix(2 * surrogateSize);
        } else if (const auto single = takeCodePoint(rest); single && U_IS_BMP(*single)) {
            appendUtf8(result, *single);
        } else {
            return std::nullopt;
        }
    }
    return result;
}

} // namespace redoscope
