#pragma once

#include "core/model/mining/OpenTransaction.h"
#include "core/model/mining/UndoContainers.h"

#include <set>
#include <unordered_map>

namespace redoscope {

/// The open transactions. A slot of an undo segment holds one at a time, and is all that a rollback record names.
/// All redo threads share the table, since one instance can roll back the work of another.
class TransactionSlots {
public:
    TransactionSlots(Index& index, ProblemLog& problems) : m_index(&index), m_problems(problems) {}

    /// The transaction, entered if it is new, with the record noted as its latest.
    OpenTransaction& touch(const OrderedRecord& record, const TransactionKey& key);

    OpenTransaction& touchForStep(const OrderedRecord& record, const StepEvent& step);

    /// These three take the container of the data, which with shared undo is not that of the slot.
    OpenTransaction& touchForData(const OrderedRecord& record, ContainerId container, Xid xid);

    /// For vectors whose XID may be that of a finished transaction: null if another one has the slot by now.
    OpenTransaction* touchIfCurrent(const OrderedRecord& record, ContainerId container, std::optional<Xid> xid);

    /// Null unless it is open.
    const OpenTransaction* find(ContainerId container, std::optional<Xid> xid);

    /// As touch(), for a record that begins the transaction.
    OpenTransaction& begin(const OrderedRecord& record, const TransactionKey& key);

    void end(OpenTransaction& transaction, Outcome outcome);
    /// Ends the transactions whose end was not read. The outcome is Unknown where the commit may lie in redo that was
    /// lost.
    void endAll(Outcome outcome);

    /// Whether the logs have its begin, and have lost no redo since.
    bool lacksNothing(const OpenTransaction& transaction);

    /// With shared undo, the session tells the container of a transaction that changes no data itself.
    void noteSession(OpenTransaction& transaction, ContainerId container);

    /// Every transaction that is open in the thread becomes incomplete.
    void noteLoss(std::uint16_t thread, Loss loss);
    /// For a vector without a transaction. Each one that it can belong to becomes incomplete.
    void noteFault(std::uint16_t thread, const FaultEvent& fault);
    void noteIndexSegment(ContainerId container, DataObjectId segment) { m_indexSegments.emplace(container, segment); }
    /// Any transaction that is open in the thread may have ended here.
    void noteHiddenEnd(std::uint16_t thread) { m_latestHole[thread].number = ++m_holes; }

    /// The first record of each open transaction that has changes.
    std::vector<RecordPosition> firstRecordsOfOpenWork() const;
    void moveTo(Index& index, const LogRenumbering& logs);

private:
    struct Hole {
        /// Counts from 1, over all threads.
        std::uint64_t number = 0;
        Loss loss = Loss::None;
    };

    struct UndoSegment {
        std::vector<OpenTransaction*> slots;
        /// It had unreadable undo, which may belong to a transaction that has not appeared yet.
        bool hadFault = false;
    };

    OpenTransaction& slotOf(ContainerId container, Xid xid);
    OpenTransaction* openIn(ContainerId container, Xid xid);
    ContainerId undoContainerOf(ContainerId data, Xid xid);
    void takeOverUnplaced(OpenTransaction& rootSlot, Xid xid);
    void noteData(OpenTransaction& transaction, ContainerId container);
    void setContainer(OpenTransaction& transaction, ContainerId container);

    void markUnmatchedRollback(TransactionId id, RecordPosition position);
    void markUndoWriter(const FaultOwner& owner, ContainerId container);
    void markDirectWriter(std::uint16_t thread, ContainerId container, DataObjectId segment);
    bool spareForIndexBuild(const std::vector<OpenTransaction*>& open, DataObjectId segment);
    void markSpared(IndexBuild& build);
    void markUndecoded(const OpenTransaction& transaction);
    bool mayWorkIn(const OpenTransaction& transaction, ContainerId container) const;
    bool mayOwnFault(const OpenTransaction& transaction);

    Index* m_index;
    ProblemLog& m_problems;
    std::unordered_map<std::uint64_t, OpenTransaction> m_slots;
    std::map<std::uint16_t, std::uint64_t> m_losses;
    std::map<std::pair<ContainerId, std::uint16_t>, UndoSegment> m_segments;
    UndoContainers m_undoContainers;
    /// Pluggable databases in which a transaction was entered before it was known where their undo is.
    std::set<ContainerId> m_unplaced;
    /// The faults that can be of any transaction in their container: their count, and the number of the latest in each.
    std::uint64_t m_faults = 0;
    std::map<ContainerId, std::uint64_t> m_latestFault;
    std::set<ContainerId> m_directlyWritten;
    std::set<std::pair<ContainerId, DataObjectId>> m_indexSegments;
    std::uint64_t m_holes = 0;
    std::map<std::uint16_t, Hole> m_latestHole;
};

} // namespace redoscope
