#pragma once

#include "core/model/index/ChangeTable.h"
#include "core/model/index/TransactionTable.h"

// The keys of the index, for loops over millions of rows. A cursor is a local variable of its loop, so that the
// compiler keeps it in registers and drops the columns that the loop does not read.

namespace redoscope {

class ChangeCursor {
public:
    explicit ChangeCursor(const ChangeTable& changes)
        : m_scn(changes.m_scn), m_time(changes.m_time), m_transaction(changes.m_transaction),
          m_container(changes.m_container), m_object(changes.m_object), m_operation(changes.m_operation),
          m_flags(changes.m_flags), m_place(changes.m_place) {}

    Scn scn(ChangeId id) { return m_scn[toNumber(id)]; }
    RedoTime time(ChangeId id) { return m_time[toNumber(id)]; }
    TransactionId transaction(ChangeId id) { return m_transaction[toNumber(id)]; }
    ContainerId container(ChangeId id) { return m_container[toNumber(id)]; }
    ObjectId object(ChangeId id) { return m_object[toNumber(id)]; }
    Operation operation(ChangeId id) { return m_operation[toNumber(id)]; }
    Flags<ChangeFlag> flags(ChangeId id) { return Flags<ChangeFlag>(m_flags[toNumber(id)]); }
    LogId log(ChangeId id) { return m_place[toNumber(id)].log; }
    std::uint32_t block(ChangeId id) { return m_place[toNumber(id)].block; }

private:
    Column<Scn>::Cursor m_scn;
    Column<RedoTime>::Cursor m_time;
    Column<TransactionId>::Cursor m_transaction;
    Column<ContainerId>::Cursor m_container;
    Column<ObjectId>::Cursor m_object;
    Column<Operation>::Cursor m_operation;
    Column<Flags<ChangeFlag>::Bits>::Cursor m_flags;
    Column<ChangeTable::Place>::Cursor m_place;
};

class TransactionCursor {
public:
    explicit TransactionCursor(const TransactionTable& transactions)
        : m_xid(transactions.m_xid), m_settledAt(transactions.m_settledAt), m_settled(transactions.m_settled) {}

    /// Not for TransactionId::None.
    Xid xid(TransactionId id) { return std::bit_cast<Xid>(m_xid[toNumber(id)]); }

    /// Null for TransactionId::None, and for a transaction that is not settled.
    const TransactionEntry* settled(TransactionId id) {
        if (id == TransactionId::None) {
            return nullptr;
        }
        const std::uint32_t place = m_settledAt[toNumber(id)];
        return place != TransactionTable::notSettled ? &m_settled[place] : nullptr;
    }

private:
    Column<std::uint64_t>::Cursor m_xid;
    Column<std::uint32_t>::Cursor m_settledAt;
    Column<TransactionEntry>::Cursor m_settled;
};

} // namespace redoscope
