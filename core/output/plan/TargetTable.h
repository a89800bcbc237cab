#pragma once

#include "core/output/plan/ScriptPlanner.h"

// What the dictionary and the logs know of the table that rows are to go into.

namespace redoscope {

/// What goes by one name at the end of the logs, or in a dictionary that was taken after them.
struct ExistingTable {
    bool exists = false;
    /// Null if only the text of DDL tells of it.
    const TableDefinition* definition = nullptr;
    /// The text of DDL gives it an identity column.
    bool gotIdentity = false;
};

/// An owner that is not known may be any.
bool mayBeSameTable(const TableName& left, const TableName& right);

ExistingTable findExistingTable(const TableName& name, ContainerId container, const Planning& planning);

/// Null if SQL cannot name such a column. Unlike TableDefinition::columnNamed(), it tells letter cases apart.
const ColumnDefinition* columnWithExactName(const TableDefinition& table, const std::string& name);

/// Why the table would reject or alter values of these columns; empty if it takes them all.
Messages misfitsOf(const TableDefinition& table, const std::vector<ColumnDefinition>& columns);

} // namespace redoscope
