#include "core/sql/Conflicts.h"

#include "core/sql/RowGroups.h"

#include <algorithm>

namespace redoscope {
namespace {

constexpr std::size_t listedAtMost = 1000;

class ConflictSearch {
public:
    ConflictSearch(ScriptSource& source, ScriptPlan& plan, ScriptProgress& progress)
        : m_source(source), m_index(source.index()), m_plan(plan), m_progress(progress) {}

    void run() {
        surveyTables();
        // Locks make commit order the order of each row's changes.
        const TransactionTable& transactions = m_index.transactions();
        m_progress.beginStage(25, transactions.settledCount());
        for (std::uint32_t place = 0; place < transactions.settledCount() && m_progress.step(); ++place) {
            search(transactions.settled(place));
        }

        std::set<RowGroups::Group> contested;
        for (const RowGroups::Group group : m_contested) {
            contested.insert(m_groups.root(group));
        }
        for (const auto& [id, group] : m_planned) {
            if (contested.contains(m_groups.root(group))) {
                m_plan.contested.insert(id);
            }
        }
    }

private:
    struct Table {
        /// Its last change that is not in the plan.
        ChangeId lastOutside{};
        /// Itself, its parents and its children.
        std::vector<Table*> relatives;
        /// Its changes have to be read.
        bool watched = false;
    };

    void surveyTables() {
        for (std::uint32_t row = 0; row < m_index.changes().size() && m_progress.keepGoing(); ++row) {
            if (const ChangeId id{row}; changesRow(id)) {
                Table& table = m_tables[m_source.tableOf(id)];
                table.lastOutside = m_plan.changes.contains(id) ? table.lastOutside : id;
            }
        }
        std::map<std::tuple<ContainerId, std::string, std::string>, Table*> byName;
        for (auto& [key, table] : m_tables) {
            byName[{key.container, key.table->owner, key.table->name}] = &table;
        }
        for (auto& [key, table] : m_tables) {
            table.relatives.push_back(&table);
            for (const ForeignKey& foreign : key.table->foreignKeys) {
                const auto parent = byName.find({key.container, foreign.parentOwner, foreign.parentTable});
                if (parent != byName.end()) {
                    table.relatives.push_back(parent->second);
                    parent->second->relatives.push_back(&table);
                }
            }
        }
    }

    bool changesRow(ChangeId id) {
        return m_index.changes().operation(id) != Operation::Ddl && hasEffect(id, m_index) &&
               m_source.tableOf(id).table != nullptr;
    }

    template <typename Visit>
    void forEachChange(const TransactionEntry& transaction, Visit visit) {
        for (std::uint32_t place = 0; place < transaction.members.count && m_progress.keepGoing(); ++place) {
            if (const ChangeId id = m_index.transactions().member(transaction, place); changesRow(id)) {
                visit(id);
            }
        }
    }

    void search(TransactionId id) {
        const TransactionEntry transaction = m_index.transactions()[id];
        const bool counts = transaction.outcome == Outcome::Committed || m_source.options().includeOpen;
        const bool undoToo = m_source.options().conflicts == ConflictPolicy::UndoToo;
        Conflict conflict{id, transaction.xid, {}, transaction.lastScn, transaction.lastTime};
        forEachChange(transaction, [&](ChangeId change) {
            if (m_plan.changes.contains(change)) {
                follow(change);
            } else if (collides(change, counts && !undoToo)) {
                ++conflict.changes;
                std::string table = m_source.tableOf(change).table->displayName();
                if (std::ranges::find(conflict.tables, table) == conflict.tables.end()) {
                    conflict.tables.push_back(std::move(table));
                }
            }
        });
        if (conflict.changes == 0) {
            return;
        }
        if (!counts) {
            ++m_plan.openConflicts;
            return;
        }
        if (++m_plan.conflictCount <= listedAtMost) {
            conflict.user = userOf(transaction, m_index, m_source.reader().dictionary());
            m_plan.conflicts.push_back(std::move(conflict));
        }
        if (undoToo) {
            takeIn(transaction);
        }
    }

    void takeIn(const TransactionEntry& transaction) {
        for (std::uint32_t place = 0; place < transaction.members.count && m_progress.keepGoing(); ++place) {
            // Also changes to tables without a name, so that the script says that it lacks them.
            const ChangeId id = m_index.transactions().member(transaction, place);
            if (hasEffect(id, m_index) &&
                !isOraclesOwn(m_index.changes()[id], m_index, m_source.reader().dictionary())) {
                m_plan.add(id);
                if (changesRow(id)) {
                    follow(id);
                }
            }
        }
    }

    void follow(ChangeId id) {
        Table& table = m_tables[m_source.tableOf(id)];
        for (Table* relative : table.relatives) {
            if (relative->lastOutside > id) {
                relative->watched = true;
                table.watched = true;
            }
        }
        if (table.watched) {
            const RowNames names = namesOf(id);
            m_planned.emplace_back(id, m_groups.add(names, m_index.changes().operation(id)));
            m_groups.needParents(names, m_planned.back().second);
        }
    }

    bool collides(ChangeId id, bool contests) {
        if (!m_tables[m_source.tableOf(id)].watched) {
            return false;
        }
        const RowNames names = namesOf(id);
        const Operation operation = m_index.changes().operation(id);
        if (!m_groups.knows(names, operation)) {
            m_groups.releaseIf(operation == Operation::Insert, names);
            return false;
        }
        if (contests) {
            m_contested.push_back(m_groups.add(names, operation));
        }
        return true;
    }

    RowNames namesOf(ChangeId id) {
        RowNames names = rowNamesOf(id, m_source);
        m_plan.unchecked += !names.rowId && names.keys.empty() ? 1 : 0;
        return names;
    }

    ScriptSource& m_source;
    const Index& m_index;
    ScriptPlan& m_plan;
    ScriptProgress& m_progress;

    std::map<TableKey, Table> m_tables;
    RowGroups m_groups;
    std::vector<std::pair<ChangeId, RowGroups::Group>> m_planned;
    std::vector<RowGroups::Group> m_contested;
};

} // namespace

void findConflicts(ScriptSource& source, ScriptPlan& plan, ScriptProgress& progress) {
    ConflictSearch(source, plan, progress).run();
}

} // namespace redoscope
