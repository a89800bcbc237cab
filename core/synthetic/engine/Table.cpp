#include "core/synthetic/Table.h"

#include "core/synthetic/engine/TableState.h"

#include <stdexcept>

namespace redoscope::synthetic {

bool Row::exists() const {
    return table->state().rows.contains(number);
}

std::optional<RowId> Row::rowId() const {
    return table->state().rowIdOf(table->state().rows.at(number));
}

std::vector<Cell> Row::values() const {
    return table->state().contentOf(table->state().rows.at(number));
}

Table::Table(std::unique_ptr<TableState> state) : m_state(std::move(state)) {}

Table::~Table() = default;

const TableSchema& Table::schema() const {
    return m_state->schema;
}

std::vector<Row> Table::rows() {
    std::vector<Row> result;
    result.reserve(m_state->rows.size());
    for (const auto& [number, row] : m_state->rows) {
        result.push_back({this, number});
    }
    return result;
}

Row Table::preload(const ColumnValues& values) {
    std::vector<Cell> cells = encode(values);
    LobMap lobs = m_state->createLobs(cells);
    StoredRow row = layOutRow(std::move(cells), schema());
    row.lobs = std::move(lobs);
    m_state->place(row);
    m_state->initialRows.push_back({m_state->rowIdOf(row), m_state->contentOf(row)});
    m_state->rows.emplace(++m_state->rowsCreated, std::move(row));
    return {this, m_state->rowsCreated};
}

void Table::forget(const Row& row) {
    m_state->rows.erase(row.number);
}

void Table::reuse(const RowId& rowId) {
    m_state->segment.release(rowId.address);
}

std::vector<Cell> Table::encode(const ColumnValues& values) const {
    const std::vector<Column>& columns = schema().columns;
    if (values.size() > columns.size()) {
        throw std::invalid_argument("too many values for " + schema().name);
    }
    std::vector<Cell> cells(columns.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        cells[i] = values[i].storedAs(columns[i].type);
    }
    return cells;
}

} // namespace redoscope::synthetic
