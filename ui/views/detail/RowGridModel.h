#pragma once

#include "ui/views/detail/RowGrid.h"

#include <QAbstractTableModel>

namespace redoscope::ui {

/// Gives each kind of cell a look of its own, which does not rest on colour.
class RowGridModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, BeforeColumn, AfterColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    const RowGrid& grid() const { return m_grid; }
    void setGrid(RowGrid grid);
    /// Takes the present grid after RowGrid::recall(), and keeps the selection.
    void fillIn(RowGrid grid);
    /// Null for an invalid index.
    const GridCell* cellAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    RowGrid m_grid;
};

} // namespace redoscope::ui
