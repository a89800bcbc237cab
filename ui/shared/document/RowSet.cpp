#include "ui/shared/document/RowSet.h"

#include <algorithm>
#include <bit>

namespace redoscope::ui {
namespace {

std::uint32_t bitsIn(std::uint64_t word) {
    return static_cast<std::uint32_t>(std::popcount(word));
}

} // namespace

void RowSet::growTo(std::uint32_t number) {
    const std::size_t blocks = number / wordBits / blockWords + 1;
    m_words.resize(blocks * blockWords);
    m_rowsBefore.resize(blocks, m_size);
}

std::uint32_t RowSet::at(std::uint32_t row) const {
    const auto block = static_cast<std::size_t>(std::ranges::upper_bound(m_rowsBefore, row) - m_rowsBefore.begin()) - 1;
    std::uint32_t toSkip = row - m_rowsBefore[block];
    std::size_t word = block * blockWords;
    for (; bitsIn(m_words[word]) <= toSkip; ++word) {
        toSkip -= bitsIn(m_words[word]);
    }
    std::uint64_t bits = m_words[word];
    for (; toSkip > 0; --toSkip) {
        bits &= bits - 1;
    }
    return static_cast<std::uint32_t>(word * wordBits) + static_cast<std::uint32_t>(std::countr_zero(bits));
}

std::optional<std::uint32_t> RowSet::rowOf(std::uint32_t number) const {
    if (!contains(number)) {
        return std::nullopt;
    }
    const std::size_t word = number / wordBits;
    std::uint32_t row = m_rowsBefore[word / blockWords];
    for (std::size_t earlier = word - word % blockWords; earlier < word; ++earlier) {
        row += bitsIn(m_words[earlier]);
    }
    return row + bitsIn(m_words[word] & (bitOf(number) - 1));
}

} // namespace redoscope::ui
