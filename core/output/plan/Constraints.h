#pragma once

#include "core/analysis/history/LoggedTables.h"

namespace redoscope {

/// A foreign key between two tables that both still exist.
struct ForeignKeyLink {
    TableKey child;
    TableKey parent;
    const ForeignKey* key = nullptr;
    /// Paired with the key's own columns.
    ColumnNumbers parentColumns;

    bool cascades() const { return key->deleteRule != DeleteRule::NoAction; }
};

/// The keys and foreign keys in a table's newest definition.
struct TableConstraints {
    /// The columns that are unique: its keys, and whatever its children refer to.
    std::vector<ColumnNumbers> keys;
    std::vector<ForeignKeyLink> parents;
    /// This includes child tables that have no changes in the logs.
    std::vector<ForeignKeyLink> children;
};

/// What the dictionary knows of the keys and foreign keys of the tables in the logs. Any thread may use it.
class Constraints {
public:
    Constraints(const LoggedTables& tables, TableLineage& lineage);

    /// Empty for a table without a definition.
    const TableConstraints& of(const TableKey& table) const;

private:
    using Name = std::tuple<ContainerId, std::string, std::string>;

    void addUnloggedChildren(const LoggedTables& tables, TableLineage& lineage);
    void addLinksOf(const TableKey& child);

    std::map<TableKey, TableConstraints> m_tables;
    /// The tables that still exist, under each name that they have had.
    std::map<Name, TableKey> m_byName;
};

} // namespace redoscope
