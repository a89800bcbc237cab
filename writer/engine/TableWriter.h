#pragma once

#include "writer/UpdateOptions.h"
#include "writer/engine/RowLogger.h"

namespace redoscope::writer {

/// Carries out one transaction's statements on one table: changes the rows in memory and logs all that goes with it.
class TableWriter {
public:
    /// Throws std::logic_error if the table is in another container.
    TableWriter(Transaction& transaction, TableState& table);

    /// Rows are known by their numbers. Changing one that is gone, or locked by another transaction, throws.
    std::uint64_t insert(std::vector<Cell> values);
    void update(std::uint64_t number, const ColumnMap& assigned, const UpdateOptions& options);
    void remove(std::uint64_t number);
    void lock(std::uint64_t number);

    /// These use array vectors for the rows that allow it, and ordinary ones for the others.
    std::vector<std::uint64_t> insertMany(std::vector<std::vector<Cell>> rows);
    void updateMany(std::span<const std::uint64_t> numbers, const ColumnMap& assigned);
    void removeMany(std::span<const std::uint64_t> numbers);

private:
    /// Rows that wait for one array vector.
    struct Batch {
        std::vector<RowChange> changes;
        std::vector<std::uint64_t> numbers;
        std::size_t bytes = 0;
    };

    std::uint64_t insert(std::vector<Cell> values, Batch* batch);
    void update(std::uint64_t number, const ColumnMap& assigned, const UpdateOptions& options, Batch* batch);
    void remove(std::uint64_t number, Batch* batch);

    StoredRow& claim(std::uint64_t number);
    void writeClusterKey(const StoredRow& row);
    void submit(std::uint64_t number, RowChange change, const StoredRow& row, Batch* batch);
    void flush(Batch& batch);
    void maintainIndex(std::uint64_t number, const RowChange& change);

    Transaction* m_transaction;
    TableState* m_table;
    RowLogger m_logger;
};

} // namespace redoscope::writer
