#pragma once

#include "core/base/Identifiers.h"
#include "core/values/ColumnType.h"

#include <string>
#include <vector>

namespace redoscope {

/// A stored column. Virtual columns are in no row, so they have no definition here.
struct ColumnDefinition {
    ColumnNumber number = 0;
    std::string name;
    ColumnType type;
    /// COL#: where the user sees the column, from 1; 0 if hidden.
    std::uint16_t position = 0;
    /// Unused, guard and other columns of Oracle's making keep their place in the row, but SQL cannot name them.
    bool internal = false;
    /// Added with a default that older rows do not store, so that absence from a row does not mean NULL.
    bool defaultNotStored = false;
    bool identityAlways = false;
    /// The type was guessed from values, and no one has confirmed it.
    bool guessed = false;
};

using ColumnNumbers = std::vector<ColumnNumber>;

struct TableDefinition {
    /// Empty where the source does not tell.
    std::string owner;
    std::string name;
    /// Ascending by number; there can be holes.
    std::vector<ColumnDefinition> columns;
    ColumnNumbers primaryKey;
    std::vector<ColumnNumbers> uniqueKeys;
    /// How many leading columns are the key of the table's cluster.
    std::uint16_t clusterKeyColumns = 0;
    bool indexOrganized = false;

    const ColumnDefinition* column(ColumnNumber number) const;
    /// An exact match wins; otherwise letter case is ignored.
    const ColumnDefinition* columnNamed(std::string_view columnName) const;
    /// OWNER.NAME, or NAME alone; for display, not for SQL.
    std::string displayName() const;
};

} // namespace redoscope
