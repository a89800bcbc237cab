#include "core/base/TextBuilding.h"

#include <fmt/compile.h>

#include <algorithm>

namespace redoscope {

template <unsigned Base>
Digits<Base>::Digits(std::uint64_t number, std::size_t width) {
    char* end = m_digits.data();
    width = std::min(width, m_digits.size());
    if constexpr (Base == 16) {
        end = fmt::format_to(end, FMT_COMPILE("{:0{}x}"), number, width);
    } else {
        end = width > 1 ? fmt::format_to(end, FMT_COMPILE("{:0{}}"), number, width)
                        : fmt::format_to(end, FMT_COMPILE("{}"), number);
    }
    m_size = static_cast<std::size_t>(end - m_digits.data());
}

template class Digits<10>;
template class Digits<16>;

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
