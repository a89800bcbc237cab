#include "core/dictionary/TableListing.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace redoscope {
namespace {

using Version = std::tuple<const TableDefinition*, Scn, Scn>;

std::map<Version, std::vector<ObjectId>> objectsByVersion(const DictionarySource& source) {
    std::map<Version, std::vector<ObjectId>> objects;
    for (const auto& [id, table] : source.tables) {
        objects[{table.get(), Scn{}, infiniteScn}].push_back(id);
    }
    for (const auto& [id, versions] : source.versions) {
        for (const TableVersion& version : versions) {
            if (version.table != nullptr) {
                objects[{version.table.get(), version.from, version.until}].push_back(id);
            }
        }
    }
    return objects;
}

} // namespace

std::vector<ListedTable> listTables(const Dictionary& dictionary) {
    std::vector<ListedTable> tables;
    for (const auto& source : dictionary.sources()) {
        for (auto& [version, objects] : objectsByVersion(*source)) {
            const auto& [table, from, until] = version;
            std::ranges::sort(objects, {}, [&](ObjectId id) { return std::pair(source->objects.contains(id), id); });
            tables.push_back({.source = source.get(),
                              .table = table,
                              .object = objects.front(),
                              .otherObjects = {objects.begin() + 1, objects.end()},
                              .from = from != Scn{} ? std::optional(from) : std::nullopt,
                              .until = until != infiniteScn ? std::optional(until) : std::nullopt});
        }
    }
    std::ranges::sort(tables, {}, [](const ListedTable& listed) {
        return std::tuple(listed.source->origin.container, std::string_view(listed.table->owner),
                          std::string_view(listed.table->name), listed.object, listed.from,
                          listed.until.value_or(infiniteScn), listed.source->origin.scn,
                          std::string_view(listed.source->file));
    });
    return tables;
}

} // namespace redoscope
