#include "core/output/plan/Remapping.h"

#include "core/analysis/filter/Spelling.h"
#include "core/base/Text.h"
#include "core/dictionary/TableListing.h"
#include "core/model/import/changes/ImportedTables.h"
#include "core/output/plan/GivenNames.h"
#include "core/output/plan/ScriptPlanner.h"
#include "core/output/plan/ScriptProblems.h"
#include "core/output/plan/TableRenames.h"
#include "core/output/plan/TargetTable.h"

#include <algorithm>

namespace redoscope {

namespace {

/// A table that a remap can mean. A table that was dropped and created again under its name counts as one.
struct RemapCandidate {
    std::set<std::string> names;
    std::set<const TableDefinition*> definitions;
    /// Another table of the script that an export has under one of the same names, and so cannot tell from this one.
    std::optional<QualifiedName> namesake;
};

/// By the newest name.
using RemapCandidates = std::map<QualifiedName, RemapCandidate>;

bool mayBeSameTable(const QualifiedName& left, const QualifiedName& right) {
    return left.name == right.name && (left.owner == right.owner || left.owner.empty() || right.owner.empty());
}

class TableRemapper {
public:
    explicit TableRemapper(Planning& planning)
        : m_planning(planning), m_plan(planning.plan), m_remapped(planning.plan.remapped) {
        const TableRenames renames(planning);
        for (const TableKey& key : m_plan.tables) {
            if (key.table != nullptr) {
                addPlanned(planning.timeline.tables()[key], renames);
            }
        }
        for (const ListedTable& listed : listTables(planning.dictionary)) {
            if (!m_plannedDefinitions.contains(listed.table)) {
                addOther({listed.table->owner, listed.table->name}).definitions.insert(listed.table);
            }
        }
        for (const auto& [ddl, effect] : planning.timeline.tables().events()) {
            if (m_plan.changes.contains(ddl) && !effect.owner.empty() && !effect.table.empty()) {
                addOther({effect.owner, effect.table});
            }
        }
    }

    void remap() {
        std::ranges::for_each(m_planning.options.tableRemaps, [this](const TableRemap& remap) { add(remap); });
        std::ranges::for_each(m_remapped.tables, [this](const auto& table) { refuseClashes(table); });
        for (auto key = m_plan.tables.begin(); key != m_plan.tables.end() && !m_plan.verdict.isRefused(); ++key) {
            if (key->table != nullptr && staysInPlace(*key->table, m_planning)) {
                judgeForeignKeys(*key);
            } else if (const RemappedTables::Table* table = m_remapped.find(key->table)) {
                refuseMisfit(*key, table->to);
            }
        }
    }

private:
    void addPlanned(const LoggedTable& table, const TableRenames& renames) {
        const auto stretches = renames.stretchesOf(table, [this](ChangeId id) { return m_plan.changes.contains(id); });
        for (const auto& [newest, stretch] : stretches) {
            RemapCandidate& candidate = m_planned[newest];
            candidate.names.merge(renames.namesOf(newest));
            addVersions(table, candidate);
            if (stretches.size() > 1) {
                candidate.namesake =
                    (newest == stretches.begin()->first ? *stretches.rbegin() : *stretches.begin()).first;
            }
        }
    }

    void addVersions(const LoggedTable& table, RemapCandidate& candidate) {
        const TableLineage::Versions* last = nullptr;
        for (const ChangeId id : table.changes) { // Each partition has its own versions.
            const TableLineage::Versions& versions = m_planning.lineage.versionsOf(id);
            if (std::exchange(last, &versions) == &versions) {
                continue;
            }
            for (const auto& [from, definition] : versions) {
                candidate.names.insert(definition->name);
                candidate.definitions.insert(definition);
                m_plannedDefinitions.insert(definition);
            }
        }
    }

    RemapCandidate& addOther(const QualifiedName& name) {
        RemapCandidate& candidate = m_planned.contains(name) ? m_planned[name] : m_others[name];
        candidate.names.insert(name.name);
        return candidate;
    }

