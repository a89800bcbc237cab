#pragma once

#include "ui/theme/ColorRole.h"

#include <QAbstractTableModel>

namespace redoscope {
struct Cell;
struct NamedChange;
} // namespace redoscope

namespace redoscope::ui {

/// The columns of one change, before and after it.
class RowGridModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, BeforeColumn, AfterColumn, ColumnCount };

    struct GridCell {
        QString text;
        QString explanation;
        /// Which image the value is from, if any.
        std::optional<ColorRole> source;
        /// The text is a word about the value, such as NULL, and not the value.
        bool isRemark = false;
    };
    using Row = std::array<GridCell, ColumnCount>;

    using QAbstractTableModel::QAbstractTableModel;

    /// Any thread may call it.
    static std::vector<Row> rowsOf(const NamedChange& change);
    void setRows(std::vector<Row> rows);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static GridCell gridCell(const Cell& cell, std::optional<ColorRole> source, const QString& origin);

    std::vector<Row> m_rows;
};

} // namespace redoscope::ui
