#include "core/output/plan/Constraints.h"

#include <algorithm>

namespace redoscope {

Constraints::Constraints(const LoggedTables& tables, TableLineage& lineage) {
    std::vector<TableKey> existing;
    for (const auto& [key, table] : tables.all()) {
        if (key.table == nullptr) {
            continue;
        }
        m_tables[key].keys = lineage.keysOf(*key.table);
        if (table.firstAfter(table.changes.back(), DdlEffect::Kind::Dropped) == nullptr) {
            existing.push_back(key);
            // A foreign key follows its parent through a rename, even if another table takes the old name.
            for (const auto& [from, version] : lineage.versionsOf(table.changes.front())) {
                const auto entry = m_byName.try_emplace({key.container, version->owner, version->name}, key).first;
                entry->second = version->name != key.table->name ? key : entry->second;
            }
        }
    }
    std::ranges::for_each(existing, [this](const TableKey& child) { addLinksOf(child); });
    addUnloggedChildren(tables, lineage);
    for (auto& [key, table] : m_tables) {
        // The order of pointers differs from run to run, and this order reaches the script.
        std::ranges::sort(table.children, {}, [](const ForeignKeyLink& link) {
            return std::tie(link.child.table->owner, link.child.table->name, link.key->name);
        });
    }
}

void Constraints::addUnloggedChildren(const LoggedTables& tables, TableLineage& lineage) {
    std::set<ContainerId> containers;
    std::set<Name> settled;
    for (const auto& [name, key] : m_byName) {
        containers.insert(key.container);
        settled.insert(name);
    }
    std::set<Name> dropped;
    for (const auto& [ddl, effect] : tables.events()) {
        const Name name{lineage.index().changes().container(ddl), effect.owner, effect.table};
        if (effect.kind == DdlEffect::Kind::Dropped) {
            dropped.insert(name);
        } else if (effect.kind == DdlEffect::Kind::Undropped || effect.kind == DdlEffect::Kind::Created) {
            dropped.erase(name);
        }
    }
    for (const auto& source : lineage.dictionary().sources()) {
        for (const auto& [object, stated] : source->tables) {
            for (auto container = containers.begin(); container != containers.end() && !stated->foreignKeys.empty();
                 ++container) {
                // An export may not tell its container.
                const ContainerId own = source->origin.container.value_or(*container);
                const TableDefinition* table = lineage.dictionary().table(own, object, Scn{toNumber(infiniteScn) - 1});
                if (table == nullptr || (own != *container && *container != ContainerId{})) {
                    continue;
                }
                if (const Name name{*container, table->owner, table->name};
                    !dropped.contains(name) && settled.insert(name).second) {
                    addLinksOf({*container, table});
                }
            }
        }
    }
}

void Constraints::addLinksOf(const TableKey& child) {
    for (const ForeignKey& key : child.table->foreignKeys) {
        const auto parent = m_byName.find({child.container, key.parentOwner, key.parentTable});
        if (parent == m_byName.end()) {
            continue;
        }
        ForeignKeyLink link{child, parent->second, &key};
        for (const std::string& name : key.parentColumns) {
            if (const ColumnDefinition* column = link.parent.table->columnNamed(name)) {
                link.parentColumns.push_back(column->number);
            }
        }
        TableConstraints& ofParent = m_tables.at(link.parent);
        // A parent's column that was renamed since is no longer found by its name.
        if (link.parentColumns.size() != key.columns.size() && key.columns.size() == 1 && ofParent.keys.size() == 1) {
            link.parentColumns = ofParent.keys.front();
        }
        if (link.parentColumns.size() != key.columns.size()) {
            continue;
        }
        const auto isIt = [&](const ColumnNumbers& columns) {
            return std::ranges::is_permutation(columns, link.parentColumns);
        };
        if (std::ranges::none_of(ofParent.keys, isIt)) {
            ofParent.keys.push_back(link.parentColumns);
        }
        ofParent.children.push_back(link);
        m_tables[child].parents.push_back(std::move(link));
    }
}

const TableConstraints& Constraints::of(const TableKey& table) const {
    static const TableConstraints none;
    const auto found = m_tables.find(table);
    return found != m_tables.end() ? found->second : none;
}

} // namespace redoscope