    /// The newest names of the tables that match. If some have the very name, letter case rules out the others.
    static std::vector<QualifiedName> matching(const std::vector<GivenName>& given, const RemapCandidates& candidates,
                                               bool byOldNames) {
        std::vector<QualifiedName> exact;
        std::vector<QualifiedName> all;
        for (const auto& [newest, candidate] : candidates) {
            const std::set<std::string> names = byOldNames ? candidate.names : std::set{newest.name};
            const auto isIt = [&, &owner = newest.owner](const auto& name) { return matchesTable(given, owner, name); };
            if (std::ranges::any_of(names, isIt)) {
                all.push_back(newest);
                if (names.contains(given.back().name) && (given.size() == 1 || given.front().name == newest.owner)) {
                    exact.push_back(newest);
                }
            }
        }
        return exact.empty() ? all : exact;
    }

    void add(const TableRemap& remap) {
        const std::vector<GivenName> given = parseGivenName(remap.from);
        // An undo has only the newest names, so there a name means the table that has it now.
        std::vector<QualifiedName> meant = matching(given, m_planned, !m_planning.options.isUndo());
        meant = meant.empty() ? matching(given, m_planned, true) : meant;
        const bool isPlanned = !meant.empty();
        meant = isPlanned ? meant : matching(given, m_others, false);
        if (meant.empty()) {
            return m_plan.verdict.add(problems::unknownTable,
                                      {withSuggestion(remap.from, remap.from, knownNames(given.size() > 1))});
        }
        if (const auto namesake = isPlanned ? m_planned.at(meant.front()).namesake : std::nullopt) {
            meant.push_back(*namesake);
        }
        if (meant.size() > 1) {
            return m_plan.verdict.add(problems::ambiguousTable, {remap.from, meant[0].display(), meant[1].display()});
        }
        const QualifiedName& from = meant.front();
        const QualifiedName to{remap.to.owner.empty() ? remappedOwner(from.owner, m_planning.options) : remap.to.owner,
                               remap.to.name};
        if (to == from) {
            return m_plan.verdict.add(problems::remappedToItself, {from.display()});
        }
        if (const auto earlier = std::ranges::find(m_remapped.tables, from, &RemappedTables::Table::from);
            earlier != m_remapped.tables.end()) {
            if (earlier->to != to) {
                m_plan.verdict.add(problems::remappedTwice, {from.display(), earlier->to.display(), to.display()});
            }
            return;
        }
        const RemapCandidate& candidate = (isPlanned ? m_planned : m_others).at(from);
        for (const TableDefinition* definition : candidate.definitions) {
            m_remapped.places[definition] = m_remapped.tables.size();
        }
        m_remapped.tables.push_back({from, to, candidate.names});
        if (!isPlanned) {
            m_plan.verdict.add(problems::remapUnused, {from.display()});
        }
    }

    std::set<std::string> knownNames(bool withOwners) const {
        std::set<std::string> names;
        for (const RemapCandidates* candidates : {&m_planned, &m_others}) {
            for (const auto& [name, candidate] : *candidates) {
                names.insert(withOwners ? name.display() : name.name);
            }
        }
        return names;
    }

    /// The new name must be neither where another table of the script goes, nor that table itself.
    void refuseClashes(const RemappedTables::Table& table) {
        std::set<QualifiedName> others;
        for (const RemappedTables::Table& other : m_remapped.tables) {
            if (mayBeSameTable(other.from, table.to) || (&other < &table && mayBeSameTable(other.to, table.to))) {
                others.insert(other.from);
            }
        }
        for (const auto& [newest, candidate] : m_planned) {
            const bool isRemapped = m_remapped.find(*candidate.definitions.begin()) != nullptr;
            const std::string& owner = isRemapped ? newest.owner : remappedOwner(newest.owner, m_planning.options);
            for (const std::string& name : m_planning.options.isUndo() ? std::set{newest.name} : candidate.names) {
                if (mayBeSameTable({newest.owner, name}, table.to) || mayBeSameTable({owner, name}, table.to)) {
                    others.insert(newest);
                }
            }
        }
        others.erase(table.from);
        for (const QualifiedName& other : others) {
            m_plan.verdict.add(problems::remapClash, {table.from.display(), table.to.display(), other.display()});
        }
    }

