#pragma once

#include "core/model/index/Index.h"
#include "core/redo/log/RecordFetcher.h"

#include <unordered_map>

namespace redoscope {

/// One vector of a record, and what it was written for.
struct CausedVector {
    Opcode opcode;
    /// The record's header counts for its first vector.
    std::uint32_t bytes = 0;
    ContainerId container{};
    TransactionId transaction = TransactionId::None;
    /// The change that it is a part of, or else the one of its transaction that came last before it.
    ChangeId change = ChangeId::None;
    /// Set for the upkeep of an index. For a vector without undo, it is the data object id.
    std::optional<ObjectId> index;
};

/// Finds the transaction that held a slot of an undo segment at an SCN. Threads can share it.
class SlotHolders {
public:
    explicit SlotHolders(const TransactionTable& transactions);

    /// The container is that of the vector, which for shared undo is the root.
    TransactionId at(ContainerId container, Xid xid, Scn scn) const;

private:
    struct Holder {
        Scn from{};
        Scn until{};
        std::uint32_t sequence = 0;
        TransactionId transaction{};
    };

    const Holder* find(ContainerId container, Xid xid, Scn scn) const;

    std::unordered_map<std::uint64_t, std::vector<Holder>> m_holders;
};

/// Tells for each vector of a record whose work it is. One object serves one thread.
class RedoCauses {
public:
    RedoCauses(const Index& index, const SlotHolders& holders) : m_index(index), m_holders(holders) {}

    /// Valid until the next call.
    std::span<const CausedVector> of(const Record& record);

private:
    void explainPair(const Record& record, VectorPair pair);
    void explainSingle(const Record& record, VectorIndex place);
    void assign(const Record& record, VectorIndex place, Xid xid, VectorPair order);
    std::uint16_t subScnAt(RecordPosition position);

    const Index& m_index;
    const SlotHolders& m_holders;
    VectorPairer m_pairer;
    std::vector<CausedVector> m_vectors;
    RecordFetcher m_fetcher;
    StoredRecord m_stored;
    std::array<std::pair<RecordPosition, std::uint16_t>, 1024> m_subScns{};
};

} // namespace redoscope
