#include "ui/views/data/DataGrid.h"

#include "ui/shared/base/CommandRegistry.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/Reveal.h"
#include "ui/shared/lists/ListHeader.h"
#include "ui/shared/theme/Icons.h"
#include "ui/views/data/ChangeDataRows.h"
#include "ui/views/data/DataModel.h"
#include "ui/views/data/DataText.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

namespace redoscope::ui {
namespace {

constexpr QKeyCombination copyRowsKeys(Qt::ControlModifier | Qt::ShiftModifier, Qt::Key_C);

} // namespace

DataGrid::DataGrid(const Context& context, DataModel& model, std::function<bool()> confirmRows)
    : RowListView(model), m_context(context), m_rows(model), m_confirmRows(std::move(confirmRows)) {
    setObjectName("dataGrid");
    setAccessibleName(tr("Rows of the table"));
    enableCurrentCell();
    header().setStretchLastSection(false);
    setViewportMargins(0, fontMetrics().height() + 12, 0, 0); // A list's header would clip the underscores of names.
    model.setScreen([this] { return rowsOnScreen(); });

    connect(this, &RowListView::rowChosen, this, &DataGrid::leadToCell);
    connect(this, &RowListView::fillingMenu, this, &DataGrid::fillMenu);
    connect(&context.state, &ViewState::focusChanged, this, &DataGrid::followFocus);
    connect(&model, &DataModel::dataChanged, this, [this] {
        if (m_isLeadDue) {
            leadToCell();
        }
    });
    connect(&model, &DataModel::readFromTop, this, [this] { verticalScrollBar()->setValue(0); });
    connect(&model, &DataModel::modelReset, this, [this] {
        verticalScrollBar()->setValue(0);
        setCurrentColumn(0);
    });
    // What was highlighted is another row now.
    connect(&model, &DataModel::loaded, this, [this] {
        m_isLeadDue = false;
        clearSelection();
    });
}

const DataCell* DataGrid::currentCell() const {
    const DataRow* row = m_rows.rowAt(currentRow());
    return row != nullptr ? &row->cells[currentColumn()] : nullptr;
}

bool DataGrid::showsChanges() const {
    return dynamic_cast<const ChangeDataRows*>(m_rows.ordered().rows.get()) != nullptr;
}

std::uint64_t DataGrid::highlightedCount() const {
    std::uint64_t count = 0;
    for (const auto& [first, last] : selectedRanges()) {
        count += last - first + 1;
    }
    return count;
}

Highlight DataGrid::highlight() const {
    constexpr std::uint64_t mostPicked = 1'000'000;
    if (!showsChanges()) {
        return {.whyNoChange = tr("These are rows, and not changes. To get them back, choose Restore.")};
    }
    if (highlightedCount() == 0 || m_rows.isBusy() || !isVisible()) {
        return {.whyNoChange = tr("No change is highlighted.")};
    }
    if (highlightedCount() > mostPicked) {
        return {.whyNoChange = tr("Too many changes are highlighted. Select them with the filter instead.")};
    }
    Highlight highlighted;
    for (const auto& [first, last] : selectedRanges()) {
        m_rows.addPicks(first, last, highlighted.picks);
    }
    return highlighted;
}

void DataGrid::leadToCell() {
    const DataCell* cell = currentCell();
    m_isLeadDue = cell == nullptr && currentRow() >= 0;
    if (cell != nullptr) {
        m_context.state.setFocus(Focus(cell->source), cell->value);
    }
}

void DataGrid::followFocus() {
    const DataCell* cell = isVisible() ? currentCell() : nullptr;
    if (!isVisible() || (cell != nullptr && cell->source == m_context.state.focus())) {
        return;
    }
    m_isLeadDue = false;
    if (const auto row = m_rows.reveal(m_context.state.focus())) {
        selectRow(*row);
    } else {
        clearSelection();
    }
}

void DataGrid::goToChange() {
    const DataCell* cell = currentCell();
    if (const auto* change = cell != nullptr ? std::get_if<ChangeId>(&cell->source) : nullptr) {
        reveal(m_context, m_revealJob, [id = *change](const Inquiry&) { return Place(id); }, [](bool) {});
    }
}

void DataGrid::keyPressEvent(QKeyEvent* event) {
    if (event->keyCombination() == copyRowsKeys) {
        copyRows();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        goToChange();
    } else {
        RowListView::keyPressEvent(event);
    }
}

void DataGrid::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && rowAt(event->pos()) >= 0) {
        goToChange();
    }
}

void DataGrid::copy() {
    if (highlightedCount() > 1) {
        copyRows();
    } else if (currentRow() >= 0) {
        copyCells({{currentRow(), currentRow()}}, {currentColumn()}, false);
    }
}

void DataGrid::copyRows() {
    if (highlightedCount() > 0) {
        copyCells(selectedRanges(), header().shownColumns(), true);
    }
}

// The pages on screen hold only the start of long values, so the rows are read again.
void DataGrid::copyCells(std::vector<std::pair<int, int>> ranges, std::vector<int> columns, bool withTitles) {
    if (!m_confirmRows()) {
        QApplication::beep();
        return;
    }
    m_copyJob.start([rows = m_rows.ordered(), ranges = std::move(ranges), columns = std::move(columns),
                     withTitles](const Job& job) {
        job.post([text = DataText::forSpreadsheet(rows, ranges, columns, withTitles, job.stopToken())] {
            QGuiApplication::clipboard()->setText(text);
        });
    });
}

void DataGrid::fillMenu(QMenu* menu, int row) {
    const DataRow* read = m_rows.rowAt(row);
    if (read == nullptr) {
        return;
    }
    const DataColumn& column = m_rows.ordered().rows->columns()[currentColumn()];
    const DataCell& cell = read->cells[currentColumn()];
    for (const bool excludes : {false, true}) {
        const CellFilter filter{column, cell.cell, excludes};
        const QString text = excludes ? tr("&Not This Value: %1") : tr("Onl&y This Value: %1");
        menu->addAction(themedIcon("filter", ColorRole::Muted), text.arg(withoutMnemonics(DataText::label(filter))),
                        this, [this, filter] { Q_EMIT filterRequested(filter); })
            ->setEnabled(showsChanges() ? !cell.isAbsent : filter.isCondition());
    }
    menu->addSeparator();
    // A right-click within the highlight leaves the current row as it is.
    const auto addLead = [&](const QString& text, const QKeySequence& keys, const std::function<void()>& then) {
        menu->addAction(text, keys, this,
                        [this, row, then] {
                            choose(row);
                            then();
                        })
            ->setEnabled(std::holds_alternative<ChangeId>(cell.source));
    };
    addLead(tr("&Go to Its Change"), Qt::Key_Return, [this] { goToChange(); });
    const QAction& history = m_context.commands["rowHistory"];
    addLead(history.text(), {}, [this] { m_context.commands["rowHistory"].trigger(); });
    menu->addSeparator();
    menu->addAction(tr("Copy &Rows with Titles"), QKeySequence(copyRowsKeys), this, &DataGrid::copyRows);
}

} // namespace redoscope::ui
