#pragma once

#include "core/synthetic/UpdateOptions.h"
#include "core/synthetic/engine/TableState.h"
#include "core/synthetic/engine/Transaction.h"

namespace redoscope::synthetic {

/// Carries out one transaction's statements on one table: changes the rows in memory and logs all that goes with it.
/// Rows are known by their numbers. Changing one that is gone, or locked by another transaction, throws.
class TableWriter {
public:
    TableWriter(Transaction& transaction, TableState& table);
    TableWriter(const TableWriter&) = delete;
    TableWriter& operator=(const TableWriter&) = delete;
    virtual ~TableWriter() = default;

    virtual std::uint64_t insert(std::vector<Cell> values) = 0;
    virtual void update(std::uint64_t number, const ColumnMap& assigned, const UpdateOptions& options) = 0;
    virtual void remove(std::uint64_t number) = 0;

    /// Row by row, unless the kind of table has array vectors.
    virtual std::vector<std::uint64_t> insertMany(std::vector<std::vector<Cell>> rows);
    virtual void updateMany(std::span<const std::uint64_t> numbers, const ColumnMap& assigned);
    virtual void removeMany(std::span<const std::uint64_t> numbers);

protected:
    Transaction& transaction() const { return *m_transaction; }
    TableState& table() const { return *m_table; }

    /// Locks the row, and arranges for a rollback to put it back as it is now.
    StoredRow& claim(std::uint64_t number);

private:
    Transaction* m_transaction;
    TableState* m_table;
};

/// Notes that the transaction uses the table. Throws std::logic_error if that is in another container.
void requireAccess(const Transaction& transaction, TableState& table);

/// Puts a new row into the table, locked, and arranges for a rollback to take it out. Returns its number.
std::uint64_t addRow(Transaction& transaction, TableState& table, StoredRow row);

} // namespace redoscope::synthetic
