#include "core/analysis/inspect/StoredForms.h"

#include "core/base/Text.h"
#include "core/types/CharacterSets.h"
#include "core/types/Decimal.h"
#include "core/types/Unicode.h"

#include <unicode/utf16.h>

#include <algorithm>

namespace redoscope {
namespace {

std::vector<char32_t> utf16Units(char32_t character) {
    return U_IS_BMP(character) ? std::vector{character}
                               : std::vector<char32_t>{U16_LEAD(character), U16_TRAIL(character)};
}

/// The lowest and the highest value of each byte of a code.
using CodeShape = std::vector<std::pair<std::uint8_t, std::uint8_t>>;

bool advance(ByteBuffer& code, const CodeShape& shape) {
    for (std::size_t place = code.size(); place > 0; --place) {
        if (code[place - 1] < shape[place - 1].second) {
            ++code[place - 1];
            return true;
        }
        code[place - 1] = shape[place - 1].first;
    }
    return false;
}

/// Tries the codes on the decoder, so that a search finds just what is shown, also where Oracle's tables are not ICU's.
std::optional<ByteBuffer> findCode(std::string_view character, CharacterSetId characterSet) {
    static const std::vector<CodeShape> shapes{
        {{0x00, 0xFF}},
        {{0x81, 0xFE}, {0x40, 0xFE}},
        {{0x8F, 0x8F}, {0xA1, 0xFE}, {0xA1, 0xFE}},               // EUC-JP
        {{0x81, 0x84}, {0x30, 0x39}, {0x81, 0xFE}, {0x30, 0x39}}, // GB 18030, up to U+FFFF
        {{0x8E, 0x8E}, {0xA1, 0xB0}, {0xA1, 0xFE}, {0xA1, 0xFE}}, // EUC-TW
        {{0x90, 0x9A}, {0x30, 0x39}, {0x81, 0xFE}, {0x30, 0x39}}, // GB 18030, the next two planes
    };
    for (const CodeShape& shape : shapes) {
        ByteBuffer code(shape.size());
        std::ranges::transform(shape, code.begin(), &CodeShape::value_type::first);
        for (bool more = true; more; more = advance(code, shape)) {
            if (toUtf8(code, characterSet) == character) {
                return code;
            }
        }
    }
    return std::nullopt;
}

std::optional<ByteBuffer> codeOf(char32_t character, CharacterSetId characterSet) {
    std::string code;
    if (characterSet == CharacterSetId::Al16Utf16) {
        for (const char32_t unit : utf16Units(character)) {
            code += {static_cast<char>(unit >> 8), static_cast<char>(unit & 0xFF)};
        }
    } else if (characterSet == CharacterSetId::Utf8) {
        for (const char32_t unit : utf16Units(character)) {
            appendUtf8(code, unit);
        }
    } else {
        appendUtf8(code, character);
        if (characterSet != CharacterSetId::Unknown && characterSet != CharacterSetId::Al32Utf8) {
            return findCode(code, characterSet);
        }
    }
    return toBuffer(asBytes(code));
}

} // namespace

std::optional<ByteBuffer> storedNumber(std::string_view decimal) {
    constexpr std::size_t mostPairs = 20;
    auto number = parseDecimalNumber(
        trim(decimal), {.lowestExponent = INT16_MIN, .highestExponent = INT16_MAX, .minusAfterPlus = true});
    if (!number) {
        return std::nullopt;
    }
    std::string& digits = number->digits;
    if (digits.empty()) {
        return ByteBuffer{0x80};
    }
    int magnitude = number->magnitude();
    if (magnitude % 2 != 0) {
        digits.insert(digits.begin(), '0');
        ++magnitude;
    }
    digits.append(digits.size() % 2, '0');
    const int head = 192 + magnitude / 2;
    if (head < 0x80 || head > 0xFF || digits.size() > 2 * mostPairs) {
        return std::nullopt;
    }
    // A negative number has its exponent and its digits mirrored, so that the bytes sort.
    ByteBuffer stored{static_cast<std::uint8_t>(number->negative ? 0xFF - head : head)};
    for (std::size_t place = 0; place < digits.size(); place += 2) {
        const int pair = (digits[place] - '0') * 10 + (digits[place + 1] - '0');
        stored.push_back(static_cast<std::uint8_t>(number->negative ? 101 - pair : pair + 1));
    }
    if (number->negative && stored.size() <= mostPairs) {
        stored.push_back(102);
    }
    return stored;
}

std::optional<ByteBuffer> storedText(std::string_view text, CharacterSetId characterSet) {
    ByteBuffer stored;
    while (!text.empty()) {
        const auto character = takeCodePoint(text);
        const auto code = character ? codeOf(*character, characterSet) : std::nullopt;
        if (!code) {
            return std::nullopt;
        }
        stored.insert(stored.end(), code->begin(), code->end());
    }
    return stored;
}

} // namespace redoscope
