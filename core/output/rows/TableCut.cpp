#include "core/output/rows/TableCut.h"

#include <algorithm>
#include <array>

namespace redoscope {

namespace {

constexpr std::size_t tieCombinations = 4;

/// A MOVE logs the rows of the new segment as a load does, and nothing ties them to the rows that they replace.
void addBreaksAtCopies(const KnownTable& table, Planning& planning, std::vector<TableSurvey::Break>& breaks) {
    const ChangeTable& changes = planning.index.changes();
    const bool isMoved = std::ranges::any_of(
        table.events, [](const TableEvent& event) { return event.effect.kind == DdlEffect::Kind::Moved; });
    const auto segmentOf = [&](ChangeId id) {
        return planning.lineage.reader().read(id).rowId.value_or(RowId{}).dataObject;
    };
    const auto isEmptiedBetween = [&](ChangeId earlier, ChangeId later) {
        const TableEvent* event = table.logged->firstAfter(earlier, DdlEffect::Kind::Truncated);
        return event != nullptr && event->ddl < later;
    };
    ChangeId previous = ChangeId::None;
    for (const ChangeId id : table.changes()) {
        const ChangeId before = std::exchange(previous, id);
        if (!changes.flags(id).has(ChangeFlag::Loaded) || before == ChangeId::None ||
            (changes.flags(before).has(ChangeFlag::Loaded) && changes.transaction(before) == changes.transaction(id))) {
            continue;
        }
        const bool mayBeCopy =
            changes.flags(id).has(ChangeFlag::SegmentOnly) ||
            (isMoved && planning.index.transactions().flags(changes.transaction(id)).has(TransactionFlag::Ddl));
        if (mayBeCopy && !isEmptiedBetween(before, id) && (isMoved || segmentOf(before) != segmentOf(id))) {
            const Scn scn = effectiveScn(id, planning);
            breaks.push_back({scn, scn});
        }
    }
}

/// Decides for each row on which side of the point its steps lie, and which of them can be trusted.
class Cutter {
public:
    Cutter(const KnownTable& table, const TableSurvey& survey, const TransactionEnds& ends,
           const TableCut::Terms& terms, Planning& planning)
        : m_rows(survey.rows), m_steps(survey.rows.steps), m_ends(ends), m_terms(terms), m_scn(terms.scn),
          m_index(planning.index), m_changes(planning.index.changes()), m_losses(planning.timeline.losses()),
          m_epoch(table, terms.scn, planning),
          m_keepsRowIds(
              m_losses.isEmpty() && m_rows.looseChanges.empty() &&
              std::ranges::none_of(table.events, [](const TableEvent& event) { return event.effect.endsRowIds(); })) {
        for (const auto& [first, last] : survey.breaks) {
            m_floor = first <= m_scn ? std::max(m_floor, last) : m_floor;
            m_ceiling = last > m_scn ? std::min(m_ceiling, first) : m_ceiling;
        }
        placeLooseChanges();
        findHiddenWork(table.object.container, planning);
    }

    void cut(TableCut& into, ScriptProgress& progress) {
        for (std::uint32_t first = 0, end = 0; first < m_steps.size() && progress.keepGoing(); first = end) {
            while (end < m_steps.size() && m_steps[end].row == m_steps[first].row) {
                ++end;
            }
            const RowPlace life = lifeWithinEpoch(first, end);
            const bool isListed = life.first != life.end && mayExist(life) && isWanted(life) && list(life, into);
            // A row that comes or changes after the point can be the one that a later, loosely tied change is to.
            if (isListed || life.split < life.end) {
                ChangeId& oldest = m_oldestSeen[tiesOf(life).bits()];
                oldest = std::min(oldest, m_steps[life.end - 1].change);
            }
        }
    }

private:
    /// Compensations whose changes the logs lack give no value, and can put back just a piece of some other row.
    bool vouchesForRow(const RowPlace& steps) const {
        return std::ranges::any_of(m_steps.subspan(steps.first, steps.end - steps.first), [this](const RowStep& step) {
            return !m_changes.flags(step.change).has(ChangeFlag::Rollback) ||
                   m_changes.partner(step.change) != ChangeId::None;
        });
    }

    /// False if the row is left out as uncertain.
    bool list(const RowPlace& life, TableCut& into) const {
        const RowPlace trusted = trustedPartOf(life);
        const bool isCertain = vouchesForRow(trusted) && !mayBeSeenAlready(life);
        into.uncertain += isCertain ? 0 : 1;
        const bool isListed = isCertain || (m_terms.includeUncertain && existsAsSeen(life));
        if (isListed) {
            into.places.push_back(isCertain ? trusted : nearestRuns(life));
        }
        return isListed;
    }

