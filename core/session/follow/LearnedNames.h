#pragma once

#include "core/base/Identifiers.h"
#include "core/base/Message.h"

#include <map>
#include <optional>
#include <set>
#include <vector>

namespace redoscope {

class Dictionary;
struct LearnedDictionary;

/// The names that only the logs gave, and that go when those are deleted.
struct LearnedNames {
    /// The newest dictionary build of each container that has no dictionary file.
    std::map<ContainerId, Scn> builds;
    /// The tables that were created in the logs.
    std::set<std::pair<ContainerId, ObjectId>> tables;

    /// Takes in the names that the logs give now, and says what they have lost, if anything. That stays noted until
    /// something makes up for it.
    std::optional<Message> update(const LearnedDictionary& learned, const Dictionary& loaded);

    bool operator==(const LearnedNames&) const = default;
};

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
