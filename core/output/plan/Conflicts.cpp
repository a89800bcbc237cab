#include "core/analysis/history/ValueHash.h"
#include "core/output/plan/PlanDependencies.h"
#include "core/output/plan/ScriptPlanner.h"
#include "core/output/plan/ScriptProblems.h"

#include <algorithm>

namespace redoscope {

namespace {

using Towards = Dependencies::Towards;

/// Whether it is a change outside the plan whose effect is still there, or will be if its open transaction commits.
ChangeTest laterWork(Planning& planning) {
    return [&planning](ChangeId id) {
        const ChangeTable& changes = planning.index.changes();
        if (planning.plan.changes.contains(id) || planning.plan.needless.contains(id) ||
            !hasEffect(id, planning.index)) {
            return false;
        }
        // A MOVE logs the rows of the new segment as a load does.
        return !changes.flags(id).has(ChangeFlag::SegmentOnly) ||
               !planning.index.transactions().flags(changes.transaction(id)).has(TransactionFlag::Ddl);
    };
}

bool isCertain(const Access& access) {
    return !access.isPartial;
}

/// Gathers conflicting changes by their unit of work.
class ConflictList {
public:
    explicit ConflictList(Planning& planning) : m_planning(planning) {}

    void add(ChangeId id, const std::string& table) {
        if (!m_seen.insert(id)) {
            return;
        }
        Conflict& conflict = m_units[m_planning.units.unitOf(id)];
        ++conflict.changes;
        if (std::ranges::find(conflict.tables, table) == conflict.tables.end()) {
            conflict.tables.push_back(table);
        }
        if (m_planning.index.changes().operation(id) == Operation::Ddl) {
            conflict.statement = briefDdl(id, m_planning);
        }
    }

    void add(ChangeId id) { add(id, displayName(m_planning.lineage.tableOf(id))); }

    const std::map<TransactionId, Conflict>& units() const { return m_units; }

    void addToPlan() {
        constexpr std::size_t listedAtMost = 1000;
        std::vector<Conflict>& conflicts = m_planning.plan.conflicts;
        for (auto [unit, conflict] : m_units) {
            const TransactionEntry entry = m_planning.units.entryOf(unit);
            conflict.transaction = unit;
            conflict.xid = entry.xid;
            conflict.user = userOf(entry, m_planning.index, m_planning.dictionary);
            conflict.scn = entry.lastScn;
            conflict.time = entry.lastTime;
            conflict.committed = entry.outcome == Outcome::Committed;
            std::ranges::sort(conflict.tables);
            conflicts.push_back(std::move(conflict));
        }
        m_planning.plan.conflictCount += m_units.size();
        std::ranges::stable_sort(conflicts, {}, &Conflict::scn);
        conflicts.resize(std::min(conflicts.size(), listedAtMost));
    }

private:
    Planning& m_planning;
    ChangeSet m_seen;
    std::map<TransactionId, Conflict> m_units;
};

/// Marks the changes of the plan whose row has a change that stays, on the side from which the script comes. False if
/// all were marked already.
bool markOvertaken(Planning& planning, const std::vector<const LoggedTable*>& tables, const ChangeTest& stays) {
    const std::uint64_t before = planning.plan.overtaken.size();
    for (const LoggedTable* table : tables) {
        if (!planning.plan.tables.contains(table->key)) {
            continue;
        }
        const BulkVector<RowStep>& steps = planning.timeline.rowsOf(*table).steps;
        std::optional<std::uint32_t> row;
        for (std::size_t done = 0; done < steps.size(); ++done) {
            const RowStep& step = steps[planning.options.isUndo() ? steps.size() - 1 - done : done];
            if (stays(step.change)) {
                row = step.row;
            } else if (row == step.row && planning.plan.writes(step.change)) {
                planning.plan.overtaken.insert(step.change);
            }
        }
    }
    return planning.plan.overtaken.size() != before;
}

class ConflictJudge {
public:
    explicit ConflictJudge(Planning& planning)
        : m_planning(planning), m_plan(planning.plan), m_changes(planning.index.changes()),
          m_policy(planning.options.conflicts), m_isLater(laterWork(planning)), m_conflicts(planning) {}

