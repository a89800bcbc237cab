#pragma once

#include "writer/engine/RowLogger.h"
#include "writer/engine/TableWriter.h"

namespace redoscope::writer {

/// Statements on an ordinary or clustered table.
class HeapWriter final : public TableWriter {
public:
    HeapWriter(Transaction& transaction, TableState& table)
        : TableWriter(transaction, table), m_logger(transaction, table) {}

    std::uint64_t insert(std::vector<Cell> values) override;
    void update(std::uint64_t number, const ColumnMap& assigned, const UpdateOptions& options) override;
    void remove(std::uint64_t number) override;
    void lock(std::uint64_t number);

    /// These use array vectors for the rows that allow it, and ordinary ones for the others.
    std::vector<std::uint64_t> insertMany(std::vector<std::vector<Cell>> rows) override;
    void updateMany(std::span<const std::uint64_t> numbers, const ColumnMap& assigned) override;
    void removeMany(std::span<const std::uint64_t> numbers) override;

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

    void writeClusterKey(const StoredRow& row);
    void submit(std::uint64_t number, RowChange change, const StoredRow& row, Batch* batch);
    void flush(Batch& batch);
    void maintainIndex(std::uint64_t number, const RowChange& change);

    RowLogger m_logger;
};

} // namespace redoscope::writer
