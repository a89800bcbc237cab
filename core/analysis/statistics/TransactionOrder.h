#pragma once

#include <cstdint>
#include <stop_token>
#include <vector>

namespace redoscope {

class Dictionary;
class Index;

enum class OrderKey : std::uint8_t {
    /// Commit order, with those that never end at the back.
    End,
    Begin,
    Xid,
    Container,
    Outcome,
    User,
    Program,
    Host,
    Duration,
    Changes,
    Undone,
    RedoBytes,
    /// The table that the transaction changed first.
    Table,
};

struct TransactionOrder {
    OrderKey key = OrderKey::End;
    bool descending = false;

    bool operator==(const TransactionOrder&) const = default;
};

/// Sorts places among the settled transactions. Ties stay in commit order, and names sort without regard to case. After
/// a stop, the places are as they were.
void sortTransactions(std::vector<std::uint32_t>& places, TransactionOrder order, const Index& index,
                      const Dictionary& dictionary, const std::stop_token& stop = {});

} // namespace redoscope
