#include "ui/shared/lists/RowListAccessible.h"

#include "ui/shared/lists/ListHeader.h"
#include "ui/shared/lists/RowListModel.h"
#include "ui/shared/lists/RowListView.h"

#include <QAccessibleWidget>
#include <QItemSelectionModel>
#include <QPointer>

#include <algorithm>
#include <map>

namespace redoscope::ui {
namespace {

/// Select All can take a hundred million rows, and each one that is reported costs an object.
constexpr int mostRowsReported = 100;
constexpr std::size_t mostCellsKept = 8192;

/// The place of the column that has the keyboard among those that are shown. In a list of rows, it is the first.
int focusedColumnOf(const RowListView& view) {
    const std::vector<int> shown = view.header().shownColumns();
    return static_cast<int>(std::ranges::lower_bound(shown, view.currentColumn()) - shown.begin());
}

/// A place in the table, whatever row comes to lie there. Columns count among those that are shown.
class AccessibleCell : public QAccessibleInterface, public QAccessibleTableCellInterface {
public:
    AccessibleCell(RowListView& view, int row, int column) : m_view(&view), m_row(row), m_column(column) {}

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableCellInterface ? static_cast<QAccessibleTableCellInterface*>(this) : nullptr;
    }

    bool isValid() const override {
        return m_view != nullptr && m_row < m_view->model().rowCount() &&
               m_column < std::ssize(m_view->header().shownColumns());
    }

    QObject* object() const override { return nullptr; }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(m_view); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    // The keyboard moves by rows, so the first cell speaks for its whole row.
    QString text(QAccessible::Text kind) const override {
        if (!isValid()) {
            return {};
        }
        if (kind == QAccessible::Description && m_column == 0) {
            return m_view->model().details(m_row);
        }
        return kind == QAccessible::Name ? m_view->model().index(m_row, modelColumn()).data().toString() : QString();
    }

    QRect rect() const override {
        const QRect area = isValid() ? m_view->cellArea(m_row, modelColumn()) : QRect();
        return area.isEmpty() ? QRect() : QRect(m_view->viewport()->mapToGlobal(area.topLeft()), area.size());
    }

    QAccessible::State state() const override {
        QAccessible::State result;
        result.invalid = !isValid();
        if (isValid()) {
            const Fold fold = m_column == 0 ? m_view->model().shape(m_row).fold : Fold::None;
            result.selectable = true;
            result.focusable = true;
            result.selected = isSelected();
            result.focused =
                m_view->hasFocus() && m_view->currentRow() == m_row && m_column == focusedColumnOf(*m_view);
            result.offscreen = rect().isEmpty();
            result.expandable = fold != Fold::None;
            result.expanded = fold == Fold::Expanded;
            result.collapsed = fold == Fold::Collapsed;
        }
        return result;
    }

    bool isSelected() const override { return isValid() && m_view->isSelected(m_row); }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    int columnIndex() const override { return m_column; }
    int rowIndex() const override { return m_row; }
    int columnExtent() const override { return 1; }
    int rowExtent() const override { return 1; }
    QAccessibleInterface* table() const override { return parent(); }

private:
    int modelColumn() const { return m_view->header().shownColumns()[m_column]; }

    QPointer<RowListView> m_view;
    int m_row;
    int m_column;
};

class AccessibleList : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleList(RowListView& view) : QAccessibleWidget(&view, QAccessible::Table), m_view(view) {}

