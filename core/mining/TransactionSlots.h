#pragma once

#include "core/mining/OpenTransaction.h"
#include "core/mining/RedoStream.h"

#include <unordered_map>

namespace redoscope {

/// The open transactions. A slot of an undo segment holds one at a time, and is all that a rollback record names.
/// All redo threads share the table, since one instance can roll back the work of another.
class TransactionSlots {
public:
    TransactionSlots(Index& index, ProblemLog& problems) : m_index(&index), m_problems(problems) {}

    /// The transaction, entered if it is new, with the record noted as its latest.
    OpenTransaction& touch(const OrderedRecord& record, const TransactionKey& key);

    /// For vectors whose XID may be that of a finished transaction: null if another one has the slot by now.
    OpenTransaction* touchIfCurrent(const OrderedRecord& record, ContainerId container, std::optional<Xid> xid);

    /// Null unless it is open.
    const OpenTransaction* find(ContainerId container, std::optional<Xid> xid);

    /// As touch(), for a record that begins the transaction.
    OpenTransaction& begin(const OrderedRecord& record, const TransactionKey& key);

    void end(OpenTransaction& transaction, Outcome outcome);
    /// For those whose end was not read. The outcome is Unknown where the commit may lie in redo that was lost.
    void endAll(Outcome outcome);

    /// Every transaction that is open in the thread, or in the container, becomes incomplete.
    void noteLoss(std::uint16_t thread, Loss loss);
    void noteFault(ContainerId container) { ++m_faults[container]; }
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

    OpenTransaction& slotOf(ContainerId container, Xid xid);

    Index* m_index;
    ProblemLog& m_problems;
    std::unordered_map<std::uint64_t, OpenTransaction> m_slots;
    std::map<std::uint16_t, std::uint64_t> m_losses;
    std::map<ContainerId, std::uint64_t> m_faults;
    std::uint64_t m_holes = 0;
    std::map<std::uint16_t, Hole> m_latestHole;
};

} // namespace redoscope
