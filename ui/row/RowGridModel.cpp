#include "ui/row/RowGridModel.h"

#include "core/changes/NamedChange.h"
#include "ui/base/DisplayText.h"
#include "ui/theme/Theme.h"

namespace redoscope::ui {

RowGridModel::GridCell RowGridModel::gridCell(const Cell& cell, std::optional<ColorRole> source,
                                              const QString& origin) {
    if (!cell.isLogged()) {
        return {tr("not logged"), cell.remark.empty() ? tr("The redo does not hold this value.") : oneLine(cell.remark),
                std::nullopt, true};
    }
    if (cell.state == Cell::State::Null) {
        return {"NULL", cell.implied ? tr("NULL, since the row does not store this column.") : origin, source, true};
    }
    const QString text = oneLine(cell.value.text);
    if (!cell.value.decoded()) {
        return {"0x" + text, tr("Shown in hex: %1.").arg(fromUtf8(describe(cell.value.fault))) + u'\n' + origin,
                source};
    }
    return {text, text + u'\n' + origin, source};
}

std::vector<RowGridModel::Row> RowGridModel::rowsOf(const NamedChange& change) {
    const Operation operation = change.raw.entry.operation;
    const GridCell noRow{QStringLiteral("–"), tr("There is no row."), std::nullopt, true};
    std::vector<Row> rows;
    for (const NamedColumn& column : change.columns) {
        const GridCell name{oneLine(column.name),
                            tr("%1, stored as column %2").arg(oneLine(column.name), QString::number(column.number))};
        const bool supplemental = &column.oldValue() == &column.supplemental;
        const GridCell before =
            supplemental ? gridCell(column.supplemental, ColorRole::Supplemental, tr("From supplemental logging."))
                         : gridCell(column.before, ColorRole::OldValue, tr("The old value."));
        const GridCell after = column.written ? gridCell(column.after, ColorRole::NewValue, tr("The new value."))
                                              : gridCell(column.newValue(), std::nullopt, tr("Not changed."));
        rows.push_back(
            {name, operation == Operation::Insert ? noRow : before, operation == Operation::Delete ? noRow : after});
    }
    return rows;
}

void RowGridModel::setRows(std::vector<Row> rows) {
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

int RowGridModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant RowGridModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const GridCell& cell = m_rows[index.row()][index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return cell.text;
    case Qt::ToolTipRole:
        return plainToolTip(cell.explanation);
    case Qt::BackgroundRole:
        return cell.source ? tint(*cell.source, 0.16F) : QVariant();
    case Qt::ForegroundRole:
        return cell.isRemark ? color(ColorRole::Muted) : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setItalic(cell.isRemark);
        font.setUnderline(cell.source == ColorRole::Supplemental);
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
