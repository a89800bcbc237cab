#include "ui/shared/hex/HexLayout.h"

#include <algorithm>
#include <bit>

namespace redoscope::ui {
namespace {

constexpr int groupSize = 8;
constexpr int mostBytesPerLine = 32;

} // namespace

HexLayout::HexLayout(QSize character, int width, std::uint64_t bytes)
    : m_character(character), m_offsetDigits(std::max(4, (static_cast<int>(std::bit_width(bytes)) + 3) / 4)),
      m_bytesPerLine(mostBytesPerLine) {
    while (m_bytesPerLine > groupSize && this->width() > width) {
        m_bytesPerLine /= 2;
    }
}

int HexLayout::width() const {
    return characterArea(0, m_bytesPerLine).left() + m_character.width() / 2;
}

QRect HexLayout::offsetArea(int line) const {
    return {0, line * lineHeight(), (m_offsetDigits + 1) * m_character.width(), lineHeight()};
}

QRect HexLayout::digitsArea(int line, int column) const {
    const int cell = m_character.width() * 3;
    const int gap = m_character.width() / 2;
    return {offsetArea(0).width() + gap + column * cell + column / groupSize * gap, line * lineHeight(), cell,
            lineHeight()};
}

QRect HexLayout::characterArea(int line, int column) const {
    const int left = digitsArea(0, m_bytesPerLine).left() + m_character.width() / 2;
    return {QPoint(left + column * m_character.width(), line * lineHeight()), m_character};
}

int HexLayout::columnAt(int x) const {
    const bool inCharacters = x >= characterArea(0, 0).left();
    int column = m_bytesPerLine - 1;
    while (column > 0 && x < (inCharacters ? characterArea(0, column) : digitsArea(0, column)).left()) {
        --column;
    }
    return column;
}

} // namespace redoscope::ui
