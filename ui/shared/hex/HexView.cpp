#include "ui/shared/hex/HexView.h"

#include "ui/shared/hex/HexText.h"
#include "ui/shared/theme/Theme.h"

#include <QPainter>
#include <QScrollBar>

#include <algorithm>
#include <functional>

// This file lays out and paints the view; HexViewInput.cpp handles the mouse and the keyboard.

namespace redoscope::ui {
namespace {

/// Of items whose ranges are ascending, the one that holds the offset; null if none does.
template <typename Item, typename RangeOf>
const Item* findHolder(const std::vector<Item>& items, std::uint64_t offset, RangeOf rangeOf) {
    const auto found = std::ranges::partition_point(
        items, [&](const Item& item) { return std::invoke(rangeOf, item).end() <= offset; });
    return found != items.end() && std::invoke(rangeOf, *found).contains(offset) ? &*found : nullptr;
}

} // namespace

HexView::HexView() {
    setFrameShape(QFrame::NoFrame);
    setFont(monospaceFont());
    setAccessibleName(tr("Bytes"));
    // A bar that came and went would change the bytes per line, and so the need for it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addCommands();
    startOver();
    connect(&m_pages, &HexPages::arrived, viewport(), qOverload<>(&QWidget::update));
    connect(&m_pages, &HexPages::failed, this, &HexView::failed);
    connect(&m_copyJob, &JobSlot::failed, this, &HexView::failed);
}

QSize HexView::sizeHint() const {
    const HexLayout narrowest = layoutFor(0);
    return {narrowest.width() + verticalScrollBar()->sizeHint().width(), narrowest.lineHeight() * 8};
}

HexLayout HexView::layoutFor(int width) const {
    return {{fontMetrics().horizontalAdvance(u'0'), fontMetrics().height() + 2}, width, m_pages.size()};
}

void HexView::setBytes(QByteArray bytes, std::vector<ColoredRange> colors) {
    m_pages.hold(std::move(bytes), std::move(colors));
    m_blockSize = 0;
    startOver();
}

void HexView::setSource(std::shared_ptr<const ByteSource> source, HexPages::Reader reader, std::uint32_t blockSize) {
    m_pages.stream(std::move(source), std::move(reader));
    m_blockSize = blockSize;
    startOver();
}

void HexView::startOver() {
    m_topLine = 0;
    m_cursor = 0;
    m_anchor.reset();
    setLit({});
    setMinimumWidth(sizeHint().width());
    updateLayout();
    Q_EMIT bytesReplaced();
    Q_EMIT cursorMoved();
}

void HexView::setLit(std::vector<ByteRange> lit, ByteRange surrounding, std::vector<QByteArray> values) {
    std::ranges::sort(lit, {}, &ByteRange::offset);
    m_lit.clear();
    for (const ByteRange& range : lit) {
        if (!m_lit.empty() && range.offset < m_lit.back().end()) {
            m_lit.back().length = std::max(m_lit.back().end(), range.end()) - m_lit.back().offset;
        } else if (range.length > 0) {
            m_lit.push_back(range);
        }
    }
    m_surrounding = surrounding;
    m_litValues = std::move(values);
    viewport()->update();
}

void HexView::scrollToLit() {
    m_anchor.reset();
    if (!m_lit.empty()) {
        m_cursor = m_lit.front().offset;
        bringIntoSight({m_cursor, m_lit.back().end() - m_cursor});
    }
    Q_EMIT cursorMoved();
}

std::vector<QByteArray> HexView::litBytes() const {
    if (!m_litValues.empty()) {
        return m_litValues;
    }
    std::vector<QByteArray> parts;
    parts.reserve(m_lit.size());
    for (const ByteRange& range : m_lit) {
        parts.push_back(bytes().mid(static_cast<qsizetype>(range.offset), static_cast<qsizetype>(range.length)));
    }
    return parts;
}

ByteRange HexView::selection() const {
    if (!m_anchor) {
        return {m_cursor, 0};
    }
    const auto [first, last] = std::minmax(*m_anchor, m_cursor);
    return {first, last - first + 1};
}

std::int64_t HexView::lineOf(std::uint64_t offset) const {
    return static_cast<std::int64_t>(offset) / m_layout.bytesPerLine();
}

std::int64_t HexView::lastTopLine() const {
    return std::max<std::int64_t>(0, lineOf(m_pages.size() + m_layout.bytesPerLine() - 1) - linesPerPage());
}

std::int64_t HexView::linesPerStep() const {
    return 1 + (lastTopLine() >> 30);
}

int HexView::linesPerPage() const {
    return std::max(1, viewport()->height() / m_layout.lineHeight());
}

QRect HexView::digitsArea(std::uint64_t offset) const {
    constexpr std::int64_t farAway = 1 << 20;
    return m_layout.digitsArea(static_cast<int>(std::clamp(lineOf(offset) - m_topLine, -farAway, farAway)),
                               static_cast<int>(offset % m_layout.bytesPerLine()));
}

std::int64_t HexView::offsetAt(const QPoint& point) const {
    const std::int64_t line = m_topLine + (point.y() < 0 ? -1 : point.y() / m_layout.lineHeight());
    return line * m_layout.bytesPerLine() + m_layout.columnAt(point.x());
}

void HexView::updateLayout() {
    const auto topOffset = static_cast<std::uint64_t>(m_topLine * m_layout.bytesPerLine());
    m_layout = layoutFor(viewport()->width());
    verticalScrollBar()->setPageStep(std::max(1, static_cast<int>(linesPerPage() / linesPerStep())));
    verticalScrollBar()->setRange(0, static_cast<int>((lastTopLine() + linesPerStep() - 1) / linesPerStep()));
    scrollToLine(lineOf(topOffset));
}

void HexView::scrollToLine(std::int64_t line) {
    const std::int64_t top = std::clamp<std::int64_t>(line, 0, lastTopLine());
    verticalScrollBar()->setValue(static_cast<int>(top / linesPerStep()));
    m_topLine = top;
    viewport()->update();
}

void HexView::scrollContentsBy(int /*across*/, int /*down*/) {
    m_topLine = std::min(verticalScrollBar()->value() * linesPerStep(), lastTopLine());
    viewport()->update();
}

void HexView::bringIntoSight(ByteRange range) {
    const std::int64_t first = lineOf(range.offset);
    const std::int64_t last = std::max(first, lineOf(std::max<std::uint64_t>(range.end(), 1) - 1));
    if (first < m_topLine || last >= m_topLine + linesPerPage()) {
        scrollToLine(first - std::max<std::int64_t>(0, linesPerPage() - (last - first + 1)) / 2);
    }
    viewport()->update();
}

void HexView::resizeEvent(QResizeEvent* /*event*/) {
    const std::int64_t shownLines = verticalScrollBar()->pageStep();
    const bool cursorWasInSight = lineOf(m_cursor) >= m_topLine && lineOf(m_cursor) < m_topLine + shownLines;
    updateLayout();
    if (cursorWasInSight) {
        bringIntoSight({m_cursor, 1});
    }
}

void HexView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(0, 0, m_layout.offsetArea(0).width(), height(), color(ColorRole::AlternateBase));
    const auto perLine = static_cast<std::uint64_t>(m_layout.bytesPerLine());
    std::uint64_t start = static_cast<std::uint64_t>(m_topLine) * perLine;
    m_pages.want({start, perLine * static_cast<std::uint64_t>(linesPerPage() + 1)});
    for (int line = 0; line <= linesPerPage() && start < m_pages.size(); ++line, start += perLine) {
        const bool beginsBlock = m_blockSize != 0 && start % m_blockSize == 0;
        painter.setPen(color(beginsBlock ? ColorRole::BlockHeader : ColorRole::Muted));
        painter.drawText(m_layout.offsetArea(line), Qt::AlignCenter,
                         QString::number(start, 16).rightJustified(m_layout.offsetDigits(), u'0'));
        const auto page = m_pages.pageAt(start);
        for (auto offset = start; page && offset < std::min(start + perLine, m_pages.size()); ++offset) {
            paintByte(painter, offset, *page);
        }
        if (beginsBlock) {
            painter.fillRect(0, m_layout.offsetArea(line).top(), m_layout.width(), 1, color(ColorRole::BlockHeader));
        }
    }
}

