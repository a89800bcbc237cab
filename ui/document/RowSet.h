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
    void append(std::uint32_t number);

    bool contains(std::uint32_t number) const;
    /// `row` is below size().
    std::uint32_t at(std::uint32_t row) const;
    std::optional<std::uint32_t> rowOf(std::uint32_t number) const;

private:
    static constexpr std::uint32_t wordBits = 64;
    static constexpr std::size_t blockWords = 8;

    std::vector<std::uint64_t> m_words;
    /// How many numbers come before each block of words.
    std::vector<std::uint32_t> m_rowsBefore;
    std::uint32_t m_size = 0;
};

} // namespace redoscope::ui
