#include "core/analysis/filter/FilterEvaluator.h"
#include "core/base/Text.h"
#include "core/model/mining/UndoContainers.h"
#include "core/output/plan/ScriptPlanner.h"

#include <algorithm>
#include <iterator>

namespace redoscope {

namespace {

/// A union of SCN ranges.
class ScnSpans {
public:
    void add(Scn first, Scn last) {
        auto next = m_lastByFirst.upper_bound(last);
        while (next != m_lastByFirst.begin() && std::prev(next)->second >= first) {
            first = std::min(first, std::prev(next)->first);
            last = std::max(last, std::prev(next)->second);
            next = m_lastByFirst.erase(std::prev(next));
        }
        m_lastByFirst.emplace_hint(next, first, last);
    }

    bool contains(Scn scn) const {
        const auto next = m_lastByFirst.upper_bound(scn);
        return next != m_lastByFirst.begin() && std::prev(next)->second >= scn;
    }

private:
    std::map<Scn, Scn> m_lastByFirst;
};

/// Whether the node can have the wanted truth, if each test for which `ofTest` gives Unknown can have either.
template <typename OfTest>
bool canComeOut(const FilterNode& node, bool wanted, const OfTest& ofTest) {
    using enum FilterNode::Kind;
    if (node.kind == Compare || node.kind == Search) {
        return node.kind == Search || ofTest(node) != truthOf(!wanted);
    }
    const auto can = [&](const FilterNode& child) { return canComeOut(child, wanted != (node.kind == Not), ofTest); };
    return node.needsAllChildren(wanted) ? std::ranges::all_of(node.children, can)
                                         : std::ranges::any_of(node.children, can);
}

/// A cause and an object. One problem stands for all like vectors of an object.
using UnreadableRedo = std::pair<NotDecoded, ObjectId>;

/// Nothing for a problem of another kind. ProblemLog::addNotDecoded() gives the object as the second argument.
std::optional<UnreadableRedo> unreadableRedoOf(const Problem& problem) {
    for (const NotDecoded cause : {NotDecoded::Encrypted, NotDecoded::Unlogged}) {
        if (problem.is(problemKind(cause)) && problem.arguments.size() > 1) {
            const auto object = parseInteger<std::uint32_t>(problem.arguments[1].text());
            return object ? std::optional(UnreadableRedo{cause, ObjectId{*object}}) : std::nullopt;
        }
    }
    return std::nullopt;
}

class UnreadableRedoJudge {
public:
    UnreadableRedoJudge(Planning& planning, const Selection& selection)
        : m_planning(planning), m_plan(planning.plan), m_selection(selection),
          m_bounds(selection.hasPicks() ? RedoRange{} : selection.range),
          m_filter(selection.hasPicks() ? Filter() : selection.filter.withXids([&](Xid xid) {
              return planning.units.familyOf(xid);
          })) {
        for (const TransactionId id : selection.pickedTransactions) {
            m_pickedUnits.insert(planning.units.leaderOf(id));
        }
        const TransactionTable& transactions = planning.index.transactions();
        for (std::uint32_t number = 0; number < transactions.size(); ++number) {
            if (const TransactionId id{number}; transactions.flags(id).has(TransactionFlag::HasUndecoded)) {
                addMarked(id);
            }
        }
        for (const TableKey& table : m_plan.tables) {
            m_related.insert(table);
            for (const ForeignKeyLink& link : planning.constraints.of(table).parents) {
                m_related.insert(link.parent);
            }
            for (const ForeignKeyLink& link : planning.constraints.of(table).children) {
                m_related.insert(link.child);
            }
        }
    }

    bool canBear(ChangeId id) {
        const ChangeEntry change = m_planning.index.changes()[id];
        if (m_hasMarkedUnit || std::ranges::binary_search(m_selection.pickedChanges, id)) {
            return true;
        }
        if (isInOtherContainer(change) || isOfIndex(change)) {
            return false;
        }
        const TableKey table = m_planning.lineage.tableOf(id);
        const bool mayBeLaterWork = m_planning.options.isUndo() && m_plan.span && change.scn >= m_plan.span->firstScn &&
                                    (table.table == nullptr || m_related.contains(table) || hasUnnamedTable());
        return mayBeLaterWork || mayBeSelected(id, change, table.table);
    }

private:
    void addMarked(TransactionId id) {
        const WorkUnits& units = m_planning.units;
        if (!units.isSettled(id)) {
            m_selectable.add(Scn{}, infiniteScn);
            return;
        }
        const TransactionId leader = units.leaderOf(id);
        const TransactionEntry own = m_planning.index.transactions()[id];
        const TransactionEntry unit = units.entryOf(leader);
        const bool hasEnded = own.outcome == Outcome::Committed || own.outcome == Outcome::RolledBack;
        const Scn first = own.flags.has(TransactionFlag::BeginSeen) ? own.firstScn : Scn{};
        const Scn last = hasEnded ? own.lastScn : infiniteScn;
        m_marked[own.container].add(first, last);
        if (own.flags.has(TransactionFlag::Ddl) || hasDdl(own)) {
            m_markedDdl.add(first, last);
        }
        const bool isWithinBounds =
            unit.outcome != Outcome::Committed || m_bounds.contains(unit.lastScn, unit.lastTime);
        if (own.outcome != Outcome::RolledBack && isWithinBounds &&
            (m_selection.hasPicks() ? m_pickedUnits.contains(leader) : mayPassFilter(own))) {
            m_selectable.add(first, last);
        }
        m_hasMarkedUnit = m_hasMarkedUnit || !m_planning.plannedChangesOf(leader).empty();
    }

