#include "ui/views/transactions/ExpandedTransactions.h"

#include "core/model/index/Index.h"

#include <algorithm>

namespace redoscope::ui {

std::vector<TransactionId> ExpandedTransactions::findIn(const std::shared_ptr<const Index>& index,
                                                        std::uint32_t settled) {
    if (index == nullptr) {
        m_ids.clear();
        return {};
    }
    if (m_index.lock() != index) {
        m_index = index;
        m_searched = 0;
        for (auto& [key, id] : m_ids) {
            id = TransactionId::None;
        }
    }
    const TransactionTable& transactions = index->transactions();
    const auto isLost = [](const auto& known) { return known.second == TransactionId::None; };
    for (const bool search = std::ranges::any_of(m_ids, isLost); search && m_searched < settled; ++m_searched) {
        const TransactionEntry entry = transactions[transactions.settled(m_searched)];
        if (const auto known = m_ids.find({entry.container, entry.xid}); known != m_ids.end()) {
            known->second = transactions.settled(m_searched);
        }
    }
    std::vector<TransactionId> found;
    for (const auto& known : m_ids) {
        if (!isLost(known)) {
            found.push_back(known.second);
        }
    }
    return found;
}

} // namespace redoscope::ui
