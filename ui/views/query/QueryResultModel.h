#pragma once

#include "core/logminer/sql/Query.h"

#include <QAbstractTableModel>

namespace redoscope::ui {

/// The rows of a query, which grow while it runs.
class QueryResultModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(std::vector<logminer::ViewColumn> columns = {});
    void append(std::vector<logminer::ResultRow> rows);
    const logminer::ResultRow& row(std::size_t place) const { return m_rows.at(place); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant alignment(int column) const;

    std::vector<logminer::ViewColumn> m_columns;
    std::vector<logminer::ResultRow> m_rows;
};

} // namespace redoscope::ui
