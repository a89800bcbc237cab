#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace redoscope::ui {

/// An ascending list of numbers that only grows, kept as a bitmap: a hundred million take 13 MB.
class RowSet {
public:
    std::uint32_t size() const { return m_size; }
    /// `number` is above all before it.
    void append(std::uint32_t number) {
        if (number / wordBits >= m_words.size()) {
            growTo(number);
        }
        m_words[number / wordBits] |= bitOf(number);
        ++m_size;
    }

    bool contains(std::uint32_t number) const {
        return number / wordBits < m_words.size() && (m_words[number / wordBits] & bitOf(number)) != 0;
    }

    /// `row` is below size().
    std::uint32_t at(std::uint32_t row) const;
    std::optional<std::uint32_t> rowOf(std::uint32_t number) const;

private:
    static constexpr std::uint32_t wordBits = 64;
    static constexpr std::size_t blockWords = 8;

    static std::uint64_t bitOf(std::uint32_t number) { return std::uint64_t{1} << (number % wordBits); }
    void growTo(std::uint32_t number);

    std::vector<std::uint64_t> m_words;
    /// How many numbers come before each block of words.
    std::vector<std::uint32_t> m_rowsBefore;
    std::uint32_t m_size = 0;
};

} // namespace redoscope::ui
