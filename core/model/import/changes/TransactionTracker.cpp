#include "core/model/import/changes/TransactionTracker.h"

#include <algorithm>
#include <tuple>

namespace redoscope {
namespace {

void noteBounds(StatedBounds& bounds, const ViewRow& row) {
    if (row.startScn && row.startScn != inexactScn) {
        bounds.startScn = std::min(*row.startScn, bounds.startScn.value_or(*row.startScn));
    }
    if (row.startTime) {
        bounds.startTime = std::min(*row.startTime, bounds.startTime.value_or(*row.startTime));
    }
    // A COMMIT row has these even where no other row does.
    if (row.kind != RowKind::Commit) {
        bounds.commitScn = row.commitScn && row.commitScn != inexactScn ? row.commitScn : bounds.commitScn;
        bounds.commitTime = row.commitTime ? row.commitTime : bounds.commitTime;
    }
}

} // namespace

TransactionId TransactionTracker::find(const ViewRow& row) const {
    const auto found = m_ids.find({row.container, row.xid.value_or(Xid{})});
    return found != m_ids.end() && (row.xid || !m_shape.hasXids) ? found->second : TransactionId::None;
}

TransactionId TransactionTracker::touch(const ViewRow& row, RecordPosition position) {
    if (m_shape.hasXids && !row.xid) {
        return TransactionId::None;
    }
    const RedoTime time = row.time.value_or(RedoTime{});
    TransactionId id = find(row);
    if (id == TransactionId::None || (row.kind == RowKind::Start && m_states[toNumber(id)].endedAs)) {
        id = static_cast<TransactionId>(m_states.size());
        const Xid xid = row.xid.value_or(Xid{});
        const ContainerId container = row.container;
        m_ids[{container, xid}] = id;
        m_ids[{container, {xid.segment, xid.slot, Xid::unknownSequence}}] = id;
        m_open.insert(id);
        m_states.push_back({TransactionWork(id, m_result, m_shape)});
        m_result.transactions.push_back(
            {{.xid = xid, .container = container, .firstScn = row.scn, .firstTime = time, .firstRecord = position}});
    }
    State& state = m_states[toNumber(id)];
    TransactionEntry& entry = m_result.transactions[toNumber(id)].entry;
    state.mayHaveEnded = false;
    if (!state.endedAs) {
        entry.lastScn = row.scn;
        entry.lastTime = time;
        entry.lastRecord = position;
    }
    if (m_shape.hasXids) {
        noteBounds(m_result.transactions[toNumber(id)].exported, row);
        // Among true SCNs, a rounded one would leave the first row's to pass for the begin.
        if (row.kind == RowKind::Start || (row.startScn && (row.startScn != inexactScn || !m_result.hasScns))) {
            entry.flags.set(TransactionFlag::BeginSeen);
        }
        entry.parent = entry.parent == Xid{} ? row.parent : entry.parent;
        state.commitScn = row.commitScn ? row.commitScn : state.commitScn;
        state.commitTime = row.commitTime ? row.commitTime : state.commitTime;
        entry.session = entry.session == SessionId::None ? row.session : entry.session;
    }
    return id;
}

void TransactionTracker::end(TransactionId id, Outcome outcome) {
    if (id != TransactionId::None && !m_states[toNumber(id)].endedAs) {
        m_states[toNumber(id)].endedAs = m_ended++;
        m_result.transactions[toNumber(id)].entry.outcome = outcome;
        workOf(id).finish(m_log);
        m_open.erase(id);
    }
}

void TransactionTracker::noteGap() {
    for (const TransactionId id : m_open) {
        m_result.transactions[toNumber(id)].entry.flags.set(TransactionFlag::LostRedo);
        m_states[toNumber(id)].mayHaveEnded = true;
    }
}

void TransactionTracker::doubtRowInAllOpen(const ImportedChange& change, std::uint32_t line) {
    for (const TransactionId id : m_open) {
        workOf(id).doubtRowOf(change, line);
    }
}

void TransactionTracker::settle(TransactionId id, bool endsAreKnown) {
    State& state = m_states[toNumber(id)];
    ImportedTransaction& transaction = m_result.transactions[toNumber(id)];
    TransactionEntry& entry = transaction.entry;
    if (m_result.hasScns) {
        entry.firstScn = std::min(entry.firstScn, transaction.exported.startScn.value_or(entry.firstScn));
    }
    entry.firstTime = std::min(entry.firstTime, transaction.exported.startTime.value_or(entry.firstTime));
    if (!state.endedAs && state.commitScn) {
        entry.lastScn = m_result.hasScns ? std::max(entry.lastScn, *state.commitScn) : entry.lastScn;
        entry.lastTime = state.commitTime.value_or(entry.lastTime);
        end(id, Outcome::Committed);
    } else if (!state.endedAs) {
        // Oracle gives a slot to another transaction only when the one before has ended.
        const bool lostSlot = !m_result.dameng &&
                              m_ids[{entry.container, {entry.xid.segment, entry.xid.slot, Xid::unknownSequence}}] != id;
        entry.outcome = endsAreKnown && !state.mayHaveEnded && !lostSlot ? Outcome::Open : Outcome::Unknown;
    }
    // The servers of a parallel statement cannot commit what their coordinator rolls back.
    if (const auto parent = m_ids.find({entry.container, entry.parent});
        entry.parent != Xid{} && parent != m_ids.end() && entry.outcome == Outcome::Committed &&
        m_result.transactions[toNumber(parent->second)].entry.outcome == Outcome::RolledBack) {
        entry.outcome = Outcome::Unknown;
    }
    state.work.finish(m_log);
    for (const ChangeId member : transaction.members) {
        const ImportedChange& change = m_result[member];
        const Operation operation = change.entry.operation;
        if (operation == Operation::Ddl && m_shape.hasXids) {
            entry.flags.set(TransactionFlag::Ddl);
        }
        if (!change.fault.empty() && !change.entry.isRollback() && !change.entry.isUndone()) {
            entry.flags.set(TransactionFlag::HasUndecoded);
        }
        if (!change.entry.isRollback() && operation != Operation::Ddl && operation != Operation::Lock) {
            ++entry.changes;
            entry.undone += change.entry.isUndone() ? 1 : 0;
        }
    }
}

bool TransactionTracker::finish(bool rowsAreLost) {
    const bool endsAreKnown = m_ended > 0 && !rowsAreLost;
    for (std::uint32_t place = 0; place < m_states.size(); ++place) {
        settle(TransactionId{place}, endsAreKnown);
        m_result.settled.push_back(TransactionId{place});
    }
    std::ranges::stable_sort(m_result.settled, {}, [&](TransactionId id) {
        const auto endedAs = m_states[toNumber(id)].endedAs;
        return std::tuple(!endedAs, m_result.transactions[toNumber(id)].entry.lastScn, endedAs);
    });
    return m_ended > 0;
}

} // namespace redoscope
