#include "core/analysis/filter/FilterSyntax.h"
#include "core/analysis/filter/Selector.h"
#include "core/output/plan/ScriptPlanner.h"
#include "core/output/plan/ScriptProblems.h"
#include "core/output/plan/StatementOrder.h"

#include <algorithm>

namespace redoscope {

namespace {

using CountsByTable = std::map<std::string, std::uint64_t>;

void addForEachTable(Verdict& verdict, const ProblemKind& kind, const CountsByTable& counts) {
    for (const auto& [table, count] : counts) {
        verdict.add(kind, {count, table});
    }
}

class WorkChooser {
public:
    WorkChooser(Planning& planning, const Selection& selection)
        : m_planning(planning), m_plan(planning.plan), m_units(planning.units),
          m_bounds(selection.hasPicks() ? RedoRange{} : selection.range), m_logsEnd(planning.logsEnd) {}

    void choose(const Selection& selection) {
        constexpr std::uint32_t changesPerStep = 1U << 16;
        const std::uint32_t total = m_units.changeCount();
        ParallelSelector selector(m_planning.index, m_planning.dictionary, candidatesOf(selection));
        std::vector<ChangeId> selected;
        m_planning.progress.beginStage(10, total);
        for (std::uint32_t first = 0, count = 0; first < total && m_planning.progress.advance(count); first += count) {
            count = std::min(changesPerStep, total - first);
            selected.clear();
            selector.select(first, first + count, selected);
            std::ranges::for_each(selected, [this](ChangeId id) { consider(id); });
        }
        report();
    }

private:
    enum class Standing : std::uint8_t { NotJudged, Taken, Outside, CommitsLater, WithoutEnd };

    bool mayTakeSystemChanges() const { return m_mayHaveUsersInSystem || !m_planning.options.confirmedTables.empty(); }

    Selection candidatesOf(const Selection& selection) const {
        Selection candidates{.includeSystemChanges = mayTakeSystemChanges(), .pickedChanges = selection.pickedChanges};
        if (!selection.hasPicks()) {
            candidates.filter = selection.filter.withXids([this](Xid xid) { return m_units.familyOf(xid); });
            candidates.range = scnsOfUnitsWithinBounds();
        }
        std::set<TransactionId> picked;
        for (const TransactionId id : selection.pickedTransactions) {
            picked.insert(m_units.leaderOf(id));
        }
        for (std::uint32_t number = 0; number < m_planning.index.transactions().size() && !picked.empty(); ++number) {
            if (const TransactionId id{number}; picked.contains(m_units.leaderOf(id))) {
                candidates.pickedTransactions.push_back(id);
            }
        }
        return candidates;
    }

    /// A filter on values reads each change, so it is spared those that no chosen unit can have.
    RedoRange scnsOfUnitsWithinBounds() const {
        RedoRange range{.firstScn = m_bounds.firstScn};
        for (auto unit = m_units.leaders().begin(); unit != m_units.leaders().end() && m_bounds != RedoRange{};
             ++unit) {
            const TransactionEntry entry = m_units.entryOf(*unit);
            if (entry.outcome != Outcome::Committed || m_bounds.contains(entry.lastScn, entry.lastTime)) {
                range.firstScn = std::min(range.firstScn, entry.firstScn);
            }
        }
        range.lastScn = m_bounds.lastScn;
        return range;
    }

    /// The standing of the change's unit.
    Standing judge(ChangeId id) const {
        if (m_planning.isWithinBounds(id, m_bounds)) {
            return Standing::Taken;
        }
        const TransactionId unit = m_units.unitOf(id);
        const TransactionEntry entry = m_units.isSettled(unit) ? m_units.entryOf(unit) : TransactionEntry{};
        // The commit of an open transaction lies beyond the logs, and that of any other after its last record.
        const bool isOpen = entry.outcome == Outcome::Open;
        if ((isOpen ? m_logsEnd.scn : entry.lastScn) > m_bounds.lastScn ||
            (isOpen ? m_logsEnd.time : entry.lastTime) > m_bounds.lastTime) {
            return Standing::CommitsLater;
        }
        return m_planning.isWithinBounds(id, {}) ? Standing::Outside : Standing::WithoutEnd;
    }

    void consider(ChangeId id) {
        const ChangeTable& changes = m_planning.index.changes();
        if (!hasEffect(id, m_planning.index) || (mayTakeSystemChanges() && !m_planning.isUsersChange(id))) {
            return;
        }
        const TransactionId unit = m_units.unitOf(id);
        if (unit == TransactionId::None) {
            if (m_planning.isWithinBounds(id, m_bounds)) {
                m_plan.orphans.push_back(id);
            }
            return;
        }
        m_standings.resize(std::max(m_standings.size(), std::size_t{toNumber(unit)} + 1));
        Standing& standing = m_standings[toNumber(unit)];
        standing = standing == Standing::NotJudged ? judge(id) : standing;
        if (standing == Standing::Taken) {
            m_plan.changes.insert(id);
        } else if (standing == Standing::WithoutEnd) {
            m_withoutEnd.insert(unit);
        } else if (standing == Standing::CommitsLater && m_bounds.contains(changes.scn(id), changes.time(id))) {
            m_commitLater.insert(unit);
        }
    }

