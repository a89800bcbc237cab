#include "core/output/plan/OnlyColumns.h"

#include "core/analysis/filter/Spelling.h"
#include "core/analysis/history/ValueHash.h"
#include "core/base/os/Parallel.h"
#include "core/output/plan/GivenNames.h"
#include "core/output/plan/PlanDependencies.h"
#include "core/output/plan/ScriptProblems.h"

#include <algorithm>

namespace redoscope {

namespace {

/// The columns of one table, each followed through the definitions of the table.
class FollowedColumns {
public:
    /// One column's number in each definition that has it.
    using Numbers = std::map<const TableDefinition*, ColumnNumber>;

    explicit FollowedColumns(const TableLineage::Versions& versions) {
        for (const auto& [from, table] : versions) {
            if (m_tables.empty() || m_tables.back() != table) {
                add(*table);
            }
        }
    }

    /// Oldest first.
    const std::vector<const TableDefinition*>& tables() const { return m_tables; }

    /// Null if the definition has no such column.
    const Numbers* find(const TableDefinition* table, ColumnNumber number) const {
        const auto found = m_places.find({table, number});
        return found != m_places.end() ? &m_columns[found->second] : nullptr;
    }

    /// The column that had the name last. Null if none has had it.
    const Numbers* find(const GivenName& name) const {
        for (auto table = m_tables.rbegin(); table != m_tables.rend(); ++table) {
            const ColumnDefinition* column = (*table)->columnNamed(name.name);
            if (column != nullptr && !column->internal && name.matches(column->name)) {
                return find(*table, column->number);
            }
        }
        return nullptr;
    }

    /// A key of the newest definition, by the numbers of another.
    ColumnNumbers renumbered(const ColumnNumbers& key, const TableDefinition* table) const {
        ColumnNumbers numbers;
        for (const ColumnNumber number : key) {
            if (const Numbers* column = find(m_tables.back(), number); column != nullptr && column->contains(table)) {
                numbers.push_back(column->at(table));
            }
        }
        return numbers;
    }

private:
    void add(const TableDefinition& table) {
        if (!m_tables.empty()) {
            const TableDefinition& previous = *m_tables.back();
            for (const ColumnDefinition& column : previous.columns) {
                if (const ColumnDefinition* next = successorOf(column, previous, table)) {
                    m_places.try_emplace({&table, next->number}, m_places.at({&previous, column.number}));
                }
            }
        }
        for (const ColumnDefinition& column : table.columns) {
            const auto [entry, isNew] = m_places.try_emplace({&table, column.number}, m_columns.size());
            m_columns.resize(m_columns.size() + (isNew ? 1 : 0));
            m_columns[entry->second][&table] = column.number;
        }
        m_tables.push_back(&table);
    }

    std::vector<const TableDefinition*> m_tables;
    std::vector<Numbers> m_columns;
    /// The place of each column of each definition in m_columns.
    std::map<std::pair<const TableDefinition*, ColumnNumber>, std::size_t> m_places;
};

class ColumnChooser {
public:
    explicit ColumnChooser(Planning& planning) : m_planning(planning) {
        for (const std::string& text : planning.options.onlyColumns) {
            Wanted& wanted = m_wanted.emplace_back(Wanted{.text = text, .table = parseGivenName(text)});
            if (!wanted.table.empty()) {
                wanted.column = wanted.table.back();
                wanted.table.pop_back();
            }
        }
    }

