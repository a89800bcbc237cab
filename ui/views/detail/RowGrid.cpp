#include "ui/views/detail/RowGrid.h"

#include "core/analysis/filter/FilterText.h"
#include "core/base/Text.h"
#include "core/model/index/Index.h"
#include "core/output/rows/PastRow.h"
#include "core/output/tables/ColumnDatum.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/texts/ChangeConditions.h"

#include <algorithm>
#include <array>

namespace redoscope::ui {
namespace {

using Kind = GridCell::Kind;

GridCell notLogged(const Message& remark = {}) {
    return {Kind::NotLogged, RowGrid::tr("not logged"),
            remark.empty() ? RowGrid::tr("The redo does not hold this value.") : translated(remark)};
}

GridCell gridCell(const NamedColumn& column, const char* side, const Cell& cell, std::optional<ColorRole> source,
                  const QString& origin) {
    const std::string field = columnField(side, column.name);
    if (cell.tooLarge) {
        return {Kind::LargeLob, RowGrid::tr("large LOB"), RowGrid::tr("Double-click to view it or save it."), source};
    }
    if (!cell.isLogged()) {
        return notLogged(cell.remark);
    }
    if (cell.state == Cell::State::Null) {
        return {Kind::Null, "NULL",
                cell.implied ? RowGrid::tr("NULL, since the row does not store this column.") : origin, source,
                columnCondition(field, std::nullopt, column.type())};
    }
    const QString text = oneLine(cell.value.text);
    const bool decoded = cell.value.decoded();
    const QString about = decoded ? text : RowGrid::tr("Shown in hex: %1.").arg(translated(describe(cell.value.fault)));
    return {Kind::Value,
            decoded ? text : "0x" + text,
            about + u'\n' + origin,
            source,
            columnCondition(field, cell.value.text, column.type()),
            &cell,
            std::nullopt,
            certainKindOf(cell.value, column.type())};
}

GridCell nameCell(const std::string& name, ColumnNumber number, Operation operation) {
    // Only a column that is not logged is neither.
    const std::string field = columnField(operation == Operation::Delete ? "old" : "new", name);
    return {.text = oneLine(name),
            .explanation = RowGrid::tr("%1, stored as column %2").arg(oneLine(name), QString::number(number)),
            .condition = field + " is null or " + field + " is not null"};
}

GridRow gridRow(const NamedColumn& column, Operation operation) {
    GridRow row{column.name, column.number, nameCell(column.name, column.number, operation)};
    const Cell& old = column.oldValue();
    const bool same = old.isLogged() && old.sameValueAs(column.after);
    row.changed = column.written && !same && operation != Operation::Insert && operation != Operation::Delete;
    row.supplemental = &old == &column.supplemental;
    row.before = row.supplemental
                     ? gridCell(column, "old", old, ColorRole::Supplemental, RowGrid::tr("From supplemental logging."))
                     : gridCell(column, "old", old, ColorRole::OldValue, RowGrid::tr("The old value."));
    row.after = column.written ? gridCell(column, "new", column.after, ColorRole::NewValue,
                                          same ? RowGrid::tr("Written, with the value that it had.")
                                               : RowGrid::tr("The new value."))
                               : gridCell(column, "new", old, std::nullopt, RowGrid::tr("Not changed."));
    if (operation == Operation::Insert || operation == Operation::Delete) {
        // By way of a reference, since GCC 12 miscompiles an assignment to the conditional itself.
        GridCell& absent = operation == Operation::Insert ? row.before : row.after;
        absent = {Kind::NoRow, QStringLiteral("–"), RowGrid::tr("There is no row."), std::nullopt,
                  equalsCondition("operation", toString(operation))};
    }
    if (row.changed) {
        row.name.explanation += u'\n' + RowGrid::tr("Changed.");
    } else if (row.supplemental) {
        row.name.explanation += u'\n' + RowGrid::tr("From supplemental logging.");
    }
    return row;
}

GridCell recalledCell(const PastCell& past, const Index& index) {
    const ChangeEntry entry = index.changes()[past.change];
    const QString origin = RowGrid::tr("This change does not log it. It is known from the %1 at SCN %2, %3.")
                               .arg(fromUtf8(toString(entry.operation)), scnText(entry.scn), timeText(entry.time));
    GridCell cell = gridCell({}, "old", past.cell, std::nullopt, origin);
    if (!cell.explanation.endsWith(origin)) {
        cell.explanation += u'\n' + origin;
    }
    // A filter tests only what a change logs, and so would hide this one.
    cell.condition.clear();
    cell.origin = {{past.change, past.number, past.isAfterImage ? Side::Redo : Side::Undo}, entry.scn};
    return cell;
}

const char* stateOf(const GridCell& cell) {
    constexpr std::array logged{"", "value", "null", "not_logged", "large_lob", "no_row"};
    constexpr std::array recalled{"", "history_value", "history_null", "", "history_large_lob", ""};
    if (cell.kind == Kind::Value && !cell.cell->value.decoded()) {
        return cell.origin ? "history_hex" : "hex";
    }
    return (cell.origin ? recalled : logged).at(toNumber(cell.kind));
}

void printCell(RowPrinter& printer, const std::string& side, const GridCell& cell) {
    printer.add(side, cell.kind == Kind::Value ? columnDatum(printer, cell.cell->value.text, cell.valueKind) : Datum());
    printer.add(side + "_state", stateOf(cell));
}

} // namespace

RowGrid RowGrid::of(const std::shared_ptr<const NamedChange>& named) {
    const Operation operation = named->raw.entry.operation;
    RowGrid grid{named};
    grid.rows.reserve(named->columns.size());
    for (const NamedColumn& column : named->columns) {
        grid.rows.push_back(gridRow(column, operation));
    }
    if (operation != Operation::Update || named->definition == nullptr || named->mismatch) {
        return grid;
    }
    for (const ColumnDefinition& column : named->definition->columns) {
        if (!column.internal && std::ranges::count(named->columns, column.name, &NamedColumn::name) == 0) {
            grid.rows.push_back({column.name, column.number, nameCell(column.name, column.number, operation),
                                 notLogged(), notLogged()});
        }
    }
    return grid;
}

bool RowGrid::hasBlanks() const {
    const Operation operation = change->raw.entry.operation;
    if ((operation != Operation::Update && operation != Operation::Delete) || change->mismatch) {
        return false;
    }
    return (operation == Operation::Update && change->definition == nullptr) ||
           std::ranges::any_of(rows, [](const GridRow& row) { return row.before.kind == Kind::NotLogged; });
}

void RowGrid::recall(std::shared_ptr<const History> known, const Index& index) {
    history = std::move(known);
    const Operation operation = change->raw.entry.operation;
    for (const auto& [number, past] : *history) {
        if ((!past.cell.isLogged() && !past.cell.tooLarge) || past.change == ChangeId::None) {
            continue;
        }
        auto row = std::ranges::find(rows, number, &GridRow::number);
        if (row == rows.end() && change->definition == nullptr && operation == Operation::Update) {
            const std::string name = placeholderName(number);
            row = rows.insert(row, {name, number, nameCell(name, number, operation), notLogged(), notLogged()});
        }
        if (row == rows.end() || row->before.kind != Kind::NotLogged) {
            continue;
        }
        row->before = recalledCell(past, index);
        const auto column = std::ranges::find(change->columns, number, &NamedColumn::number);
        // A change that is not all there may have written any column.
        const bool isKept = change->raw.isWhole() && (column == change->columns.end() || !column->written);
        if (row->after.kind == Kind::NotLogged && isKept) {
            row->after = row->before;
        }
    }
}

void RowGrid::print(RowPrinter& printer) const {
    for (const GridRow& row : rows) {
        printer.add("column", row.column);
        printCell(printer, "before", row.before);
        printCell(printer, "after", row.after);
        printer.add("changed", row.changed).add("supplemental", row.supplemental).endRow();
    }
}

} // namespace redoscope::ui
