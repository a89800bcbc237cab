#include "core/dictionary/Dictionary.h"

#include <algorithm>
#include <tuple>

namespace redoscope {
namespace {

using Sources = std::vector<std::shared_ptr<const DictionarySource>>;

bool covers(const DictionarySource& source, ContainerId container) {
    return source.origin.container.value_or(container) == container;
}

/// Lower is better.
using Rank = std::tuple<int, int, std::uint64_t>;

Rank rankOf(const DictionarySource& source, Scn scn) {
    const int precedence = -toNumber(source.precedence);
    const std::optional<Scn> taken = source.origin.scn;
    if (!taken) {
        return {precedence, 2, 0};
    }
    return *taken <= scn ? Rank{precedence, 0, toNumber(scn) - toNumber(*taken)}
                         : Rank{precedence, 1, toNumber(*taken) - toNumber(scn)};
}

template <typename Value>
struct Best {
    const Value* value = nullptr;
    Rank rank;

    void offer(const Value& candidate, const Rank& candidateRank) {
        if (value == nullptr || candidateRank <= rank) {
            *this = {&candidate, candidateRank};
        }
    }
};

template <typename Map>
Best<typename Map::mapped_type> findBest(const Sources& sources, Map DictionarySource::* member,
                                         typename Map::key_type key, ContainerId container, Scn scn) {
    Best<typename Map::mapped_type> best;
    for (const auto& source : sources) {
        const Map& map = *source.*member;
        if (const auto found = map.find(key); found != map.end() && covers(*source, container)) {
            best.offer(found->second, rankOf(*source, scn));
        }
    }
    return best;
}

} // namespace

void Dictionary::add(DictionarySource source) {
    m_sources.push_back(std::make_shared<const DictionarySource>(std::move(source)));
}

const TableDefinition* Dictionary::table(ContainerId container, ObjectId object, Scn scn) const {
    auto best = findBest(m_sources, &DictionarySource::tables, object, container, scn);
    for (const auto& source : m_sources) {
        const auto versions = source->versions.find(object);
        if (versions == source->versions.end() || !covers(*source, container)) {
            continue;
        }
        const auto version = std::ranges::upper_bound(versions->second, scn, {}, &TableVersion::until);
        if (version != versions->second.end() && version->from <= scn) {
            best.offer(version->table, {-toNumber(std::max(source->precedence, Precedence::Followed)), 0, 0});
        }
    }
    return best.value != nullptr ? best.value->get() : nullptr;
}

std::optional<ObjectId> Dictionary::objectOfSegment(ContainerId container, DataObjectId segment, Scn scn) const {
    const auto* found = findBest(m_sources, &DictionarySource::segments, segment, container, scn).value;
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

std::optional<std::string> Dictionary::userName(ContainerId container, std::uint32_t userId, Scn scn) const {
    const auto* found = findBest(m_sources, &DictionarySource::users, userId, container, scn).value;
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
