#pragma once

#include "core/base/Identifiers.h"

#include <map>
#include <optional>

namespace redoscope {

constexpr ContainerId rootContainer{1};

/// Learns from the redo where each pluggable database keeps its undo: in itself (local undo), or in the root (shared
/// undo). The mode can change with a restart, so the latest sign counts.
class UndoContainers {
public:
    /// Takes the containers of an undo vector and of its data vector. Without the latter, pass the former twice.
    void learn(ContainerId undo, ContainerId data) {
        if (data > rootContainer && (undo == data || undo == rootContainer)) {
            m_undoOf[data] = undo;
        }
    }

    /// Nothing for a pluggable database that has shown no undo yet.
    std::optional<ContainerId> of(ContainerId data) const {
        if (data <= rootContainer) {
            return data;
        }
        const auto found = m_undoOf.find(data);
        return found != m_undoOf.end() ? std::optional(found->second) : std::nullopt;
    }

    /// Whether it is a pluggable database whose undo is, or may be, in the root.
    bool mayShare(ContainerId data) const { return data > rootContainer && of(data) != data; }

private:
    std::map<ContainerId, ContainerId> m_undoOf;
};

} // namespace redoscope
