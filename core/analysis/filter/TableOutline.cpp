#include "core/analysis/filter/TableOutline.h"

#include "core/base/Text.h"

#include <algorithm>
#include <map>
#include <set>

namespace redoscope {
namespace {

/// Only sources that apply in every container cover this one.
constexpr ContainerId unusedContainer{0xFFFF};

bool contains(std::string_view text, std::string_view part) {
    const auto upper = [](char letter) { return letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter; };
    return part.empty() || !std::ranges::search(text, part, {}, upper, upper).empty();
}

template <typename Visit>
void forEachDefinition(const DictionarySource& source, const Visit& visit) {
    for (const auto& [object, table] : source.tables) {
        if (table != nullptr) {
            visit(object, *table);
        }
    }
    for (const auto& [object, versions] : source.versions) {
        for (const TableVersion& version : versions) {
            if (version.table != nullptr) {
                visit(object, *version.table);
            }
        }
    }
}

/// What one source has for an object, and the SCNs at which it may begin or cease to be used.
struct Offer {
    const DictionarySource* source = nullptr;
    std::set<const TableDefinition*> definitions;
    std::set<Scn> turns;
};

Offer offerOf(const DictionarySource& source, ObjectId object) {
    Offer offer{&source};
    if (const auto found = source.tables.find(object); found != source.tables.end()) {
        offer.definitions.insert(found->second.get());
        offer.turns.insert(source.origin.scn.value_or(Scn{}));
    }
    if (const auto found = source.versions.find(object); found != source.versions.end()) {
        for (const TableVersion& version : found->second) {
            offer.definitions.insert(version.table.get());
            offer.turns.insert({version.from, version.until});
        }
    }
    return offer;
}

} // namespace

bool OutlinedTable::matches(std::string_view text) const {
    const auto columnMatches = [&](const ColumnDefinition& column) { return contains(column.name, text); };
    return parseInteger<std::uint32_t>(text) == toNumber(object) ||
           std::ranges::any_of(definitions, [&](const TableDefinition* table) {
               return contains(table->displayName(), text) || std::ranges::any_of(table->columns, columnMatches);
           });
}

std::vector<OutlinedTable> outlineTables(const Dictionary& dictionary, const std::stop_token& stop) {
    std::map<std::pair<std::optional<ContainerId>, ObjectId>, std::vector<const TableDefinition*>> found;
    for (const auto& source : dictionary.sources()) {
        std::unordered_map<const TableDefinition*, ObjectId> lowestIds;
        forEachDefinition(*source, [&](ObjectId object, const TableDefinition& table) {
            ObjectId& lowest = lowestIds.try_emplace(&table, object).first->second;
            lowest = std::min(lowest, object);
        });
        for (const auto& [table, object] : lowestIds) {
            found[{source->origin.container, object}].push_back(table);
        }
    }

    std::vector<OutlinedTable> tables;
    tables.reserve(found.size());
    for (auto& [key, definitions] : found) {
        if (stop.stop_requested()) {
            return {};
        }
        OutlinedTable& table = tables.emplace_back(OutlinedTable{key.first, key.second, std::move(definitions)});
        const TableHistory history = table.definitions.size() > 1 ? historyOf(table, dictionary) : TableHistory{};
        table.latest = history.periods.empty() ? table.definitions.front() : history.periods.back().table;
    }
    std::ranges::sort(tables, {}, [](const OutlinedTable& table) {
        return std::tie(table.latest->owner, table.latest->name, table.object, table.container);
    });
    // Where a container has the same table, the history of that one has the sources for all containers too.
    const auto sameTable = [](const OutlinedTable& left, const OutlinedTable& right) {
        return (!left.container || !right.container) && left.object == right.object &&
               left.latest->displayName() == right.latest->displayName();
    };
    tables.erase(tables.begin(), std::unique(tables.rbegin(), tables.rend(), sameTable).base());
    return tables;
}

TableHistory historyOf(const OutlinedTable& table, const Dictionary& dictionary) {
    const ContainerId container = table.container.value_or(unusedContainer);
    std::vector<Offer> offers;
    std::set<Scn> turns{Scn{}, infiniteScn};
    for (const auto& source : dictionary.sources()) {
        Offer offer = offerOf(*source, table.object);
        if (!offer.definitions.empty() && source->origin.container.value_or(container) == container) {
            turns.merge(offer.turns);
            offers.push_back(std::move(offer));
        }
    }

    // Asking the dictionary at each turn shows what really names the changes, without repeating its rules here.
    TableHistory history;
    auto& periods = history.periods;
    for (auto turn = turns.begin(); *turn != infiniteScn; ++turn) {
        const TableDefinition* used = dictionary.table(container, table.object, *turn);
        if (used == nullptr) {
            continue;
        }
        if (periods.empty() || periods.back().table != used || periods.back().until != *turn) {
            const auto offer =
                std::ranges::find_if(offers, [&](const Offer& o) { return o.definitions.contains(used); });
            periods.push_back({.from = *turn, .table = used, .source = offer->source});
        }
        periods.back().until = *std::next(turn);
    }
    for (const Offer& offer : offers) {
        if (std::ranges::find(periods, offer.source, &TableHistory::Period::source) == periods.end()) {
            history.unusedSources.push_back(offer.source);
        }
    }
    return history;
}

} // namespace redoscope