    void judge() {
        for (const TableKey& table : m_plan.tables) {
            judgeDdl(m_planning.timeline.tables()[table]);
        }
        const std::size_t byDdl = m_conflicts.units().size();
        const PlanDependencies found(m_planning, m_isLater);
        findRowConflicts(found);
        markOvertaken(m_planning, found.tables, [this](ChangeId id) { return stays(id); });
        for (const LoggedTable* table : found.tables) {
            judgeStrays(*table);
        }
        for (const TableKey& table : m_plan.tables) {
            const LoggedTable& logged = m_planning.timeline.tables()[table];
            judgeSegments(logged, std::ranges::count(found.tables, &logged) > 0);
        }
        report(byDdl);
    }

private:
    bool stays(ChangeId id) const { return m_isLater(id) && m_planning.stands(id); }
    bool refuses() const { return m_policy == ConflictPolicy::Stop || m_policy == ConflictPolicy::UndoToo; }

    /// The first DDL after the change that has taken its row away, or given its table's name to another.
    const TableEvent* replacementAfter(ChangeId id, const LoggedTable& table) {
        const auto isName = [&](const auto& version) { return version.second->name == table.key.table->name; };
        const bool keepsName = std::ranges::all_of(m_planning.lineage.versionsOf(id), isName);
        const TableEvent* event = table.firstAfter(id, [&](const DdlEffect& effect) {
            return effect.replacesRows() || effect.kind == DdlEffect::Kind::Created ||
                   (effect.kind == DdlEffect::Kind::Renamed && keepsName && effect.table == table.key.table->name);
        });
        // CREATE TABLE AS SELECT logs its rows before its text.
        const bool isItsCreation = event != nullptr && event->effect.kind == DdlEffect::Kind::Created &&
                                   m_changes.transaction(event->ddl) == m_changes.transaction(id);
        return isItsCreation ? replacementAfter(event->ddl, table) : event;
    }

    void judgeDdl(const LoggedTable& table) {
        std::map<ChangeId, std::uint64_t> counts;
        for (auto id = table.changes.begin();
             id != table.changes.end() && !table.events.empty() && table.key.table != nullptr; ++id) {
            const TableEvent* event = m_plan.writes(*id) ? replacementAfter(*id, table) : nullptr;
            if (event == nullptr) {
                continue;
            }
            ++counts[event->ddl];
            // An INSERT harms no row. Any other statement could hit one that has replaced its own, though an UPDATE is
            // left to the user's judgement where most of the table is untouched.
            const Operation operation = m_changes.operation(*id);
            const bool isPartition = event->effect.kind == DdlEffect::Kind::PartitionReplaced;
            if (m_policy == ConflictPolicy::Warn && event->effect.replacesRows() &&
                (operation == Operation::Delete || (operation == Operation::Update && isPartition))) {
                m_plan.contested.insert(*id);
            } else {
                m_plan.leftOut.insert(*id, m_tableReplaced);
            }
        }
        for (const auto& [ddl, count] : counts) {
            m_conflicts.add(ddl, displayName(table.key));
            if (refuses()) {
                m_plan.verdict.add(problems::tableReplaced,
                                   {displayName(table.key), toString(m_changes.scn(ddl)), count});
            }
        }
    }

    void findRowConflicts(const PlanDependencies& found) {
        Dependencies::Walk forwards(found.dependencies, Towards::Later);
        for (const ChangeId id : found.written) {
            forwards.from(id, [&](const Access& later) {
                if (later.isPartial && m_isLater(later.change)) {
                    m_unchecked[m_planning.lineage.tableOf(later.change)].insert(later.change);
                } else if (stays(later.change)) {
                    m_conflicts.add(later.change);
                } else if (m_isLater(later.change)) {
                    m_pending.insert(m_planning.units.unitOf(later.change));
                }
            });
        }
        Dependencies::Walk backwards(found.dependencies, Towards::Earlier, isCertain);
        Dependencies::Walk cascades(found.dependencies, Towards::Earlier, [](const Access& access) {
            return access.role == Access::Role::Refers && access.cascades;
        });
        for (const ChangeId id : found.others) {
            if (!stays(id)) {
                continue;
            }
            cascades.from(id, [&](const Access& earlier) {
                if (m_plan.writes(earlier.change) && m_changes.operation(earlier.change) == Operation::Insert) {
                    m_plan.leftOut.insert(earlier.change, m_wouldCascade);
                }
            });
            backwards.from(id, [&](const Access& earlier) {
                if (m_plan.writes(earlier.change) && m_policy == ConflictPolicy::Warn) {
                    m_plan.contested.insert(earlier.change);
                } else if (m_plan.writes(earlier.change)) {
                    m_plan.leftOut.insert(earlier.change, m_changedLater);
                }
            });
        }
    }

