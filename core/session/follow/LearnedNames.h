#pragma once

#include "core/base/Identifiers.h"

#include <map>
#include <optional>
#include <set>
#include <string>

namespace redoscope {

class Dictionary;
struct LearnedDictionary;

/// The names that only the logs gave, and that go when those are deleted.
struct LearnedNames {
    /// The newest dictionary build of each container that has no dictionary file.
    std::map<ContainerId, Scn> builds;
    /// Those that were created in the logs.
    std::set<std::pair<ContainerId, ObjectId>> tables;

    /// Takes in what the logs teach now, and says in English what they have lost, if anything. That stays noted until
    /// something makes up for it.
    std::optional<std::string> update(const LearnedDictionary& learned, const Dictionary& loaded);

    bool operator==(const LearnedNames&) const = default;
};

} // namespace redoscope
