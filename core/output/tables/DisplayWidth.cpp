#include "core/output/tables/DisplayWidth.h"

#include "core/base/Text.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <utility>

namespace redoscope {

std::size_t displayWidth(std::string_view text) {
    if (std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; })) {
        return text.size();
    }
    constexpr UChar32 softHyphen = 0xAD, zeroWidthJoiner = 0x200D, emojiSelector = 0xFE0F;
    std::size_t total = 0;
    std::size_t glyph = 0; // The width of the last character that took any room.
    for (UChar32 previous = 0; !text.empty();) {
        const auto code = static_cast<UChar32>(takeCodePoint(text).value_or(U'?'));
        const int hangul = u_getIntPropertyValue(code, UCHAR_HANGUL_SYLLABLE_TYPE);
        const bool continuesGlyph =
            ((U_GET_GC_MASK(code) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0 && code != softHyphen) ||
            hangul == U_HST_VOWEL_JAMO || hangul == U_HST_TRAILING_JAMO ||
            (glyph == 2 && u_hasBinaryProperty(code, UCHAR_EMOJI_MODIFIER)) ||
            (previous == zeroWidthJoiner && u_hasBinaryProperty(code, UCHAR_EXTENDED_PICTOGRAPHIC));
        if (!continuesGlyph) {
            const int width = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
            glyph = width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
            total += glyph;
        } else if (code == emojiSelector && u_hasBinaryProperty(previous, UCHAR_EMOJI)) {
            total += 2 - std::exchange(glyph, 2);
        }
        previous = code;
    }
    return total;
}

} // namespace redoscope
