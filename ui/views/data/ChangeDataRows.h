#pragma once

#include "core/base/io/BulkMemory.h"
#include "ui/views/data/CellFilter.h"

#include <map>

namespace redoscope::ui {

class RowSet;

/// The changes of one table, one row each. A column keeps its place when DDL renames it, and when DDL drops it.
class ChangeDataRows final : public DataRows {
public:
    /// Takes the table's changes among those that are `listed`. It belongs on a worker.
    ChangeDataRows(const Snapshot& snapshot, ObjectKey table, const RowSet& listed,
                   const std::vector<CellFilter>& filters, const std::stop_token& stop);

    /// Ascending.
    const BulkVector<ChangeId>& changes() const { return m_changes; }
    /// How many the table has, whatever the filters.
    std::uint64_t unfilteredCount() const { return m_unfilteredCount; }

    std::uint32_t size() const override { return static_cast<std::uint32_t>(m_changes.size()); }
    std::unique_ptr<Reader> reader() const override;

private:
    class ChangeRowReader;
    /// For each column number of one definition, its place among columns().
    using Places = std::map<ColumnNumber, std::size_t>;

    void addDefinedColumns(const std::vector<std::pair<Scn, const TableDefinition*>>& versions);
    void addColumnsOfChanges(const std::stop_token& stop);
    std::optional<std::size_t> placeOf(const NamedChange& change, const NamedColumn& column) const;
    void keepPassing(const std::vector<CellFilter>& filters, const std::stop_token& stop);

    BulkVector<ChangeId> m_changes;
    std::uint64_t m_unfilteredCount = 0;
    std::map<const TableDefinition*, Places> m_places;
};

} // namespace redoscope::ui
