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
      m_copy(addCommand("copyCell", tr("&Copy"), &RowGridView::copyCell)) {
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
}

void RowGridView::viewValue() {
    const NamedChange& change = *m_model->grid().change;
    const GridRow& row = m_model->grid().rows[currentIndex().row()];
    const bool before = currentIndex().column() == RowGridModel::BeforeColumn;
    const QString title = before ? tr("%1 of %2, before SCN %3") : tr("%1 of %2, after SCN %3");
    auto* viewer =
        new ValueViewer(m_context, {change.raw.id, row.number, before ? Side::Undo : Side::Redo}, row.name.text, this);
    viewer->setWindowTitle(title.arg(row.name.text, oneLine(change.table.display()), scnText(change.raw.entry.scn)));
    viewer->show();
}

void RowGridView::filterByCell() {
    m_context.state.narrow(std::string(m_model->cellAt(currentIndex())->condition));
}

void RowGridView::copyCell() {
    const GridCell& cell = *m_model->cellAt(currentIndex());
    QGuiApplication::clipboard()->setText(cell.cell != nullptr ? fromUtf8(cell.cell->value.text) : cell.text);
}

void RowGridView::exportGrid() {
    m_context.saver.exportRows(tr("row"), [grid = m_model->grid()](RowPrinter& rows, const Job&) { grid.print(rows); });
}

} // namespace redoscope::ui
