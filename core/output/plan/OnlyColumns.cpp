#include "core/output/plan/OnlyColumns.h"

#include "core/analysis/filter/Spelling.h"
#include "core/analysis/history/ValueHash.h"
#include "core/base/os/Parallel.h"
#include "core/output/plan/GivenNames.h"
#include "core/output/plan/PlanDependencies.h"
#include "core/output/plan/ScriptProblems.h"
#include "core/output/plan/TableRenames.h"

#include <algorithm>
#include <ranges>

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
        for (const TableDefinition* table : std::views::reverse(m_tables)) {
            const ColumnDefinition* column = table->columnNamed(name.name);
            if (column != nullptr && !column->internal && name.matches(column->name)) {
                return find(table, column->number);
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

/// The names of one table's columns through time, by the text of its DDL. Era 0 is the time before the first rename.
class ColumnNames {
public:
    /// The events have to ascend.
    ColumnNames(const std::vector<TableEvent>& events, ChangeReader& reader) {
        for (const auto& [ddl, effect] : events) {
            if (effect.kind == DdlEffect::Kind::ColumnRenamed) {
                m_renames.push_back({ddl, effect.column, newNameIn(readNamed(reader, ddl).statement)});
            } else if (effect.kind == DdlEffect::Kind::ColumnAdded &&
                       std::ranges::count(m_renames, effect.column, &Rename::from) > 0) {
                m_renames.push_back({ddl, {}, effect.column});
            }
        }
    }

    std::size_t eraOf(ChangeId id) const {
        return static_cast<std::size_t>(std::ranges::upper_bound(m_renames, id, {}, &Rename::ddl) - m_renames.begin());
    }

    /// For each era, the name of the column that had this one last. It is empty before the column was added.
    std::vector<GivenName> follow(const GivenName& name) const {
        std::size_t known = m_renames.size();
        while (known > 0 && !name.matches(m_renames[known - 1].from) && !name.matches(m_renames[known - 1].to)) {
            --known;
        }
        known -= known > 0 && name.matches(m_renames[known - 1].from) ? 1U : 0U;
        std::vector<GivenName> names(m_renames.size() + 1, name);
        for (std::size_t era = known; era > 0; --era) {
            const Rename& rename = m_renames[era - 1];
            names[era - 1] = names[era].matches(rename.to) ? GivenName{rename.from, true} : names[era];
        }
        for (std::size_t era = known; era < m_renames.size(); ++era) {
            const Rename& rename = m_renames[era];
            names[era + 1] = names[era].matches(rename.from) ? GivenName{rename.to, true} : names[era];
        }
        return names;
    }

    /// Whether some column has the name in that era. It has to be one that a rename gives or takes.
    bool isTaken(const GivenName& name, std::size_t era) const {
        bool taken = false;
        for (std::size_t place = 0; place < m_renames.size() && !name.name.empty(); ++place) {
            const bool isGiven = name.matches(m_renames[place].to);
            if (isGiven || name.matches(m_renames[place].from)) {
                if (place >= era) {
                    return !isGiven;
                }
                taken = isGiven;
            }
        }
        return taken;
    }

private:
    /// A column that is added under a name that a rename has freed has no `from`.
    struct Rename {
        ChangeId ddl = ChangeId::None;
        std::string from;
        std::string to;
    };

    std::vector<Rename> m_renames;
};

class ColumnChooser {
public:
    explicit ColumnChooser(Planning& planning) : m_planning(planning), m_renames(planning) {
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
        const bool isNamed = wanted.table.empty() || std::ranges::any_of(columns.tables(), isIts);
        std::vector<const FollowedColumns::Numbers*> meant;
        const auto take = [&](const GivenName& name) { meant.push_back(columns.find(name)); };
        if (!m_planning.index.has(Capability::EveryChange)) {
            std::ranges::for_each(namesInExport(wanted, table, isNamed), take);
        } else if (isNamed && columns.find(wanted.column) != nullptr) {
            take(wanted.column);
        } else if (isNamed) { // A dictionary that was not followed has a renamed column under only one name.
            std::ranges::for_each(ColumnNames(table.events, m_planning.lineage.reader()).follow(wanted.column), take);
        }
        std::erase(meant, nullptr);
        std::ranges::sort(meant);
        meant.erase(std::ranges::unique(meant).begin(), meant.end());
        return meant;
    }

    /// Whether the script has the change, or may get it as a conflict.
    std::function<bool(ChangeId)> mayBeWritten(const LoggedTable& table) const {
        const ScriptPlan& plan = m_planning.plan;
        const auto isPlanned = [&plan](ChangeId id) { return plan.changes.contains(id); };
        if (!m_planning.options.isUndo() || m_planning.options.conflicts != ConflictPolicy::UndoToo) {
            return isPlanned;
        }
        const auto first = std::ranges::find_if(table.changes, isPlanned);
        return [since = first != table.changes.end() ? *first : ChangeId{}](ChangeId id) { return id >= since; };
    }

    /// An export has one column for each name, whichever columns have had it. So these are the names that the wanted
    /// one has where the script may change it, and the script is refused if another has one of them there.
    std::vector<GivenName> namesInExport(const Wanted& wanted, const LoggedTable& table, bool isNamed) {
        const auto isWritten = mayBeWritten(table);
        std::vector<GivenName> names;
        std::vector<std::function<bool(const GivenName&)>> isOthers;
        for (const auto& [newest, stretch] : m_renames.stretchesOf(table, isWritten)) {
            const auto isIts = [&, &owner = newest.owner](const std::string& name) {
                return matchesTable(wanted.table, owner, name);
            };
            if (!isNamed && std::ranges::none_of(m_renames.namesOf(newest), isIts)) {
                isOthers.emplace_back([](const GivenName&) { return true; });
                continue;
            }
            const ColumnNames history(eventsOf(table, newest), m_planning.lineage.reader());
            const std::vector<GivenName> own = history.follow(wanted.column);
            std::set<std::size_t> eras;
            for (const ChangeId id : table.changes) {
                if (stretch.first <= id && id <= stretch.last && isWritten(id)) {
                    eras.insert(history.eraOf(id));
                }
            }
            for (const std::size_t era : eras) {
                names.push_back(own[era]);
                isOthers.emplace_back([history, era, then = own[era]](const GivenName& name) {
                    return name.name != then.name && history.isTaken(name, era);
                });
            }
        }
        if (std::ranges::any_of(isOthers, [&](const auto& test) { return std::ranges::any_of(names, test); })) {
            m_planning.plan.verdict.add(problems::ambiguousColumn, {wanted.text, displayName(table.key)});
        }
        return names;
    }

    /// The DDL on a table of an export, under any of its names.
    std::vector<TableEvent> eventsOf(const LoggedTable& table, const QualifiedName& newest) const {
        if (m_renames.isEmpty()) {
            return table.events;
        }
        std::vector<TableEvent> events = m_planning.timeline.tables().events();
        std::erase_if(events, [&](const TableEvent& event) { return !m_renames.isAbout(event, newest); });
        return events;
    }

    Planning& m_planning;
    const TableRenames m_renames;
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