    /// The columns that the statements for the table may name.
    std::vector<ColumnDefinition> columnsNeeded(const TableKey& key) const {
        const LoggedTable& table = m_planning.timeline.tables()[key];
        const ChangeId last = *std::find_if(table.changes.rbegin(), table.changes.rend(),
                                            [this](ChangeId id) { return m_plan.changes.contains(id); });
        const TableDefinition* definition =
            m_planning.options.isUndo() ? key.table
                                        : m_planning.lineage.definitionAt(last, m_planning.index.changes().scn(last));
        const ColumnChoice::Columns* chosen = m_plan.columns.of(definition);
        const std::vector<ColumnNumbers>& keys = m_planning.lineage.keysOf(*definition);
        std::vector<ColumnDefinition> columns = definition->columns;
        std::erase_if(columns, [&](const ColumnDefinition& column) {
            const auto isIn = [&](const ColumnNumbers& numbers) {
                return std::ranges::count(numbers, column.number) > 0;
            };
            const bool isChosen = chosen != nullptr && (isIn(chosen->named) || keys.empty() || isIn(keys.front()));
            // An export has the columns of all times at once.
            const bool isOfOtherTime = !m_planning.index.has(Capability::EveryChange) &&
                                       std::ranges::any_of(table.events, [&](const TableEvent& event) {
                                           return event.effect.column == column.name;
                                       });
            return column.internal || column.name == otherColumnsName || isOfOtherTime ||
                   (m_plan.columns.isLimited() && !isChosen);
        });
        return columns;
    }

    void refuseMisfit(const TableKey& key, const QualifiedName& to) {
        // The dictionary says nothing of the tables of another database.
        const TableDefinition* target =
            m_planning.options.target.empty()
                ? findExistingTable({to.owner, to.name}, key.container, m_planning).definition
                : nullptr;
        if (target == nullptr || target->columnNamed(otherColumnsName) != nullptr) {
            return;
        }
        TableDefinition loose = *target;
        // The types of an export are inferred, and a NOT NULL matters only to whole rows.
        const bool knowsTypes = m_planning.index.has(Capability::StoredValues) &&
                                std::ranges::none_of(key.table->columns, &ColumnDefinition::guessed);
        for (ColumnDefinition& column : loose.columns) {
            column.guessed = column.guessed || !knowsTypes;
            column.notNull = knowsTypes && !m_plan.columns.isLimited() ? column.notNull : std::nullopt;
        }
        if (const Messages misfits = misfitsOf(loose, columnsNeeded(key)); !misfits.empty()) {
            m_plan.verdict.add(problems::remapMisfit, {displayName(key), to.display(), misfits.front()});
        }
    }

    /// A remapped table whose original a DELETE from that one can reach, or be stopped by. Null if there is none.
    const TableKey* originalReachedFrom(const TableKey& table) const {
        std::vector<TableKey> reached{table};
        for (std::size_t place = 0; place < reached.size(); ++place) {
            for (const ForeignKeyLink& link : m_planning.constraints.of(reached[place]).children) {
                if (isReplaced(*link.child.table, m_planning) &&
                    (link.cascades() || m_plan.tables.contains(link.child))) {
                    return &link.child;
                }
                // An undo's DELETE takes only a row that has no children, so it goes no further.
                if (link.key->deleteRule == DeleteRule::Cascade && !m_planning.options.isUndo() &&
                    std::ranges::count(reached, link.child) == 0) {
                    reached.push_back(link.child);
                }
            }
        }
        return nullptr;
    }

