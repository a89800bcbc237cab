#pragma once

#include <QAbstractScrollArea>

#include <vector>

class QItemSelectionModel;
class QMenu;

namespace redoscope::ui {

class ListHeader;
class RowListModel;

/// Shows a RowListModel. Qt's item views keep state for each row and count in pixels, so they stall at a few million
/// rows and overflow near a hundred million. This one touches only the rows on screen, and scrolls by rows.
class RowListView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit RowListView(RowListModel& model);

    RowListModel& model() const { return m_model; }
    ListHeader& header() const { return *m_header; }
    /// -1 if there is none.
    int currentRow() const;
    /// Makes the list a grid, in which one cell of the current row is current too.
    void enableCurrentCell() { m_column = 0; }
    /// -1 unless the list is a grid.
    int currentColumn() const;
    /// Scrolls to the column. It sends no signal.
    void setCurrentColumn(int column);
    /// Selects only this row, and scrolls to it.
    void selectRow(int row);
    void clearSelection();
    /// Acts as a click on the row with these keys held.
    void choose(int row, Qt::KeyboardModifiers modifiers = {});
    bool isSelected(int row) const;
    /// The first and last row of each selected range, in ascending order.
    std::vector<std::pair<int, int>> selectedRanges() const;

    /// Where a row is in the viewport; empty if it is off screen.
    QRect rowArea(int row) const;
    QRect cellArea(int row, int column) const;
    QRect linkArea(int row) const;
    /// -1 below the last row.
    int rowAt(const QPoint& point) const;
    /// The first visible row, and one past the last.
    std::pair<int, int> rowsOnScreen() const;

Q_SIGNALS:
    /// Sent when the user chooses a row or a cell, but not for selectRow().
    void rowChosen(int row);
    void selectionChanged();
    void linkActivated(int row);
    /// The context menu is still empty. The row is -1 below the last one; the column is -1 for the keyboard.
    void fillingMenu(QMenu* menu, int row, int column);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    virtual void copy();

private:
    int rowHeight() const;
    int rowsPerPage() const;
    void updateRanges();
    void scrollTo(int row);
    void toggleFold(int row);
    /// Follows the row's link, or else folds or unfolds the row.
    void activate(int row);
    void stepSideways(bool inwards);
    void stepToColumn(int direction, Qt::KeyboardModifiers modifiers);
    void selectAll();

    RowListModel& m_model;
    ListHeader* m_header;
    QItemSelectionModel* m_selection;
    /// Where a selection with Shift begins.
    int m_anchor = 0;
    int m_column = -1;
};

} // namespace redoscope::ui
