// Which of the open transactions a vector without a readable XID can belong to.

#include "core/mining/TransactionSlots.h"

#include <algorithm>

namespace redoscope {

void TransactionSlots::noteFault(std::uint16_t thread, const FaultEvent& fault) {
    switch (fault.owner.kind) {
    case FaultOwner::Kind::AnyInContainer:
        m_latestFault[fault.container] = ++m_faults;
        break;
    case FaultOwner::Kind::UndoWriter:
        m_undoContainers.learn(fault.owner.undoContainer, fault.container);
        markUndoWriter(fault.owner, fault.container);
        break;
    case FaultOwner::Kind::DirectWriter:
        markDirectWriter(thread, fault.container, DataObjectId{toNumber(fault.object)});
        break;
    case FaultOwner::Kind::Nobody:
        break;
    }
}

void TransactionSlots::markUndoWriter(const FaultOwner& owner, ContainerId container) {
    UndoSegment& segment = m_segments[{owner.undoContainer, owner.undoSegment}];
    segment.hadFault = true;
    const auto isWriter = [&](const OpenTransaction* transaction) {
        return transaction->isOpen() &&
               (owner.slot ? transaction->key.xid.slot == *owner.slot
                           : owner.undoBlock != Dba{} && transaction->undoBlock == owner.undoBlock);
    };
    const bool isKnown = owner.slot || std::ranges::any_of(segment.slots, isWriter);
    for (OpenTransaction* transaction : segment.slots) {
        if (isKnown ? isWriter(transaction) : transaction->isOpen()) {
            markUndecoded(*transaction);
        }
        if (owner.slot && isWriter(transaction)) {
            transaction->undoBlock = owner.undoBlock;
            if (container != owner.undoContainer) {
                noteData(*transaction, container);
            }
        }
    }
}

// A transaction that does only conventional DML on other segments is spared, but only if another is the likelier
// writer.
void TransactionSlots::markDirectWriter(std::uint16_t thread, ContainerId container, DataObjectId segment) {
    m_directlyWritten.insert(container);
    std::vector<OpenTransaction*> others;
    bool hasLikelyWriter = false;
    for (auto& [slot, transaction] : m_slots) {
        if (!transaction.isOpen() || transaction.thread != thread || !mayWorkIn(transaction, container)) {
            continue;
        }
        if (transaction.members.empty() || transaction.directWriteSigns.pointTo(segment)) {
            markUndecoded(transaction);
            // Recursive transactions allocate the space for any writer.
            const auto flags = m_index->transactions().flags(transaction.id);
            hasLikelyWriter =
                hasLikelyWriter || !flags.has(TransactionFlag::Recursive) || flags.has(TransactionFlag::Ddl);
        } else {
            others.push_back(&transaction);
        }
    }
    for (OpenTransaction* transaction : others) {
        // Before 10g the header has no segment.
        if (hasLikelyWriter && segment != DataObjectId{}) {
            transaction->directWriteSigns.noteWriteOfAnother(segment);
        } else {
            markUndecoded(*transaction);
        }
    }
}

void TransactionSlots::markUndecoded(const OpenTransaction& transaction) {
    m_index->transactions().addFlags(transaction.id, {TransactionFlag::HasUndecoded});
}

bool TransactionSlots::mayWorkIn(const OpenTransaction& transaction, ContainerId container) const {
    const bool isUnplaced = transaction.entry.container == rootContainer && !transaction.hasData;
    return transaction.entry.container == container || (isUnplaced && m_undoContainers.mayShare(container));
}

bool TransactionSlots::mayOwnFault(const OpenTransaction& transaction) {
    const auto followedBegin = [&](const auto& fault) {
        return fault.second > transaction.faultsAtBegin &&
               (fault.first == transaction.key.container || mayWorkIn(transaction, fault.first));
    };
    const bool usesLobs = !transaction.locators.empty() || !transaction.lobWork.empty();
    if (std::ranges::any_of(m_latestFault, followedBegin) ||
        transaction.directWriteSigns.pointToWriteOfAnother(usesLobs)) {
        return true;
    }
    // One that began before the logs may have been open unseen.
    return !m_index->transactions().flags(transaction.id).has(TransactionFlag::BeginSeen) &&
           (m_segments[{transaction.key.container, transaction.key.xid.segment}].hadFault ||
            std::ranges::any_of(m_directlyWritten,
                                [&](ContainerId container) { return mayWorkIn(transaction, container); }));
}

} // namespace redoscope
