#include "ui/shared/base/CellTableModel.h"

#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/theme/Theme.h"

namespace redoscope::ui {

void CellTableModel::setContent(std::vector<Heading> headings, std::size_t rows, CellSource source) {
    setContent([fixed = std::move(headings)] { return fixed; }, rows, std::move(source));
}

void CellTableModel::setContent(HeadingSource headings, std::size_t rows, CellSource source) {
    beginResetModel();
    m_headingSource = std::move(headings);
    m_headings = m_headingSource ? m_headingSource() : std::vector<Heading>();
    m_rows = rows;
    m_source = std::move(source);
    endResetModel();
}

int CellTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows);
}

int CellTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
}

QVariant CellTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    return role == Qt::TextAlignmentRole ? alignment(index.column())
                                         : dataOf(m_source(index.row(), index.column()), role);
}

QVariant CellTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return alignment(section);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    return Untranslated::isInForce() ? m_headingSource()[section].title : m_headings[section].title;
}

QVariant CellTableModel::dataOf(const Cell& cell, int role) {
    switch (role) {
    case Qt::DisplayRole:
        return cell.text;
    case Qt::EditRole:
        return cell.plain.isValid() ? cell.plain : cell.text;
    case Qt::BackgroundRole:
        return cell.tint ? tint(*cell.tint) : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip(cell.toolTip.isEmpty() ? cell.text : cell.toolTip);
    case Qt::ForegroundRole:
        return color(cell.color);
    case Qt::FontRole: {
        QFont font;
        font.setItalic(cell.italic);
        font.setStrikeOut(cell.struck);
        return font;
    }
    default:
        return {};
    }
}

QVariant CellTableModel::alignment(int column) const {
    return ((m_headings[column].numeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

} // namespace redoscope::ui
