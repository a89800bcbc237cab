#include "ui/views/query/QueryResultModel.h"

#include "core/base/Text.h"
#include "ui/shared/base/CellTableModel.h"
#include "ui/shared/base/DisplayText.h"

#include <algorithm>
#include <iterator>

namespace redoscope::ui {

void QueryResultModel::reset(std::vector<logminer::ViewColumn> columns) {
    beginResetModel();
    m_columns = std::move(columns);
    m_rows = {};
    endResetModel();
}

void QueryResultModel::append(std::vector<logminer::ResultRow> rows) {
    if (!rows.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(rows.size()) - 1);
        std::ranges::move(rows, std::back_inserter(m_rows));
        endInsertRows();
    }
}

int QueryResultModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int QueryResultModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant QueryResultModel::data(const QModelIndex& index, int role) const {
    constexpr std::size_t longestToolTip = 2000;
    if (!index.isValid() || role == Qt::TextAlignmentRole) {
        return index.isValid() ? alignment(index.column()) : QVariant();
    }
    const Datum& value = m_rows[index.row()].values[index.column()];
    if (value.kind == Datum::Kind::Null) {
        return CellTableModel::dataOf({QStringLiteral("NULL"), ColorRole::Muted, true}, role);
    }
    CellTableModel::Cell cell;
    if (role == Qt::DisplayRole || role == Qt::ToolTipRole) {
        cell.text = role == Qt::DisplayRole ? oneLine(value.text) : fromUtf8(abbreviated(value.text, longestToolTip));
        if (logminer::isDated(m_columns[index.column()].type)) {
            cell.text.replace(u'T', u' ');
        }
    }
    return CellTableModel::dataOf(cell, role);
}

QVariant QueryResultModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return alignment(section);
    }
    return role == Qt::DisplayRole ? oneLine(m_columns[section].name) : QVariant();
}

QVariant QueryResultModel::alignment(int column) const {
    return ((logminer::isNumeric(m_columns[column].type) ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

} // namespace redoscope::ui
