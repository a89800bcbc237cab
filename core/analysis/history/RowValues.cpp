#include "core/analysis/history/RowValues.h"

#include "core/analysis/history/TableLineage.h"

namespace redoscope {

const RowValues::Known* RowValues::find(ColumnNumber number) const {
    const auto found = m_columns.find(number);
    return found != m_columns.end() ? &found->second : nullptr;
}

void RowValues::carryOverTo(const NamedChange& change) {
    const TableDefinition* to = change.mismatch ? nullptr : change.definition;
    const TableDefinition* from = std::exchange(m_table, to);
    if (from == to) {
        return;
    }
    for (auto& [number, known] : std::exchange(m_columns, {})) {
        const ColumnDefinition* column = from != nullptr && to != nullptr ? from->column(number) : nullptr;
        if (const ColumnDefinition* next = column != nullptr ? successorOf(*column, *from, *to) : nullptr) {
            known.name = next->name;
            m_columns[next->number] = std::move(known);
        }
    }
}

void RowValues::observe(const NamedChange& change) {
    carryOverTo(change);
    for (const NamedColumn& column : change.columns) {
        if (column.oldValue().isLogged()) {
            put(column, column.oldValue());
        }
    }
}

void RowValues::learn(const NamedChange& change) {
    carryOverTo(change);
    for (const NamedColumn& column : change.columns) {
        if (!m_columns.contains(column.number)) {
            put(column, column.oldValue());
        }
    }
}

void RowValues::redo(const NamedChange& change) {
    observe(change);
    write(change);
}

void RowValues::write(const NamedChange& change) {
    if (!change.raw.isWhole()) {
        return forget();
    }
    for (const NamedColumn& column : change.columns) {
        if (column.written && change.raw.entry.operation != Operation::Delete) {
            put(column, column.after);
        }
    }
}

void RowValues::undo(const NamedChange& change) {
    if (!change.raw.isWhole()) {
        return forget();
    }
    carryOverTo(change);
    for (const NamedColumn& column : change.columns) {
        if (column.written || change.raw.entry.operation == Operation::Delete) {
            put(column, column.oldValue());
        }
    }
}

void RowValues::put(const NamedColumn& column, const Cell& cell) {
    if (cell.isLogged()) {
        m_columns[column.number] = {column.name, column.type(), cell};
    } else {
        m_columns.erase(column.number);
    }
}

} // namespace redoscope
