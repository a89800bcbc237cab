#include "ui/shared/lists/RowListModel.h"

#include "ui/shared/base/DisplayText.h"
#include "ui/shared/theme/Theme.h"

#include <numeric>

namespace redoscope::ui {
namespace {

constexpr int mostRows = std::numeric_limits<int>::max() - 1024;

QString joined(const std::vector<StyledText>& phrases) {
    QStringList texts;
    for (const StyledText& phrase : phrases) {
        texts << phrase.text;
    }
    texts.removeAll(QString());
    return texts.join(u' ');
}

} // namespace

QFont StyledText::font() const {
    QFont result = style.has(TextStyle::Monospace) ? monospaceFont() : headingFont();
    result.setBold(style.has(TextStyle::Bold));
    result.setItalic(style.has(TextStyle::Italic));
    result.setStrikeOut(style.has(TextStyle::Struck));
    result.setUnderline(style.has(TextStyle::Link));
    return result;
}

int RowListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant RowListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const ListColumn& column = m_columns[section];
    if (role == Qt::TextAlignmentRole) {
        return ((column.style.has(TextStyle::RightAligned) ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter)
            .toInt();
    }
    if (role == Qt::InitialSortOrderRole) { // Amounts sort with the largest first.
        return column.style.has(TextStyle::RightAligned) ? Qt::DescendingOrder : Qt::AscendingOrder;
    }
    return role == Qt::DisplayRole ? column.title : QVariant();
}

QVariant RowListModel::data(const QModelIndex& index, int role) const {
    if (index.isValid() && role == Qt::ToolTipRole) {
        return plainToolTip(details(index.row()));
    }
    if (!index.isValid() || role != Qt::DisplayRole) {
        return {};
    }
    if (const RowShape row = shape(index.row()); !row.phrases.empty()) {
        return index.column() == 0 ? joined(row.phrases) : QString();
    }
    const auto old = replaced(index.row(), index.column());
    const QString text = cell(index.row(), index.column()).text;
    return old ? old->text + QStringLiteral(" → ") + text : text;
}

QString RowListModel::rowText(int row) const {
    std::vector<int> all(m_columns.size());
    std::iota(all.begin(), all.end(), 0);
    return rowText(row, all);
}

QString RowListModel::rowText(int row, const std::vector<int>& columns) const {
    QStringList cells;
    for (const int column : columns) {
        cells << data(index(row, column), Qt::DisplayRole).toString();
    }
    return cells.join(u'\t').trimmed();
}

void RowListModel::resetRows(std::uint64_t count) {
    m_rows = static_cast<int>(std::min<std::uint64_t>(count, mostRows));
}

bool RowListModel::hasRoomFor(std::uint64_t count) const {
    return count <= static_cast<std::uint64_t>(mostRows - m_rows);
}

void RowListModel::addRows(int first, std::uint64_t count, const std::function<void()>& apply) {
    if (count == 0 || !hasRoomFor(count)) {
        return;
    }
    beginInsertRows({}, first, first + static_cast<int>(count) - 1);
    m_rows += static_cast<int>(count);
    if (apply) {
        apply();
    }
    endInsertRows();
}

void RowListModel::dropRows(int first, std::uint64_t count, const std::function<void()>& apply) {
    beginRemoveRows({}, first, first + static_cast<int>(count) - 1);
    m_rows -= static_cast<int>(count);
    apply();
    endRemoveRows();
}

void RowListModel::announceNewTexts() {
    if (m_rows > 0) {
        Q_EMIT dataChanged(index(0, 0), index(m_rows - 1, columnCount() - 1));
    }
}

} // namespace redoscope::ui
