#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

// For texts that are made by the million. A format string is parsed at each use, and a chain of + allocates at each
// link.

namespace redoscope {

/// Appends anything that a string_view can be made of.
template <typename... Parts>
void appendTexts(std::string& text, const Parts&... parts) {
    const std::array<std::string_view, sizeof...(Parts)> views{parts...};
    std::size_t end = text.size();
    std::size_t size = end;
    for (const std::string_view view : views) {
        size += view.size();
    }
    text.resize(size);
    for (const std::string_view view : views) {
        end += view.copy(text.data() + end, view.size());
    }
}

template <typename... Parts>
std::string concat(const Parts&... parts) {
    std::string text;
    appendTexts(text, parts...);
    return text;
}

/// A number's digits, padded with zeros to a width, without an allocation.
template <unsigned Base = 10>
class Digits {
public:
    explicit Digits(std::uint64_t number, std::size_t width = 1) {
        for (; number != 0 || m_digits.size() - m_first < width; number /= Base) {
            m_digits[--m_first] = "0123456789abcdef"[number % Base];
        }
    }

    operator std::string_view() const { return {m_digits.data() + m_first, m_digits.size() - m_first}; }

private:
    std::array<char, 20> m_digits{};
    std::size_t m_first = 20;
};

using HexDigits = Digits<16>;

} // namespace redoscope
