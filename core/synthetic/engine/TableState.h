#pragma once

#include "core/synthetic/Ledger.h"
#include "core/synthetic/engine/Segment.h"
#include "core/synthetic/engine/StoredRow.h"
#include "core/synthetic/vectors/IndexVectors.h"

namespace redoscope::synthetic {

/// A table's definition, its places on disk and its rows.
struct TableState {
    /// Completes the schema with object ids. Throws std::invalid_argument if it contradicts itself.
    TableState(TableSchema definition, Container& owner);

    /// Gives a LOB column its segment.
    void addLobSegment(ColumnNumber column);
    /// Makes a new LOB of each value in a LOB column, and leaves its locator there.
    LobMap createLobs(std::vector<Cell>& values) const;
    /// Gives the pieces of a new row their addresses.
    void place(StoredRow& row);
    std::vector<Cell> valuesOf(const StoredRow& row) const { return row.values(schema.columns.size()); }
    /// The same with the content of LOBs in place of their locators.
    std::vector<Cell> contentOf(const StoredRow& row) const;
    std::optional<RowId> rowIdOf(const StoredRow& row) const;
    std::vector<Cell> keyOf(const std::vector<Cell>& values) const;
    /// The place of a row's entry, with no key yet. Rows are spread over the leaves by their numbers.
    IndexEntry indexEntry(std::uint64_t row) const;
    std::vector<LedgerRow> snapshot() const;

    TableSchema schema;
    /// As it was before any DDL.
    TableSchema firstSchema;
    Container* container;
    Segment segment;
    Dba segmentHeader{};
    Dba indexHeader{};
    Cluster* cluster = nullptr;
    std::uint8_t tableNumber = 0;

    /// By their numbers, which count up and are never used again.
    std::map<std::uint64_t, StoredRow> rows;
    std::uint64_t rowsCreated = 0;
    std::vector<LedgerRow> initialRows;
    /// The numbers of transactions that have worked on it. Some may have ended.
    std::vector<std::uint64_t> users;
};

} // namespace redoscope::synthetic
