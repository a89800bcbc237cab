#include "ui/shared/lists/RowListView.h"

#include "ui/shared/base/Language.h"
#include "ui/shared/lists/ListHeader.h"
#include "ui/shared/lists/RowListAccessible.h"
#include "ui/shared/lists/RowListModel.h"
#include "ui/shared/lists/RowPainter.h"
#include "ui/shared/theme/Theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace redoscope::ui {
namespace {

/// The values of more rows than this would not have been read yet. An export is the way to take out more.
constexpr int mostRowsCopied = 200;

} // namespace

RowListView::RowListView(RowListModel& model)
    : m_model(model), m_header(new ListHeader(model, this)), m_selection(new QItemSelectionModel(&model, this)) {
    setFrameShape(QFrame::NoFrame);
    viewport()->setMouseTracking(true);
    makeAccessible(*this, *m_selection);
    setViewportMargins(0, rowHeight() + 2, 0, 0);
    horizontalScrollBar()->setSingleStep(rowHeight());

    connect(m_header, &QHeaderView::sectionResized, this, &RowListView::updateRanges);
    connect(&model, &RowListModel::rowsInserted, this, &RowListView::updateRanges);
    connect(&model, &RowListModel::rowsRemoved, this, &RowListView::updateRanges);
    connect(&model, &RowListModel::modelReset, this, [this] {
        updateRanges();
        Q_EMIT selectionChanged();
    });
    connect(&model, &RowListModel::dataChanged, this, [this] { viewport()->update(); });
    connect(m_selection, &QItemSelectionModel::selectionChanged, this, [this] {
        viewport()->update();
        Q_EMIT selectionChanged();
    });
}

int RowListView::currentRow() const {
    return m_selection->currentIndex().row();
}

int RowListView::currentColumn() const {
    const bool isGone = m_column >= m_model.columnCount() || (m_column > 0 && m_header->isSectionHidden(m_column));
    return isGone ? 0 : m_column;
}

void RowListView::setCurrentColumn(int column) {
    if (m_column < 0 || column < 0 || column >= m_model.columnCount()) {
        return;
    }
    m_column = column;
    const int left = m_header->sectionPosition(column);
    const int least = left + m_header->sectionSize(column) - viewport()->width();
    horizontalScrollBar()->setValue(std::min(left, std::max(least, horizontalScrollBar()->value())));
    viewport()->update();
}

void RowListView::selectRow(int row) {
    m_anchor = row;
    m_selection->setCurrentIndex(m_model.index(row, 0), QItemSelectionModel::ClearAndSelect);
    if (rowArea(row).isEmpty()) {
        verticalScrollBar()->setValue(row - rowsPerPage() / 3);
    }
    scrollTo(row);
}

void RowListView::clearSelection() {
    m_selection->clear();
}

bool RowListView::isSelected(int row) const {
    return m_selection->isSelected(m_model.index(row, 0));
}

std::vector<std::pair<int, int>> RowListView::selectedRanges() const {
    std::vector<std::pair<int, int>> ranges;
    for (const QItemSelectionRange& range : m_selection->selection()) {
        ranges.emplace_back(range.top(), range.bottom());
    }
    std::ranges::sort(ranges);
    return ranges;
}

int RowListView::rowHeight() const {
    return fontMetrics().height() + 7;
}

int RowListView::rowsPerPage() const {
    return std::max(1, viewport()->height() / rowHeight());
}

QRect RowListView::rowArea(int row) const {
    const int line = row - verticalScrollBar()->value();
    if (line < 0 || line > rowsPerPage() || row >= m_model.rowCount()) {
        return {};
    }
    return {0, line * rowHeight(), viewport()->width(), rowHeight()};
}

QRect RowListView::cellArea(int row, int column) const {
    return rowArea(row) &
           QRect(m_header->sectionViewportPosition(column), 0, m_header->sectionSize(column), viewport()->height());
}

QRect RowListView::linkArea(int row) const {
    return row < 0 || rowArea(row).isEmpty() ? QRect() : RowPainter(m_model, *m_header).linkArea(row, rowArea(row));
}

std::pair<int, int> RowListView::rowsOnScreen() const {
    const int first = std::min(verticalScrollBar()->value(), m_model.rowCount());
    return {first, std::min(first + rowsPerPage() + 1, m_model.rowCount())};
}

int RowListView::rowAt(const QPoint& point) const {
    const int row = verticalScrollBar()->value() + point.y() / rowHeight();
    return row >= 0 && row < m_model.rowCount() ? row : -1;
}

