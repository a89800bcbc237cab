#include "ui/views/detail/RowGridView.h"

#include "core/analysis/inspect/ValueContent.h"
#include "core/model/changes/NamedChange.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/saving/FileSaver.h"
#include "ui/shared/theme/Icons.h"
#include "ui/views/detail/ValueViewer.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

#include <algorithm>

namespace redoscope::ui {

RowGridView::RowGridView(const Context& context) : RowGridView(context, new RowGridModel) {}

RowGridView::RowGridView(const Context& context, RowGridModel* model)
    : CompactTableView(model, tr("The row before and after")), m_context(context), m_model(model),
      m_view(addCommand("viewValue", tr("&View Value…"), &RowGridView::viewValue)),
      m_filter(addCommand("filterByCell", tr("&Filter by This"), &RowGridView::filterByCell)),
      m_copy(addCommand("copyCell", tr("&Copy"), &RowGridView::copyCell)),
      m_origin(addCommand("goToOrigin", tr("&Go to the Change That Logs It"), &RowGridView::goToOrigin)) {
    model->setParent(this);
    setObjectName("rowGrid");
    setSelectionBehavior(SelectItems);
    const int side = fontMetrics().height() * 4 / 5;
    setIconSize({side, side});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->setStretchLastSection(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(RowGridModel::NameColumn, QHeaderView::Interactive);
    m_view->setIcon(themedIcon("row-view"));
    m_filter->setIcon(themedIcon("filter"));
    m_copy->setShortcut(QKeySequence::Copy);
    m_copy->setShortcutContext(Qt::WidgetShortcut);
    addCommand("exportTable", tr("Export &Table…"), &RowGridView::exportGrid);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(this, &QTableView::doubleClicked, m_view, &QAction::trigger);
    updateCommands();
}

QAction* RowGridView::addCommand(const char* name, const QString& text, void (RowGridView::*run)()) {
    QAction* action = addAction(text, this, run);
    action->setObjectName(name);
    return action;
}

void RowGridView::setGrid(RowGrid grid) {
    m_model->setGrid(std::move(grid));
    fitNames();
    updateCommands();
}

void RowGridView::fillIn(RowGrid grid) {
    m_model->fillIn(std::move(grid));
    updateCommands();
}

void RowGridView::pointOut(ColumnNumber column, bool isAfterImage) {
    const std::vector<GridRow>& rows = m_model->grid().rows;
    if (const auto row = std::ranges::find(rows, column, &GridRow::number); row != rows.end()) {
        setCurrentIndex(m_model->index(static_cast<int>(row - rows.begin()),
                                       isAfterImage ? RowGridModel::AfterColumn : RowGridModel::BeforeColumn));
    }
}

void RowGridView::fitNames() {
    const int wanted = std::max(sizeHintForColumn(RowGridModel::NameColumn),
                                horizontalHeader()->sectionSizeHint(RowGridModel::NameColumn));
    setColumnWidth(RowGridModel::NameColumn, std::min(wanted + 4, viewport()->width() * 2 / 5));
}

void RowGridView::resizeEvent(QResizeEvent* event) {
    CompactTableView::resizeEvent(event);
    fitNames();
}

void RowGridView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    CompactTableView::currentChanged(current, previous);
    updateCommands();
}

void RowGridView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        m_view->trigger();
    } else {
        CompactTableView::keyPressEvent(event);
    }
}

void RowGridView::updateCommands() {
    const GridCell* cell = m_model->cellAt(currentIndex());
    m_view->setEnabled(cell != nullptr && cell->hasValue());
    m_filter->setEnabled(cell != nullptr && !cell->condition.empty());
    m_filter->setToolTip(m_filter->isEnabled() ? plainToolTip(tr("Filter by %1").arg(oneLine(cell->condition)))
                                               : QString());
    m_copy->setEnabled(cell != nullptr && cell->kind != GridCell::Kind::LargeLob);
    m_origin->setEnabled(cell != nullptr && cell->origin);
}

void RowGridView::viewValue() {
    const NamedChange& change = *m_model->grid().change;
    const GridRow& row = m_model->grid().rows[currentIndex().row()];
    const Side side = currentIndex().column() == RowGridModel::BeforeColumn ? Side::Undo : Side::Redo;
    const auto [address, scn] =
        m_model->cellAt(currentIndex())
            ->origin.value_or(GridCell::Origin{{change.raw.id, row.number, side}, change.raw.entry.scn});
    const QString title = address.side == Side::Undo ? tr("%1 of %2, before SCN %3") : tr("%1 of %2, after SCN %3");
    auto* viewer = new ValueViewer(m_context, address, row.name.text, this);
    viewer->setWindowTitle(title.arg(row.name.text, oneLine(change.table.display()), scnText(scn)));
    viewer->show();
}

void RowGridView::filterByCell() {
    m_context.state.narrow(std::string(m_model->cellAt(currentIndex())->condition));
}

void RowGridView::copyCell() {
    const GridCell& cell = *m_model->cellAt(currentIndex());
    const QString value = cell.cell != nullptr ? fromUtf8(cell.cell->value.text) : cell.text;
    QGuiApplication::clipboard()->setText(
        cell.origin ? tr("%1 (not logged; known from SCN %2)").arg(value, fromUtf8(toString(cell.origin->scn)))
                    : value);
}

void RowGridView::goToOrigin() {
    const ValueAddress address = m_model->cellAt(currentIndex())->origin->address;
    m_context.state.setFocus(address.change, FocusedValue{address.column, address.side == Side::Redo});
}

void RowGridView::exportGrid() {
    m_context.saver.exportRows(tr("row"), [grid = m_model->grid()](RowPrinter& rows, const Job&) { grid.print(rows); });
}

} // namespace redoscope::ui