    /// A later change that does not tell its row is no conflict only if it sets other columns than the plan does.
    void judgeStrays(const LoggedTable& table) {
        const auto first = std::ranges::find_if(table.changes, [this](ChangeId id) { return m_plan.writes(id); });
        std::vector<ChangeId> strays = m_planning.timeline.rowsOf(table).strays;
        std::erase_if(strays,
                      [&](ChangeId id) { return first == table.changes.end() || id < *first || !m_isLater(id); });
        if (strays.empty()) {
            return;
        }
        // A deleted row is beyond all later changes, and only its keys still matter.
        std::set<ColumnNumber> needed;
        const std::vector<ColumnNumbers>& keys = m_planning.constraints.of(table.key).keys;
        std::ranges::for_each(keys, [&](const ColumnNumbers& key) { needed.insert(key.begin(), key.end()); });
        bool findsRows = false;
        for (auto id = first; id != table.changes.end() && m_planning.progress.keepGoing(); ++id) {
            if (m_plan.writes(*id) && m_changes.operation(*id) != Operation::Delete) {
                findsRows = true;
                NamedChange change = m_planning.lineage.readModern(*id);
                m_plan.columns.cut(change);
                for (const NamedColumn& column : change.columns) {
                    if (column.written || keys.empty()) {
                        needed.insert(column.number);
                    }
                }
            }
        }
        const ColumnNumbers columns(needed.begin(), needed.end());
        std::erase_if(strays, [&](ChangeId id) {
            const NamedChange change = m_planning.lineage.readModern(id);
            return change.raw.entry.operation == Operation::Update && change.caveat().empty() &&
                   !writesAnyOf(change, columns);
        });
        if (!strays.empty() && findsRows) {
            m_plan.lastStrays[table.key] = strays.back();
            m_unchecked[table.key].insert(strays.begin(), strays.end());
        }
    }

    /// Only a table that has later changes can show a new segment in the logs.
    void judgeSegments(const LoggedTable& table, bool hasLaterChanges) {
        std::map<ObjectId, ChangeId> newest;
        for (const ChangeId id : table.changes) {
            if (m_plan.writes(id) && table.key.table != nullptr) {
                newest[m_changes.object(id)] = id;
            }
        }
        const auto isUnexplained = [&](const auto& entry) {
            const auto& [object, id] = entry;
            const auto isItsSuccessor = [&, own = object, since = id](ChangeId other) {
                return other > since && m_changes.object(other) == own;
            };
            return table.firstAfter(id, &DdlEffect::endsRowIds) == nullptr &&
                   (m_planning.timeline.isInOldSegment(readNamed(m_planning.lineage.reader(), id).raw) ||
                    (hasLaterChanges &&
                     std::ranges::any_of(m_planning.timeline.rowsOf(table).newSegments, isItsSuccessor)));
        };
        if (std::ranges::any_of(newest, isUnexplained)) {
            m_plan.verdict.add(problems::segmentReplaced, {displayName(table.key)});
        }
    }

    void report(std::size_t byDdl) {
        const std::uint64_t undone = m_plan.conflictCount;
        const std::size_t count = m_conflicts.units().size();
        const std::string checkedUntil = toString(m_plan.verdict.checkedUntil.value_or(Scn{}));
        std::size_t own = 0;
        for (const TransactionId unit : m_plan.units) {
            const auto found = m_conflicts.units().find(unit);
            own += found != m_conflicts.units().end() && found->second.statement.empty() ? 1 : 0;
        }
        m_conflicts.addToPlan();
        for (const auto& [table, changes] : m_unchecked) {
            m_plan.verdict.add(problems::uncheckedChanges, {changes.size(), displayName(table)});
        }
        if (!m_pending.empty()) {
            m_plan.verdict.add(problems::pendingConflicts, {m_pending.size()});
        }
        if (count == 0 && undone > 0) {
            m_plan.verdict.add(m_plan.columns.isLimited() ? problems::conflictsUndoneInPart : problems::conflictsUndone,
                               {undone, checkedUntil});
        } else if (count == 0) {
            m_plan.verdict.add(problems::noConflicts, {checkedUntil});
        } else if (!refuses()) {
            m_plan.verdict.add(problems::conflictsRemain, {count});
        }
        if (refuses() && count > byDdl + own) {
            const bool canBeUndone =
                m_policy == ConflictPolicy::Stop &&
                (m_planning.options.includeOpen || std::ranges::all_of(m_plan.conflicts, &Conflict::committed));
            m_plan.verdict.add(canBeUndone ? problems::conflicts : problems::lastingConflicts, {count - byDdl - own});
        }
        if (refuses() && own > 0) {
            m_plan.verdict.add(problems::ownRestConflicts);
        }
    }

