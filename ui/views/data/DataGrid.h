#pragma once

#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Context.h"
#include "ui/shared/lists/Highlight.h"
#include "ui/shared/lists/RowListView.h"

namespace redoscope::ui {

class DataModel;
struct CellFilter;
struct DataCell;

/// The grid of the Data tab. Its current cell leads the other panes to the change that logs the value.
class DataGrid : public RowListView {
    Q_OBJECT

public:
    /// `confirmRows` tells whether the model has the rows that the tab's controls ask for.
    DataGrid(const Context& context, DataModel& model, std::function<bool()> confirmRows);

    /// What Undo may act on: highlighted changes, and nothing else.
    Highlight highlight() const;
    /// Highlights the selected change if it is a row of the grid, and otherwise nothing.
    void followFocus();

Q_SIGNALS:
    void filterRequested(const redoscope::ui::CellFilter& filter);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    /// Copies the current cell, or else the rows if several are highlighted.
    void copy() override;

private:
    /// Null if there is none, or it has not been read yet.
    const DataCell* currentCell() const;
    bool showsChanges() const;
    std::uint64_t highlightedCount() const;
    void leadToCell();
    void goToChange();
    void copyRows();
    void copyCells(std::vector<std::pair<int, int>> ranges, std::vector<int> columns, bool withTitles);
    void fillMenu(QMenu* menu, int row);

    Context m_context;
    DataModel& m_rows;
    std::function<bool()> m_confirmRows;
    /// The user has chosen a cell whose row has not been read yet.
    bool m_isLeadDue = false;
    JobSlot m_copyJob;
    JobSlot m_revealJob;
};

} // namespace redoscope::ui