void RowListView::updateRanges() {
    verticalScrollBar()->setPageStep(rowsPerPage());
    verticalScrollBar()->setRange(0, std::max(0, m_model.rowCount() - rowsPerPage()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setRange(0, std::max(0, m_header->length() - viewport()->width()));
    viewport()->update();
}

void RowListView::scrollTo(int row) {
    verticalScrollBar()->setValue(std::clamp(verticalScrollBar()->value(), row - rowsPerPage() + 1, row));
}

void RowListView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    const RowPainter content(m_model, *m_header);
    const std::optional<ChangeId> linked = currentRow() >= 0 ? m_model.linkAt(currentRow()) : std::nullopt;
    for (int row = verticalScrollBar()->value(); !rowArea(row).isEmpty(); ++row) {
        const QRect area = rowArea(row);
        if (isSelected(row)) {
            painter.fillRect(area, color(ColorRole::Selection));
        } else if (linked && m_model.focusAt(row) == Focus(*linked)) {
            painter.fillRect(area, tint(ColorRole::Warning, 0.14F));
        } else if (row % 2 == 1) {
            painter.fillRect(area, color(ColorRole::AlternateBase));
        }
        if (row == currentRow()) {
            painter.fillRect(0, area.top(), 2, area.height(), color(hasFocus() ? ColorRole::Accent : ColorRole::Muted));
        }
        content.paint(painter, row, area);
        if (row == currentRow() && currentColumn() >= 0) {
            painter.setPen(color(hasFocus() ? ColorRole::Accent : ColorRole::Muted));
            painter.drawRect(cellArea(row, currentColumn()).adjusted(0, 0, -1, -1));
        }
    }
}

void RowListView::resizeEvent(QResizeEvent* /*event*/) {
    m_header->setGeometry(viewport()->x(), 0, viewport()->width(), viewport()->y());
    updateRanges();
}

void RowListView::scrollContentsBy(int /*dx*/, int /*dy*/) {
    m_header->setOffset(horizontalScrollBar()->value());
    viewport()->update();
}

void RowListView::choose(int row, Qt::KeyboardModifiers modifiers) {
    if (m_model.rowCount() == 0) {
        return;
    }
    row = std::clamp(row, 0, m_model.rowCount() - 1);
    if (!modifiers.testFlag(Qt::ShiftModifier) || currentRow() < 0 || m_anchor >= m_model.rowCount()) {
        m_anchor = row;
    }
    const QItemSelection range(m_model.index(std::min(m_anchor, row), 0), m_model.index(std::max(m_anchor, row), 0));
    const bool toggles = modifiers == Qt::ControlModifier;
    m_selection->setCurrentIndex(m_model.index(row, 0), QItemSelectionModel::NoUpdate);
    m_selection->select(range, toggles ? QItemSelectionModel::Toggle : QItemSelectionModel::ClearAndSelect);
    scrollTo(row);
    Q_EMIT rowChosen(row);
}

void RowListView::toggleFold(int row) {
    if (const Fold fold = m_model.shape(row).fold; fold != Fold::None) {
        // The current row may be about to vanish, so the fold itself becomes current.
        choose(row, {});
        m_model.setExpanded(row, fold == Fold::Collapsed);
    }
}

void RowListView::activate(int row) {
    if (row >= 0 && m_model.linkAt(row)) {
        Q_EMIT linkActivated(row);
    } else if (row >= 0) {
        toggleFold(row);
    }
}

void RowListView::stepSideways(bool inwards) {
    const int row = currentRow();
    if (row < 0 || !m_model.isTree()) {
        horizontalScrollBar()->triggerAction(inwards ? QScrollBar::SliderSingleStepAdd
                                                     : QScrollBar::SliderSingleStepSub);
        return;
    }
    const Fold fold = m_model.shape(row).fold;
    if (fold == (inwards ? Fold::Collapsed : Fold::Expanded)) {
        toggleFold(row);
    } else if (!inwards) {
        choose(m_model.parentRow(row).value_or(row), {});
    } else if (fold == Fold::Expanded) {
        choose(row + 1, {});
    }
}

void RowListView::stepToColumn(int direction, Qt::KeyboardModifiers modifiers) {
    const std::vector<int> shown = m_header->shownColumns();
    if (shown.empty()) {
        return;
    }
    const auto distance = modifiers.testFlag(Qt::ControlModifier) ? std::ssize(shown) : 1;
    const auto place = std::ranges::find(shown, currentColumn()) - shown.begin() + direction * distance;
    setCurrentColumn(shown[std::clamp<std::ptrdiff_t>(place, 0, std::ssize(shown) - 1)]);
    choose(currentRow(), modifiers & Qt::ShiftModifier);
}

void RowListView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::SelectAll)) {
        return selectAll();
    }
    if (event->matches(QKeySequence::Copy)) {
        return copy();
    }
    if (event->modifiers().testFlag(Qt::AltModifier)) {
        return event->ignore();
    }
    const Qt::KeyboardModifiers shift = event->modifiers() & Qt::ShiftModifier;
    switch (event->key()) {
    case Qt::Key_Up:
        return choose(currentRow() - 1, shift);
    case Qt::Key_Down:
        return choose(currentRow() + 1, shift);
    case Qt::Key_PageUp:
        return choose(currentRow() - rowsPerPage(), shift);
    case Qt::Key_PageDown:
        return choose(currentRow() + rowsPerPage(), shift);
    case Qt::Key_Home:
        return choose(0, shift);
    case Qt::Key_End:
        return choose(m_model.rowCount() - 1, shift);
    case Qt::Key_Left:
    case Qt::Key_Right:
        return m_column >= 0 ? stepToColumn(event->key() == Qt::Key_Right ? 1 : -1, event->modifiers())
                             : stepSideways(event->key() == Qt::Key_Right);
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return activate(currentRow());
    default:
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void RowListView::mousePressEvent(QMouseEvent* event) {
    const int row = rowAt(event->pos());
    if (row >= 0) {
        setCurrentColumn(m_header->logicalIndexAt(event->pos().x()));
    }
    if (row < 0 || (event->button() != Qt::LeftButton && isSelected(row))) {
        return;
    }
    const RowShape shape = m_model.shape(row);
    const QRect arrow = RowPainter(m_model, *m_header).arrowArea(shape.depth, rowArea(row));
    if (shape.fold != Fold::None && arrow.adjusted(0, 0, RowPainter::padding, 0).contains(event->pos())) {
        toggleFold(row);
    } else if (event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier &&
               linkArea(row).contains(event->pos())) {
        choose(row, {}); // This row is chosen first, so that Back returns to it.
        Q_EMIT linkActivated(row);
    } else {
        choose(row, event->modifiers());
    }
}

void RowListView::mouseMoveEvent(QMouseEvent* event) {
    const bool onLink = linkArea(rowAt(event->pos())).contains(event->pos());
    viewport()->setCursor(onLink ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void RowListView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const int row = rowAt(event->pos()); row >= 0 && event->button() == Qt::LeftButton) {
        toggleFold(row);
    }
}

void RowListView::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const int row = byMouse ? rowAt(event->pos()) : currentRow();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    Q_EMIT fillingMenu(menu, row, byMouse ? m_header->logicalIndexAt(event->pos().x()) : -1);
    menu->addSeparator();
    menu->addAction(tr("&Copy"), QKeySequence::Copy, this, &RowListView::copy)->setEnabled(currentRow() >= 0);
    menu->addAction(tr("Select &All"), QKeySequence::SelectAll, this, &RowListView::selectAll);
    m_header->fillMenu(*menu->addMenu(tr("C&olumns")));
    menu->addSeparator();
    menu->addActions(actions());
    menu->popup(byMouse ? event->globalPos() : viewport()->mapToGlobal(rowArea(row).bottomLeft()));
}

bool RowListView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const int row = rowAt(help->pos());
    const int column = m_column >= 0 ? m_header->logicalIndexAt(help->pos().x()) : 0;
    QToolTip::showText(help->globalPos(), m_model.index(row, column).data(Qt::ToolTipRole).toString(), viewport(),
                       m_column >= 0 ? cellArea(row, column) : rowArea(row));
    return true;
}

void RowListView::selectAll() {
    m_selection->select(QItemSelection(m_model.index(0, 0), m_model.index(m_model.rowCount() - 1, 0)),
                        QItemSelectionModel::ClearAndSelect);
}

void RowListView::copy() {
    QStringList lines;
    std::uint64_t selected = 0;
    for (const auto& [first, last] : selectedRanges()) {
        selected += last - first + 1;
        for (int row = first; row <= last && lines.size() < mostRowsCopied; ++row) {
            lines << m_model.rowText(row, m_header->shownColumns());
        }
    }
    if (selected > mostRowsCopied) {
        lines << tr("(%1 more rows were not copied; export the table to get them all.)", nullptr,
                    plural(selected - mostRowsCopied))
                     .arg(selected - mostRowsCopied);
    }
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

} // namespace redoscope::ui
