#include "core/output/rows/KnownTables.h"

#include "core/analysis/filter/Spelling.h"
#include "core/analysis/filter/TypedNames.h"
#include "core/base/Text.h"
#include "core/dictionary/TableListing.h"
#include "core/output/plan/ScriptProblems.h"

#include <algorithm>

namespace redoscope {

namespace {

bool isDrop(const TableEvent& event) {
    return event.effect.kind == DdlEffect::Kind::Dropped;
}

bool hasHadName(const KnownTable& table, const std::function<bool(const TableName&)>& isMeant) {
    if (table.versions.empty()) {
        // Its DDL can name a table that no dictionary has.
        return isMeant(table.nameAt({})) || std::ranges::any_of(table.events, [&](const TableEvent& event) {
                   return isMeant({event.effect.owner, event.effect.table});
               });
    }
    return std::ranges::any_of(
        table.versions, [&](const auto& version) { return isMeant({version.second->owner, version.second->name}); });
}

/// The container of a dictionary that names none, where the logs have only one.
ContainerId usualContainer(const Index& index) {
    return index.transactions().size() > 0 ? index.transactions()[TransactionId{0}].container : ContainerId{};
}

} // namespace

std::size_t KnownTable::versionAt(Scn scn) const {
    const auto next = std::ranges::upper_bound(versions, scn, {}, &TableLineage::Versions::value_type::first);
    return std::max<std::size_t>(static_cast<std::size_t>(next - versions.begin()), 1) - 1;
}

TableName KnownTable::nameAt(Scn scn) const {
    return tableName({.object = object.object}, versions.empty() ? nullptr : versions[versionAt(scn)].second);
}

bool KnownTable::hasOneDefinition() const {
    return std::ranges::all_of(versions, [this](const auto& version) { return version.second == key.table; });
}

bool KnownTable::endsAt(const DdlEffect& effect) const {
    return effect.kind == DdlEffect::Kind::Dropped ||
           (isOfExport && effect.kind == DdlEffect::Kind::Renamed && effect.table == nameAt({}).name);
}

const TableEvent* KnownTable::drop() const {
    const auto last = std::find_if(events.rbegin(), events.rend(), [](const TableEvent& event) {
        return isDrop(event) || event.effect.kind == DdlEffect::Kind::Created;
    });
    const bool isGone = last != events.rend() && isDrop(*last) && (changes().empty() || changes().back() < last->ddl);
    return isGone ? &*last : nullptr;
}

Scn effectiveScn(ChangeId change, const Planning& planning) {
    const TransactionEntry unit = planning.units.entryOf(planning.units.unitOf(change));
    return std::max(planning.index.changes().scn(change), unit.outcome == Outcome::Committed ? unit.lastScn : Scn{});
}

Accident accidentOf(Accident::Kind kind, ChangeId change, Planning& planning) {
    const Index& index = planning.index;
    const TransactionEntry unit = planning.units.entryOf(planning.units.unitOf(change));
    const bool showsBegin = unit.flags.has(TransactionFlag::BeginSeen) && index.has(Capability::Scns);
    return {kind,
            change,
            index.changes().scn(change),
            index.changes().time(change),
            scnBefore(effectiveScn(change, planning)),
            showsBegin ? std::optional(unit.firstScn) : std::nullopt,
            kind != Accident::Kind::Delete ? readNamed(planning.lineage.reader(), change).statement : ""};
}

std::optional<Accident> accidentOf(const TableEvent& event, Planning& planning) {
    switch (event.effect.kind) {
    case DdlEffect::Kind::Dropped:
        return accidentOf(Accident::Kind::Drop, event.ddl, planning);
    case DdlEffect::Kind::Truncated:
        return accidentOf(Accident::Kind::Truncate, event.ddl, planning);
    case DdlEffect::Kind::PartitionReplaced:
        return accidentOf(Accident::Kind::PartitionReplaced, event.ddl, planning);
    case DdlEffect::Kind::ColumnDropped:
        return accidentOf(Accident::Kind::DropColumn, event.ddl, planning);
    default:
        return std::nullopt;
    }
}

KnownTables::KnownTables(Planning& planning) : m_planning(planning) {
    const Index& index = planning.index;
    for (const auto& [key, logged] : planning.timeline.tables().all()) {
        const ChangeEntry first = index.changes()[logged.changes.front()];
        add({key.container, objectOf(first, planning.dictionary).value_or(first.object)}, key,
            planning.lineage.versionsOf(logged.changes.front()));
    }
    for (const TableEvent& event : planning.timeline.tables().events()) {
        if (event.effect.changesData()) {
            find({index.changes().container(event.ddl), index.changes().object(event.ddl)});
        }
    }
    std::set<ObjectKey> withRemovals;
    for (std::uint32_t place = 0; place < index.columnRemovals().size(); ++place) {
        withRemovals.insert({index.columnRemovals()[place].container, index.columnRemovals()[place].object});
    }
    for (const ObjectKey object : withRemovals) {
        if (find(object) == nullptr) {
            add(object, {object.container, nullptr, object.object}, {});
        }
    }
}

const KnownTable* KnownTables::find(ObjectKey object) {
    const TableLineage::Versions& versions = m_planning.lineage.versionsOf(object);
    const TableKey key = versions.empty() ? TableKey{object.container, nullptr, object.object}
                                          : TableKey{object.container, versions.back().second};
    if (const auto known = m_byKey.find(key); known != m_byKey.end()) {
        return known->second;
    }
    return versions.empty() ? nullptr : &add(object, key, versions);
}

const KnownTable* KnownTables::of(ChangeId change) {
    const ChangeTable& changes = m_planning.index.changes();
    const auto known = m_byKey.find(m_planning.lineage.tableOf(change));
    const KnownTable* own = known != m_byKey.end() ? known->second : nullptr;
    if (own != nullptr || changes.operation(change) != Operation::Ddl) {
        return own;
    }
    // DDL need not carry the id of its table.
    const auto meant = std::ranges::find_if(m_tables, [&](const KnownTable& table) {
        return std::ranges::count(table.events, change, &TableEvent::ddl) > 0;
    });
    return meant != m_tables.end() ? &*meant : find({changes.container(change), changes.object(change)});
}

const KnownTable& KnownTables::add(ObjectKey object, const TableKey& key, TableLineage::Versions versions) {
    KnownTable& table = m_tables.emplace_back(KnownTable{object, key, std::move(versions)});
    table.isOfExport = !m_planning.index.has(Capability::StoredValues);
    const auto& logged = m_planning.timeline.tables().all();
    if (const auto found = logged.find(key); found != logged.end()) {
        table.logged = &found->second;
    }
    table.events = table.logged != nullptr ? table.logged->events : eventsByName(table);
    keepOwnEvents(table);
    m_byKey[key] = &table;
    return table;
}

std::vector<TableEvent> KnownTables::eventsByName(const KnownTable& table) const {
    const ChangeTable& changes = m_planning.index.changes();
    std::vector<TableEvent> events;
    for (const TableEvent& event : m_planning.timeline.tables().events()) {
        const DdlEffect& effect = event.effect;
        const TableName name = table.nameAt(changes.scn(event.ddl));
        const bool hasOwner =
            effect.owner == name.owner || (!effect.table.empty() && (effect.owner.empty() || name.owner.empty()));
        const bool isMeant = table.versions.empty() ? changes.object(event.ddl) == table.object.object
                                                    : hasOwner && (effect.table.empty() || effect.table == name.name);
        if (isMeant && changes.container(event.ddl) == table.object.container) {
            addTableEvent(events, event);
        }
    }
    return events;
}

void KnownTables::keepOwnEvents(KnownTable& table) const {
    const ChangeTable& changes = m_planning.index.changes();
    std::vector<ChangeId> own;
    if (!table.changes().empty()) {
        own = {table.changes().front(), table.changes().back()};
    }
    for (const TableEvent& event : table.events) {
        if (changes.object(event.ddl) == table.object.object) {
            own.push_back(event.ddl);
        }
    }
    // With no sign of its own, it is the newest of its name, unless the drops do not tell whose they are.
    if (own.empty() && std::ranges::all_of(table.events, [&](const TableEvent& event) {
            return !isDrop(event) || changes.object(event.ddl) == ObjectId{};
        })) {
        return;
    }
    const ChangeId first = own.empty() ? ChangeId::None : std::ranges::min(own);
    const ChangeId last = own.empty() ? ChangeId::None : std::ranges::max(own);
    std::vector<TableEvent> kept;
    for (const TableEvent& event : table.events) {
        kept.push_back(event);
        if (isDrop(event) && event.ddl < first) {
            kept.clear();
        } else if (isDrop(event) && event.ddl >= last && !table.isOfExport) {
            break;
        }
    }
    table.events = std::move(kept);
}

std::vector<const KnownTable*> KnownTables::matching(const std::function<bool(const TableName&)>& isMeant,
                                                     bool evenQuiet) {
    const auto search = [&](bool withQuiet) {
        std::vector<const KnownTable*> found;
        for (const KnownTable& table : m_tables) {
            if ((withQuiet || table.logged != nullptr || !table.events.empty()) && hasHadName(table, isMeant)) {
                found.push_back(&table);
            }
        }
        return found;
    };
    if (auto found = search(false); !found.empty() && !evenQuiet) {
        return found;
    }
    for (const ListedTable& listed : listTables(m_planning.dictionary)) {
        if (isMeant({listed.table->owner, listed.table->name})) {
            find({listed.source->origin.container.value_or(usualContainer(m_planning.index)), listed.object});
        }
    }
    return search(true);
}

std::vector<const KnownTable*> KnownTables::named(std::string_view name, bool evenQuiet) {
    const QualifiedName exact = parseQualifiedName(trim(name)).value_or(QualifiedName{});
    auto found = matching(
        [&](const TableName& table) {
            return !exact.name.empty() && table.name == exact.name &&
                   (exact.owner.empty() || table.owner.empty() || table.owner == exact.owner);
        },
        evenQuiet);
    if (!found.empty()) {
        return found;
    }
    return matching(
        [&](const TableName& table) {
            return equalsIgnoringCase(trim(name), table.name) || equalsIgnoringCase(trim(name), table.display());
        },
        evenQuiet);
}

Problem KnownTables::unknown(std::string_view name) const {
    std::set<std::string> names;
    bool hasDictionary = false;
    for (const ListedTable& listed : listTables(m_planning.dictionary)) {
        names.insert({toUpper(listed.table->name), toUpper(listed.table->displayName())});
        hasDictionary = hasDictionary || listed.source->precedence != Precedence::BuiltIn;
    }
    return {hasDictionary ? &problems::unknownName : &problems::nameNeedsDictionary,
            {},
            {withSuggestion(msg("the table {0}", name), name, names)}};
}

} // namespace redoscope
