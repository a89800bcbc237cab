#include "ui/hex/HexView.h"

#include "ui/base/DisplayText.h"
#include "ui/theme/Theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace redoscope::ui {
namespace {

QChar asCharacter(char byte) {
    return QLatin1Char(byte >= ' ' && byte <= '~' ? byte : '.');
}

/// Of items whose ranges are ascending, the one that holds the offset; null if none does.
template <typename Item, typename RangeOf>
const Item* findHolder(const std::vector<Item>& items, std::uint32_t offset, RangeOf rangeOf) {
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
    setMinimumWidth(sizeHint().width());
}

QSize HexView::sizeHint() const {
    const HexLayout narrowest = layoutFor(0);
    return {narrowest.width() + verticalScrollBar()->sizeHint().width(), narrowest.lineHeight() * 8};
}

HexLayout HexView::layoutFor(int width) const {
    return {{fontMetrics().horizontalAdvance(u'0'), fontMetrics().height() + 2}, width, byteCount()};
}

void HexView::setBytes(QByteArray bytes, std::vector<ColoredRange> colors) {
    m_bytes = std::move(bytes);
    m_colors = std::move(colors);
    m_cursor = m_anchor = 0;
    setLit({});
    updateLayout();
    verticalScrollBar()->setValue(0);
}

void HexView::setLit(std::vector<ByteRange> lit, ByteRange surrounding) {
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
    m_anchor = m_cursor;
    viewport()->update();
}

void HexView::scrollToLit() {
    if (m_lit.empty()) {
        return;
    }
    m_cursor = m_anchor = m_lit.front().offset;
    const int first = lineOf(m_lit.front().offset);
    const int last = lineOf(m_lit.back().end() - 1);
    const int top = verticalScrollBar()->value();
    if (first < top || last >= top + linesPerPage()) {
        verticalScrollBar()->setValue(first - std::max(0, linesPerPage() - (last - first + 1)) / 2);
    }
}

std::vector<QByteArray> HexView::litBytes() const {
    std::vector<QByteArray> parts;
    parts.reserve(m_lit.size());
    for (const ByteRange& range : m_lit) {
        parts.push_back(m_bytes.mid(range.offset, range.length));
    }
    return parts;
}

int HexView::lineOf(std::uint32_t offset) const {
    return static_cast<int>(offset / m_layout.bytesPerLine());
}

int HexView::linesPerPage() const {
    return std::max(1, viewport()->height() / m_layout.lineHeight());
}

QRect HexView::digitsArea(std::uint32_t offset) const {
    return m_layout.digitsArea(lineOf(offset) - verticalScrollBar()->value(),
                               static_cast<int>(offset % m_layout.bytesPerLine()));
}

std::int64_t HexView::offsetAt(const QPoint& point) const {
    const std::int64_t line = verticalScrollBar()->value() + (point.y() < 0 ? -1 : point.y() / m_layout.lineHeight());
    return line * m_layout.bytesPerLine() + m_layout.columnAt(point.x());
}

ByteRange HexView::selection() const {
    const auto [first, last] = std::minmax(m_anchor, m_cursor);
    return {first, first == last ? 0 : last - first + 1};
}

void HexView::updateLayout() {
    const auto topOffset = static_cast<std::uint32_t>(verticalScrollBar()->value() * m_layout.bytesPerLine());
    m_layout = layoutFor(viewport()->width());
    verticalScrollBar()->setPageStep(linesPerPage());
    verticalScrollBar()->setRange(0, std::max(0, lineOf(byteCount() + m_layout.bytesPerLine() - 1) - linesPerPage()));
    verticalScrollBar()->setValue(lineOf(topOffset));
    viewport()->update();
}

void HexView::resizeEvent(QResizeEvent* /*event*/) {
    updateLayout();
}

void HexView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(0, 0, m_layout.offsetArea(0).width(), height(), color(ColorRole::AlternateBase));
    const auto perLine = static_cast<std::uint32_t>(m_layout.bytesPerLine());
    std::uint32_t offset = verticalScrollBar()->value() * perLine;
    for (int line = 0; line <= linesPerPage() && offset < byteCount(); ++line) {
        painter.setPen(color(ColorRole::Muted));
        painter.drawText(m_layout.offsetArea(line), Qt::AlignCenter,
                         QString::number(offset, 16).rightJustified(m_layout.offsetDigits(), u'0'));
        for (const std::uint32_t end = std::min(offset + perLine, byteCount()); offset < end; ++offset) {
            paintByte(painter, offset);
        }
    }
}

