#pragma once

#include "core/model/index/Entries.h"

#include <map>
#include <memory>
#include <vector>

namespace redoscope {
class Index;
}

namespace redoscope::ui {

/// The transactions that the user has expanded. They are known by XID, since adding logs gives them other ids.
class ExpandedTransactions {
public:
    void add(TransactionId id, const TransactionEntry& entry) { m_ids[{entry.container, entry.xid}] = id; }
    void remove(const TransactionEntry& entry) { m_ids.erase({entry.container, entry.xid}); }

    /// The expanded ones among the first `settled` transactions. Without an index, all are forgotten.
    std::vector<TransactionId> findIn(const std::shared_ptr<const Index>& index, std::uint32_t settled);

private:
    /// None until it has been found in this index.
    std::map<std::pair<ContainerId, Xid>, TransactionId> m_ids;
    std::weak_ptr<const Index> m_index;
    /// How many settled transactions have been looked through.
    std::uint32_t m_searched = 0;
};

} // namespace redoscope::ui