    void choose() {
        // Undoing the conflicts can bring in tables that are not in the plan yet.
        for (const auto& [key, table] : m_planning.timeline.tables().all()) {
            std::set<TableLineage::Versions> seen; // Each partition has its own.
            const TableLineage::Versions* last = nullptr;
            for (auto id = table.changes.begin(); id != table.changes.end() && key.table != nullptr; ++id) {
                const TableLineage::Versions& versions = m_planning.lineage.versionsOf(*id);
                if (std::exchange(last, &versions) != &versions && seen.insert(versions).second) {
                    addTable(table, FollowedColumns(versions));
                }
            }
        }
        for (auto wanted = m_wanted.begin(); wanted != m_wanted.end() && !m_planning.plan.tables.empty(); ++wanted) {
            if (!wanted->isFound && !wanted->droppedFrom.empty()) {
                m_planning.plan.verdict.add(problems::chosenColumnDropped, {wanted->text, wanted->droppedFrom});
            } else if (!wanted->isFound) {
                m_planning.plan.verdict.add(problems::unknownColumn,
                                            {withSuggestion(wanted->text, wanted->text, wanted->known)});
            }
        }
        m_planning.plan.columns = ColumnChoice(std::move(m_tables), m_planning.options.direction);
    }

private:
    struct Wanted {
        std::string text;
        /// Empty for any table.
        std::vector<GivenName> table;
        GivenName column = {};
        // These three are about the tables of the plan.
        bool isFound = false;
        std::string droppedFrom = {};
        /// Their columns, qualified as far as this name is.
        std::set<std::string> known = {};
    };

    void addTable(const LoggedTable& table, const FollowedColumns& columns) {
        const bool isPlanned = m_planning.plan.tables.contains(table.key);
        for (Wanted& wanted : m_wanted) {
            if (isPlanned) {
                addKnownNames(*table.key.table, wanted);
            }
            for (const FollowedColumns::Numbers* column : columnsMeant(wanted, table, columns)) {
                if (m_planning.options.isUndo() && !column->contains(table.key.table)) {
                    wanted.droppedFrom = isPlanned ? displayName(table.key) : wanted.droppedFrom;
                    continue;
                }
                wanted.isFound = wanted.isFound || isPlanned;
                addKeys(table.key, columns);
                for (const auto& [definition, number] : *column) {
                    m_tables[definition].named.push_back(number);
                }
            }
        }
    }

    static void addKnownNames(const TableDefinition& table, Wanted& wanted) {
        const std::string prefix =
            wanted.table.empty() ? "" : (wanted.table.size() == 1 ? table.name : table.displayName()) + '.';
        for (const ColumnDefinition& column : table.columns) {
            if (!column.internal) {
                wanted.known.insert(prefix + column.name);
            }
        }
    }

    void addKeys(const TableKey& table, const FollowedColumns& columns) {
        std::vector<ColumnNumbers> keys = m_planning.constraints.of(table).keys;
        std::ranges::transform(table.table->foreignKeys, std::back_inserter(keys), &ForeignKey::columns);
        for (const TableDefinition* definition : columns.tables()) {
            std::vector<ColumnNumbers>& own = m_tables[definition].keys;
            own.resize(keys.size());
            std::ranges::transform(keys, own.begin(),
                                   [&](const ColumnNumbers& key) { return columns.renumbered(key, definition); });
        }
    }

    std::vector<const FollowedColumns::Numbers*> columnsMeant(const Wanted& wanted, const LoggedTable& table,
                                                              const FollowedColumns& columns) {
        const auto isIts = [&](const TableDefinition* one) {
            return matchesTable(wanted.table, one->owner, one->name);
        };
        if (!wanted.table.empty() && std::ranges::none_of(columns.tables(), isIts)) {
            return {};
        }
        std::vector meant{columns.find(wanted.column)};
        // An export has a renamed column once under each name, and a dictionary that was not followed under only one.
        if (!m_planning.index.has(Capability::EveryChange) || meant.front() == nullptr) {
            std::ranges::transform(otherNamesOf(wanted.column, table), std::back_inserter(meant),
                                   [&](const GivenName& name) { return columns.find(name); });
        }
        std::erase(meant, nullptr);
        return meant;
    }

