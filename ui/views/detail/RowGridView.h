#pragma once

#include "ui/shared/base/CompactTableView.h"
#include "ui/shared/document/Context.h"
#include "ui/views/detail/RowGridModel.h"

namespace redoscope::ui {

/// The row before and after a change. A cell can be copied, filtered by, and opened in a viewer.
class RowGridView : public CompactTableView {
    Q_OBJECT

public:
    explicit RowGridView(const Context& context);

    void setGrid(RowGrid grid);
    /// See RowGridModel::fillIn().
    void fillIn(RowGrid grid);
    /// Selects the cell, if the grid has that column.
    void pointOut(ColumnNumber column, bool isAfterImage);
    /// The commands that also get a button.
    QList<QAction*> cellCommands() const { return {m_view, m_filter}; }

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    RowGridView(const Context& context, RowGridModel* model);

    QAction* addCommand(const char* name, const QString& text, void (RowGridView::*run)());
    void updateCommands();
    void fitNames();
    void viewValue();
    void filterByCell();
    void copyCell();
    void goToOrigin();
    void exportGrid();

    Context m_context;
    RowGridModel* m_model;
    QAction* m_view;
    QAction* m_filter;
    QAction* m_copy;
    QAction* m_origin;
};

} // namespace redoscope::ui