    ~AccessibleList() override {
        for (const auto& [place, id] : m_cells) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    int childCount() const override {
        const auto [first, end] = m_view.rowsOnScreen();
        return (end - first) * columnCount();
    }

    QAccessibleInterface* child(int index) const override {
        const bool exists = index >= 0 && index < childCount();
        return exists ? cellAt(m_view.rowsOnScreen().first + index / columnCount(), index % columnCount()) : nullptr;
    }

    int indexOfChild(const QAccessibleInterface* candidate) const override {
        const auto* cell = dynamic_cast<const AccessibleCell*>(candidate);
        const auto [first, end] = m_view.rowsOnScreen();
        if (cell == nullptr || cell->table() != this || cell->rowIndex() < first || cell->rowIndex() >= end) {
            return -1;
        }
        return (cell->rowIndex() - first) * columnCount() + cell->columnIndex();
    }

    QAccessibleInterface* focusChild() const override { return cellAt(m_view.currentRow(), focusedColumnOf(m_view)); }

    QAccessibleInterface* cellAt(int row, int column) const override {
        if (row < 0 || row >= rowCount() || column < 0 || column >= columnCount()) {
            return nullptr;
        }
        if (!m_cells.contains({row, column})) {
            forgetOldCells();
            m_cells[{row, column}] = QAccessible::registerAccessibleInterface(new AccessibleCell(m_view, row, column));
        }
        return QAccessible::accessibleInterface(m_cells[{row, column}]);
    }

    int rowCount() const override { return m_view.model().rowCount(); }
    int columnCount() const override { return static_cast<int>(m_view.header().shownColumns().size()); }
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    QString rowDescription(int /*row*/) const override { return {}; }

    QString columnDescription(int column) const override {
        const bool exists = column >= 0 && column < columnCount();
        return exists ? m_view.model().columns()[m_view.header().shownColumns()[column]].title : QString();
    }

    QList<int> selectedRows() const override {
        QList<int> rows;
        for (const auto& [first, last] : m_view.selectedRanges()) {
            for (int row = first; row <= last && rows.size() < mostRowsReported; ++row) {
                rows << row;
            }
        }
        return rows;
    }

    QList<QAccessibleInterface*> selectedCells() const override {
        QList<QAccessibleInterface*> cells;
        for (const int row : selectedRows()) {
            for (int column = 0; column < columnCount(); ++column) {
                cells << cellAt(row, column);
            }
        }
        return cells;
    }

    int selectedRowCount() const override { return static_cast<int>(selectedRows().size()); }
    int selectedCellCount() const override { return selectedRowCount() * columnCount(); }
    bool isRowSelected(int row) const override { return m_view.isSelected(row); }

    bool selectRow(int row) override {
        const bool exists = row >= 0 && row < rowCount();
        if (exists) {
            m_view.choose(row);
        }
        return exists;
    }

    bool unselectRow(int row) override {
        const bool selected = isRowSelected(row);
        if (selected) {
            m_view.choose(row, Qt::ControlModifier);
        }
        return selected;
    }

    // Only rows are selected.
    int selectedColumnCount() const override { return 0; }
    QList<int> selectedColumns() const override { return {}; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    // Cells hold nothing of their rows.
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

private:
    /// Ids ascend, so the lower half are the older cells.
    void forgetOldCells() const {
        if (m_cells.size() < mostCellsKept) {
            return;
        }
        const QAccessible::Id newest =
            std::ranges::max_element(m_cells, {}, [](const auto& cell) { return cell.second; })->second;
        std::erase_if(m_cells, [&](const auto& cell) {
            const int row = cell.first.first;
            const bool old =
                newest - cell.second > mostCellsKept / 2 && m_view.rowArea(row).isEmpty() && row != m_view.currentRow();
            if (old) {
                QAccessible::deleteAccessibleInterface(cell.second);
            }
            return old;
        });
    }

    RowListView& m_view;
    mutable std::map<std::pair<int, int>, QAccessible::Id> m_cells;
};

QAccessibleInterface* createInterface(const QString& /*className*/, QObject* object) {
    auto* view = qobject_cast<RowListView*>(object);
    return view != nullptr ? new AccessibleList(*view) : nullptr;
}

} // namespace

void makeAccessible(RowListView& view, const QItemSelectionModel& selection) {
    QAccessible::installFactory(createInterface); // Qt installs a function only once.
    const auto announceFocus = [&view] {
        QAccessibleInterface* table = QAccessible::isActive() ? QAccessible::queryAccessibleInterface(&view) : nullptr;
        if (QAccessibleInterface* cell = table != nullptr && view.hasFocus() ? table->focusChild() : nullptr) {
            QAccessibleEvent event(cell, QAccessible::Focus);
            QAccessible::updateAccessibility(&event);
        }
    };
    QObject::connect(&selection, &QItemSelectionModel::currentChanged, &view, announceFocus);
    QObject::connect(&view, &RowListView::rowChosen, &view, [&view, announceFocus] {
        if (view.currentColumn() >= 0) { // A step sideways leaves the current row as it is.
            announceFocus();
        }
    });
    const auto announceRows = [&view] {
        if (QAccessible::isActive()) {
            QAccessibleTableModelChangeEvent event(&view, QAccessibleTableModelChangeEvent::ModelReset);
            QAccessible::updateAccessibility(&event);
        }
    };
    QObject::connect(&view.model(), &RowListModel::modelReset, &view, announceRows);
    QObject::connect(&view.model(), &RowListModel::rowsInserted, &view, announceRows);
    QObject::connect(&view.model(), &RowListModel::rowsRemoved, &view, announceRows);
}

} // namespace redoscope::ui
