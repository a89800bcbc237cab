#pragma once

#include "core/base/io/BulkMemory.h"
#include "core/model/index/Index.h"

#include <map>

namespace redoscope {

/// The transactions of an index as units of work. A unit is one transaction, or all servers of a parallel statement
/// with their coordinator. It is named by its leader, the member that ended last.
///
/// An index that is being followed grows. This is a view of one moment, so that no transaction gets in by halves.
class WorkUnits {
public:
    explicit WorkUnits(const Index& index);

    /// How many changes the index had at that moment.
    std::uint32_t changeCount() const { return m_changeCount; }
    /// In commit order.
    const BulkVector<TransactionId>& leaders() const { return m_leaders; }

    /// False for a transaction that was still going on, and for TransactionId::None.
    bool isSettled(TransactionId id) const { return toNumber(id) < m_settled.size() && m_settled[toNumber(id)]; }
    TransactionId leaderOf(TransactionId id) const;
    TransactionId unitOf(ChangeId id) const { return leaderOf(m_index.changes().transaction(id)); }
    std::size_t sizeOf(TransactionId leader) const;
    /// The leader's entry, with the begin of the first member and the flags of all. It counts as committed, and as
    /// having its begin, only if all do.
    TransactionEntry entryOf(TransactionId leader) const;
    /// The unit's changes that took effect, ascending.
    BulkVector<ChangeId> changesOf(TransactionId leader) const;
    /// The XIDs of all members of the units that have that one among them, or as their parent.
    std::vector<Xid> familyOf(Xid xid) const;

private:
    const Index& m_index;
    std::vector<bool> m_settled;
    std::uint32_t m_changeCount = 0;
    BulkVector<TransactionId> m_leaders;
    /// These two have only the units of parallel statements.
    std::map<TransactionId, TransactionId> m_leaderOf;
    std::map<TransactionId, std::vector<TransactionId>> m_members;
};

} // namespace redoscope
