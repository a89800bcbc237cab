#pragma once

#include "core/synthetic/engine/RowLogger.h"
#include "core/synthetic/engine/TableWriter.h"
#include "core/synthetic/engine/UpdatePlanner.h"

namespace redoscope::synthetic {

/// Statements on an ordinary or clustered table.
class HeapWriter : public TableWriter {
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

protected:
    /// Rows that wait for one array vector.
    struct Batch {
        std::vector<RowChange> changes;
        std::vector<std::uint64_t> numbers;
        std::size_t bytes = 0;
    };

    /// The values are as the row stores them, and `lobs` are all that it has afterwards.
    std::uint64_t insertRow(std::vector<Cell> values, const LobMap& lobs, Batch* batch = nullptr);
    void updateRow(std::uint64_t number, const ColumnMap& assigned, const UpdateOptions& options, LobMap lobs,
                   Batch* batch = nullptr);

    /// Adds the row to the table, and logs only the cluster key that it may need.
    std::uint64_t createRow(std::vector<Cell> values, const LobMap& lobs);
    void maintainIndex(std::uint64_t number, const RowChange& change);
    RowLogger& logger() { return m_logger; }

private:
    bool hasLobs() const { return !table().schema.lobSegments.empty(); }
    void removeRow(std::uint64_t number, Batch* batch = nullptr);
    void writeClusterKey(const StoredRow& row);
    void submit(std::uint64_t number, RowChange change, const StoredRow& row, Batch* batch);
    void flush(Batch& batch);

    RowLogger m_logger;
};

} // namespace redoscope::synthetic