    bool hasDdl(const TransactionEntry& transaction) const {
        const Index& index = m_planning.index;
        for (std::uint32_t place = 0; place < transaction.members.count; ++place) {
            if (index.changes().operation(index.transactions().member(transaction, place)) == Operation::Ddl) {
                return true;
            }
        }
        return false;
    }

    bool mayPassFilter(const TransactionEntry& transaction) const {
        const auto ofTest = [&](const FilterNode& test) {
            if (test.field == FilterField::xid && transaction.xid.sequence != Xid::unknownSequence) {
                return compareNumber(orderOf(transaction.xid), test);
            }
            if (test.field != FilterField::user || test.comparison == Comparison::IsNull) {
                return Truth::Unknown;
            }
            // The transaction of a direct load can have no change to evaluate the test on.
            return compareName(userOf(transaction, m_planning.index, m_planning.dictionary), test);
        };
        return m_filter.isEmpty() || canComeOut(*m_filter.root(), true, ofTest);
    }

    /// With shared undo, a vector of the root that names no segment can stand for work in any container.
    static bool tellsContainer(const ChangeEntry& change) {
        return change.container != rootContainer || change.object != ObjectId{};
    }

    /// A script runs in one container.
    bool isInOtherContainer(const ChangeEntry& change) const {
        return !m_plan.tables.empty() && change.container != m_plan.container && tellsContainer(change);
    }

    /// An index has its object id as that of its segment until it is rebuilt.
    bool isOfIndex(const ChangeEntry& change) const {
        const auto namesIndex = [&](const auto& source) {
            const auto found = source->objects.find(change.object);
            return source->origin.container.value_or(change.container) == change.container &&
                   found != source->objects.end() && found->second.kind == ObjectKind::Index && found->second.table &&
                   !source->tables.contains(change.object);
        };
        return std::ranges::any_of(m_planning.dictionary.sources(), namesIndex) &&
               tableOf(change, m_planning.dictionary) == nullptr;
    }

    bool hasUnnamedTable() const {
        return std::ranges::any_of(m_plan.tables, [](const TableKey& table) { return table.table == nullptr; });
    }

    bool mayBeSelected(ChangeId id, const ChangeEntry& change, const TableDefinition* table) {
        if (change.scn > m_bounds.lastScn || change.time > m_bounds.lastTime) {
            return false;
        }
        // The marks know no dictionary, and can have taken the segment of a table for the index that some DDL builds.
        const bool areMarksSure =
            change.transaction != TransactionId::None || (m_marked[change.container].contains(change.scn) &&
                                                          (table == nullptr || !m_markedDdl.contains(change.scn)));
        if (areMarksSure && !m_selectable.contains(change.scn)) {
            return false;
        }
        const auto ofTest = [&](const FilterNode& test) {
            const bool isKnown = test.tests(FieldScope::Table)
                                     ? table != nullptr && !table->owner.empty()
                                     : test.field == FilterField::container && tellsContainer(change);
            return isKnown ? evaluate(test, id, m_planning.lineage.reader()) : Truth::Unknown;
        };
        return m_filter.isEmpty() || (!areMarksSure && m_planning.options.wholeTransactions) ||
               canComeOut(*m_filter.root(), true, ofTest);
    }

    Planning& m_planning;
    const ScriptPlan& m_plan;
    const Selection& m_selection;
    RedoRange m_bounds;
    Filter m_filter;
    std::set<TransactionId> m_pickedUnits;
    /// The script's tables, and those that a foreign key links to one.
    std::set<TableKey> m_related;
    /// A transaction is marked if it has TransactionFlag::HasUndecoded. These tell when such were open: any, those with
    /// DDL, and those that the selection could take.
    std::map<ContainerId, ScnSpans> m_marked;
    ScnSpans m_markedDdl;
    ScnSpans m_selectable;
    /// The script has work of a transaction that is marked.
    bool m_hasMarkedUnit = false;
};

} // namespace

Problems findHarmlessRedo(Planning& planning, const Selection& selection) {
    Problems problems = planning.index.problems();
    const auto isUnreadable = [](const Problem& problem) { return unreadableRedoOf(problem).has_value(); };
    if (!planning.index.has(Capability::Records) || std::ranges::none_of(problems, isUnreadable)) {
        return problems;
    }
    const ChangeTable& changes = planning.index.changes();
    UnreadableRedoJudge judge(planning, selection);
    std::map<UnreadableRedo, bool> bears;
    for (std::uint32_t row = 0; row < planning.units.changeCount(); ++row) {
        const ChangeId id{row};
        if (const NotDecoded fault = changes.fault(id);
            fault == NotDecoded::Encrypted || fault == NotDecoded::Unlogged) {
            bool& anyBears = bears[{fault, changes.object(id)}];
            if (judge.canBear(id)) {
                anyBears = true;
            } else {
                planning.harmlessChanges.insert(id);
            }
        }
    }
    std::erase_if(problems, [&](const Problem& problem) {
        const auto redo = unreadableRedoOf(problem);
        return redo && bears.contains(*redo) && !bears.at(*redo);
    });
    std::erase_if(planning.plan.orphans, [&](ChangeId id) { return planning.harmlessChanges.contains(id); });
    return problems;
}

} // namespace redoscope
