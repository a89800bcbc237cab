#pragma once

#include "core/model/changes/Names.h"

namespace redoscope {

/// tableOf() for millions of changes. It keeps each answer with the SCNs over which the dictionary cannot give another.
/// One cache serves one thread, and a dictionary that does not change.
class TableCache {
public:
    static constexpr std::size_t slots = 1024;

    struct Entry {
        std::uint64_t key = 0;
        /// The SCNs over which the entry holds, both included. The range of an unused entry is empty.
        Scn first = infiniteScn;
        Scn last{};
        const TableDefinition* table = nullptr;
        /// Whether its row changes are system changes; nothing if that depends on their transaction.
        std::optional<bool> isSystem;
        /// Unique to the entry and never 0, so that callers can use it as the key of their own caches.
        std::uint64_t serial = 0;
    };

    TableCache(const Index& index, const Dictionary& dictionary) : m_index(index), m_dictionary(dictionary) {}

    /// The result is valid until the next call.
    const Entry& of(ChangeId id) { return of(id, m_index.changes()); }

    /// `changes` is the index's ChangeTable, or a ChangeCursor on it.
    [[gnu::always_inline]] const Entry& of(ChangeId id, auto& changes) {
        const std::uint64_t key = std::uint64_t{changes.flags(id).has(ChangeFlag::SegmentOnly)} << 48 |
                                  std::uint64_t{toNumber(changes.container(id))} << 32 | toNumber(changes.object(id));
        const Scn scn = changes.scn(id);
        Entry& entry = m_entries[(key ^ key >> 27) % slots];
        if (entry.key != key || scn < entry.first || scn > entry.last) {
            entry = lookUp(id, key);
        }
        return entry;
    }

private:
    Entry lookUp(ChangeId id, std::uint64_t key);

    const Index& m_index;
    const Dictionary& m_dictionary;
    std::vector<Entry> m_entries = std::vector<Entry>(slots);
    std::uint64_t m_lookUps = 0;
};

} // namespace redoscope
