#include "core/dictionary/Dictionary.h"

#include "core/types/CharacterSets.h"

#include <algorithm>
#include <tuple>

namespace redoscope {
namespace {

constexpr ProblemKind characterSetContradicted{
    "character_set_contradicted", Severity::Warning,
    msg("the character set {0} that {1} names is not used where the dictionary states {2}")};

using Sources = std::vector<std::shared_ptr<const DictionarySource>>;

bool covers(const DictionarySource& source, ContainerId container) {
    return source.origin.container.value_or(container) == container;
}

/// How well a source suits an SCN: by precedence, then taken before or after it, then distance. Lower is better.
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

template <typename Visit>
void forEachColumnType(const DictionarySource& source, const Visit& visit) {
    const auto visitTable = [&](const std::shared_ptr<const TableDefinition>& table) {
        for (std::size_t i = 0; table != nullptr && i < table->columns.size(); ++i) {
            visit(table->columns[i].type);
        }
    };
    for (const auto& [object, table] : source.tables) {
        visitTable(table);
    }
    for (const auto& [object, versions] : source.versions) {
        for (const TableVersion& version : versions) {
            visitTable(version.table);
        }
    }
}

/// Typed-in and built-in definitions know nothing of the database.
bool speaksForDatabase(const DictionarySource& source) {
    return source.precedence == Precedence::Snapshot || source.precedence == Precedence::Followed;
}

/// A source that names no set for its database may do so for its columns, as COL$ does.
DictionaryChoices statedBy(const DictionarySource& source, const DictionaryChoices& choices) {
    const DictionaryOrigin& origin = source.origin;
    const bool takesChoice = !origin.container && source.precedence != Precedence::BuiltIn;
    DictionaryChoices stated{.container = takesChoice ? choices.container : origin.container};
    if (!speaksForDatabase(source)) {
        return stated;
    }
    stated.characterSet = origin.characterSet;
    stated.nationalCharacterSet = origin.nationalCharacterSet;
    forEachColumnType(source, [&](const ColumnType& type) {
        const auto set = type.national ? &DictionaryChoices::nationalCharacterSet : &DictionaryChoices::characterSet;
        // What is followed through the logs derives from definitions that may have their set from the choice.
        const bool mayBeChoice = source.precedence == Precedence::Followed && type.characterSet == choices.*set;
        if (stated.*set == CharacterSetId::Unknown && type.hasCharacterSet() && !type.holdsLocator() && !mayBeChoice) {
            stated.*set = type.characterSet;
        }
    });
    return stated;
}

std::shared_ptr<const DictionarySource> completed(const std::shared_ptr<const DictionarySource>& given,
                                                  const DictionaryChoices& known) {
    const auto setFor = [&](const ColumnType& type) {
        const CharacterSetId set = type.national ? known.nationalCharacterSet : known.characterSet;
        const bool keepsOwn = type.characterSet != CharacterSetId::Unknown && speaksForDatabase(*given);
        return type.hasCharacterSet() && set != CharacterSetId::Unknown && !keepsOwn ? set : type.characterSet;
    };
    const auto isComplete = [&](const ColumnType& type) { return setFor(type) == type.characterSet; };
    DictionaryOrigin origin = given->origin;
    origin.container = known.container;
    if (origin.characterSet == CharacterSetId::Unknown && (origin.container || speaksForDatabase(*given))) {
        origin.characterSet = known.characterSet;
    }
    bool complete = origin == given->origin;
    forEachColumnType(*given, [&](const ColumnType& type) { complete = complete && isComplete(type); });
    if (complete) {
        return given;
    }
    auto source = std::make_shared<DictionarySource>(*given);
    source->origin = std::move(origin);
    editTables(*source, [&](ObjectId, const TableDefinition& table) -> std::optional<TableDefinition> {
        if (std::ranges::all_of(table.columns, isComplete, &ColumnDefinition::type)) {
            return std::nullopt;
        }
        TableDefinition edited = table;
        for (ColumnDefinition& column : edited.columns) {
            column.type.characterSet = setFor(column.type);
        }
        return edited;
    });
    return source;
}

} // namespace

void editTables(DictionarySource& source,
                const std::function<std::optional<TableDefinition>(ObjectId, const TableDefinition&)>& edit) {
    using Shared = std::shared_ptr<const TableDefinition>;
    std::unordered_map<Shared, Shared> results;
    const auto apply = [&](ObjectId object, Shared& table) {
        const auto [result, isNew] = results.try_emplace(table, table);
        if (auto edited = isNew && table != nullptr ? edit(object, *table) : std::nullopt) {
            result->second = std::make_shared<const TableDefinition>(std::move(*edited));
        }
        table = result->second;
    };
    for (auto& [object, table] : source.tables) {
        apply(object, table);
    }
    for (auto& [object, versions] : source.versions) {
        for (TableVersion& version : versions) {
            apply(object, version.table);
        }
    }
}

void Dictionary::add(DictionarySource source) {
    m_given.emplace_back();
    m_sources.emplace_back();
    replace(m_given.size() - 1, std::move(source));
}

void Dictionary::replace(std::size_t place, DictionarySource source) {
    const DictionaryChoices stated = statedBy(source, m_choices);
    m_given.at(place) = {std::make_shared<const DictionarySource>(std::move(source)), stated};
    complete();
}

void Dictionary::choose(const DictionaryChoices& choices) {
    m_choices = choices;
    for (Given& given : m_given) {
        given.stated = statedBy(*given.source, choices);
    }
    complete();
}

/// Containers can differ in their sets. Without one, it is the set on which all sources agree.
CharacterSetId Dictionary::knownSet(CharacterSetId DictionaryChoices::* set,
                                    std::optional<ContainerId> container) const {
    std::optional<CharacterSetId> found;
    for (const Given& given : m_given) {
        const CharacterSetId stated = given.stated.*set;
        if (stated != CharacterSetId::Unknown &&
            (!container || given.stated.container.value_or(*container) == container)) {
            found = container || found.value_or(stated) == stated ? found.value_or(stated) : CharacterSetId::Unknown;
        }
    }
    return found.value_or(m_choices.*set);
}

void Dictionary::complete() {
    for (std::size_t place = 0; place < m_given.size(); ++place) {
        Given& given = m_given[place];
        DictionaryChoices known = given.stated;
        const bool isForAll = !known.container && given.source->precedence == Precedence::BuiltIn;
        for (const auto set : {&DictionaryChoices::characterSet, &DictionaryChoices::nationalCharacterSet}) {
            if (known.*set == CharacterSetId::Unknown) {
                known.*set = knownSet(set, isForAll ? known.container : known.container.value_or(ContainerId{}));
            }
        }
        if (given.applied != known) {
            given.applied = known;
            m_sources[place] = completed(given.source, known);
        }
    }
}

Problems Dictionary::contradictions() const {
    Problems found;
    for (const Given& given : m_given) {
        for (const auto& [set, option] : {std::pair{&DictionaryChoices::characterSet, "--charset"},
                                          {&DictionaryChoices::nationalCharacterSet, "--national-charset"}}) {
            const CharacterSetId stated = given.stated.*set;
            const CharacterSetId chosen = m_choices.*set;
            if (stated == CharacterSetId::Unknown || chosen == CharacterSetId::Unknown || stated == chosen) {
                continue;
            }
            Problem problem{&characterSetContradicted, given.source->file, {nameOf(chosen), option, nameOf(stated)}};
            if (std::ranges::find(found, problem.arguments, &Problem::arguments) == found.end()) {
                found.push_back(std::move(problem));
            }
        }
    }
    return found;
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
    return knownSet(&DictionaryChoices::characterSet, container);
}

CharacterSetId Dictionary::nationalCharacterSet(ContainerId container) const {
    return knownSet(&DictionaryChoices::nationalCharacterSet, container);
}

} // namespace redoscope
