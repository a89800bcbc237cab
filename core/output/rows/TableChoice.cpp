#include "core/output/rows/TableChoice.h"

#include "core/analysis/filter/FilterEvaluator.h"
#include "core/analysis/filter/FilterText.h"
#include "core/base/Text.h"
#include "core/output/rows/RowsProblems.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope {

namespace {

/// Whether the filter's conditions on the container and the owner leave that table a chance.
bool mayPass(const KnownTable& table, const Filter& filter) {
    const auto ofTest = [&](const FilterNode& test) {
        if (test.field == FilterField::container) {
            return compareNumber(toNumber(table.object.container), test);
        }
        return test.field == FilterField::owner ? evaluateForTable(test, table.nameAt(infiniteScn)) : Truth::Unknown;
    };
    return filter.isEmpty() || evaluate(*filter.root(), ofTest) != Truth::False;
}

} // namespace

std::vector<const KnownTable*> chooseTables(const RowsRequest& request, KnownTables& known, Verdict& verdict) {
    std::vector<const KnownTable*> tables;
    if (!request.object) {
        tables = known.named(request.table);
    } else if (const KnownTable* table = known.find(*request.object)) {
        tables = {table};
    }
    if (tables.empty()) {
        verdict.add(known.unknown(request.table));
    }
    const auto isRuledOut = [&](const KnownTable* table) { return !mayPass(*table, request.selection.filter); };
    if (!std::ranges::all_of(tables, isRuledOut)) {
        std::erase_if(tables, isRuledOut);
    }
    std::set<std::pair<ContainerId, std::string>> schemas;
    std::vector<std::string> meanings;
    for (const KnownTable* table : tables) {
        const TableName newest = table->nameAt(infiniteScn);
        const ContainerId container = table->object.container;
        if (schemas.emplace(container, newest.owner).second) {
            meanings.push_back(container == ContainerId{}
                                   ? newest.display()
                                   : fmt::format("{} (con_id = {})", newest.display(), toNumber(container)));
        }
    }
    if (meanings.size() > 1) {
        verdict.add(problems::severalTables, {request.table, abbreviated(join(meanings, ", "), 300)});
    }
    return tables;
}

std::string conditionFor(std::span<const KnownTable* const> tables) {
    std::set<std::string> names;
    for (const KnownTable* table : tables) {
        names.insert(equalsCondition("table", table->nameAt({}).name));
        for (const auto& [from, version] : table->versions) {
            names.insert(equalsCondition("table", version->name));
        }
    }
    const std::string owner = tables.front()->versions.empty() ? "" : tables.front()->nameAt({}).owner;
    const std::string named = bothConditions(join(std::vector(names.begin(), names.end()), " or "),
                                             owner.empty() ? "" : equalsCondition("owner", owner));
    // Work on a table of that name in another container has no bearing on the verdict.
    const ContainerId container = tables.front()->object.container;
    return bothConditions(named, container == ContainerId{} ? "" : fmt::format("con_id = {}", toNumber(container)));
}

} // namespace redoscope
