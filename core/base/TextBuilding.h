#pragma once

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

// For texts that are made by the million, where fmt::format() or a chain of + would be too slow.

namespace redoscope {

/// memcpy, without the call where the text is short. Returns the end of the copy. For the short parts of a row, the
/// append() and format_to() of {fmt} take five times as long.
[[gnu::always_inline]] inline char* copyText(std::string_view text, char* to) {
    const char* from = text.data();
    const std::size_t size = text.size();
    // Two copies of a fixed size that overlap cover any size up to twice that.
    if (size > 16) {
        std::memcpy(to, from, size);
    } else if (size >= 8) {
        std::memcpy(to, from, 8);
        std::memcpy(to + size - 8, from + size - 8, 8);
    } else if (size >= 4) {
        std::memcpy(to, from, 4);
        std::memcpy(to + size - 4, from + size - 4, 4);
    } else if (size > 0) {
        to[0] = from[0];
        to[size / 2] = from[size / 2];
        to[size - 1] = from[size - 1];
    }
    return to + size;
}

/// A text that grows by many small parts. A short one needs no heap.
class TextBuffer {
public:
    TextBuffer() = default;
    TextBuffer(const TextBuffer& other) { append(other.view()); }
    TextBuffer& operator=(const TextBuffer&) = delete;

    /// Takes anything that a string_view can be made of, but no part of itself.
    template <typename... Parts>
    [[gnu::always_inline]] void append(const Parts&... parts) {
        appendViews(std::string_view(parts)...);
    }

    /// Returns where up to `size` more characters can be written. endAt() then makes them part of the text.
    [[gnu::always_inline, gnu::flatten]] char* room(std::size_t size) {
        m_buffer.reserve(m_buffer.size() + size);
        return m_buffer.end();
    }
    [[gnu::always_inline, gnu::flatten]] void endAt(const char* end) {
        m_buffer.resize(static_cast<std::size_t>(end - m_buffer.data()));
    }

    std::size_t size() const { return m_buffer.size(); }
    std::string_view view() const { return {m_buffer.data(), size()}; }
    std::string text() const { return std::string(view()); }
    void clear() { m_buffer.clear(); }

private:
    template <typename... Views>
    [[gnu::always_inline, gnu::flatten]] void appendViews(Views... views) {
        const std::size_t before = size();
        m_buffer.resize((before + ... + views.size()));
        char* end = m_buffer.data() + before;
        ((end = copyText(views, end)), ...);
    }

    fmt::memory_buffer m_buffer;
};

/// Two digits in lower case for each byte.
void appendHex(TextBuffer& text, std::span<const std::uint8_t> bytes);

/// Appends anything that a string_view can be made of.
template <typename... Parts>
[[gnu::always_inline]] inline void appendTexts(std::string& text, const Parts&... parts) {
    TextBuffer buffer;
    buffer.append(parts...);
    text += buffer.view();
}

template <typename... Parts>
[[gnu::always_inline]] inline std::string concat(const Parts&... parts) {
    TextBuffer buffer;
    buffer.append(parts...);
    return buffer.text();
}

/// Fills the whole width, so higher digits are lost. Returns the end. For a time or an RBA, a compiled format of {fmt}
/// with widths takes four to ten times as long.
template <std::size_t Width, unsigned Base = 10>
[[gnu::always_inline]] inline char* putDigits(std::uint32_t number, char* to) {
#pragma GCC unroll 9
    for (std::size_t place = Width; place > 0; --place) {
        to[place - 1] = "0123456789abcdef"[number % Base];
        number /= Base;
    }
    return to + Width;
}

/// A number's digits, padded with zeros to a width, without an allocation. With {fmt} in here, JSON Lines of changes
/// took 2% longer.
template <unsigned Base = 10>
class Digits {
public:
    explicit Digits(std::uint64_t number, std::size_t width = 1) {
        // A local variable stays in a register, where the member would be stored again after each digit.
        std::size_t first = m_digits.size();
        for (; number != 0 || m_digits.size() - first < width; number /= Base) {
            m_digits[--first] = "0123456789abcdef"[number % Base];
        }
        m_first = first;
    }

    operator std::string_view() const { return {m_digits.data() + m_first, m_digits.size() - m_first}; }

private:
    std::array<char, 20> m_digits{};
    std::size_t m_first = 20;
};

using HexDigits = Digits<16>;

} // namespace redoscope
