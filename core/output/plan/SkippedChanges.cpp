#include "core/output/plan/SkippedChanges.h"

#include "core/analysis/filter/Selector.h"
#include "core/base/Parallel.h"
#include "core/output/plan/FilterChance.h"
#include "core/output/plan/FilterProblems.h"

#include <algorithm>
#include <deque>

namespace redoscope {

namespace {

struct PassedKind {
    /// Certain for Oracle's own.
    Chance chance = Chance::None;
    std::string table;
    std::string column;
    bool isOnlyMarked = false;

    auto operator<=>(const PassedKind&) const = default;
};

using PassedCounts = std::map<PassedKind, std::uint64_t>;

class SkippedChangeSearch {
public:
    SkippedChangeSearch(Planning& planning, const Selection& selection)
        : m_planning(planning), m_plan(planning.plan), m_bounds(selection.range),
          m_filter(selection.filter.withXids([&](Xid xid) { return planning.units.familyOf(xid); })),
          m_selectsNothing(m_plan.changes.size() == 0 && m_plan.needless.size() == 0 && m_plan.orphans.empty()) {
        for (const auto& [test, isNegated] : testsOf(m_filter)) {
            m_canLack = m_canLack || canBeMissing(test->field);
            if (test->field == FilterField::Table && test->comparison == Comparison::Equal && !isNegated) {
                m_namedTables.children.push_back(*test);
            }
        }
    }

    void run() {
        if (m_canLack || m_selectsNothing) {
            report(count());
        }
    }

private:
    PassedCounts count() const {
        constexpr std::uint32_t changesPerStep = 32 * Selector::bestCount;
        const std::uint32_t total = m_planning.units.changeCount();
        std::deque<ChanceJudge> judges;
        for (unsigned worker = 0; worker < workerCount(); ++worker) {
            judges.emplace_back(*m_filter.root(), m_planning.lineage);
        }
        std::vector<PassedCounts> counts(judges.size());
        for (std::uint64_t first = 0; first < total && m_planning.progress.advance(0); first += changesPerStep) {
            runInParallel(changesPerStep / Selector::bestCount, [&](unsigned worker, std::size_t share) {
                const std::uint64_t start = first + share * Selector::bestCount;
                std::vector<ChangeId> changes;
                for (auto row = start; row < std::min<std::uint64_t>(total, start + Selector::bestCount); ++row) {
                    changes.push_back(static_cast<ChangeId>(row));
                }
                judges[worker].narrow(changes);
                for (const ChangeId id : changes) {
                    consider(id, judges[worker], counts[worker]);
                }
            });
        }
        PassedCounts sum;
        for (const PassedCounts& ofWorker : counts) {
            for (const auto& [kind, number] : ofWorker) {
                sum[kind] += number;
            }
        }
        return sum;
    }

    bool isWithinBounds(ChangeId id) const {
        const TransactionId unit = m_planning.units.unitOf(id);
        if (unit == TransactionId::None) {
            return m_bounds.contains(m_planning.index.changes().scn(id), m_planning.index.changes().time(id));
        }
        if (!m_planning.units.isSettled(unit)) {
            return false;
        }
        const TransactionEntry entry = m_planning.units.entryOf(unit);
        return (entry.outcome == Outcome::Committed || m_planning.options.includeOpen) &&
               m_bounds.contains(entry.lastScn, entry.lastTime);
    }

    /// For a change of Oracle's own. What DDL does to the dictionary is meant only by a filter that names the table.
    bool isAskedFor(const ChangeEntry& entry, const TableDefinition* table) const {
        if (table == nullptr || entry.operation == Operation::Ddl) {
            return false;
        }
        const bool isDictionaryWork =
            (table->owner == "SYS" && table->name.find('$') != std::string::npos) ||
            m_planning.index.transactions().flags(entry.transaction).has(TransactionFlag::Recursive);
        return (m_selectsNothing && !isDictionaryWork) ||
               evaluateForTable(m_namedTables, {table->owner, table->name}) == Truth::True;
    }

    void consider(ChangeId id, ChanceJudge& judge, PassedCounts& counts) const {
        if (m_plan.changes.contains(id) || m_plan.needless.contains(id) || m_planning.harmlessChanges.contains(id) ||
            !hasEffect(id, m_planning.index) || !isWithinBounds(id)) {
            return;
        }
        const ChangeEntry entry = m_planning.index.changes()[id];
        const TableDefinition* table = tableOf(entry, m_planning.dictionary);
        const bool isUsers = m_planning.isUsersChange(id);
        if (!isUsers && !isAskedFor(entry, table)) {
            return;
        }
        Prospect prospect = judge.prospectOf(id);
        if (prospect.chance == Chance::None || (prospect.chance == Chance::Certain) == isUsers) {
            return;
        }
        if (prospect.chance == Chance::OtherTable && m_selectsNothing) {
            prospect.chance = Chance::NoTableName;
        }
        ++counts[{prospect.chance, tableName(entry, table).display(), std::move(prospect.column),
                  !isUsers && isOnlyMarkedAsOracles(*table)}];
    }

    const ProblemKind& reasonFor(const PassedKind& kind) const {
        switch (kind.chance) {
        case Chance::OtherTable:
            return problems::unnamedNotSelected;
        case Chance::ColumnNotSet:
            return m_selectsNothing ? problems::unjudgedValue : problems::columnNotSet;
        case Chance::NoSession:
            return problems::unjudgedSession;
        case Chance::NoTableName:
            return problems::unjudgedTable;
        case Chance::NoValue:
            return problems::unjudgedValue;
        case Chance::Renamed:
            return problems::unjudgedRenamed;
        default:
            return kind.isOnlyMarked ? problems::markedTableSkipped : problems::systemChangesSkipped;
        }
    }

    void report(const PassedCounts& counts) {
        for (auto next = counts.begin(); next != counts.end();) {
            const PassedKind& kind = next->first;
            // These can be of any number of tables, so the first stands for all.
            const bool isSummed = kind.chance == Chance::NoSession || kind.chance == Chance::NoTableName ||
                                  kind.chance == Chance::OtherTable;
            std::uint64_t number = 0;
            do {
                number += next++->second;
            } while (isSummed && next != counts.end() && next->first.chance == kind.chance);
            m_plan.verdict.add(reasonFor(kind), {std::to_string(number), kind.table, kind.column});
            if (kind.isOnlyMarked) {
                m_plan.unconfirmedTables.push_back(kind.table);
            }
        }
    }

    Planning& m_planning;
    ScriptPlan& m_plan;
    RedoRange m_bounds;
    Filter m_filter;
    bool m_selectsNothing;
    bool m_canLack = false;
    FilterNode m_namedTables{FilterNode::Kind::Any};
};

} // namespace

void reportSkippedChanges(Planning& planning, const Selection& selection) {
    if (!selection.hasPicks() && !selection.filter.isEmpty()) {
        SkippedChangeSearch(planning, selection).run();
    }
}

} // namespace redoscope
