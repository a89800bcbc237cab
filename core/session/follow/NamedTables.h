#pragma once

#include "core/base/Identifiers.h"

#include <map>
#include <optional>
#include <vector>

namespace redoscope {

class Dictionary;

/// The tables and partitions that have a name, from whichever source.
struct NamedTables {
    /// Each list is sorted. The one without a container counts in all.
    std::map<std::optional<ContainerId>, std::vector<ObjectId>> objects;

    void add(std::optional<ContainerId> container, const std::vector<ObjectId>& more);
    void add(const Dictionary& dictionary);
    bool contains(ContainerId container, ObjectId object) const;

    bool operator==(const NamedTables&) const = default;
};

} // namespace redoscope
