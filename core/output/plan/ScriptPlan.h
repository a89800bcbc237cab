#pragma once

#include "core/analysis/filter/Selection.h"
#include "core/analysis/history/TableLineage.h"
#include "core/base/io/BulkMemory.h"
#include "core/output/plan/ColumnChoice.h"
#include "core/output/plan/Remapping.h"
#include "core/output/plan/Verdict.h"

namespace redoscope {

/// A flag for each change of an index.
class ChangeSet {
public:
    bool contains(ChangeId id) const { return toNumber(id) < m_members.size() && m_members[toNumber(id)]; }
    std::uint64_t size() const { return m_size; }

    /// False if it was there already.
    bool insert(ChangeId id) {
        if (toNumber(id) >= m_members.size()) {
            m_members.resize(std::max(std::size_t{toNumber(id)} + 1, 2 * m_members.size()));
        }
        const bool isNew = !m_members[toNumber(id)];
        m_members[toNumber(id)] = true;
        m_size += isNew ? 1 : 0;
        return isNew;
    }

    void erase(ChangeId id) {
        if (contains(id)) {
            m_members[toNumber(id)] = false;
            --m_size;
        }
    }

private:
    std::vector<bool> m_members;
    std::uint64_t m_size = 0;
};

/// The changes of a plan that get no statement, each with its reason.
class LeftOutChanges {
public:
    bool contains(ChangeId id) const { return toNumber(id) < m_numbers.size() && m_numbers[toNumber(id)] != 0; }
    const Message& reasonOf(ChangeId id) const { return m_reasons[m_numbers[toNumber(id)] - 1]; }
    bool isEmpty() const { return m_reasons.empty(); }

    /// The first reason stays. False if the change had one.
    bool insert(ChangeId id, const Message& reason);

private:
    /// Orders messages without formatting them, since millions of changes can be left out.
    struct ByContent {
        bool operator()(const Message& left, const Message& right) const;
    };

    /// For each change, its reason's place in m_reasons, from 1.
    BulkVector<std::uint32_t> m_numbers;
    Messages m_reasons;
    std::map<Message, std::uint32_t, ByContent> m_known;
};

/// Our own limit for one statement; it keeps that to a size that a server parses readily.
constexpr std::size_t mostRowsOfCycle = 1000;

/// What a script does, and in which order. planScript() makes it.
struct ScriptPlan {
    /// All that the script is about, whether or not it gets a statement.
    ChangeSet changes;
    LeftOutChanges leftOut;
    /// Changes that have a conflict, and are written all the same.
    ChangeSet contested;
    /// Changes whose row has a change that the script leaves standing, so that it does not hold the values that they
    /// log.
    ChangeSet overtaken;
    /// For each table, the last later change that may be a conflict, but does not tell its row.
    std::map<TableKey, ChangeId> lastStrays;
    /// Selected for an undo, but not in `changes`, since their table came and went within the selection.
    ChangeSet needless;
    /// Selected, but the logs do not tell their transaction.
    std::vector<ChangeId> orphans;

    ColumnChoice columns;
    /// Updates that set other columns too, which the script leaves as they are.
    ChangeSet cut;
    /// Those of `leftOut` that set none of the chosen columns. They have no reason, and the script does not show them.
    ChangeSet unwanted;
    /// Those of `leftOut` that are DDL which would remove what the script has rebuilt. They have no reason either.
    ChangeSet heldBack;
    RemappedTables remapped;

    /// The units of work that have some of `changes`, in commit order.
    BulkVector<TransactionId> units;
    /// Units that the selection names by XID or picks, but of which the logs have no selected change.
    std::set<TransactionId> emptyUnits;
    /// The changes of the units that cannot be repeated one by one in the order of the logs, in an order that can.
    std::map<TransactionId, BulkVector<ChangeId>> reordered;
    /// Updates that trade keys, and so need one statement. They are under their first, which alone is in `reordered`.
    std::map<ChangeId, std::vector<ChangeId>> cycles;

    /// The tables of its row changes.
    std::set<TableKey> tables;
    ContainerId container{};
    /// From the first record of its units to their last commit; nothing if there are none.
    std::optional<RedoRange> span;

    /// The first of `conflictCount`, in commit order.
    std::vector<Conflict> conflicts;
    std::uint64_t conflictCount = 0;
    std::vector<std::string> unconfirmedTables;
    /// The problems of the logs and dictionaries that are worse than a notice.
    Problems inputProblems;
    Verdict verdict;

    bool writes(ChangeId id) const { return changes.contains(id) && !leftOut.contains(id); }
};

/// The smallest range that has both.
RedoRange joined(const std::optional<RedoRange>& range, const RedoRange& other);
/// The name that a dictionary has for it; empty if there is none.
std::string containerName(ContainerId container, const Dictionary& dictionary);
/// As the script names it, or as LogMiner would for want of a name.
std::string displayName(const TableKey& table);

} // namespace redoscope
