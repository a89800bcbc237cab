#include "core/mining/TransactionSlots.h"

#include "core/mining/Settlement.h"

#include <algorithm>

namespace redoscope {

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

OpenTransaction* TransactionSlots::touchIfCurrent(const OrderedRecord& record, ContainerId container,
                                                  std::optional<Xid> xid) {
    if (!xid) {
        return nullptr;
    }
    OpenTransaction& holder = slotOf(container, *xid);
    const std::uint32_t held = holder.key.xid.sequence;
    const bool superseded = holder.isOpen() && held != Xid::unknownSequence && held > xid->sequence;
    if (superseded) {
        return nullptr;
    }
    // Such a vector does not show that the transaction is still open.
    const auto lastSign =
        holder.isOpen() && held == xid->sequence ? holder.lastSign : OpenTransaction::LastSign{record.thread};
    touch(record, {container, *xid}).lastSign = lastSign;
    return &holder;
}

const OpenTransaction* TransactionSlots::find(ContainerId container, std::optional<Xid> xid) {
    const OpenTransaction* holder = xid ? &slotOf(container, *xid) : nullptr;
    return holder != nullptr && holder->isOpen() && holder->key.xid == xid ? holder : nullptr;
}

OpenTransaction& TransactionSlots::begin(const OrderedRecord& record, const TransactionKey& key) {
    if (OpenTransaction& holder = slotOf(key.container, key.xid); holder.isOpen() && holder.key.xid != key.xid) {
        end(holder, Outcome::Unknown);
    }
    OpenTransaction& transaction = touch(record, key);
    // One that began before the logs keeps counts of 0: anything lost so far may have been its own.
    if (!m_index->transactions().flags(transaction.id).has(TransactionFlag::BeginSeen)) {
        m_index->transactions().addFlags(transaction.id, {TransactionFlag::BeginSeen});
        transaction.lossesAtBegin = m_losses[transaction.thread];
        transaction.faultsAtBegin = m_faults[key.container];
    }
    return transaction;
}

void TransactionSlots::end(OpenTransaction& transaction, Outcome outcome) {
    m_index->transactions().addFlags(
        transaction.id,
        Flags<TransactionFlag>()
            .set(TransactionFlag::LostRedo, m_losses[transaction.thread] != transaction.lossesAtBegin)
            .set(TransactionFlag::HasUndecoded, m_faults[transaction.key.container] != transaction.faultsAtBegin));
    settle(transaction, outcome, *m_index, m_problems);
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

void TransactionSlots::noteLoss(std::uint16_t thread, Loss loss) {
    ++m_losses[thread];
    m_latestHole[thread] = {++m_holes, loss};
}

std::vector<RecordPosition> TransactionSlots::firstRecordsOfOpenWork() const {
    std::vector<RecordPosition> records;
    for (const auto& [slot, transaction] : m_slots) {
        if (!transaction.members.empty()) {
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
        if (transaction.lobRow) {
            renumber(*transaction.lobRow);
        }
    }
}

OpenTransaction& TransactionSlots::slotOf(ContainerId container, Xid xid) {
    return m_slots[std::uint64_t{toNumber(container)} << 32 | std::uint64_t{xid.segment} << 16 | xid.slot];
}

} // namespace redoscope
