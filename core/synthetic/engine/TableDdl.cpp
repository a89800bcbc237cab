#include "core/synthetic/TableDdl.h"

#include "core/synthetic/engine/RowLogger.h"

#include <algorithm>
#include <stdexcept>

namespace redoscope::synthetic {
namespace {

/// Removes the entry of a column, and moves those of later columns down.
template <typename Mapped>
void closeUp(std::map<ColumnNumber, Mapped>& map, ColumnNumber column) {
    std::map<ColumnNumber, Mapped> result;
    for (auto& [number, mapped] : map) {
        if (number != column) {
            result.emplace(number > column ? number - 1 : number, std::move(mapped));
        }
    }
    map = std::move(result);
}

// A piece stays in the chain even if this empties it.
void removeFromRow(StoredRow& row, ColumnNumber column, RowLogger& logger) {
    for (RowPiece& piece : row.pieces) {
        if (piece.firstColumn > column) {
            --piece.firstColumn;
            continue;
        }
        const auto position = static_cast<std::uint16_t>(column - piece.firstColumn);
        if (position >= piece.cells.size()) {
            continue;
        }
        logger.writeColumnDrop(piece, position);
        piece.cells.erase(piece.cells.begin() + position);
        if (position == 0) {
            piece.flags.set(RowFlag::ContinuesColumn, false);
        }
        if (position == piece.cells.size()) {
            piece.flags.set(RowFlag::ColumnContinues, false);
        }
    }
    closeUp(row.lobs, column);
}

} // namespace

void TableDdl::truncate(Table& table) {
    TableState& state = lock(table);
    if (state.schema.separateKeyColumns() > 0) {
        throw std::invalid_argument("a clustered or index-organized table cannot be truncated");
    }
    state.schema.dataObjectId = DataObjectId{toNumber(state.container->newObjectId())};
    m_dictionary->truncate(*m_session, table, state.schema.dataObjectId);
    state.segment = Segment(*state.container);
    for (; !state.rows.empty(); state.rows.erase(std::prev(state.rows.end()))) {
        state.segment.release(state.rows.rbegin()->second.address());
    }
}

void TableDdl::dropTable(Table& table) {
    lock(table).rows.clear();
    m_dictionary->dropTable(*m_session, table);
}

void TableDdl::renameTable(Table& table, const std::string& name) {
    lock(table).schema.name = name;
    m_dictionary->renameTable(*m_session, table, name);
}

void TableDdl::addColumn(Table& table, Column column) {
    TableState& state = lock(table);
    const TableOptions& options = state.schema.options;
    if (column.isLob() && (options.indexOrganized || options.compressed || options.encrypted)) {
        throw std::invalid_argument("an index-organized, compressed or encrypted table cannot get a LOB");
    }
    column.lob.secureFile = column.lob.secureFile && m_session->m_engine->encoder.atLeast(Release::Oracle11);
    m_dictionary->addColumn(*m_session, table, column);
    state.schema.columns.push_back(std::move(column));
    if (state.schema.columns.back().isLob()) {
        state.addLobSegment(static_cast<ColumnNumber>(state.schema.columns.size()));
    }
}

void TableDdl::renameColumn(Table& table, const std::string& from, const std::string& to) {
    TableSchema& schema = lock(table).schema;
    m_dictionary->renameColumn(*m_session, table, from, to);
    schema.columns[schema.columnNumber(from) - 1].name = to;
}

void TableDdl::dropColumn(Table& table, const std::string& column) {
    TableState& state = lock(table);
    TableSchema& schema = state.schema;
    const ColumnNumber number = schema.columnNumber(column);
    if (number <= schema.clusterKeyColumns() || std::ranges::count(schema.key, number) > 0 ||
        schema.columns.size() == 1 || schema.options.indexOrganized || schema.options.compressed) {
        throw std::invalid_argument(schema.name + " cannot lose its column " + column);
    }
    m_dictionary->dropColumn(*m_session, table, column, [&] {
        RowLogger logger(m_session->transaction(), state);
        for (auto& [rowNumber, row] : state.rows) {
            removeFromRow(row, number, logger);
        }
    });
    schema.columns.erase(schema.columns.begin() + (number - 1));
    closeUp(schema.lobSegments, number);
    for (ColumnNumber& keyColumn : schema.key) {
        keyColumn = static_cast<ColumnNumber>(keyColumn > number ? keyColumn - 1 : keyColumn);
    }
}

void TableDdl::logRemovals(const std::vector<Row>& rows, const std::string& column) {
    for (const Row& row : rows) {
        TableState& state = row.table->state();
        RowLogger logger(m_session->transaction(), state);
        StoredRow copy = state.rows.at(row.number);
        removeFromRow(copy, state.schema.columnNumber(column), logger);
    }
}

TableState& TableDdl::lock(Table& table) {
    m_session->commit();
    TableState& state = table.state();
    const std::set<std::uint64_t>& open = m_session->m_engine->openTransactions;
    if (std::ranges::any_of(state.users, [&open](std::uint64_t user) { return open.contains(user); })) {
        throw std::logic_error("another transaction is using " + state.schema.name);
    }
    return state;
}

} // namespace redoscope::synthetic