    /// The foreign keys of a table that stays in place still link it to the originals.
    void judgeForeignKeys(const TableKey& table) {
        for (const ForeignKeyLink& link : m_planning.constraints.of(table).parents) {
            if (isReplaced(*link.parent.table, m_planning) && m_plan.tables.contains(link.parent)) {
                m_plan.verdict.add(problems::parentRemapped, {displayName(table), displayName(link.parent)});
            }
        }
        const TableKey* child = originalReachedFrom(table);
        if (child == nullptr) {
            return;
        }
        const Message reason = msg(
            "its DELETE could reach the original of {0}, which is remapped; remap this table too", displayName(*child));
        for (const ChangeId id : m_planning.timeline.tables()[table].changes) {
            if (m_plan.writes(id) &&
                m_planning.options.statementFor(m_planning.index.changes().operation(id)) == Operation::Delete) {
                m_plan.leftOut.insert(id, reason);
            }
        }
    }

    Planning& m_planning;
    ScriptPlan& m_plan;
    RemappedTables& m_remapped;
    /// The tables of the plan's row changes, and the others that the dictionary or the selected DDL has.
    RemapCandidates m_planned;
    RemapCandidates m_others;
    std::set<const TableDefinition*> m_plannedDefinitions;
};

void refuseUnfitSchemaRemaps(Planning& planning) {
    Verdict& verdict = planning.plan.verdict;
    for (const SchemaRemap& remap : planning.options.remaps) {
        if (const std::string& first = remappedOwner(remap.from, planning.options); first != remap.to) {
            return verdict.add(problems::schemaRemappedTwice, {remap.from, first, remap.to});
        }
        const auto isItsOwn = [&](const TableKey& key) { return key.table != nullptr && key.table->owner == remap.to; };
        if (equalsIgnoringCase(remap.from, remap.to) && std::ranges::any_of(planning.plan.tables, isItsOwn)) {
            return verdict.add(problems::remappedToItself, {remap.to});
        }
    }
    std::map<QualifiedName, const TableDefinition*> sources;
    for (const TableKey& key : planning.plan.tables) {
        if (key.table == nullptr || planning.plan.remapped.find(key.table) != nullptr) {
            continue;
        }
        const QualifiedName to{remappedOwner(key.table->owner, planning.options), key.table->name};
        if (const TableDefinition* other = sources.try_emplace(to, key.table).first->second;
            other->owner != key.table->owner) {
            const auto [first, second] = std::minmax({other->displayName(), key.table->displayName()});
            verdict.add(problems::schemaRemapClash, {first, second, to.display()});
        }
    }
}

} // namespace

const std::string& remappedOwner(const std::string& owner, const ScriptOptions& options) {
    const auto remap = std::ranges::find_if(
        options.remaps, [&](const SchemaRemap& candidate) { return equalsIgnoringCase(candidate.from, owner); });
    return remap != options.remaps.end() ? remap->to : owner;
}

TableName targetOf(const TableName& name, const TableDefinition* definition, const Planning& planning) {
    const RemappedTables::Table* table = planning.plan.remapped.find(definition);
    const bool hasOwner = table != nullptr && !table->to.owner.empty();
    return {hasOwner ? table->to.owner : remappedOwner(name.owner, planning.options),
            table != nullptr ? table->to.name : name.name};
}

bool staysInPlace(const TableDefinition& table, const Planning& planning) {
    const TableName target = targetOf({table.owner, table.name}, &table, planning);
    return target.owner == table.owner && target.name == table.name;
}

bool isReplaced(const TableDefinition& table, const Planning& planning) {
    return planning.plan.remapped.find(&table) != nullptr && !staysInPlace(table, planning);
}

void remapTables(Planning& planning) {
    if (!planning.options.tableRemaps.empty()) {
        TableRemapper(planning).remap();
    }
    if (!planning.options.remaps.empty()) {
        refuseUnfitSchemaRemaps(planning);
    }
}

} // namespace redoscope
