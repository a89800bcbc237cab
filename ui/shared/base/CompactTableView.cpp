#include "ui/shared/base/CompactTableView.h"

#include <QHeaderView>

namespace redoscope::ui {

CompactTableView::CompactTableView(QAbstractItemModel* model, const QString& name) {
    constexpr int rowsMeasured = 50;
    QTableView::setModel(model);
    setAccessibleName(name);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setResizeContentsPrecision(rowsMeasured);
}

void CompactTableView::fitColumns() {
    const int digit = fontMetrics().horizontalAdvance(u'0');
    for (int column = 0; column + 1 < model()->columnCount(); ++column) {
        const int wanted = std::max(sizeHintForColumn(column) + 2 * digit, horizontalHeader()->sectionSizeHint(column));
        setColumnWidth(column, std::min(wanted, 36 * digit));
    }
}

std::optional<std::size_t> CompactTableView::currentRow() const {
    return currentIndex().isValid() ? std::optional<std::size_t>(currentIndex().row()) : std::nullopt;
}

void CompactTableView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (current.row() != previous.row()) {
        Q_EMIT currentRowChanged();
    }
}

} // namespace redoscope::ui
