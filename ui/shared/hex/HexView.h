#pragma once

#include "core/types/ColumnType.h"
#include "ui/shared/hex/HexLayout.h"
#include "ui/shared/hex/HexPages.h"

#include <QAbstractScrollArea>

#include <functional>
#include <optional>

namespace redoscope::ui {

/// Bytes as hex and as text, any number of them. It knows nothing of what they mean, and paints only the lines on
/// screen.
class HexView : public QAbstractScrollArea {
    Q_OBJECT

public:
    HexView();

    /// `colors` are ascending and do not overlap.
    void setBytes(QByteArray bytes, std::vector<ColoredRange> colors);
    /// `blockSize` is that of a redo log, or 0.
    void setSource(std::shared_ptr<const ByteSource> source, HexPages::Reader reader = {}, std::uint32_t blockSize = 0);
    /// Text is copied and searched for in this character set.
    void setCharacterSet(CharacterSetId characterSet) { m_characterSet = characterSet; }
    /// `describe` gives plain text.
    void setToolTips(std::function<QString(std::uint64_t offset)> describe) { m_describe = std::move(describe); }

    /// Paints these in full colour, and what surrounds them faintly. `values` are what a copy of them takes, where that
    /// is not just their bytes: several ranges can be one value.
    void setLit(std::vector<ByteRange> lit, ByteRange surrounding = {}, std::vector<QByteArray> values = {});
    /// Shows as many of the lit bytes as fit, beginning with the first.
    void scrollToLit();
    /// Scrolls to the range and marks it, as if the user had. An empty one only moves the cursor.
    void choose(ByteRange range);

    const HexPages& pages() const { return m_pages; }
    /// The bytes that setBytes() was given.
    QByteArray bytes() const { return m_pages.held(); }
    std::vector<QByteArray> litBytes() const;
    std::uint64_t cursorOffset() const { return m_cursor; }
    /// Empty unless a range is marked.
    ByteRange selection() const;
    std::uint32_t blockSize() const { return m_blockSize; }
    CharacterSetId characterSet() const { return m_characterSet; }
    /// Where a byte's digits are in the viewport; far outside it if the byte is out of sight.
    QRect digitsArea(std::uint64_t offset) const;

    QSize sizeHint() const override;

Q_SIGNALS:
    /// Sent when the mouse, the keyboard or choose() picks a byte.
    void byteChosen(std::uint64_t offset);
    /// Also sent when the selection changes.
    void cursorMoved();
    void bytesReplaced();
    void failed(const QString& cause);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int across, int down) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    enum class CopyForm { Hex, Text, Dump };

    std::int64_t byteCount() const { return static_cast<std::int64_t>(m_pages.size()); }
    HexLayout layoutFor(int width) const;
    std::int64_t lineOf(std::uint64_t offset) const;
    std::int64_t lastTopLine() const;
    /// A scroll bar counts in ints, so in a huge file one of its steps is several lines.
    std::int64_t linesPerStep() const;
    int linesPerPage() const;
    /// The result can be negative, or beyond the last byte.
    std::int64_t offsetAt(const QPoint& point) const;
    void paintByte(QPainter& painter, std::uint64_t offset, const HexPage& page) const;
    void startOver();
    void updateLayout();
    void scrollToLine(std::int64_t line);
    void bringIntoSight(ByteRange range);
    void moveCursor(std::int64_t offset, bool extend);
    void addCommands();
    /// Copies the selection, or else what is lit, or else the byte at the cursor.
    void copy(CopyForm form);

    HexPages m_pages;
    std::uint32_t m_blockSize = 0;
    CharacterSetId m_characterSet = CharacterSetId::Unknown;
    std::vector<ByteRange> m_lit;
    std::vector<QByteArray> m_litValues;
    ByteRange m_surrounding;
    std::function<QString(std::uint64_t)> m_describe;
    HexLayout m_layout;
    std::int64_t m_topLine = 0;
    std::uint64_t m_cursor = 0;
    /// The other end of the selection, if there is one.
    std::optional<std::uint64_t> m_anchor;
    JobSlot m_copyJob;
};

} // namespace redoscope::ui