void HexView::paintByte(QPainter& painter, std::uint64_t offset, const HexPage& page) const {
    const QRect digits = digitsArea(offset).adjusted(0, 0, 0, -1);
    const auto place = static_cast<qsizetype>(offset - page.offset);
    if (place >= page.bytes.size()) {
        painter.setPen(color(ColorRole::Error));
        painter.drawText(digits, Qt::AlignCenter, QStringLiteral("??"));
        return;
    }
    const char byte = page.bytes[place];
    const ColoredRange* colored = findHolder(page.colors, offset, &ColoredRange::range);
    QColor ink = color(byte == 0 ? ColorRole::Muted : ColorRole::Text);
    QColor paper = m_surrounding.contains(offset) ? tint(ColorRole::Accent, 0.08F) : color(ColorRole::Base);
    if (selection().contains(offset)) {
        paper = tint(ColorRole::Text, 0.85F);
        ink = color(ColorRole::Base);
    } else if (findHolder(m_lit, offset, std::identity()) != nullptr) {
        paper = color(colored != nullptr ? colored->color : ColorRole::Accent);
        ink = color(ColorRole::OnAccent);
    } else if (colored != nullptr) {
        paper = tint(colored->color, std::max(colored->strength, m_surrounding.contains(offset) ? 0.12F : 0.0F));
    }

    const QRect character = m_layout.characterArea(static_cast<int>(lineOf(offset) - m_topLine),
                                                   static_cast<int>(offset % m_layout.bytesPerLine()));
    painter.setPen(ink);
    for (const auto& [area, text] : {std::pair(digits, QString::fromLatin1(QByteArray(1, byte).toHex())),
                                     std::pair(character.adjusted(0, 0, 0, -1), QString(asCharacter(byte)))}) {
        painter.fillRect(area, paper);
        painter.drawText(area, Qt::AlignCenter, text);
    }
    if (colored != nullptr && colored->underlined) {
        painter.fillRect(digits.left(), digits.bottom() - 1, digits.width(), 1, ink);
    }
    if (colored != nullptr && colored->ruledAtStart && colored->range.offset == offset) {
        painter.fillRect(digits.left(), digits.top(), 2, digits.height(), color(colored->color));
    }
    if (offset == m_cursor && hasFocus()) {
        painter.setPen(color(ColorRole::Text));
        painter.drawRect(digits.adjusted(0, 0, -1, -1));
    }
}

} // namespace redoscope::ui
