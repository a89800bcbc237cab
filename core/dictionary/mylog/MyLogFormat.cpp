#include "core/dictionary/mylog/MyLogFormat.h"

#include "core/base/Text.h"
#include "core/base/io/TextFile.h"
#include "core/dictionary/Dictionary.h"
#include "core/dictionary/DictionaryFormat.h"
#include "core/dictionary/DictionaryProblems.h"
#include "core/dictionary/FilePairs.h"
#include "core/dictionary/catalog/CatalogColumns.h"
#include "core/dictionary/mylog/MyLogList.h"
#include "core/types/TypeNames.h"

#include <map>

namespace redoscope {
namespace {

struct MyLogTable {
    const ListRow* firstRow = nullptr;
    std::vector<ObjectId> objects;
    std::map<std::uint32_t, const ListRow*> columnsById;
};

/// By table number.
using ListedTables = std::map<std::uint32_t, MyLogTable>;

Problem problemAt(const ListRow& row, const ProblemKind& kind, const std::string& file, Messages arguments) {
    return {.kind = &kind, .file = file, .arguments = std::move(arguments), .line = row.line};
}

tl::unexpected<Problem> contradiction(const ListRow& row, const ListRow& earlier, const std::string& file) {
    return tl::unexpected(problemAt(row, problems::contradictingLine, file, {earlier.line}));
}

Result<ListedTables> groupTables(const std::vector<ListRow>& rows, const std::string& file) {
    ListedTables tables;
    std::unordered_map<std::uint32_t, const ListRow*> rowOfObject;
    for (const ListRow& row : rows) {
        MyLogTable& table = tables.try_emplace(row.tableNumber, MyLogTable{&row}).first->second;
        const ListRow& sameObject = *rowOfObject.emplace(row.id, &row).first->second;
        if (table.firstRow->name != row.name) {
            return contradiction(row, *table.firstRow, file);
        }
        if (sameObject.tableNumber != row.tableNumber) {
            return contradiction(row, sameObject, file);
        }
        table.objects.push_back(ObjectId{row.id});
    }
    return tables;
}

Result<void> groupColumns(const std::vector<ListRow>& rows, const std::string& file, ListedTables& tables,
                          Problems& problems) {
    for (const ListRow& row : rows) {
        const auto table = tables.find(row.tableNumber);
        if (table == tables.end()) {
            addOrCount(problems, problemAt(row, problems::columnsWithoutTable, file, {row.tableNumber}));
        } else if (row.id != 0) {
            const ListRow& first = *table->second.columnsById.emplace(row.id, &row).first->second;
            if (first.name != row.name || first.detail != row.detail) {
                return contradiction(row, first, file);
            }
        }
    }
    return {};
}

/// The list has no flags, so only a generated name tells system-generated columns from the user's.
void applyGeneratedName(ColumnDefinition& column) {
    const bool hidden = column.name.starts_with("SYS_NC") && column.name.ends_with('$');
    column.internal = isUnusedColumnName(column.name) || (hidden && column.type.dataType == DataType::Raw);
    if (hidden && !column.internal) {
        column.type = {}; // It holds the data of a column that the list does not tie to it.
    }
}

TableDefinition defineTable(const MyLogTable& listed, const std::string& columnList, Problems& problems) {
    TableDefinition table{.name = listed.firstRow->name};
    std::uint16_t position = 0;
    for (const auto& [id, row] : listed.columnsById) {
        const auto type = parseTypeName(row->detail);
        if (!type) {
            addOrCount(problems, problemAt(*row, problems::unknownTypeName, columnList, {row->detail, row->name}));
        }
        ColumnDefinition column{static_cast<ColumnNumber>(id), row->name, type.value_or(ColumnType{})};
        const DeclaredLength declared = parseDeclaredLength(row->detail);
        column.countsCharacters = declared.countsCharacters;
        column.characters = declared.characters;
        applyGeneratedName(column);
        column.position = column.internal ? 0 : ++position;
        table.columns.push_back(std::move(column));
    }
    return table;
}

/// Reads a table list and its column list, and joins them.
Result<DictionarySource> readMyLogTables(const std::string& tableList, const std::string& columnList,
                                         const std::string& encoding, Problems& problems) {
    const auto tableRows = readList(tableList, ListKind::Tables, encoding);
    const auto columnRows = readList(columnList, ListKind::Columns, encoding);
    if (!tableRows || !columnRows) {
        return tl::unexpected(tableRows ? columnRows.error() : tableRows.error());
    }
    auto tables = groupTables(*tableRows, tableList);
    if (!tables) {
        return tl::unexpected(tables.error());
    }
    if (const auto grouped = groupColumns(*columnRows, columnList, *tables, problems); !grouped) {
        return tl::unexpected(grouped.error());
    }

    DictionarySource source{.file = tableList, .kind = msg("MyLOG table and column lists")};
    for (const auto& [number, listed] : *tables) {
        if (listed.columnsById.empty()) {
            addOrCount(problems, {&problems::tableWithoutColumns, columnList, {listed.firstRow->name}});
            continue;
        }
        const auto table = std::make_shared<const TableDefinition>(defineTable(listed, columnList, problems));
        for (const ObjectId object : listed.objects) {
            source.tables[object] = table;
        }
    }
    return source;
}

std::optional<Half> halfOfLists(const std::string& path) {
    const auto kind = listKindOf(readTextStart(path).value_or(""));
    return kind ? std::optional(*kind == ListKind::Tables ? Half::Tables : Half::Columns) : std::nullopt;
}

/// Such as prod-logtab.txt and prod-logcol.txt.
bool listsNamedAlike(std::string_view tables, std::string_view columns) {
    const auto at = tables.rfind("TAB");
    return at != std::string_view::npos && std::string(tables).replace(at, 3, "COL") == columns;
}

} // namespace

bool isMyLogList(std::string_view start) {
    return listKindOf(start).has_value();
}

void loadMyLogLists(const std::vector<FoundFile>& files, const std::string& encoding, LoaderResult& result) {
    for (const FilePair& pair : pairFiles(files, {halfOfLists, listsNamedAlike})) {
        if (pair.tables.empty()) {
            result.problems.push_back({&problems::noTableList, pair.columns});
        } else if (pair.columns.empty()) {
            // Any file with two numbers and a word on each line passes for a table list.
            const bool unmistakable = toUpper(fileName(pair.tables)).find("LOGTAB") != std::string::npos;
            (unmistakable ? result.problems : result.nearMisses).push_back({&problems::noColumnList, pair.tables});
        } else {
            result.add(readMyLogTables(pair.tables, pair.columns, encoding, result.problems));
        }
    }
}

} // namespace redoscope
