#include "core/output/plan/TableRenames.h"

#include "core/output/plan/GivenNames.h"
#include "core/output/plan/TargetTable.h"

#include <algorithm>

namespace redoscope {

TableRenames::TableRenames(Planning& planning) : m_planning(planning) {
    if (planning.index.has(Capability::EveryChange)) {
        return;
    }
    for (const auto& [ddl, effect] : planning.timeline.tables().events()) {
        if ((effect.kind != DdlEffect::Kind::Renamed && effect.kind != DdlEffect::Kind::Undropped) ||
            planning.index.changes().container(ddl) != planning.plan.container) {
            continue;
        }
        const NamedChange change = readNamed(planning.lineage.reader(), ddl);
        const bool takesOwner = effect.owner.empty() && change.table.owner != tableName({}, nullptr).owner;
        if (std::string to = newNameIn(change.statement); !to.empty()) {
            m_renames.push_back({ddl, {takesOwner ? change.table.owner : effect.owner, effect.table}, std::move(to)});
        }
    }
}

QualifiedName TableRenames::newestName(QualifiedName name, ChangeId change) const {
    for (const Rename& rename : m_renames) {
        if (rename.ddl >= change && rename.from.name == name.name &&
            mayBeSameTable(TableName{rename.from.owner, rename.from.name}, TableName{name.owner, name.name})) {
            name.name = rename.to;
        }
    }
    return name;
}

bool TableRenames::isAbout(const TableEvent& event, const QualifiedName& newest) const {
    const QualifiedName name =
        newestName({event.effect.owner.empty() ? newest.owner : event.effect.owner, event.effect.table}, event.ddl);
    return m_planning.index.changes().container(event.ddl) == m_planning.plan.container &&
           mayBeSameTable(TableName{name.owner, name.name}, TableName{newest.owner, newest.name});
}

std::set<std::string> TableRenames::namesOf(const QualifiedName& newest) const {
    std::set<std::string> names{newest.name};
    for (const Rename& rename : m_renames) {
        if (isAbout({rename.ddl, {DdlEffect::Kind::Renamed, rename.from.owner, rename.from.name}}, newest)) {
            names.insert(rename.from.name);
        }
    }
    return names;
}

std::map<QualifiedName, TableRenames::Stretch>
TableRenames::stretchesOf(const LoggedTable& table, const std::function<bool(ChangeId)>& test) const {
    std::map<QualifiedName, Stretch> stretches;
    Stretch* stretch = nullptr;
    auto next = m_renames.begin();
    for (const ChangeId id : table.changes) {
        if (table.key.table == nullptr || !test(id)) {
            continue;
        }
        if (stretch == nullptr || (next != m_renames.end() && next->ddl < id)) {
            next = std::ranges::upper_bound(m_renames, id, {}, &Rename::ddl);
            const QualifiedName newest = newestName({table.key.table->owner, table.key.table->name}, id);
            stretch = &stretches.try_emplace(newest, Stretch{id, id}).first->second;
        }
        stretch->last = id;
    }
    return stretches;
}

} // namespace redoscope