    ChangeId changeAt(std::uint32_t place) const { return m_steps[place].change; }
    Scn scnAt(std::uint32_t place) const { return m_changes.scn(changeAt(place)); }
    Flags<RowTie> tiesOf(const RowPlace& life) const { return m_rows.ties[m_steps[life.first].row]; }

    void placeLooseChanges() {
        for (const auto& [id, ties] : m_rows.looseChanges) {
            // A load without logging adds rows, and changes none.
            if (!m_epoch.contains(id) || m_changes.fault(id) == NotDecoded::Unlogged) {
                continue;
            }
            if (m_ends.of(id) <= m_scn) {
                m_lastLooseBefore[ties.bits()] = id;
            } else {
                m_firstLooseAfter[ties.bits()] = std::min(m_firstLooseAfter[ties.bits()], id);
            }
        }
    }

    /// A transaction that is open at the point can have made changes that the logs lack. What later changes find then
    /// includes its work, which was not committed yet.
    void findHiddenWork(ContainerId container, const Planning& planning) {
        for (const TransactionId id : m_ends.partlySeen()) {
            const TransactionEntry unit = planning.units.entryOf(planning.units.leaderOf(id));
            const bool lacksEarlierWork =
                !unit.flags.has(TransactionFlag::BeginSeen) ||
                (unit.firstScn <= m_scn && (m_losses.isEmpty() || m_losses.isBetween(unit.firstScn, m_scn)));
            const Scn end = unit.outcome == Outcome::Open ? infiniteScn : unit.lastScn;
            if (lacksEarlierWork && end > m_scn && unit.container == container) {
                m_hiding.insert(id);
                m_hiddenFrom = unit.outcome != Outcome::RolledBack ? std::min(m_hiddenFrom, end) : m_hiddenFrom;
            }
        }
    }

    /// Row locks keep the transactions on one row apart, so all steps before one that has ended lie before the point
    /// too.
    RowPlace lifeWithinEpoch(std::uint32_t first, std::uint32_t end) const {
        while (first < end && changeAt(first) < m_epoch.first) {
            ++first;
        }
        while (first < end && changeAt(end - 1) >= m_epoch.end) {
            --end;
        }
        std::uint32_t split = end;
        while (split > first && m_ends.of(changeAt(split - 1)) > m_scn) {
            --split;
        }
        return {first, split, end};
    }

    /// The last step before the point that took effect; None if there is none.
    ChangeId lastEffectBefore(const RowPlace& life) const {
        for (std::uint32_t place = life.split; place-- > life.first;) {
            if (hasEffect(changeAt(place), m_index)) {
                return changeAt(place);
            }
        }
        return ChangeId::None;
    }

    /// Whether the logs do not tell if its transaction had committed by the point.
    bool hasUnknownOutcome(ChangeId id) const {
        const TransactionId transaction = m_changes.transaction(id);
        if (m_index.transactions().outcome(transaction) != Outcome::Unknown) {
            return m_losses.isEmpty() && m_index.transactions().flags(transaction).has(TransactionFlag::LostRedo);
        }
        return true;
    }

    bool mayExist(const RowPlace& life) const {
        const ChangeId last = lastEffectBefore(life);
        return existsAsSeen(life) || (last != ChangeId::None && hasUnknownOutcome(last));
    }

    bool existsAsSeen(const RowPlace& life) const {
        const ChangeId first = changeAt(life.first);
        // An INSERT that is not decoded can be just a piece of a row that is listed by its head.
        const bool mayBeNoRow = m_changes.operation(first) == Operation::Unsupported ||
                                (m_changes.operation(first) == Operation::Insert &&
                                 m_changes.fault(first) != NotDecoded::No && m_index.has(Capability::StoredValues));
        if (mayBeNoRow && !tiesOf(life).has(RowTie::RowId)) {
            return false;
        }
        if (const ChangeId last = lastEffectBefore(life); last != ChangeId::None) {
            return m_changes.operation(last) != Operation::Delete;
        }
        // A compensation without its change takes back an INSERT that the logs lack.
        const auto removesUnseenRow = [this](const RowStep& step) {
            return m_changes.operation(step.change) == Operation::Delete &&
                   m_changes.flags(step.change).has(ChangeFlag::Rollback) &&
                   m_changes.partner(step.change) == ChangeId::None;
        };
        return (m_changes.operation(first) != Operation::Insert || m_changes.flags(first).has(ChangeFlag::Rollback)) &&
               std::ranges::none_of(m_steps.subspan(life.first, life.end - life.first), removesUnseenRow);
    }

