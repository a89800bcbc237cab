#include "core/model/mining/TransactionSlots.h"

#include "core/model/mining/RollbackMatcher.h"

#include <algorithm>
#include <utility>

namespace redoscope {
namespace {

std::uint64_t keyOfSlot(ContainerId container, Xid xid) {
    return std::uint64_t{toNumber(container)} << 32 | std::uint64_t{xid.segment} << 16 | xid.slot;
}

} // namespace

OpenTransaction& TransactionSlots::touch(const OrderedRecord& record, const TransactionKey& key) {
    OpenTransaction& transaction = slotOf(key.container, key.xid);
    TransactionTable& table = m_index->transactions();
    if (transaction.isOpen() && key.xid != transaction.key.xid && key.xid.sequence != Xid::unknownSequence) {
        if (transaction.key.xid.sequence == Xid::unknownSequence) { // So far only its rollback was seen.
            transaction.key = key;
            table.setXid(transaction.id, key.xid);
        } else { // It has given up its slot, so it has ended, but the record that says how was lost.
            end(transaction, Outcome::Unknown);
        }
    }

    TransactionEntry& entry = transaction.entry;
    if (!transaction.isOpen()) {
        transaction.id = table.add(key.container, key.xid);
        transaction.key = key;
        transaction.thread = record.thread;
        entry.container = key.container;
        entry.firstScn = record.scn;
        entry.firstTime = record.time;
        entry.firstRecord = record.position;
    }
    if (entry.lastRecord != record.position) {
        entry.lastScn = record.scn;
        entry.lastTime = record.time;
        entry.lastRecord = record.position;
        entry.redoBytes += record.size;
    }
    transaction.lastSign = {record.thread, m_holes};
    if (record.nearLoss) {
        // A missing log lies before the whole LWN, and so cannot hold what follows this record.
        transaction.lastSign.nearDamage = m_latestHole[record.thread].loss == Loss::Damage;
        table.addFlags(transaction.id, {TransactionFlag::LostRedo});
    }
    return transaction;
}

OpenTransaction& TransactionSlots::touchForStep(const OrderedRecord& record, const StepEvent& step) {
    const TransactionKey& key = step.transaction;
    m_undoContainers.learn(key.container, step.dataContainer);
    if (step.rollback) {
        // A rollback that is no later than the slot's last commit has sorted behind the end of its transaction.
        const OpenTransaction& slot = slotOf(key.container, key.xid);
        if (!slot.isOpen() && slot.predecessor.id != TransactionId::None && record.scn <= slot.predecessor.commitScn) {
            markUnmatchedRollback(slot.predecessor.id, record.position);
        }
    }
    const bool begins = !step.rollback && step.subject.flags.has(UndoFlag::FirstOfTransaction);
    OpenTransaction& transaction = begins ? begin(record, key) : touch(record, key);
    if (step.vectors.data != noVector) {
        noteData(transaction, step.dataContainer);
    }
    return transaction;
}

OpenTransaction& TransactionSlots::touchForData(const OrderedRecord& record, ContainerId container, Xid xid) {
    const ContainerId undo = undoContainerOf(container, xid);
    if (undo == container && m_undoContainers.mayShare(container)) {
        m_unplaced.insert(container);
    }
    OpenTransaction& transaction = touch(record, {undo, xid});
    noteData(transaction, container);
    return transaction;
}

OpenTransaction* TransactionSlots::touchIfCurrent(const OrderedRecord& record, ContainerId container,
                                                  std::optional<Xid> xid) {
    if (!xid) {
        return nullptr;
    }
    OpenTransaction& holder = slotOf(undoContainerOf(container, *xid), *xid);
    const std::uint32_t held = holder.key.xid.sequence;
    const bool superseded = holder.isOpen() && held != Xid::unknownSequence && held > xid->sequence;
    if (superseded) {
        return nullptr;
    }
    // Such a vector does not show that the transaction is still open.
    const auto lastSign =
        holder.isOpen() && held == xid->sequence ? holder.lastSign : OpenTransaction::LastSign{record.thread};
    touchForData(record, container, *xid).lastSign = lastSign;
    return &holder;
}

const OpenTransaction* TransactionSlots::find(ContainerId container, std::optional<Xid> xid) {
    const OpenTransaction* holder = xid ? &slotOf(undoContainerOf(container, *xid), *xid) : nullptr;
    return holder != nullptr && holder->holds(*xid) ? holder : nullptr;
}

OpenTransaction& TransactionSlots::begin(const OrderedRecord& record, const TransactionKey& key) {
    m_undoContainers.learn(key.container, key.container);
    if (OpenTransaction& holder = slotOf(key.container, key.xid); holder.isOpen() && holder.key.xid != key.xid) {
        // Rollbacks whose transaction has no end, though none can have been lost, have sorted before this begin.
        const bool cannotHaveEnded = holder.lastSign.holes == m_holes || holder.entry.lastScn >= record.scn;
        if (holder.key.xid.sequence == Xid::unknownSequence && cannotHaveEnded) {
            m_index->transactions().setXid(holder.id, key.xid);
            markUnmatchedRollback(holder.id, holder.entry.firstRecord);
        } else {
            end(holder, Outcome::Unknown);
        }
    }
    OpenTransaction& transaction = touch(record, key);
    // One that began before the logs keeps counts of 0: anything lost so far may have been its own.
    if (!m_index->transactions().flags(transaction.id).has(TransactionFlag::BeginSeen)) {
        m_index->transactions().addFlags(transaction.id, {TransactionFlag::BeginSeen});
        transaction.lossesAtBegin = m_losses[transaction.thread];
        transaction.faultsAtBegin = m_faults;
    }
    return transaction;
}

void TransactionSlots::end(OpenTransaction& transaction, Outcome outcome) {
    if (const auto unmatched = RollbackMatcher(*m_index, transaction).endWaiting()) {
        markUnmatchedRollback(transaction.id, *unmatched);
    }
    m_index->transactions().addFlags(
        transaction.id, Flags<TransactionFlag>()
                            .set(TransactionFlag::LostRedo, m_losses[transaction.thread] != transaction.lossesAtBegin)
                            .set(TransactionFlag::HasUndecoded, mayOwnFault(transaction)));
    if (transaction.indexBuild && transaction.directWriteSigns.ddl() != DdlKind::BuildsIndex) {
        markSpared(*transaction.indexBuild);
    }
    const OpenTransaction::Predecessor ended{transaction.id, transaction.entry.lastScn};
    settle(transaction, outcome, *m_index, m_problems);
    if (outcome == Outcome::Committed) {
        transaction.predecessor = ended;
    }
}

void TransactionSlots::endAll(Outcome outcome) {
    std::vector<OpenTransaction*> open;
    for (auto& [slot, transaction] : m_slots) {
        if (transaction.isOpen()) {
            open.push_back(&transaction);
        }
    }
    std::ranges::sort(open, {}, &OpenTransaction::id);
    for (OpenTransaction* transaction : open) {
        const OpenTransaction::LastSign sign = transaction->lastSign;
        const bool mayHaveEnded = sign.nearDamage || m_latestHole[sign.thread].number > sign.holes;
        end(*transaction, mayHaveEnded ? Outcome::Unknown : outcome);
    }
}

bool TransactionSlots::lacksNothing(const OpenTransaction& transaction) {
    const auto flags = m_index->transactions().flags(transaction.id);
    return flags.has(TransactionFlag::BeginSeen) && !flags.has(TransactionFlag::LostRedo) &&
           m_losses[transaction.thread] == transaction.lossesAtBegin;
}

void TransactionSlots::noteSession(OpenTransaction& transaction, ContainerId container) {
    if (transaction.key.container == rootContainer && !transaction.hasData && m_undoContainers.mayShare(container)) {
        setContainer(transaction, container);
    }
}

void TransactionSlots::noteLoss(std::uint16_t thread, Loss loss) {
    ++m_losses[thread];
    m_latestHole[thread] = {++m_holes, loss};
}

std::vector<RecordPosition> TransactionSlots::firstRecordsOfOpenWork() const {
    std::vector<RecordPosition> records;
    for (const auto& [slot, transaction] : m_slots) {
        if (!transaction.members.empty() || transaction.hasWaitingRollbacks()) {
            records.push_back(transaction.entry.firstRecord);
        }
    }
    return records;
}

void TransactionSlots::moveTo(Index& index, const LogRenumbering& logs) {
    m_index = &index;
    const auto renumber = [&](ChangePart& part) { logs.apply(part.position.log); };
    for (auto& [slot, transaction] : m_slots) {
        if (!transaction.isOpen()) {
            continue;
        }
        logs.apply(transaction.entry.firstRecord.log);
        logs.apply(transaction.entry.lastRecord.log);
        std::ranges::for_each(transaction.splitUndo, renumber);
        for (OpenChange& change : transaction.openChanges) {
            std::ranges::for_each(change.parts, renumber);
        }
        for (WaitingRollback& rollback : transaction.waitingRollbacks) {
            logs.apply(rollback.record.position.log);
        }
        if (transaction.unmatchedRollback) {
            logs.apply(transaction.unmatchedRollback->log);
        }
        if (transaction.lobRow) {
            renumber(*transaction.lobRow);
        }
    }
}

OpenTransaction& TransactionSlots::slotOf(ContainerId container, Xid xid) {
    const auto [found, isNew] = m_slots.try_emplace(keyOfSlot(container, xid));
    OpenTransaction& slot = found->second;
    if (isNew) {
        m_segments[{container, xid.segment}].slots.push_back(&slot);
    }
    if (container == rootContainer && !slot.isOpen()) {
        takeOverUnplaced(slot, xid);
    }
    return slot;
}

OpenTransaction* TransactionSlots::openIn(ContainerId container, Xid xid) {
    const auto found = m_slots.find(keyOfSlot(container, xid));
    return found != m_slots.end() && found->second.isOpen() ? &found->second : nullptr;
}

ContainerId TransactionSlots::undoContainerOf(ContainerId data, Xid xid) {
    if (const auto known = m_undoContainers.of(data)) {
        return *known;
    }
    const OpenTransaction* holder = openIn(rootContainer, xid);
    return holder != nullptr && holder->holds(xid) && mayWorkIn(*holder, data) ? rootContainer : data;
}

void TransactionSlots::takeOverUnplaced(OpenTransaction& rootSlot, Xid xid) {
    for (const ContainerId container : m_unplaced) {
        OpenTransaction* unplaced = m_undoContainers.mayShare(container) ? openIn(container, xid) : nullptr;
        const bool isRollback = xid.sequence == Xid::unknownSequence;
        if (unplaced != nullptr &&
            (isRollback ? m_undoContainers.of(container) == rootContainer : unplaced->holds(xid))) {
            rootSlot = std::exchange(*unplaced, {});
            rootSlot.key.container = rootContainer;
            return;
        }
    }
}

void TransactionSlots::noteData(OpenTransaction& transaction, ContainerId container) {
    const bool hadData = std::exchange(transaction.hasData, true);
    if (transaction.key.container != rootContainer || (hadData && transaction.entry.container != rootContainer)) {
        return;
    }
    setContainer(transaction, container);
    // The coordinator of a parallel statement may change nothing itself, and is found by its container.
    const Xid parent = transaction.entry.parent;
    if (OpenTransaction* coordinator = parent != Xid{} ? openIn(rootContainer, parent) : nullptr;
        coordinator != nullptr && coordinator->holds(parent) && !coordinator->hasData) {
        setContainer(*coordinator, container);
    }
}

void TransactionSlots::setContainer(OpenTransaction& transaction, ContainerId container) {
    transaction.entry.container = container;
    m_index->transactions().setContainer(transaction.id, container);
}

void TransactionSlots::markUnmatchedRollback(TransactionId id, RecordPosition position) {
    m_index->transactions().addFlags(id, {TransactionFlag::LostRedo});
    m_problems.addUnmatchedRollback(m_index->transactions()[id].xid, position);
}

} // namespace redoscope
