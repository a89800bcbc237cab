#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <string>
#include <utility>
#include <vector>

namespace redoscope {

struct QualifiedName {
    std::string owner;
    std::string name;

    auto operator<=>(const QualifiedName&) const = default;
    bool operator==(const QualifiedName&) const = default;
    std::string display() const { return owner.empty() ? name : owner + '.' + name; }
};

/// A hash map that keeps its entries in the order in which they came, and never moves them. The rows of one view come
/// in much the same order as those of another, so this misses the cache far less often than std::unordered_map.
template <typename Value>
class ByName {
public:
    using Entry = std::pair<const QualifiedName, Value>;

    Value& operator[](const QualifiedName& name) {
        if (2 * m_entries.size() >= m_slots.size()) {
            grow();
        }
        const std::uint32_t hash = hashOf(name);
        Slot& slot = m_slots[placeOf(name, hash)];
        if (slot.entry == 0) {
            m_entries.emplace_back(name, Value{});
            slot = {hash, static_cast<std::uint32_t>(m_entries.size())};
        }
        return m_entries[slot.entry - 1].second;
    }

    /// Null if it is not there.
    const Value* find(const QualifiedName& name) const {
        const std::uint32_t entry = m_entries.empty() ? 0 : m_slots[placeOf(name, hashOf(name))].entry;
        return entry != 0 ? &m_entries[entry - 1].second : nullptr;
    }
    Value* find(const QualifiedName& name) { return const_cast<Value*>(std::as_const(*this).find(name)); }

    auto begin() const { return m_entries.begin(); }
    auto end() const { return m_entries.end(); }

private:
    struct Slot {
        std::uint32_t hash = 0;
        /// The place in m_entries, counted from 1; 0 in a free slot.
        std::uint32_t entry = 0;
    };

    static std::uint32_t hashOf(const QualifiedName& name) {
        const std::hash<std::string> hash;
        return static_cast<std::uint32_t>(hash(name.owner) * 31 + hash(name.name));
    }

    /// The slot that has the name, or else the free one that it would take.
    std::size_t placeOf(const QualifiedName& name, std::uint32_t hash) const {
        std::size_t place = wrapped(hash);
        while (m_slots[place].entry != 0 &&
               (m_slots[place].hash != hash || m_entries[m_slots[place].entry - 1].first != name)) {
            place = wrapped(place + 1);
        }
        return place;
    }

    std::size_t wrapped(std::size_t place) const { return place & (m_slots.size() - 1); }

    void grow() {
        const auto old = std::exchange(m_slots, std::vector<Slot>(std::max<std::size_t>(16, 2 * m_slots.size())));
        for (const Slot& slot : old) {
            if (slot.entry != 0) {
                m_slots[placeOf(m_entries[slot.entry - 1].first, slot.hash)] = slot;
            }
        }
    }

    std::deque<Entry> m_entries;
    /// Their number is a power of two, and at least half of them are free.
    std::vector<Slot> m_slots;
};

} // namespace redoscope
