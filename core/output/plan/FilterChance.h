#pragma once

#include "core/analysis/filter/FilterSieve.h"
#include "core/analysis/history/TableLineage.h"
#include "core/model/changes/TableCache.h"

namespace redoscope {

/// Whether a filter holds for a change, or else what would have to be known to say. The likelier come later.
enum class Chance : std::uint8_t {
    None,
    OtherTable,   ///< The object has no name, and the filter names a table that has one.
    ColumnNotSet, ///< It tests new.COLUMN, which the update neither sets nor logs.
    NoSession,
    NoTableName,
    NoValue,
    Renamed, ///< The test holds for the column under the name that it had then.
    Certain,
};

struct Prospect {
    Chance chance = Chance::None;
    /// Where the chance is about one.
    std::string column;
};

/// Tells the changes that fail a filter from those that it cannot judge. One judge serves one thread, and its arguments
/// have to outlive it.
class ChanceJudge {
public:
    ChanceJudge(const FilterNode& filter, const TableLineage& lineage);
    ChanceJudge(const ChanceJudge&) = delete;
    ChanceJudge& operator=(const ChanceJudge&) = delete;
    ~ChanceJudge() = default;

    /// Quickly drops most of the changes that have no chance. It reads no row.
    void narrow(std::vector<ChangeId>& changes) { m_sieve.narrow(changes); }
    Prospect prospectOf(ChangeId id);

private:
    Prospect ofNode(const FilterNode& node, bool wanted);
    Prospect ofColumn(const FilterNode& test, bool wanted);
    Chance ofFailedTest(const FilterNode& test, bool wanted);
    const ColumnDefinition* underOtherName(const TableDefinition& table, const std::string& name);

    const FilterNode& m_filter;
    const FilterNode m_guard;
    TableLineage m_lineage;
    TableCache m_tables;
    FilterSieve m_sieve;
    /// The change that is being judged, and its values once they are read.
    ChangeId m_id = ChangeId::None;
    std::optional<NamedChange> m_named;
};

/// Whether the field is one that the logs or the dictionary can fail to tell.
bool canBeMissing(FilterField field);

} // namespace redoscope
