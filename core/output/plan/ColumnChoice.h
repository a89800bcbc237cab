#pragma once

#include "core/model/changes/NamedChange.h"
#include "core/output/plan/ScriptOptions.h"

#include <map>

namespace redoscope {

/// The columns to which a script is limited, in each definition that their tables have had. By default it has no limit.
/// Once it is filled, any thread may use it.
class ColumnChoice {
public:
    struct Columns {
        ColumnNumbers named;
        /// The keys and foreign keys. An update that sets a named column of one sets its other columns too.
        std::vector<ColumnNumbers> keys;
    };

    /// The columns of an update that the script sets, or those that it leaves.
    enum class Part : std::uint8_t { Chosen, Rest };

    ColumnChoice() = default;
    ColumnChoice(std::map<const TableDefinition*, Columns> tables, ScriptDirection direction)
        : m_tables(std::move(tables)), m_direction(direction) {}

    bool isLimited() const { return m_direction.has_value(); }
    /// Null for a table that has had none of the columns.
    const Columns* of(const TableDefinition* table) const;

    /// The columns that the change writes, and the script too. Those that are named come first.
    ColumnNumbers chosenIn(const NamedChange& change) const;
    /// Makes an update one that writes only that part. Its other columns keep the values that the script finds in
    /// them. False for a change that can have no statement: an INSERT, a DELETE, or one to another table.
    bool cut(NamedChange& change, Part part = Part::Chosen) const;

private:
    std::map<const TableDefinition*, Columns> m_tables;
    std::optional<ScriptDirection> m_direction;
};

} // namespace redoscope
