#include "core/session/follow/LearnedNames.h"

#include "core/model/ddl/LearnedDictionary.h"

#include <algorithm>

namespace redoscope {
namespace {

bool covers(const DictionarySource& source, ContainerId container) {
    return source.origin.container.value_or(container) == container;
}

bool hasDictionaryFile(const Dictionary& loaded, ContainerId container) {
    return std::ranges::any_of(loaded.sources(), [&](const auto& source) {
        return source->precedence == Precedence::Snapshot && covers(*source, container);
    });
}

std::map<ContainerId, Scn> buildsInUse(const LearnedDictionary& learned, const Dictionary& loaded) {
    std::map<ContainerId, Scn> builds;
    for (const DictionaryBuild& build : learned.builds) {
        if (build.complete && !hasDictionaryFile(loaded, build.container)) {
            builds[build.container] = std::max(builds[build.container], build.firstScn);
        }
    }
    return builds;
}

bool isInSnapshot(const Dictionary& dictionary, ContainerId container, ObjectId object) {
    return std::ranges::any_of(dictionary.sources(), [&](const auto& source) {
        return covers(*source, container) && source->tables.contains(object);
    });
}

} // namespace

std::optional<Message> LearnedNames::update(const LearnedDictionary& learned, const Dictionary& loaded) {
    std::erase_if(builds, [&](const auto& build) { return hasDictionaryFile(loaded, build.first); });
    const auto present = buildsInUse(learned, loaded);
    for (const auto& [container, scn] : present) {
        builds[container] = std::max(builds[container], scn);
    }
    const Dictionary& dictionary = learned.dictionary;
    const Scn now{toNumber(infiniteScn) - 1};
    std::erase_if(tables, [&](const auto& table) { return isInSnapshot(dictionary, table.first, table.second); });
    for (const auto& source : dictionary.sources()) {
        const ContainerId container = source->origin.container.value_or(ContainerId{});
        for (const auto& [object, versions] : source->versions) {
            if (versions.empty() || versions.back().until != infiniteScn) {
                tables.erase({container, object});
            } else if (!isInSnapshot(dictionary, container, object) &&
                       loaded.table(container, object, now) == nullptr) {
                tables.emplace(container, object);
            }
        }
    }

    for (const auto& [container, scn] : builds) {
        if (!present.contains(container)) {
            return msg("the dictionary build of SCN {0}", toString(scn));
        }
    }
    for (const auto& [container, object] : tables) {
        if (dictionary.table(container, object, now) == nullptr) {
            return msg("the creation of object {0}", toNumber(object));
        }
    }
    return std::nullopt;
}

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
