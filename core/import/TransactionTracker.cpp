#include "core/import/TransactionTracker.h"

#include <algorithm>
#include <span>
#include <utility>

namespace redoscope {
namespace {

/// A rollback goes newest first, so what it takes back is near the end, unless the export lacks it.
constexpr std::size_t searchedForUndone = 1000;

void noteBounds(ExportedBounds& bounds, const ViewRow& row) {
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
    return found != m_ids.end() && (row.xid || !m_hasXids) ? found->second : TransactionId::None;
}

TransactionId TransactionTracker::touch(const ViewRow& row, RecordPosition position) {
    if (m_hasXids && !row.xid) {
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
        m_states.emplace_back();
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
    if (m_hasXids) {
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
        closeLobRun(id);
        m_states[toNumber(id)].endedAs = m_ended++;
        m_states[toNumber(id)].live = {};
        m_result.transactions[toNumber(id)].entry.outcome = outcome;
    }
}

void TransactionTracker::noteGap() {
    for (std::size_t place = 0; place < m_states.size(); ++place) {
        if (!m_states[place].endedAs) {
            m_result.transactions[place].entry.flags.set(TransactionFlag::LostRedo);
            m_states[place].mayHaveEnded = true;
        }
    }
}

ChangeId TransactionTracker::append(ImportedChange change) {
    const auto id = static_cast<ChangeId>(m_result.changes.size());
    if (change.entry.transaction != TransactionId::None) {
        m_result.transactions[toNumber(change.entry.transaction)].members.push_back(id);
    }
    m_result.changes.push_back(std::move(change));
    return id;
}

ChangeId TransactionTracker::add(ImportedChange change) {
    const ChangeEntry entry = change.entry;
    const ChangeId id = append(std::move(change));
    if (entry.transaction != TransactionId::None) {
        State& state = m_states[toNumber(entry.transaction)];
        state.rollingBack = false;
        if (entry.operation != Operation::Ddl && entry.operation != Operation::Lock) {
            state.live.push_back(id);
        }
    }
    return id;
}

ChangeId TransactionTracker::findUndone(const ImportedChange& compensation) const {
    const ChangeEntry& entry = compensation.entry;
    if (entry.transaction == TransactionId::None) {
        return ChangeId::None;
    }
    const auto& live = m_states[toNumber(entry.transaction)].live;
    for (auto id = live.rbegin(); id != live.rend() && std::cmp_less(id - live.rbegin(), searchedForUndone); ++id) {
        const ImportedChange& change = m_result[*id];
        const bool sameRow = change.rowId && compensation.rowId ? change.rowId == compensation.rowId : true;
        if (sameRow && change.entry.object == entry.object && change.entry.operation == opposite(entry.operation)) {
            return *id;
        }
    }
    return ChangeId::None;
}

void TransactionTracker::addCompensation(ImportedChange change, ChangeId undone) {
    change.entry.flags.set(ChangeFlag::Rollback);
    change.entry.partner = undone;
    const ChangeEntry entry = change.entry;
    const ChangeId id = append(std::move(change));
    if (entry.transaction == TransactionId::None) {
        return;
    }
    State& state = m_states[toNumber(entry.transaction)];
    if (undone != ChangeId::None) {
        ImportedChange& partner = m_result[undone];
        partner.entry.flags.set(ChangeFlag::Undone);
        partner.entry.partner = id;
        partner.rowId = partner.rowId ? partner.rowId : m_result[id].rowId;
        // Work on LOBs that came after it has gone too, though no row says so.
        const auto first = std::ranges::lower_bound(state.live, undone);
        for (const ChangeId later : std::span(first, state.live.end())) {
            if (ImportedChange& work = m_result[later];
                m_hasXids && work.statement && !work.statement->lobColumn.empty()) {
                work.entry.flags.set(ChangeFlag::Undone);
            }
        }
        state.live.erase(
            std::remove_if(first, state.live.end(), [&](ChangeId other) { return m_result[other].entry.isUndone(); }),
            state.live.end());
    }
    ImportedTransaction& transaction = m_result.transactions[toNumber(entry.transaction)];
    if (!std::exchange(state.rollingBack, true)) {
        transaction.rollbacks.push_back(
            {entry.scn, entry.time, ChangeId::None, {static_cast<std::uint32_t>(transaction.members.size() - 1), 0}});
    }
    ++transaction.rollbacks.back().compensations.count;
    transaction.rollbacks.back().backTo = newest(entry.transaction);
}

ChangeId TransactionTracker::newest(TransactionId id) const {
    const bool none = id == TransactionId::None || m_states[toNumber(id)].live.empty();
    return none ? ChangeId::None : m_states[toNumber(id)].live.back();
}

void TransactionTracker::openLobRun(TransactionId id, Statement locator) {
    closeLobRun(id);
    m_states[toNumber(id)].lobHost = newest(id);
    lobRun(id) = LobRun{std::move(locator)};
}

void TransactionTracker::closeLobRun(TransactionId id) {
    if (id == TransactionId::None) {
        return;
    }
    State& state = m_states[toNumber(id)];
    if (const auto run = std::exchange(state.lobRun, std::nullopt)) {
        foldLobRun(*run, state.lobHost, m_result);
        // The calls are the last members, so no rollback has counted its place past them.
        for (auto* list : {&state.live, &m_result.transactions[toNumber(id)].members}) {
            while (!list->empty() && m_result[list->back()].entry.flags.has(ChangeFlag::Folded)) {
                list->pop_back();
            }
        }
    }
}

void TransactionTracker::settle(TransactionId id, bool endsAreKnown) {
    closeLobRun(id);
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
    if (!transaction.rollbacks.empty()) {
        transaction.rollbacks.back().full = entry.outcome == Outcome::RolledBack && state.rollingBack;
    }
    for (const ChangeId member : transaction.members) {
        const ImportedChange& change = m_result[member];
        const Operation operation = change.entry.operation;
        if (operation == Operation::Ddl && m_hasXids) {
            entry.flags.set(TransactionFlag::Ddl);
        }
        if (!change.fault.empty() && !change.entry.isRollback()) {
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