void HexView::paintByte(QPainter& painter, std::uint32_t offset) const {
    const char byte = m_bytes[offset];
    const ColoredRange* colored = findHolder(m_colors, offset, &ColoredRange::range);
    QColor ink = color(byte == 0 ? ColorRole::Muted : ColorRole::Text);
    QColor paper = m_surrounding.contains(offset) ? tint(ColorRole::Accent, 0.08F) : color(ColorRole::Base);
    if (selection().contains(offset)) {
        paper = tint(ColorRole::Accent, 0.4F);
        ink = color(ColorRole::Text);
    } else if (findHolder(m_lit, offset, std::identity()) != nullptr) {
        paper = color(colored != nullptr ? colored->color : ColorRole::Accent);
        ink = color(ColorRole::OnAccent);
    } else if (colored != nullptr) {
        paper = tint(colored->color);
    }

    const QRect digits = digitsArea(offset);
    const QRect character = m_layout.characterArea(lineOf(offset) - verticalScrollBar()->value(),
                                                   static_cast<int>(offset % m_layout.bytesPerLine()));
    painter.setPen(ink);
    for (const auto& [area, text] : {std::pair(digits, QString::fromLatin1(QByteArray(1, byte).toHex())),
                                     std::pair(character, QString(asCharacter(byte)))}) {
        painter.fillRect(area.adjusted(0, 0, 0, -1), paper);
        painter.drawText(area.adjusted(0, 0, 0, -1), Qt::AlignCenter, text);
    }
    if (colored != nullptr && colored->underlined) {
        painter.fillRect(digits.left(), digits.bottom() - 2, digits.width(), 1, ink);
    }
    if (offset == m_cursor && hasFocus()) {
        painter.setPen(color(ColorRole::Text));
        painter.drawRect(digits.adjusted(0, 0, -1, -2));
    }
}

void HexView::moveCursor(std::int64_t offset, bool extend) {
    if (m_bytes.isEmpty()) {
        return;
    }
    m_cursor = static_cast<std::uint32_t>(std::clamp<std::int64_t>(offset, 0, byteCount() - 1));
    const int line = lineOf(m_cursor);
    verticalScrollBar()->setValue(std::clamp(verticalScrollBar()->value(), line - linesPerPage() + 1, line));
    viewport()->update();
    if (!extend) {
        m_anchor = m_cursor;
        Q_EMIT byteChosen(m_cursor);
    }
}

void HexView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        return copy(false);
    }
    if (event->matches(QKeySequence::SelectAll)) {
        return selectAll();
    }
    const std::int64_t line = m_layout.bytesPerLine();
    const auto step = [&](std::int64_t by) {
        moveCursor(m_cursor + by, event->modifiers().testFlag(Qt::ShiftModifier));
    };
    switch (event->key()) {
    case Qt::Key_Left:
        return step(-1);
    case Qt::Key_Right:
        return step(1);
    case Qt::Key_Up:
        return step(m_cursor >= line ? -line : 0);
    case Qt::Key_Down:
        return step(line);
    case Qt::Key_PageUp:
        return step(-line * linesPerPage());
    case Qt::Key_PageDown:
        return step(line * linesPerPage());
    case Qt::Key_Home:
        return step(-m_bytes.size());
    case Qt::Key_End:
        return step(m_bytes.size());
    default:
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void HexView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && offsetAt(event->pos()) < byteCount()) {
        moveCursor(offsetAt(event->pos()), event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

void HexView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        moveCursor(offsetAt(event->pos()), true);
    }
}

void HexView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const bool marked = selection().length > 0 || !m_lit.empty();
    menu->addAction(tr("Copy as &Hex"), QKeySequence::Copy, this, [this] { copy(false); })->setEnabled(marked);
    menu->addAction(tr("Copy as &Text"), this, [this] { copy(true); })->setEnabled(marked);
    menu->addAction(tr("Select &All"), QKeySequence::SelectAll, this, &HexView::selectAll);
    menu->popup(event->globalPos());
}

bool HexView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::int64_t offset = offsetAt(help->pos());
    const bool known = m_describe && offset >= 0 && offset < byteCount();
    QToolTip::showText(help->globalPos(),
                       known ? plainToolTip(m_describe(static_cast<std::uint32_t>(offset))) : QString(), viewport());
    return true;
}

void HexView::selectAll() {
    m_anchor = 0;
    m_cursor = std::max(byteCount(), 1U) - 1;
    viewport()->update();
}

void HexView::copy(bool asText) const {
    const ByteRange marked = selection();
    QStringList lines;
    for (const QByteArray& part :
         marked.length > 0 ? std::vector{m_bytes.mid(marked.offset, marked.length)} : litBytes()) {
        lines << (asText ? QString::fromUtf8(part) : QString::fromLatin1(part.toHex(' ')));
    }
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

} // namespace redoscope::ui