    /// By the text of the table's DDL.
    std::vector<GivenName> otherNamesOf(const GivenName& column, const LoggedTable& table) {
        std::vector<std::pair<std::string, std::string>> renames;
        for (const auto& [ddl, effect] : table.events) {
            if (effect.kind == DdlEffect::Kind::ColumnRenamed) {
                renames.emplace_back(effect.column, newNameIn(readNamed(m_planning.lineage.reader(), ddl).statement));
            }
        }
        std::vector<GivenName> names;
        GivenName name = column;
        for (auto rename = renames.rbegin(); rename != renames.rend(); ++rename) {
            if (name.matches(rename->second)) {
                name = names.emplace_back(GivenName{rename->first, true});
            }
        }
        // A column that has got the name by a rename has had it last.
        name = names.empty() ? column : GivenName{};
        for (const auto& [from, to] : renames) {
            if (name.matches(from)) {
                name = names.emplace_back(GivenName{to, true});
            }
        }
        return names;
    }

    Planning& m_planning;
    std::vector<Wanted> m_wanted;
    std::map<const TableDefinition*, ColumnChoice::Columns> m_tables;
};

class ColumnCutter {
public:
    explicit ColumnCutter(Planning& planning)
        : m_planning(planning), m_plan(planning.plan), m_columns(planning.plan.columns) {}

    void cut() {
        for (const TableKey& key : m_plan.tables) {
            // A table without a name may have the columns, so its changes are left out for want of that name.
            if (key.table != nullptr) {
                cutTable(m_planning.timeline.tables()[key]);
            }
        }
        if (m_leavesKey.size() > 0) {
            leaveOutWhatNeedsTheRest();
        }
    }

private:
    /// How much of a change the script writes.
    enum class Extent : std::uint8_t { All, Part, PartWithoutKey, Nothing, WholeRow };

    /// `added` gets the columns that are set although they are not named.
    Extent extentOf(ChangeId id, TableLineage& lineage, std::set<std::string>& added) const {
        const TableKey table = lineage.tableOf(id);
        const Operation operation = m_planning.index.changes().operation(id);
        if (m_columns.of(table.table) == nullptr) {
            return Extent::Nothing;
        }
        if (operation == Operation::Insert || operation == Operation::Delete) {
            return Extent::WholeRow;
        }
        NamedChange change = readNamed(lineage.reader(), id);
        ignoreUnchangedColumns(change);
        if (m_planning.options.isUndo()) {
            lineage.modernise(change);
        }
        const auto written = std::ranges::count(change.columns, true, &NamedColumn::written);
        const ColumnChoice::Columns* columns = m_columns.of(change.definition);
        // What is not understood may set the columns. It is left out when its statement is due, with the cause.
        if (!change.caveat().empty() || columns == nullptr || (written == 0 && operation != Operation::Update)) {
            return Extent::All;
        }
        const ColumnNumbers chosen = m_columns.chosenIn(change);
        for (const ColumnNumber number : chosen) {
            if (std::ranges::count(columns->named, number) == 0) {
                added.insert(change.definition->column(number)->name);
            }
        }
        if (chosen.empty() || std::ssize(chosen) == written) {
            return chosen.empty() ? Extent::Nothing : Extent::All;
        }
        m_columns.cut(change, ColumnChoice::Part::Rest);
        const auto isLeft = [&](const ColumnNumbers& key) { return writesAnyOf(change, key); };
        return std::ranges::any_of(columns->keys, isLeft) ? Extent::PartWithoutKey : Extent::Part;
    }