    bool isWanted(const RowPlace& life) const {
        return m_terms.changes == nullptr ||
               std::ranges::any_of(m_steps.subspan(life.first, life.end - life.first),
                                   [this](const RowStep& step) { return m_terms.changes->contains(step.change); });
    }

    /// Whether neither ROWID nor key shows that two changes are to different rows.
    bool mayBeOneRow(Flags<RowTie> left, std::size_t right, ChangeId earlier, ChangeId later) const {
        const Flags<RowTie> both(static_cast<Flags<RowTie>::Bits>(left.bits() & right));
        return !both.has(RowTie::Key) && (!both.has(RowTie::RowId) || m_rows.hasMovedBetween(earlier, later));
    }

    /// Whether a row that was there before its first step can be one that is listed already, or that came later.
    bool mayBeSeenAlready(const RowPlace& life) const {
        const ChangeId first = changeAt(life.first);
        for (std::size_t ties = 0; ties < tieCombinations && m_changes.operation(first) != Operation::Insert; ++ties) {
            if (m_oldestSeen[ties] != ChangeId::None && mayBeOneRow(tiesOf(life), ties, m_oldestSeen[ties], first)) {
                return true;
            }
        }
        return false;
    }

    bool reachesPoint(const RowPlace& life) const {
        const ChangeId id = changeAt(life.split - 1);
        const ChangeId last = lastEffectBefore(life);
        // A row whose ROWID another one takes was deleted unseen, as in an export of only some operations.
        const bool vanishes = m_keepsRowIds && life.split == life.end && m_rows.losesRowId[m_steps[life.first].row];
        // If nothing tells its row, any other change can have been to it, and a DELETE among them.
        const bool isBlind = tiesOf(life).bits() == 0 && m_rows.ties.size() > 1 &&
                             m_changes.operation(changeAt(life.first)) != Operation::Insert;
        if (vanishes || isBlind || m_changes.scn(id) < m_floor || m_losses.isBetween(m_changes.scn(id), m_scn) ||
            (last != ChangeId::None && hasUnknownOutcome(last) && last == id)) {
            return false;
        }
        for (std::size_t ties = 0; ties < tieCombinations; ++ties) {
            if (m_lastLooseBefore[ties] > id && mayBeOneRow(tiesOf(life), ties, id, m_lastLooseBefore[ties])) {
                return false;
            }
        }
        return true;
    }

    bool followsPoint(const RowPlace& life, bool isAnchored) const {
        const ChangeId id = changeAt(life.split);
        const Scn scn = m_changes.scn(id);
        if (scn >= m_ceiling || m_losses.isBetween(m_scn, std::max(scn, m_scn)) ||
            (!isAnchored && (scn >= m_hiddenFrom || m_hiding.contains(m_changes.transaction(id))))) {
            return false;
        }
        for (std::size_t ties = 0; ties < tieCombinations; ++ties) {
            if (m_firstLooseAfter[ties] < id && mayBeOneRow(tiesOf(life), ties, m_firstLooseAfter[ties], id)) {
                return false;
            }
        }
        return true;
    }

    /// The steps on each side that nothing separates from the one nearest to the point.
    RowPlace nearestRuns(const RowPlace& life) const {
        RowPlace runs{life.split, life.split, life.split};
        while (runs.first > life.first && m_steps[runs.first - 1].losses == m_steps[life.split - 1].losses &&
               (runs.first == life.split || scnAt(runs.first - 1) >= m_floor)) {
            --runs.first;
        }
        while (runs.end < life.end && m_steps[runs.end].losses == m_steps[life.split].losses &&
               (runs.end == life.split || scnAt(runs.end) < m_ceiling)) {
            ++runs.end;
        }
        return runs;
    }

    RowPlace trustedPartOf(const RowPlace& life) const {
        RowPlace runs = nearestRuns(life);
        const bool isAnchored = life.split > life.first && reachesPoint(life);
        if (life.split < life.end && !followsPoint(life, isAnchored)) {
            runs.end = life.split;
        }
        runs.first = isAnchored ? runs.first : life.split;
        return existsAsSeen(life) || runs.end > life.split ? runs : RowPlace{};
    }

