#pragma once

#include "core/model/index/Column.h"
#include "core/model/index/Entries.h"

namespace redoscope {

/// All transactions. One is *settled* when its end has been read, or the logs have; until then only its XID,
/// container and flags are known.
class TransactionTable {
public:
    std::uint32_t size() const { return m_xid.size(); }
    /// For TransactionId::None, an entry with the outcome Unknown.
    TransactionEntry operator[](TransactionId id) const;
    Flags<TransactionFlag> flags(TransactionId id) const;
    Outcome outcome(TransactionId id) const;
    bool isSettled(TransactionId id) const;

    /// The settled ones in commit order, with those that never end at the back. The list only grows.
    std::uint32_t settledCount() const { return m_settledIds.size(); }
    TransactionId settled(std::uint32_t place) const { return m_settledIds[place]; }

    /// A transaction's changes and compensations, in order. `place` is below `transaction.members.count`.
    ChangeId member(const TransactionEntry& transaction, std::uint32_t place) const {
        return m_members[transaction.members.first + place];
    }

    RollbackRun rollback(const TransactionEntry& transaction, std::uint32_t place) const {
        return m_rollbacks[transaction.rollbacks.first + place];
    }

    std::uint32_t partialRollbacks(const TransactionEntry& transaction) const;

    TransactionId add(ContainerId container, Xid xid);
    void setXid(TransactionId id, Xid xid);
    void setContainer(TransactionId id, ContainerId container) { m_container.set(toNumber(id), container); }
    /// A transaction can gain flags even after it is settled.
    void addFlags(TransactionId id, Flags<TransactionFlag> added);
    /// Takes XID, container and flags from what was set before.
    void settle(TransactionId id, TransactionEntry entry, std::span<const ChangeId> members,
                std::span<const RollbackRun> rollbacks);

    /// For copying or caching the index. The columns that give the counts are the last, so they are published last.
    std::vector<ColumnStorage*> columns();
    void renumber(const LogRenumbering& logs);

private:
    friend class TransactionCursor;

    static constexpr std::uint32_t notSettled = 0xFFFFFFFF;

    TransactionEntry withIdentity(TransactionId id, TransactionEntry entry) const;

    Column<std::uint64_t> m_xid;
    Column<ContainerId> m_container;
    Column<Flags<TransactionFlag>::Bits> m_flags;
    Column<std::uint32_t> m_settledAt;
    Column<TransactionEntry> m_settled;
    Column<TransactionId> m_settledIds;
    Column<ChangeId> m_members;
    Column<RollbackRun> m_rollbacks;
};

} // namespace redoscope
