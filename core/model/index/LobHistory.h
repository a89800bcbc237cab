#pragma once

#include "core/model/index/Entries.h"
#include "core/redo/vectors/LobVectors.h"

#include <atomic>
#include <map>
#include <mutex>
#include <variant>

namespace redoscope {

/// Where a block of a LOB was written. The data stays in the log.
struct LobBlockWrite {
    Dba block{};
    std::optional<std::uint32_t> pageNumber;
    RecordPosition position;
    VectorIndex vector = noVector;
};

/// A write, trim or erase, as its markers state it.
struct LobEdit {
    LobAction action = LobAction::Unknown;
    /// The offset starts at 1. Like the amount, it counts characters in a CLOB and bytes in a BLOB.
    std::uint32_t offset = 0;
    /// For a trim, the new length.
    std::uint32_t amount = 0;
};

/// A change put the LOB's locator into a row.
struct LobSighting {
    ChangeId change{};
};

struct LobEvent {
    std::variant<LobBlockWrite, LobIndexEntry, LobEdit, LobSighting> what;
    /// None where the vector does not tell.
    TransactionId transaction = TransactionId::None;
    LobMoment moment{};
    LobMoment undoneAt = LobMoment::Never;
};

/// All that happened to LOBs stored outside their rows, in order. Any thread may call it.
class LobHistory {
public:
    /// `changesSoFar` ties the moments of this history to the order of changes.
    LobMoment add(ContainerId container, const LobId& lob, const LobEvent& event, std::uint32_t changesSoFar);
    /// For a change to a header block that does not name its LOB.
    LobMoment addUnnamed(ContainerId container, const LobBlockWrite& write, std::uint32_t changesSoFar);
    void markUndone(LobMoment event, std::uint32_t changesSoFar);
    void setAmount(LobMoment edit, std::uint32_t amount);
    /// After a gap, what was written before may have been replaced unseen.
    void markLoss(std::uint32_t changesSoFar);

    LobMoment now() const { return LobMoment{m_count.load(std::memory_order_acquire)}; }
    LobMoment momentOf(ChangeId change) const;

    /// The events that hold at a moment: before it, not yet undone, and not separated from it by a loss.
    std::vector<LobEvent> events(ContainerId container, const LobId& lob, LobMoment until) const;
    std::vector<LobEvent> unnamedEvents(ContainerId container, Dba block, LobMoment until) const;

    struct Key {
        ContainerId container{};
        LobId lob{};
        Dba unnamedBlock{};

        auto operator<=>(const Key&) const = default;
    };

    /// The whole history, for copying or caching the index.
    struct Contents {
        /// Indexed by LobMoment. Undoing and loss take a moment too, but belong to no LOB.
        std::vector<LobEvent> events;
        std::vector<std::uint32_t> changesSoFar;
        std::map<Key, std::vector<LobMoment>> byLob;
        std::vector<LobMoment> losses;
    };

    /// It takes no lock, so no other thread may be adding events.
    const Contents& contents() const { return m_contents; }
    /// Replaces the contents, and returns the earlier ones.
    Contents exchange(Contents contents);
    void renumber(const LogRenumbering& logs);

private:
    LobMoment tick(LobEvent event, std::uint32_t changesSoFar);
    std::vector<LobEvent> eventsOf(const Key& key, LobMoment until) const;

    mutable std::mutex m_mutex;
    Contents m_contents;
    std::atomic<std::uint32_t> m_count = 0;
};

} // namespace redoscope
