#include "core/model/ddl/BuildLayouts.h"

#include "core/model/changes/Names.h"
#include "core/model/index/Cursors.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace redoscope {
namespace {

/// The columns that we read, as 11.2 has them. Later releases add theirs just before the last one.
constexpr auto usualLayouts = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"DICTIONARY$", "DB_NAME DB_ID - - DB_DICT_SCN - - - - - - - - DB_CHARACTER_SET - - - - DB_DICT_OBJECTCOUNT"},
    {"OBJ$", "- OWNER# NAME - SUBNAME TYPE# - - - FLAGS - STIME OBJ#"},
    {"TAB$", "- - PROPERTY - - - - - OBJ#"},
    {"COL$", "COL# SEGCOL# NAME TYPE# LENGTH PRECISION# SCALE NULL$ INTCOL# PROPERTY CHARSETID CHARSETFORM - - OBJ#"},
    {"USER$", "USER# NAME"},
    {"TABPART$", "OBJ# - - BO#"},
    {"TABCOMPART$", "OBJ# BO# -"},
    {"TABSUBPART$", "OBJ# DATAOBJ# POBJ# - -"},
    {"CDEF$", "CON# - TYPE# - - ENABLED - OBJ#"},
    {"CCOL$", "CON# OBJ# - - INTCOL#"},
    {"PROPS$", "VALUE$ - NAME"},
});

namespace seed {
constexpr ColumnNumber owner = 3, object = 4, table = 6, name = 7, stored = 10, type = 11, count = 15;
}

namespace object {
constexpr ColumnNumber owner = 2, name = 3, type = 6, time = 12, id = 13;
}

/// SEED$ comes first, and is a catalogue of the columns of all the others.
bool isSeedRow(const CatalogImage& row) {
    return row.lastColumn() == seed::count && row.text(seed::owner) == "SYS" && row.number<ObjectId>(seed::object) &&
           row.text(seed::table).value_or("").starts_with(buildTablePrefix) && row.number<ColumnNumber>(seed::stored);
}

bool isObjectRow(const CatalogImage& row) {
    return row.lastColumn() == object::id && row.number<ObjectId>(object::id) &&
           row.number<std::uint32_t>(object::owner) && row.number<std::uint16_t>(object::type) &&
           row.sizeOf(object::time) == 7 && row.sizeOf(object::name) > 0;
}

/// A table stays a candidate for as long as all its rows have the shape.
struct Candidate {
    bool seed = true;
    bool objects = true;
    /// The build tables that its rows name, if it turns out to be the copy of OBJ$.
    std::map<ObjectId, std::string> named;
};

void takeSeedRow(const CatalogImage& row, ContainerId container, BuildTables& tables) {
    BuildTable& table = tables[{container, *row.number<ObjectId>(seed::object)}];
    table.name = row.text(seed::table)->substr(buildTablePrefix.size());
    const ColumnNumber number = *row.number<ColumnNumber>(seed::stored);
    const auto place = std::ranges::lower_bound(table.columns, number, {}, &ColumnDefinition::number);
    if (number != 0 && (place == table.columns.end() || place->number != number)) {
        table.columns.insert(place, {number,
                                     row.text(seed::name).value_or(""),
                                     {row.number<DataType>(seed::type).value_or(DataType::Unknown)},
                                     number});
    }
}

void examine(const Change& change, Candidate& candidate, BuildTables& tables) {
    const ContainerId container = change.entry.container;
    CatalogImage row;
    row.fillFrom(change.after);
    candidate.objects = candidate.objects && isObjectRow(row);
    if (candidate.seed && isSeedRow(row)) {
        tables.try_emplace({container, change.entry.object}, BuildTable{"SEED$"});
        takeSeedRow(row, container, tables);
    } else {
        candidate.seed = false;
    }
    if (const std::string name = candidate.objects ? *row.text(object::name) : "";
        name.starts_with(buildTablePrefix) && row.number<std::uint32_t>(object::owner) == 0) {
        candidate.named[*row.number<ObjectId>(object::id)] = name.substr(buildTablePrefix.size());
    }
}

} // namespace

ColumnNumber BuildTable::column(std::string_view columnName, const CatalogImage& row) const {
    if (!columns.empty()) {
        const auto found = std::ranges::find(columns, columnName, &ColumnDefinition::name);
        return found != columns.end() ? found->number : 0;
    }
    const auto* layout = std::ranges::find(usualLayouts, name, &decltype(usualLayouts)::value_type::first);
    const auto names = split(layout != usualLayouts.end() ? layout->second : "", ' ');
    const auto found = std::ranges::find(names, columnName);
    if (found == names.end()) {
        return 0;
    }
    const auto number = static_cast<ColumnNumber>(found - names.begin() + 1);
    return found + 1 == names.end() ? std::max(number, row.lastColumn()) : number;
}

bool isForwardInsert(const ChangeTable& changes, ChangeId change) {
    return changes.operation(change) == Operation::Insert && !changes.flags(change).has(ChangeFlag::Rollback);
}

BuildTables findBuildTables(ChangeReader& reader, const std::stop_token& stop) {
    const ChangeTable& changes = reader.index().changes();
    BuildTables tables;
    std::unordered_map<std::uint64_t, Candidate> candidates;
    // Nearly every table is ruled out by its first row. The latest of those are skipped without a look-up.
    std::array<std::optional<std::uint64_t>, 1024> ruledOut{};
    ChangeCursor cursor(changes);
    for (std::uint32_t row = 0, count = changes.size(); row < count && !stop.stop_requested(); ++row) {
        const ChangeId id{row};
        const std::uint64_t key = std::uint64_t{toNumber(cursor.container(id))} << 32 | toNumber(cursor.object(id));
        if (ruledOut[key % ruledOut.size()] == key || !isForwardInsert(changes, id)) {
            continue;
        }
        const auto [entry, isNew] = candidates.try_emplace(key);
        Candidate& candidate = entry->second;
        // Rows that a user puts into a table of theirs must not pass for a dictionary.
        if (const TableDefinition* known = isNew ? tableOf(changes[id], reader.dictionary()) : nullptr;
            known != nullptr && !known->name.starts_with(buildTablePrefix)) {
            candidate = {false, false};
        }
        if (candidate.seed || candidate.objects) {
            examine(reader.read(id), candidate, tables);
        } else {
            ruledOut[key % ruledOut.size()] = key;
        }
    }
    // Where SEED$ is not seen, the copy of OBJ$ gives itself away: one of its rows names it.
    for (const auto& [key, candidate] : candidates) {
        const auto own = candidate.named.find(ObjectId{static_cast<std::uint32_t>(key)});
        if (own != candidate.named.end() && own->second == "OBJ$") {
            for (const auto& [id, name] : candidate.named) {
                tables.try_emplace({ContainerId{static_cast<std::uint16_t>(key >> 32)}, id}, BuildTable{name});
            }
        }
    }
    return tables;
}

} // namespace redoscope
