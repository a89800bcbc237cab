#include "core/base/TextBuilding.h"

namespace redoscope {

void appendHex(TextBuffer& text, std::span<const std::uint8_t> bytes) {
    static constexpr auto pairs = [] {
        constexpr std::string_view digits = "0123456789abcdef";
        std::array<std::array<char, 2>, 256> all{};
        for (std::size_t byte = 0; byte < all.size(); ++byte) {
            all[byte] = {digits[byte >> 4], digits[byte & 0xF]};
        }
        return all;
    }();
    char* end = text.room(2 * bytes.size());
    for (const std::uint8_t byte : bytes) {
        std::memcpy(end, pairs[byte].data(), 2);
        end += 2;
    }
    text.endAt(end);
}

} // namespace redoscope
