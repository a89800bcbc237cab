#include "core/logminer/views/RowScan.h"

#include <algorithm>
#include <tuple>

namespace redoscope::logminer {

RowScan::RowScan(MiningSession& session, ScanBounds bounds)
    : m_session(session), m_changeTable(session.index().changes()), m_transactionTable(session.index().transactions()),
      m_selection{.range = session.request().range,
                  .filter = session.request().filter,
                  .committedOnly = session.has(MiningOption::CommittedDataOnly),
                  .includeLocks = true},
      m_transactions(std::move(bounds.transactions)), m_changes{0, m_changeTable.size()},
      m_starts{0, m_transactionTable.size()}, m_ends{0, m_transactionTable.settledCount()} {
    RedoRange& range = m_selection.range;
    Scn lastCommit = range.lastScn;
    if (m_transactions) {
        Scn first = infiniteScn;
        Scn last{};
        for (const TransactionId id : *m_transactions) {
            first = std::min(first, m_transactionTable[id].firstScn);
            last = std::max(last, m_transactionTable.isSettled(id) ? m_transactionTable[id].lastScn : infiniteScn);
        }
        range.firstScn = std::max(range.firstScn, first);
        lastCommit = std::min(lastCommit, last);
    }
    range.firstScn = std::max(range.firstScn, bounds.firstScn);
    range.lastScn = std::min(lastCommit, bounds.lastScn);
    if (range.firstScn != Scn{} || range.lastScn != infiniteScn) {
        seek(lastCommit);
    }
    loadStart();
    loadEnd();
}

void RowScan::seek(Scn lastCommit) {
    const MiningSession::Directories& directories = m_session.directories();
    const Scn first = m_selection.range.firstScn;
    const Scn last = m_selection.range.lastScn;
    m_changes = {directories.changes.begin(first), directories.changes.end(last)};
    m_starts = {directories.starts.begin(first), directories.starts.end(last)};
    m_ends = {directories.ends.begin(first), directories.ends.end(m_selection.committedOnly ? lastCommit : last)};
}

bool RowScan::ascends(MiningSession& session) {
    if (session.has(MiningOption::CommittedDataOnly) || !session.index().has(Capability::EveryChange) ||
        session.index().progress().state == IndexState::Building) {
        return false;
    }
    const auto& [changes, starts, ends] = session.directories();
    return changes.ascends() && starts.ascends() && ends.ascends();
}

void RowScan::loadStart() {
    for (; m_starts.hasMore(); ++m_starts.next) {
        m_start = m_transactionTable[TransactionId{m_starts.next}];
        if (m_start.flags.has(TransactionFlag::BeginSeen) &&
            m_transactionTable.isSettled(TransactionId{m_starts.next})) {
            return;
        }
    }
}

void RowScan::loadEnd() {
    m_step = 0;
    m_sequence = 0;
    const RedoRange& range = m_session.request().range;
    for (; m_ends.hasMore(); ++m_ends.next) {
        m_session.countStep();
        const TransactionId id = m_transactionTable.settled(m_ends.next);
        m_end = m_transactionTable[id];
        // As in LogMiner, a commit beyond the bounds has not happened.
        const bool committed = m_end.outcome == Outcome::Committed && range.contains(m_end.lastScn, m_end.lastTime);
        if (m_selection.committedOnly ? committed && (!m_transactions || m_transactions->contains(id))
                                      : hasEnded(m_end)) {
            return;
        }
    }
}

std::optional<RowScan::Candidate> RowScan::inRedoOrder() {
    std::optional<Candidate> best;
    RecordPosition place;
    if (m_changes.hasMore()) {
        const ChangeEntry change = m_changeTable[ChangeId{m_changes.next}];
        best = {{{RowKind::Change, m_changes.next}}, change.scn, change.time, change.transaction};
        place = change.position;
    }
    // Within one SCN the place in the log decides; but no row comes before its START, or after its COMMIT.
    if (m_ends.hasMore()) {
        const std::uint32_t members = m_end.members.count;
        const bool drained = members == 0 || toNumber(m_transactionTable.member(m_end, members - 1)) < m_changes.next;
        if (!best || (drained && std::tie(m_end.lastScn, m_end.lastRecord) <= std::tie(best->scn, place))) {
            const TransactionId id = m_transactionTable.settled(m_ends.next);
            best = {{{RowKind::End, toNumber(id)}}, m_end.lastScn, m_end.lastTime, id};
            place = m_end.lastRecord;
        }
    }
    if (m_starts.hasMore()) {
        const TransactionId id{m_starts.next};
        const bool needed = best && best->transaction != TransactionId::None && best->transaction >= id &&
                            m_start.firstScn <= best->scn;
        if (!best || needed || std::tie(m_start.firstScn, m_start.firstRecord) < std::tie(best->scn, place)) {
            best = {{{RowKind::Start, m_starts.next}}, m_start.firstScn, m_start.firstTime, id};
        }
    }
    return best;
}

std::optional<RowScan::Candidate> RowScan::inCommitOrder() {
    if (!m_ends.hasMore()) {
        return std::nullopt;
    }
    const TransactionId id = m_transactionTable.settled(m_ends.next);
    if (m_step == 0 && m_end.flags.has(TransactionFlag::BeginSeen)) {
        return Candidate{{{RowKind::Start, toNumber(id)}, 1}, m_end.firstScn, m_end.firstTime, id};
    }
    m_sequence = std::max(m_sequence, 1U);
    for (m_step = std::max(m_step, 1U); m_step <= m_end.members.count; ++m_step) {
        const ChangeId change = m_transactionTable.member(m_end, m_step - 1);
        if (!m_changeTable.flags(change).hasAny({ChangeFlag::Folded, ChangeFlag::Rollback, ChangeFlag::Undone})) {
            return Candidate{{{RowKind::Change, toNumber(change)}, m_sequence + 1},
                             m_changeTable.scn(change),
                             m_changeTable.time(change),
                             id};
        }
    }
    return Candidate{{{RowKind::End, toNumber(id)}, m_sequence + 1}, m_end.lastScn, m_end.lastTime, id};
}

void RowScan::pass(const Candidate& candidate) {
    const RowKind kind = candidate.row.key.kind;
    if (kind == RowKind::End) {
        ++m_ends.next;
        loadEnd();
    } else if (m_selection.committedOnly) {
        ++m_step;
        ++m_sequence;
    } else if (kind == RowKind::Start) {
        ++m_starts.next;
        loadStart();
    } else {
        ++m_changes.next;
    }
}

bool RowScan::isWanted(const Candidate& candidate) {
    if (!m_selection.range.contains(candidate.scn, candidate.time) ||
        (m_transactions && !m_transactions->contains(candidate.transaction))) {
        return false;
    }
    if (candidate.row.key.kind == RowKind::Change) {
        return isSelected(ChangeId{candidate.row.key.id}, m_selection, m_session.reader());
    }
    if (m_selection.filter.isEmpty()) {
        return true;
    }
    Selection ofSession = m_selection; // What the WHERE clause has narrowed must not decide which rows exist.
    ofSession.range = m_session.request().range;
    return isSelected(candidate.transaction, ofSession, m_session.reader());
}

std::optional<ScannedRow> RowScan::next() {
    const std::vector<RedoBreak>& breaks = m_session.breaks();
    for (;;) {
        m_session.countStep();
        const bool between = !m_selection.committedOnly || m_step == 0;
        const std::optional<Candidate> candidate = m_selection.committedOnly ? inCommitOrder() : inRedoOrder();
        if (m_nextBreak < breaks.size() &&
            (!candidate ||
             (between && breaks[m_nextBreak].scn < (m_selection.committedOnly ? m_end.lastScn : candidate->scn)))) {
            const ScannedRow row{{RowKind::Break, m_nextBreak}};
            const RedoBreak& lost = breaks[m_nextBreak];
            ++m_nextBreak;
            if (!m_selection.range.contains(lost.scn, lost.time)) {
                continue;
            }
            if (lost.block && !m_session.has(MiningOption::SkipCorruption)) {
                throw QueryError(msg("{0} is damaged at block {1}; the option SKIP_CORRUPTION reads on past it",
                                     m_session.index().catalogue().log(lost.log).name(), *lost.block));
            }
            return row;
        }
        if (!candidate) {
            return std::nullopt;
        }
        pass(*candidate);
        if (isWanted(*candidate)) {
            return candidate->row;
        }
    }
}

} // namespace redoscope::logminer
