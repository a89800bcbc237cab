// Which of the open transactions a vector without a readable XID can belong to.

#include "core/model/mining/TransactionSlots.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace redoscope {
namespace {

/// Whether an ending transaction may have made a direct write that was at first taken for another's.
bool mayHaveWrittenAfterAll(const OpenTransaction& transaction) {
    const DirectWriteSigns& signs = transaction.directWriteSigns;
    if (signs.writesOfOthers().empty()) {
        return false;
    }
    // Many can write to a LOB segment at once. A LOB that lies in its row is never written directly.
    const std::set<LobId> located(transaction.locators.begin(), transaction.locators.end());
    const auto mayBeOutOfRow = [&](const LobWork& work) { return !located.contains(work.lob); };
    return transaction.members.empty() || signs.managesSegments() || signs.hasLobOutOfRow() ||
           std::ranges::any_of(transaction.lobWork, mayBeOutOfRow) ||
           std::ranges::any_of(signs.writesOfOthers(), [&](DataObjectId segment) { return signs.hasChanged(segment); });
}

} // namespace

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

// Any open transaction can go on to load a table, so one is spared only on evidence that the segment is another's, or
// holds no rows.
void TransactionSlots::markDirectWriter(std::uint16_t thread, ContainerId container, DataObjectId segment) {
    m_directlyWritten.insert(container);
    std::vector<OpenTransaction*> open;
    for (auto& [slot, transaction] : m_slots) {
        if (transaction.isOpen() && transaction.thread == thread && mayWorkIn(transaction, container)) {
            open.push_back(&transaction);
        }
    }
    std::ranges::sort(open, {}, &OpenTransaction::id);
    const bool isIndex = m_indexSegments.contains({container, segment});
    const auto hasChanged = [&](const OpenTransaction* transaction) {
        return !isIndex && transaction->directWriteSigns.hasChanged(segment);
    };
    // A load locks its table against all others. Recursive transactions allocate the space for any writer.
    const auto isOwner = [&](const OpenTransaction* transaction) {
        return hasChanged(transaction) &&
               !m_index->transactions().flags(transaction->id).has(TransactionFlag::Recursive);
    };
    // Before 10g the header has no segment.
    const bool isExplained = segment != DataObjectId{} &&
                             (isIndex || std::ranges::any_of(open, isOwner) || spareForIndexBuild(open, segment));
    for (OpenTransaction* transaction : open) {
        if (!isExplained || hasChanged(transaction) || transaction->directWriteSigns.managesSegments() ||
            transaction->entry.parent != Xid{} || (isIndex && transaction->members.empty())) {
            markUndecoded(*transaction);
        } else if (!isIndex) {
            transaction->directWriteSigns.noteWriteOfAnother(segment);
        }
    }
}

// An index build accounts for one segment. If there are more, the redo does not tell which is the index.
bool TransactionSlots::spareForIndexBuild(const std::vector<OpenTransaction*>& open, DataObjectId segment) {
    const auto likelihood = [](const OpenTransaction* transaction) {
        const DdlKind ddl = transaction->directWriteSigns.ddl();
        return std::tuple(transaction->indexBuild.has_value(), ddl == DdlKind::BuildsIndex,
                          ddl == DdlKind::TextNotSeen);
    };
    const auto builder = std::ranges::max_element(open, {}, likelihood);
    if (builder == open.end() || likelihood(*builder) == std::tuple(false, false, false)) {
        return false;
    }
    std::optional<IndexBuild>& build = (*builder)->indexBuild;
    if (!build) {
        build = IndexBuild{segment};
    }
    if (build->segment != segment) {
        markSpared(*build);
        return false;
    }
    for (const OpenTransaction* transaction : open) {
        build->spared.insert(transaction->id);
    }
    return true;
}

void TransactionSlots::markSpared(IndexBuild& build) {
    for (const TransactionId id : std::exchange(build, {}).spared) {
        m_index->transactions().addFlags(id, {TransactionFlag::HasUndecoded});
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
    if (std::ranges::any_of(m_latestFault, followedBegin) || mayHaveWrittenAfterAll(transaction)) {
        return true;
    }
    // One that began before the logs may have been open unseen.
    return !m_index->transactions().flags(transaction.id).has(TransactionFlag::BeginSeen) &&
           (m_segments[{transaction.key.container, transaction.key.xid.segment}].hadFault ||
            std::ranges::any_of(m_directlyWritten,
                                [&](ContainerId container) { return mayWorkIn(transaction, container); }));
}

} // namespace redoscope