    void cutTable(const LoggedTable& table) {
        BulkVector<ChangeId> changes;
        std::ranges::copy_if(table.changes, std::back_inserter(changes),
                             [this](ChangeId id) { return m_plan.writes(id); });
        BulkVector<Extent> extents(changes.size());
        std::vector<std::set<std::string>> added(workerCount());
        m_planning.timeline.pool().forEach(changes.size(),
                                           [&](unsigned worker, TableLineage& lineage, std::size_t place) {
                                               extents[place] = extentOf(changes[place], lineage, added[worker]);
                                           });
        const std::uint64_t cutBefore = m_plan.cut.size();
        for (std::size_t place = 0; place < changes.size(); ++place) {
            note(changes[place], extents[place]);
        }
        const std::string name = displayName(table.key);
        if (const std::uint64_t count = m_plan.cut.size() - cutBefore; count > 0) {
            m_plan.verdict.add(problems::otherColumnsLeft, {count, name});
            markRowsThatDiffer(table);
        }
        if (const auto count = static_cast<std::uint64_t>(std::ranges::count(extents, Extent::Nothing)); count > 0) {
            m_plan.verdict.add(problems::noChosenColumn, {count, name});
        }
        std::for_each(added.begin() + 1, added.end(), [&](std::set<std::string>& more) { added.front().merge(more); });
        for (const std::string& column : added.front()) {
            m_plan.verdict.add(problems::keyColumnAdded, {column, name});
        }
    }

    void note(ChangeId id, Extent extent) {
        if (extent == Extent::Nothing) {
            m_plan.unwanted.insert(id);
            m_plan.leftOut.insert(id, {});
        } else if (extent == Extent::WholeRow) {
            m_plan.leftOut.insert(id, m_wholeRow);
        } else if (extent != Extent::All) {
            m_plan.cut.insert(id);
        }
        if (extent == Extent::PartWithoutKey) {
            m_leavesKey.insert(id);
        }
    }

    /// Once the script has set only a part of an update, the row is not as its other changes log it.
    void markRowsThatDiffer(const LoggedTable& table) {
        const BulkVector<RowStep>& steps = m_planning.timeline.rowsOf(table).steps;
        std::optional<std::uint32_t> row;
        for (std::size_t done = 0; done < steps.size(); ++done) {
            const RowStep& step = steps[m_planning.options.isUndo() ? steps.size() - 1 - done : done];
            if (row == step.row && m_plan.writes(step.change)) {
                m_plan.overtaken.insert(step.change);
            }
            if (m_plan.cut.contains(step.change)) {
                row = step.row;
            }
        }
    }

    /// The rest of an update can meet another statement only in a key, as when a child is to refer to a key that its
    /// parent does not get.
    void leaveOutWhatNeedsTheRest() {
        const PlanDependencies found(m_planning, [this](ChangeId id) { return m_leavesKey.contains(id); });
        Dependencies::Walk walk(found.dependencies,
                                m_planning.options.isUndo() ? Dependencies::Towards::Earlier
                                                            : Dependencies::Towards::Later,
                                [](const Access& access) {
                                    return access.isOfRest && !access.isPartial && access.role != Access::Role::Needs;
                                });
        const Message reason = msg("it depends on a change to a key that --only-columns does not name");
        for (const ChangeId id : found.others) {
            walk.from(id, [&](const Access& dependent) {
                if (!dependent.isOfRest) {
                    m_plan.leftOut.insert(dependent.change, reason);
                }
            });
        }
    }

    Planning& m_planning;
    ScriptPlan& m_plan;
    const ColumnChoice& m_columns;
    /// The cut updates whose rest changes a key or a foreign key.
    ChangeSet m_leavesKey;
    const Message m_wholeRow = msg("an INSERT or DELETE cannot be cut to some columns; select it in a script without "
                                   "--only-columns");
};

} // namespace

void chooseColumns(Planning& planning) {
    if (planning.options.onlyColumns.empty()) {
        return;
    }
    if (planning.options.includeDdl && !planning.options.isUndo()) {
        return planning.plan.verdict.add(problems::columnsWithDdl);
    }
    ColumnChooser(planning).choose();
}

void cutToColumns(Planning& planning) {
    if (planning.plan.columns.isLimited()) {
        ColumnCutter(planning).cut();
    }
}

} // namespace redoscope
