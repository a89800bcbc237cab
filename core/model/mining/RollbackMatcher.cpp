#include "core/model/mining/RollbackMatcher.h"

#include <algorithm>
#include <utility>

namespace redoscope {

void RollbackMatcher::take(const OrderedRecord& record, const StepEvent& step, bool lacksNothing) {
    const auto place = find(record, step);
    const bool waits = m_transaction.hasWaitingRollbacks() || (!place && lacksNothing);
    // Encrypted undo never reaches the stack, so its rollback would wait in vain.
    if (waits && step.piece.fault != NotDecoded::Encrypted) {
        m_transaction.waitingRollbacks.push_back({record, step});
        m_transaction.waitingRollbacks.back().record.events = {};
    } else {
        apply(record, step, place);
    }
}

void RollbackMatcher::applyWaiting() {
    while (m_transaction.hasWaitingRollbacks()) {
        const auto& [record, step] = m_transaction.waitingRollbacks[m_transaction.firstWaiting];
        const auto place = find(record, step);
        if (!place) {
            return;
        }
        applyFirstWaiting(place);
    }
}

std::optional<RecordPosition> RollbackMatcher::endWaiting() {
    while (m_transaction.hasWaitingRollbacks()) {
        const auto& [record, step] = m_transaction.waitingRollbacks[m_transaction.firstWaiting];
        const auto place = find(record, step);
        if (!place) {
            noteUnmatched(record);
        }
        applyFirstWaiting(place);
    }
    return m_transaction.unmatchedRollback;
}

std::optional<std::size_t> RollbackMatcher::find(const OrderedRecord& record, const StepEvent& step) {
    const UndoIdentity rollback = UndoIdentity::of(step, record);
    const auto place = m_transaction.undoSteps.find(rollback);
    if (place && m_transaction.undoSteps.isInDoubt(rollback, *place)) {
        noteUnmatched(record);
    }
    return place;
}

void RollbackMatcher::noteUnmatched(const OrderedRecord& record) {
    m_transaction.unmatchedRollback = m_transaction.unmatchedRollback.value_or(record.position);
}

void RollbackMatcher::applyFirstWaiting(std::optional<std::size_t> place) {
    auto& [record, step] = m_transaction.waitingRollbacks[m_transaction.firstWaiting++];
    // Searches rely on the changes being in SCN order.
    if (const ChangeTable& changes = m_index.changes(); changes.size() > 0) {
        record.scn = std::max(record.scn, changes.scn(ChangeId{changes.size() - 1}));
    }
    apply(record, step, place);
    if (!m_transaction.hasWaitingRollbacks()) {
        m_transaction.waitingRollbacks.clear();
        m_transaction.firstWaiting = 0;
    }
}

void RollbackMatcher::apply(const OrderedRecord& record, const StepEvent& step, std::optional<std::size_t> place) {
    if (!std::exchange(m_transaction.rollingBack, true)) {
        m_transaction.lastInsert = {};
        m_transaction.rollbacks.push_back({.scn = record.scn,
                                           .time = record.time,
                                           .compensations = {static_cast<std::uint32_t>(m_transaction.members.size())},
                                           .lobMoment = m_index.lobs().now()});
    }
    RollbackRun& run = m_transaction.rollbacks.back();
    run.backTo = m_transaction.undoSteps.lastChangeAt(place.value_or(m_transaction.undoSteps.size()));
    if (place) {
        takeBack(record, step, *place);
    } else if (step.givesChange()) {
        const ChangePart part{.position = record.position, .vectors = step.vectors};
        m_grouper.addPiece(record, step, {&part, 1});
    }
    run.compensations.count = static_cast<std::uint32_t>(m_transaction.members.size()) - run.compensations.first;
}

void RollbackMatcher::takeBack(const OrderedRecord& record, const StepEvent& step, std::size_t place) {
    UndoStack& steps = m_transaction.undoSteps;
    const UndoStep undone = steps[place];
    steps.markApplied(place);
    for (std::uint32_t left = undone.rows; left > 0; --left) {
        compensate(record, step, ChangeId{toNumber(undone.lastChange) + 1 - left}, step.redoBytes / undone.rows);
    }
    for (std::uint32_t event = 0; event < undone.lobEvents; ++event) {
        m_index.lobs().markUndone(LobMoment{toNumber(undone.firstLobEvent) + event}, m_index.changes().size());
    }
    // Markers have no undo. Work on a LOB is taken back with the first step that followed its marker.
    for (auto& work = m_transaction.lastingLobWork; !work.empty() && work.back().undoDepth >= steps.size();
         work.pop_back()) {
        compensate(record, step, work.back().change, 0);
        m_index.lobs().markUndone(work.back().edit, m_index.changes().size());
    }
}

void RollbackMatcher::compensate(const OrderedRecord& record, const StepEvent& step, ChangeId change,
                                 std::uint32_t redoBytes) {
    ChangeTable& changes = m_index.changes();
    if (changes.flags(change).has(ChangeFlag::Undone)) { // This is a further piece of it.
        changes.addRedoBytes(changes.partner(change), redoBytes);
        return;
    }
    m_grouper.abandon(change);
    ChangeEntry entry = changes[change];
    entry.operation = opposite(entry.operation);
    entry.flags = Flags{ChangeFlag::Rollback}.set(ChangeFlag::InSystemTablespace, step.subject.inSystemTablespace);
    entry.fault = NotDecoded::No;
    entry.vectors = step.vectors;
    entry.redoBytes = redoBytes;
    entry.partner = change;
    changes.setPartner(change, m_grouper.add(record, entry, step.dataOpcode));
    changes.addFlag(change, ChangeFlag::Undone);
}

} // namespace redoscope
