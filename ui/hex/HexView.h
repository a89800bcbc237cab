#pragma once

#include "ui/hex/HexLayout.h"
#include "ui/theme/ColorRole.h"

#include <QAbstractScrollArea>

#include <functional>

namespace redoscope::ui {

struct ByteRange {
    std::uint32_t offset = 0;
    std::uint32_t length = 0;

    std::uint32_t end() const { return offset + length; }
    bool contains(std::uint32_t byte) const { return byte >= offset && byte < end(); }
};

struct ColoredRange {
    ByteRange range;
    ColorRole color = ColorRole::Text;
    /// For what has to be told apart without colour.
    bool underlined = false;
};

/// Bytes as hex and as text. It knows nothing of what they mean, and paints only the lines on screen.
class HexView : public QAbstractScrollArea {
    Q_OBJECT

public:
    HexView();

    /// `colors` are ascending and do not overlap.
    void setBytes(QByteArray bytes, std::vector<ColoredRange> colors);
    /// Paints these in full colour, and what surrounds them faintly.
    void setLit(std::vector<ByteRange> lit, ByteRange surrounding = {});
    /// As much as fits, from the first on.
    void scrollToLit();
    /// `describe` gives plain text.
    void setToolTips(std::function<QString(std::uint32_t offset)> describe) { m_describe = std::move(describe); }

    const QByteArray& bytes() const { return m_bytes; }
    std::vector<QByteArray> litBytes() const;
    /// In the viewport.
    QRect digitsArea(std::uint32_t offset) const;

    QSize sizeHint() const override;

Q_SIGNALS:
    /// By mouse or keyboard.
    void byteChosen(std::uint32_t offset);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    std::uint32_t byteCount() const { return static_cast<std::uint32_t>(m_bytes.size()); }
    HexLayout layoutFor(int width) const;
    int lineOf(std::uint32_t offset) const;
    int linesPerPage() const;
    /// It may lie outside the bytes.
    std::int64_t offsetAt(const QPoint& point) const;
    /// Empty unless the user has marked a range.
    ByteRange selection() const;
    void paintByte(QPainter& painter, std::uint32_t offset) const;
    void updateLayout();
    void moveCursor(std::int64_t offset, bool extend);
    void selectAll();
    /// Of the selection, or else of what is lit.
    void copy(bool asText) const;

    QByteArray m_bytes;
    std::vector<ColoredRange> m_colors;
    std::vector<ByteRange> m_lit;
    ByteRange m_surrounding;
    std::function<QString(std::uint32_t)> m_describe;
    HexLayout m_layout;
    std::uint32_t m_cursor = 0;
    std::uint32_t m_anchor = 0;
};

} // namespace redoscope::ui
