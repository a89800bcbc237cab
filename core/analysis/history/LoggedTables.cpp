#include "core/analysis/history/LoggedTables.h"

#include "core/dictionary/QualifiedName.h"

#include <algorithm>
#include <utility>

namespace redoscope {

namespace {

using Kind = DdlEffect::Kind;

/// The tables to which a DELETE from that one cascades, directly or not.
std::set<QualifiedName> descendantsOf(const DdlEffect& parent, const Dictionary& dictionary) {
    std::set<QualifiedName> found;
    const auto isReached = [&](const ForeignKey& key) {
        const bool isParent =
            key.parentTable == parent.table && (parent.owner.empty() || key.parentOwner == parent.owner);
        return key.deleteRule == DeleteRule::Cascade &&
               (isParent || found.contains({key.parentOwner, key.parentTable}));
    };
    for (bool grew = true; std::exchange(grew, false);) {
        for (const auto& source : dictionary.sources()) {
            for (const auto& [object, table] : source->tables) {
                grew = (std::ranges::any_of(table->foreignKeys, isReached) &&
                        found.insert({table->owner, table->name}).second) ||
                       grew;
            }
        }
    }
    return found;
}

} // namespace

void addTableEvent(std::vector<TableEvent>& events, const TableEvent& event) {
    const auto isDrop = [](const TableEvent& other) { return other.effect.kind == Kind::Dropped; };
    const auto drop = std::find_if(events.rbegin(), events.rend(), isDrop);
    if (event.effect.kind == Kind::Undropped && drop != events.rend()) {
        events.erase(std::next(drop).base());
    }
    events.push_back(event);
}

bool isOfRow(const ChangeTable& changes, ChangeId id) {
    const Operation operation = changes.operation(id);
    return !changes.flags(id).has(ChangeFlag::Folded) && operation != Operation::Ddl && operation != Operation::Lock;
}

const TableEvent* LoggedTable::firstAfter(ChangeId change, const std::function<bool(const DdlEffect&)>& test) const {
    const auto found = std::find_if(std::ranges::upper_bound(events, change, {}, &TableEvent::ddl), events.end(),
                                    [&](const TableEvent& event) { return test(event.effect); });
    return found != events.end() ? &*found : nullptr;
}

const TableEvent* LoggedTable::firstAfter(ChangeId change, DdlEffect::Kind kind) const {
    return firstAfter(change, [kind](const DdlEffect& effect) { return effect.kind == kind; });
}

bool LoggedTable::lackedColumn(ChangeId change, const std::string& column) const {
    bool lacked = false;
    for (const auto& [ddl, effect] : events) {
        if (effect.column == column && effect.kind != Kind::ColumnRenamed) {
            if (ddl > change) {
                return effect.kind == Kind::ColumnAdded;
            }
            lacked = effect.kind == Kind::ColumnDropped;
        }
    }
    return lacked;
}

LoggedTables::LoggedTables(TableLineage& lineage, std::uint32_t count, const KeepGoing& keepGoing) {
    constexpr std::uint32_t changesPerStep = 1U << 16;
    const Index& index = lineage.index();
    std::vector<ChangeId> ddl;
    LoggedTable* table = nullptr;
    for (std::uint32_t row = 0; row < count && (row % changesPerStep != 0 || keepGoing()); ++row) {
        const ChangeId id{row};
        if (isOfRow(index.changes(), id)) {
            if (const TableKey key = lineage.tableOf(id); table == nullptr || table->key != key) {
                table = &m_tables[key];
                table->key = key;
            }
            table->changes.push_back(id);
        } else if (index.changes().operation(id) == Operation::Ddl && hasEffect(id, index)) {
            ddl.push_back(id);
        }
    }
    for (auto& [key, logged] : m_tables) {
        std::set<std::string> names;
        for (const auto& [from, version] : lineage.versionsOf(logged.changes.front())) {
            if (names.insert(version->name).second) {
                m_byName.emplace(version->name, &logged);
            }
        }
    }
    for (auto id = ddl.begin(); id != ddl.end() && keepGoing(); ++id) {
        addDdl(*id, lineage);
    }
}

void LoggedTables::addDdl(ChangeId id, TableLineage& lineage) {
    const NamedChange ddl = readNamed(lineage.reader(), id);
    if (ddl.statement.find("RENAME TO \"BIN$") != std::string::npos) {
        return; // Oracle moves a dropped table into the recycle bin; the DROP has a statement of its own.
    }
    std::vector<DdlEffect> effects = effectsOfDdl(ddl.statement);
    if (effects.empty() && ddl.definition != nullptr) {
        effects.push_back({Kind::Other, ddl.definition->owner, ddl.definition->name});
    }
    for (DdlEffect& effect : effects) {
        if (effect.owner.empty() && ddl.table.owner != "UNKNOWN" && effect.table == ddl.table.name) {
            effect.owner = ddl.table.owner;
        }
        for (LoggedTable* table : tablesMeant(ddl, effect, lineage)) {
            addTableEvent(table->events, {id, effect});
        }
        for (LoggedTable* table : tablesReached(effect, ddl.raw.entry.container, lineage.dictionary())) {
            table->events.push_back({id, effect});
        }
        m_events.push_back({id, std::move(effect)});
    }
}

std::vector<LoggedTable*> LoggedTables::tablesReached(const DdlEffect& effect, ContainerId container,
                                                      const Dictionary& dictionary) {
    std::vector<LoggedTable*> tables;
    if (effect.reach == DdlEffect::Reach::Table) {
        return tables;
    }
    const bool isCluster = effect.reach == DdlEffect::Reach::Cluster;
    const std::set<QualifiedName> descendants =
        isCluster ? std::set<QualifiedName>() : descendantsOf(effect, dictionary);
    for (auto& [key, table] : m_tables) {
        if (key.table != nullptr && key.container == container &&
            (isCluster ? key.table->clusterKeyColumns > 0 && (effect.owner.empty() || key.table->owner == effect.owner)
                       : descendants.contains({key.table->owner, key.table->name}))) {
            tables.push_back(&table);
        }
    }
    return tables;
}

std::vector<LoggedTable*> LoggedTables::tablesMeant(const NamedChange& ddl, const DdlEffect& effect,
                                                    TableLineage& lineage) {
    const ChangeEntry& entry = ddl.raw.entry;
    // The object id finds a table that the dictionary has only under a later name. It can also be that of a table which
    // the statement merely refers to, such as the parent of a new one.
    const bool isItsObject = effect.kind != Kind::Created && effect.table == ddl.table.name;
    const auto own = isItsObject ? m_tables.find(lineage.tableOf(ddl.raw.id)) : m_tables.end();
    std::vector<LoggedTable*> tables;
    if (own != m_tables.end()) {
        tables.push_back(&own->second);
    }
    auto [named, end] =
        effect.table.empty() ? std::pair(m_byName.begin(), m_byName.end()) : m_byName.equal_range(effect.table);
    for (; named != end; ++named) {
        LoggedTable* table = named->second;
        const TableDefinition& then = *lineage.definitionAt(table->changes.front(), entry.scn);
        const bool sameOwner =
            then.owner == effect.owner ||
            (!effect.table.empty() && (effect.owner.empty() || (then.owner.empty() && own == m_tables.end())));
        if (table->key.container == entry.container && then.name == named->first && sameOwner &&
            std::ranges::find(tables, table) == tables.end()) {
            tables.push_back(table);
        }
    }
    return tables;
}

} // namespace redoscope
