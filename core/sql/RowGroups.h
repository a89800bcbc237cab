#pragma once

#include "core/sql/RowNames.h"

#include <algorithm>
#include <unordered_map>

namespace redoscope {

/// Changes that share a name belong together: to undo some of them only could leave a state that never was.
class RowGroups {
public:
    using Group = std::uint32_t;

    bool knows(const RowNames& names, Operation operation) const {
        const auto isKnown = [this](std::uint64_t name) { return m_groups.contains(name); };
        // An INSERT may get the ROWID of a row that was truncated away, or deleted in a gap.
        return (names.rowId && operation != Operation::Insert && isKnown(*names.rowId)) ||
               std::ranges::any_of(names.keys, isKnown) || std::ranges::any_of(names.parents, isKnown) ||
               std::ranges::any_of(names.endedKeys, [this](std::uint64_t key) { return m_needed.contains(key); });
    }

    Group add(const RowNames& names, Operation operation) {
        const auto group = static_cast<Group>(m_links.size());
        m_links.push_back(group);
        const auto join = [&](std::uint64_t name) {
            m_links[root(m_groups.try_emplace(name, group).first->second)] = group;
        };
        std::ranges::for_each(names.keys, join);
        for (const std::uint64_t parent : names.parents) {
            if (m_groups.contains(parent)) {
                join(parent);
            }
        }
        for (const std::uint64_t key : names.endedKeys) {
            if (const auto needed = m_needed.extract(key)) {
                for (const Group child : needed.mapped()) {
                    m_links[root(child)] = group;
                }
            }
        }
        if (names.rowId) {
            releaseIf(operation == Operation::Insert, names);
            join(*names.rowId);
            releaseIf(operation == Operation::Delete, names);
        }
        return group;
    }

    /// For a change that is to be undone.
    void needParents(const RowNames& names, Group group) {
        for (const std::uint64_t parent : names.formerParents) {
            m_needed[parent].push_back(group);
        }
    }

    /// The ROWID is free for another row.
    void releaseIf(bool released, const RowNames& names) {
        if (released && names.rowId) {
            m_groups.erase(*names.rowId);
        }
    }

    Group root(Group group) {
        while (m_links[group] != group) {
            m_links[group] = m_links[m_links[group]];
            group = m_links[group];
        }
        return group;
    }

private:
    std::unordered_map<std::uint64_t, Group> m_groups;
    std::unordered_map<std::uint64_t, std::vector<Group>> m_needed;
    std::vector<Group> m_links;
};

} // namespace redoscope
