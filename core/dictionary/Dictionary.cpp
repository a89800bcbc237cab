#include "core/dictionary/Dictionary.h"

#include <tuple>

namespace redoscope {
namespace {

using Sources = std::vector<std::shared_ptr<const DictionarySource>>;

bool covers(const DictionarySource& source, ContainerId container) {
    return source.origin.container.value_or(container) == container;
}

/// Lower is better.
std::tuple<int, std::uint64_t> distance(const DictionaryOrigin& origin, Scn scn) {
    if (!origin.scn) {
        return {2, 0};
    }
    if (*origin.scn <= scn) {
        return {0, toNumber(scn) - toNumber(*origin.scn)};
    }
    return {1, toNumber(*origin.scn) - toNumber(scn)};
}

template <typename Map>
const typename Map::mapped_type* findBest(const Sources& sources, Map DictionarySource::* member,
                                          typename Map::key_type key, ContainerId container, Scn scn) {
    const DictionarySource* bestSource = nullptr;
    const typename Map::mapped_type* best = nullptr;
    for (const auto& source : sources) {
        const Map& map = *source.*member;
        const auto found = map.find(key);
        if (found != map.end() && covers(*source, container) &&
            (bestSource == nullptr || distance(source->origin, scn) <= distance(bestSource->origin, scn))) {
            bestSource = source.get();
            best = &found->second;
        }
    }
    return best;
}

} // namespace

void Dictionary::add(DictionarySource source) {
    m_sources.push_back(std::make_shared<const DictionarySource>(std::move(source)));
}

const TableDefinition* Dictionary::table(ContainerId container, ObjectId object, Scn scn) const {
    const auto* found = findBest(m_sources, &DictionarySource::tables, object, container, scn);
    return found != nullptr ? found->get() : nullptr;
}

std::optional<ObjectId> Dictionary::objectOfSegment(ContainerId container, DataObjectId segment, Scn scn) const {
    const auto* found = findBest(m_sources, &DictionarySource::segments, segment, container, scn);
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

std::optional<std::string> Dictionary::userName(ContainerId container, std::uint32_t userId, Scn scn) const {
    const auto* found = findBest(m_sources, &DictionarySource::users, userId, container, scn);
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

CharacterSetId Dictionary::characterSet(ContainerId container) const {
    for (const auto& source : m_sources) {
        if (covers(*source, container) && source->origin.characterSet != CharacterSetId::Unknown) {
            return source->origin.characterSet;
        }
    }
    return CharacterSetId::Unknown;
}

} // namespace redoscope
