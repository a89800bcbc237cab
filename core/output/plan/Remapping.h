#pragma once

#include "core/model/changes/Names.h"
#include "core/output/plan/ScriptOptions.h"

#include <map>
#include <set>

namespace redoscope {

struct Planning;

/// The schema in which the script expects the owner's tables.
const std::string& remappedOwner(const std::string& owner, const ScriptOptions& options);

/// The tables that ScriptOptions::tableRemaps turned out to mean. Once it is filled, any thread may use it.
struct RemappedTables {
    struct Table {
        /// Its newest name.
        QualifiedName from;
        /// The schema is remapped already. It is empty only if that of the table is not known.
        QualifiedName to;
        /// All names that it has had, without the owner.
        std::set<std::string> names;
    };

    std::vector<Table> tables;
    /// For each definition that one of them has had, its place in `tables`.
    std::map<const TableDefinition*, std::size_t> places;

    /// Null for a table that is not remapped, or only with its schema.
    const Table* find(const TableDefinition* definition) const {
        const auto found = places.find(definition);
        return found != places.end() ? &tables[found->second] : nullptr;
    }
};

/// The name under which the script writes a table, which the logs call `name`.
TableName targetOf(const TableName& name, const TableDefinition* definition, const Planning& planning);

/// Whether the script writes to that very table, and not to another in its place.
bool staysInPlace(const TableDefinition& table, const Planning& planning);
/// Whether it is remapped by its own name, to another table.
bool isReplaced(const TableDefinition& table, const Planning& planning);

/// A stage of planScript(). It sets the plan's `remapped`, refuses remaps that are unknown or ambiguous or that would
/// mix two tables, and leaves out each DELETE that could reach a remapped table's original through a foreign key.
void remapTables(Planning& planning);

} // namespace redoscope
