#include "core/session/follow/NamedTables.h"

#include "core/dictionary/Dictionary.h"

#include <algorithm>

namespace redoscope {

void NamedTables::add(std::optional<ContainerId> container, const std::vector<ObjectId>& more) {
    if (more.empty()) {
        return;
    }
    std::vector<ObjectId>& list = objects[container];
    list.insert(list.end(), more.begin(), more.end());
    std::ranges::sort(list);
    list.erase(std::unique(list.begin(), list.end()), list.end());
}

void NamedTables::add(const Dictionary& dictionary) {
    for (const auto& source : dictionary.sources()) {
        if (source->precedence == Precedence::BuiltIn) {
            continue;
        }
        std::vector<ObjectId> named;
        named.reserve(source->tables.size() + source->versions.size());
        for (const auto& [object, table] : source->tables) {
            named.push_back(object);
        }
        for (const auto& [object, versions] : source->versions) {
            named.push_back(object);
        }
        add(source->origin.container, named);
    }
}

bool NamedTables::contains(ContainerId container, ObjectId object) const {
    return std::ranges::any_of(objects, [&](const auto& list) {
        return list.first.value_or(container) == container && std::ranges::binary_search(list.second, object);
    });
}

} // namespace redoscope
