#pragma once

#include "core/sql/ScriptSource.h"

namespace redoscope {

/// Hashes of all by which a change names rows. Two changes that share one depend on each other.
struct RowNames {
    std::optional<std::uint64_t> rowId;
    /// Its keys before and after. For want of both ROWID and key, all its values.
    std::vector<std::uint64_t> keys;
    /// The keys that it makes its row refer to. One is among the `keys` of the change that brought that key about.
    std::vector<std::uint64_t> parents;
    /// The keys that its row stops referring to, and that its undo therefore needs.
    std::vector<std::uint64_t> formerParents;
    /// The keys that it does away with, named as in `formerParents`.
    std::vector<std::uint64_t> endedKeys;
};

/// For a change to a table that has a definition.
RowNames rowNamesOf(ChangeId id, ScriptSource& source);

} // namespace redoscope
