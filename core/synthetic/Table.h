#pragma once

#include "core/synthetic/ColumnValue.h"
#include "core/synthetic/Schema.h"

#include <memory>

namespace redoscope::synthetic {

class Table;
struct TableState;

/// Names a row for as long as it exists. Unlike its ROWID, it never comes to name another.
struct Row {
    Table* table = nullptr;
    std::uint64_t number = 0;

    bool exists() const;
    /// These throw if it does not exist.
    std::optional<RowId> rowId() const;
    /// With the content of LOBs, not their locators.
    std::vector<Cell> values() const;
};

/// A table of a scenario. It shows the work of all sessions, committed or not.
class Table {
public:
    explicit Table(std::unique_ptr<TableState> state);
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;
    ~Table();

    const TableSchema& schema() const;
    /// Oldest first.
    std::vector<Row> rows();

    /// Adds a row that was there before the first log.
    Row preload(const ColumnValues& values);
    /// Frees the memory of a row that the scenario will not touch again. The ledger's lists of rows then lack it.
    void forget(const Row& row);

    /// Gives the next row the ROWID of one whose DELETE is committed.
    void reuse(const RowId& rowId);

    /// One stored value for each column; those left out are NULL.
    std::vector<Cell> encode(const ColumnValues& values) const;
    TableState& state() const { return *m_state; }

private:
    std::unique_ptr<TableState> m_state;
};

} // namespace redoscope::synthetic
