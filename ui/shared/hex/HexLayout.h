#pragma once

#include <QRect>

#include <cstdint>

namespace redoscope::ui {

/// Where offsets, hex digits and characters go in a line of a hex view.
class HexLayout {
public:
    HexLayout() = default;
    /// Takes as many bytes per line as fit, of 8, 16 and 32, so that a block begins a line.
    HexLayout(QSize character, int width, std::uint64_t bytes);

    int bytesPerLine() const { return m_bytesPerLine; }
    int offsetDigits() const { return m_offsetDigits; }
    int lineHeight() const { return m_character.height(); }
    int width() const;

    QRect offsetArea(int line) const;
    QRect digitsArea(int line, int column) const;
    QRect characterArea(int line, int column) const;
    /// The byte column nearest to x, among the hex digits or the characters.
    int columnAt(int x) const;

private:
    QSize m_character{1, 1};
    int m_offsetDigits = 4;
    int m_bytesPerLine = 8;
};

} // namespace redoscope::ui
