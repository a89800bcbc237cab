#include "ui/views/detail/RowGridModel.h"

#include "ui/shared/base/DisplayText.h"
#include "ui/shared/theme/Icons.h"
#include "ui/shared/theme/Theme.h"

#include <QBrush>
#include <QPixmap>

namespace redoscope::ui {
namespace {

QIcon markOf(const GridRow& row) {
    if (row.changed) {
        return themedIcon("row-changed", ColorRole::NewValue);
    }
    if (row.supplemental) {
        return themedIcon("row-supplemental", ColorRole::Supplemental);
    }
    // A blank icon keeps the names in line.
    QPixmap blank(32, 32);
    blank.fill(Qt::transparent);
    return {blank};
}

} // namespace

void RowGridModel::setGrid(RowGrid grid) {
    beginResetModel();
    m_grid = std::move(grid);
    endResetModel();
}

void RowGridModel::fillIn(RowGrid grid) {
    const int before = rowCount();
    const auto after = static_cast<int>(grid.rows.size());
    if (after > before) {
        beginInsertRows({}, before, after - 1);
    }
    m_grid = std::move(grid);
    if (after > before) {
        endInsertRows();
    }
    if (before > 0) {
        Q_EMIT dataChanged(index(0, BeforeColumn), index(before - 1, AfterColumn));
    }
}

const GridCell* RowGridModel::cellAt(const QModelIndex& index) const {
    if (!index.isValid()) {
        return nullptr;
    }
    const GridRow& row = m_grid.rows[index.row()];
    if (index.column() == NameColumn) {
        return &row.name;
    }
    return index.column() == BeforeColumn ? &row.before : &row.after;
}

int RowGridModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_grid.rows.size());
}

QVariant RowGridModel::data(const QModelIndex& index, int role) const {
    const GridCell* cell = cellAt(index);
    if (cell == nullptr) {
        return {};
    }
    const GridRow& row = m_grid.rows[index.row()];
    const bool isName = cell->kind == GridCell::Kind::Name;
    const bool isRemark = !isName && cell->kind != GridCell::Kind::Value;
    switch (role) {
    case Qt::DisplayRole:
        return cell->text;
    case Qt::ToolTipRole:
        return plainToolTip(cell->explanation);
    case Qt::AccessibleDescriptionRole:
        return cell->explanation;
    case Qt::DecorationRole:
        if (cell->origin) {
            return themedIcon("timeline-time", ColorRole::Muted);
        }
        return isName ? markOf(row) : QVariant();
    case Qt::BackgroundRole:
        if (cell->kind == GridCell::Kind::NotLogged) {
            return QBrush(tint(ColorRole::Muted, 0.22F), Qt::BDiagPattern);
        }
        return cell->source ? tint(*cell->source, 0.16F) : QVariant();
    case Qt::ForegroundRole:
        return isRemark || cell->origin ? color(ColorRole::Muted) : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setItalic(isRemark);
        font.setBold(row.changed && index.column() != BeforeColumn);
        font.setUnderline(cell->source == ColorRole::Supplemental);
        return font;
    }
    default:
        return {};
    }
}

QVariant RowGridModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Column"), tr("Before"), tr("After")}.value(section);
}

} // namespace redoscope::ui
