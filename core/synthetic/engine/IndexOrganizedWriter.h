#pragma once

#include "core/synthetic/engine/TableWriter.h"
#include "core/synthetic/vectors/Supplement.h"

namespace redoscope::synthetic {

/// Statements on an index-organized table.
class IndexOrganizedWriter final : public TableWriter {
public:
    using TableWriter::TableWriter;

    std::uint64_t insert(std::vector<Cell> values) override;
    /// A new key is a delete and an insert. Otherwise the assigned columns are logged (10.35), or the whole non-key
    /// part (10.30) if the number of stored columns changes or any movement is asked for.
    void update(std::uint64_t number, const ColumnMap& assigned, const UpdateOptions& options) override;
    void remove(std::uint64_t number) override;

private:
    void logInsert(std::uint64_t number, const StoredRow& row);
    void logDelete(std::uint64_t number, const StoredRow& row);
    void logReplacement(std::uint64_t number, const StoredRow& before, const StoredRow& after);
    void logColumns(std::uint64_t number, const StoredRow& before, const StoredRow& after, const ColumnMap& assigned);
    void log(BlockChange vectors, Verb verb, LedgerChange entry, const ColumnMap& supplemental = {});

    IndexEntry entryOf(std::uint64_t number, const StoredRow& row) const;
    /// The columns from `first` to `last`, both included.
    ColumnMap columnsOf(const StoredRow& row, std::size_t first, std::size_t last) const;
    std::size_t keyColumns() const { return table().schema.key.size(); }
    std::size_t storedColumns(const StoredRow& row) const { return keyColumns() + row.pieces.front().cells.size(); }
    Encoder& encoder() const { return transaction().engine().encoder; }
};

} // namespace redoscope::synthetic