    Planning& m_planning;
    ScriptPlan& m_plan;
    const ChangeTable& m_changes;
    ConflictPolicy m_policy;
    ChangeTest m_isLater;
    /// Later changes of which the logs do not tell whether they are conflicts.
    std::map<TableKey, std::set<ChangeId>> m_unchecked;
    /// Open transactions that would be conflicts if they committed.
    std::set<TransactionId> m_pending;
    ConflictList m_conflicts;
    const Message m_changedLater = msg("later work changed the same data");
    const Message m_tableReplaced = msg("its table was truncated, dropped, renamed or replaced later");
    const Message m_wouldCascade = msg("its DELETE would cascade into later rows");
};

} // namespace

void takeInConflicts(Planning& planning) {
    const ChangeTest stays = laterWork(planning);
    const auto canBeUndone = [&](TransactionId unit) {
        return planning.units.isSettled(unit) &&
               (planning.options.includeOpen || planning.units.entryOf(unit).outcome == Outcome::Committed);
    };
    ConflictList conflicts(planning);
    // A unit that is taken in can bring in other tables, which then have to be read too.
    for (std::uint64_t size = 0; size != planning.plan.changes.size() && !planning.progress.isCancelled();) {
        size = planning.plan.changes.size();
        const PlanDependencies found(planning, stays, true);
        Dependencies::Walk walk(found.dependencies, Towards::Later, isCertain);
        std::vector<ChangeId> pending(found.written.begin(), found.written.end());
        while (!pending.empty()) {
            const ChangeId id = pending.back();
            pending.pop_back();
            walk.from(id, [&](const Access& later) {
                const TransactionId unit = planning.units.unitOf(later.change);
                if (conflicts.units().contains(unit)) {
                    conflicts.add(later.change);
                } else if (stays(later.change) && canBeUndone(unit)) {
                    conflicts.add(later.change);
                    std::ranges::copy(addWholeUnit(planning, unit), std::back_inserter(pending));
                }
            });
        }
        planning.survey();
    }
    conflicts.addToPlan();
}

void judgeConflicts(Planning& planning) {
    if (!planning.plan.tables.empty()) {
        ConflictJudge(planning).judge();
    }
}

bool leaveOutDependents(Planning& planning) {
    ScriptPlan& plan = planning.plan;
    if (plan.leftOut.isEmpty()) {
        return false;
    }
    const ChangeTest isLeftOut = [&](ChangeId id) { return plan.leftOut.contains(id); };
    const PlanDependencies found(planning, isLeftOut);
    // A row can be deleted whatever its columns hold, and a LOB be replaced whatever it holds.
    const auto holdsBack = [](const Access& access) {
        return isCertain(access) && access.role != Access::Role::Needs && access.role != Access::Role::SetsUntested;
    };
    Dependencies::Walk walk(found.dependencies, planning.options.isUndo() ? Towards::Earlier : Towards::Later,
                            holdsBack);
    std::vector<ChangeId> pending(found.others.begin(), found.others.end());
    const Message reason = msg("it depends on a change that is left out");
    bool altered = false;
    while (!pending.empty()) {
        const ChangeId id = pending.back();
        pending.pop_back();
        walk.from(id, [&](const Access& dependent) {
            if (plan.leftOut.insert(dependent.change, reason)) {
                pending.push_back(dependent.change);
                altered = true;
            }
        });
    }
    return markOvertaken(planning, found.tables, isLeftOut) || altered;
}

} // namespace redoscope