    void report() {
        // What the current online log shows as open is known not to have committed.
        const auto isStillOpen = [this](TransactionId unit) {
            return m_logsEnd.isOnline && m_plan.changes.size() > 0 &&
                   m_planning.index.transactions().outcome(unit) == Outcome::Open;
        };
        const auto add = [this](const ProblemKind& kind, std::size_t count, std::string more = {}) {
            if (count > 0) {
                m_plan.verdict.add(kind, {count, std::move(more)});
            }
        };
        const auto stillOpen = static_cast<std::size_t>(std::ranges::count_if(m_withoutEnd, isStillOpen));
        add(problems::stillOpen, stillOpen);
        add(problems::commitNotInLogs, m_withoutEnd.size() - stillOpen);
        Scn lastCommit{};
        for (const TransactionId unit : m_commitLater) {
            const TransactionEntry entry = m_units.entryOf(unit);
            lastCommit = std::max(lastCommit, entry.outcome == Outcome::Committed ? entry.lastScn : m_logsEnd.scn);
        }
        add(m_plan.changes.size() > 0 ? problems::commitLater : problems::allCommitLater, m_commitLater.size(),
            toString(lastCommit));
    }

    Planning& m_planning;
    ScriptPlan& m_plan;
    const WorkUnits& m_units;
    RedoRange m_bounds;
    const LogsEnd& m_logsEnd;
    bool m_mayHaveUsersInSystem = mayHaveUsersInSystem(m_planning.index);
    /// By the unit's leader.
    std::vector<Standing> m_standings;
    std::set<TransactionId> m_withoutEnd;
    std::set<TransactionId> m_commitLater;
};

/// Whether the unit has a selected DELETE of a parent, and a change that is not selected to a table that it cascades
/// to.
bool mayLackCascades(Planning& planning, std::span<const ChangeId> changes) {
    std::set<TableKey> deletedFrom;
    std::set<TableKey> unselected;
    for (const ChangeId id : changes) {
        if (!planning.plan.changes.contains(id)) {
            unselected.insert(planning.lineage.tableOf(id));
        } else if (planning.index.changes().operation(id) == Operation::Delete) {
            deletedFrom.insert(planning.lineage.tableOf(id));
        }
    }
    return std::ranges::any_of(deletedFrom, [&](const TableKey& table) {
        return std::ranges::any_of(planning.constraints.of(table).children, [&](const ForeignKeyLink& link) {
            return link.cascades() && unselected.contains(link.child);
        });
    });
}

void addCascadesOf(Planning& planning, std::span<const ChangeId> changes, CountsByTable& counts) {
    std::multimap<ChangeId, ChangeId> children;
    dependenciesWithin(changes, planning, planning.lineage)
        .forEachPair([&](const Access& earlier, const Access& later) {
            if (earlier.role == Access::Role::StopsReferring && earlier.cascades &&
                later.role == Access::Role::Releases &&
                planning.index.changes().operation(later.change) == Operation::Delete) {
                children.emplace(later.change, earlier.change);
            }
        });
    std::vector<ChangeId> parents;
    std::ranges::copy_if(changes, std::back_inserter(parents),
                         [&](ChangeId id) { return planning.plan.changes.contains(id); });
    while (!parents.empty()) {
        auto [entry, end] = children.equal_range(parents.back());
        parents.pop_back();
        for (; entry != end; ++entry) {
            if (planning.isUsersChange(entry->second) && planning.plan.changes.insert(entry->second)) {
                parents.push_back(entry->second);
                ++counts[displayName(planning.lineage.tableOf(entry->second))];
            }
        }
    }
}

void addCascades(Planning& planning) {
    const auto hasChildren = [&](const TableKey& table) {
        return std::ranges::any_of(planning.constraints.of(table).children, &ForeignKeyLink::cascades);
    };
    if (std::ranges::none_of(planning.plan.tables, hasChildren)) {
        return;
    }
    CountsByTable counts;
    for (auto unit = planning.plan.units.begin(); unit != planning.plan.units.end() && planning.progress.keepGoing();
         ++unit) {
        if (const BulkVector<ChangeId> changes = planning.units.changesOf(*unit); mayLackCascades(planning, changes)) {
            addCascadesOf(planning, changes, counts);
        }
    }
    addForEachTable(planning.plan.verdict, problems::cascadesAdded, counts);
}

void addXidsAskedFor(const FilterNode& node, std::set<Xid>& xids) {
    if (node.field == FilterField::xid && node.comparison == Comparison::Equal) {
        xids.insert(xidAt(node.operand.low));
    }
    for (auto child = node.children.begin(); child != node.children.end() && node.kind != FilterNode::Kind::Not;
         ++child) {
        addXidsAskedFor(*child, xids);
    }
}

/// All changes of a transaction that the user names can lie in redo that is missing.
void findEmptyUnits(Planning& planning, const Selection& selection) {
    std::set<Xid> asked;
    if (!selection.hasPicks() && !selection.filter.isEmpty()) {
        addXidsAskedFor(*selection.filter.root(), asked);
    }
    std::set<Xid> absent = asked;
    std::vector<TransactionId> named = selection.pickedTransactions;
    for (std::uint32_t number = 0; number < planning.index.transactions().size() && !asked.empty(); ++number) {
        const TransactionEntry entry = planning.index.transactions()[TransactionId{number}];
        if (asked.contains(entry.xid) || (entry.parent != Xid{} && asked.contains(entry.parent))) {
            named.push_back(TransactionId{number});
            absent.erase(entry.xid);
            absent.erase(entry.parent);
        }
    }
    for (const TransactionId id : named) {
        const TransactionId unit = planning.units.leaderOf(id);
        if (planning.units.entryOf(unit).outcome == Outcome::Committed && planning.plannedChangesOf(unit).empty()) {
            planning.plan.emptyUnits.insert(unit);
        }
    }
    for (const Xid xid : absent) {
        planning.plan.verdict.add(problems::transactionAbsent, {toString(xid)});
    }
}

/// To undo the whole life of a table leaves no table, and that is how things stand.
void dropTablesThatCameAndWent(Planning& planning) {
    ScriptPlan& plan = planning.plan;
    CountsByTable counts;
    for (const TableKey& key : plan.tables) {
        const LoggedTable& table = planning.timeline.tables()[key];
        for (const auto& [created, effect] : table.events) {
            const TableEvent* drop = table.firstAfter(created, DdlEffect::Kind::Dropped);
            if (effect.kind != DdlEffect::Kind::Created || drop == nullptr || !plan.changes.contains(created) ||
                !plan.changes.contains(drop->ddl)) {
                continue;
            }
            for (const ChangeId id : std::ranges::subrange(std::ranges::lower_bound(table.changes, created),
                                                           std::ranges::lower_bound(table.changes, drop->ddl))) {
                if (plan.changes.contains(id)) {
                    plan.changes.erase(id);
                    plan.needless.insert(id);
                    ++counts[displayName(key)];
                }
            }
        }
    }
    for (const auto& [table, count] : counts) {
        plan.verdict.add(problems::tableCameAndWent, {table, count});
    }
}

} // namespace

void chooseWork(Planning& planning, const Selection& selection) {
    WorkChooser(planning, selection).choose(selection);
    if (planning.progress.isCancelled()) {
        return;
    }
    planning.survey();
    findEmptyUnits(planning, selection);
    const std::uint64_t selected = planning.plan.changes.size();
    if (planning.options.wholeTransactions) {
        std::ranges::for_each(planning.plan.units, [&](TransactionId unit) { addWholeUnit(planning, unit); });
    } else {
        addCascades(planning);
    }
    if (planning.plan.changes.size() != selected) {
        planning.survey();
    }
    if (const std::uint64_t before = planning.plan.changes.size(); planning.options.isUndo()) {
        dropTablesThatCameAndWent(planning);
        if (planning.plan.changes.size() != before) {
            planning.survey();
        }
    }
}

std::vector<ChangeId> addWholeUnit(Planning& planning, TransactionId unit) {
    std::vector<ChangeId> added;
    for (const ChangeId id : planning.units.changesOf(unit)) {
        if (!planning.plan.needless.contains(id) && planning.isUsersChange(id) && planning.plan.changes.insert(id)) {
            added.push_back(id);
        }
    }
    // Their footprints are known with all columns, which would draw in work that the script has no part in.
    return planning.plan.columns.isLimited() ? std::vector<ChangeId>() : added;
}

void reportUnselectedRest(Planning& planning) {
    CountsByTable counts;
    for (const TransactionId unit : planning.plan.units) {
        for (const ChangeId id : planning.units.changesOf(unit)) {
            if (!planning.plan.changes.contains(id) && !planning.plan.needless.contains(id) &&
                isOfRow(planning.index.changes(), id) && planning.isUsersChange(id)) {
                ++counts[displayName(planning.lineage.tableOf(id))];
            }
        }
    }
    addForEachTable(planning.plan.verdict, problems::restLeft, counts);
}

} // namespace redoscope