    const TableRows& m_rows;
    std::span<const RowStep> m_steps;
    const TransactionEnds& m_ends;
    const TableCut::Terms& m_terms;
    Scn m_scn;
    const Index& m_index;
    const ChangeTable& m_changes;
    const RedoLosses& m_losses;
    Epoch m_epoch;
    /// Nothing in the logs explains why a row should lose its ROWID without a DELETE.
    bool m_keepsRowIds;
    /// Breaks separate the point from the steps before the first of these, and from those at the second or later.
    Scn m_floor{};
    Scn m_ceiling = infiniteScn;
    /// These have an entry for each combination of RowTie.
    std::array<ChangeId, tieCombinations> m_lastLooseBefore{};
    std::array<ChangeId, tieCombinations> m_firstLooseAfter{ChangeId::None, ChangeId::None, ChangeId::None,
                                                            ChangeId::None};
    std::array<ChangeId, tieCombinations> m_oldestSeen = m_firstLooseAfter;
    /// The transactions that findHiddenWork() has found, and the first of their commits.
    std::set<TransactionId> m_hiding;
    Scn m_hiddenFrom = infiniteScn;
};

} // namespace

TransactionEnds::TransactionEnds(const Planning& planning) : m_changes(planning.index.changes()) {
    const bool hasBegins = showsBegins(planning);
    m_ends.resize(planning.index.transactions().size(), infiniteScn);
    for (std::uint32_t number = 0; number < m_ends.size(); ++number) {
        const TransactionId id{number};
        if (!planning.units.isSettled(id)) {
            continue;
        }
        const TransactionEntry unit = planning.units.entryOf(planning.units.leaderOf(id));
        if (unit.outcome == Outcome::Unknown) {
            // It ended in a gap, and so not before that gap.
            m_ends[number] = planning.timeline.losses().firstGapAfter(unit.lastScn).value_or(unit.lastScn);
        } else if (unit.outcome != Outcome::Open) {
            m_ends[number] = unit.lastScn;
        }
        if (unit.flags.has(TransactionFlag::LostRedo) || (hasBegins && !unit.flags.has(TransactionFlag::BeginSeen))) {
            m_partlySeen.push_back(id);
        }
    }
}

TableSurvey::TableSurvey(const KnownTable& table, Planning& planning)
    : rows(planning.timeline.rowsOf(*table.logged)), doubts(changesInDoubt(planning, *table.logged)) {
    const ChangeTable& changes = planning.index.changes();
    ChangeId firstNewSegment = ChangeId::None;
    for (const auto& [ddl, effect] : table.events) {
        // An export has a renamed column as two, so that the old one would keep a value that is out of date.
        // Without a dictionary, nothing tells which numbers the columns have on the other side of a DROP COLUMN.
        if (effect.kind == DdlEffect::Kind::PartitionReplaced ||
            (effect.kind == DdlEffect::Kind::ColumnDropped && table.versions.empty()) ||
            (effect.kind == DdlEffect::Kind::ColumnRenamed && table.isOfExport)) {
            breaks.push_back({effectiveScn(ddl, planning), effectiveScn(ddl, planning)});
        }
        firstNewSegment = effect.endsRowIds() ? std::min(firstNewSegment, ddl) : firstNewSegment;
    }
    // A new segment that no DDL explains can come from a TRUNCATE.
    for (const ChangeId id : rows.newSegments) {
        if (id < firstNewSegment) {
            const ChangeId previous = *std::prev(std::ranges::lower_bound(table.changes(), id));
            breaks.push_back({Scn{toNumber(effectiveScn(previous, planning)) + 1}, changes.scn(id)});
        }
    }
    addBreaksAtCopies(table, planning, breaks);
    std::ranges::copy_if(table.changes(), std::back_inserter(undecoded), [&](ChangeId id) {
        return changes.fault(id) != NotDecoded::No && hasEffect(id, planning.index);
    });
}

Epoch::Epoch(const KnownTable& table, Scn scn, const Planning& planning) {
    using Kind = DdlEffect::Kind;
    for (const auto& [ddl, effect] : table.events) {
        const Scn effective = effectiveScn(ddl, planning);
        const bool empties = table.endsAt(effect) || effect.kind == Kind::Truncated;
        if (effective > scn) {
            end = empties ? std::min(end, ddl) : end;
            nextMove = effect.kind == Kind::Moved ? std::min(nextMove, ddl) : nextMove;
        } else if (empties) {
            first = ddl;
            emptyAt = effective;
            emptiedBy = ddl;
        } else if (effect.kind == Kind::Created) {
            // CREATE TABLE AS SELECT logs its rows before its text.
            const TransactionEntry unit = planning.units.entryOf(planning.units.unitOf(ddl));
            emptyAt = unit.flags.has(TransactionFlag::BeginSeen) ? std::optional(unit.firstScn) : emptyAt;
            emptiedBy = ddl;
        } else if (effect.kind == Kind::Moved) {
            lastMove = ddl;
        }
    }
}

TableCut::TableCut(const KnownTable& table, const TableSurvey& survey, const TransactionEnds& ends, const Terms& terms,
                   Planning& planning) {
    Cutter(table, survey, ends, terms, planning).cut(*this, planning.progress);
}

} // namespace redoscope
