#include "core/dictionary/mylog/MyLogTables.h"

#include "core/dictionary/DictionaryFormat.h"
#include "core/dictionary/DictionaryProblems.h"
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
    return tl::unexpected(problemAt(row, problems::contradictingLine, file, {std::to_string(earlier.line)}));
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
            addOrCount(problems,
                       problemAt(row, problems::columnsWithoutTable, file, {std::to_string(row.tableNumber)}));
        } else if (row.id != 0) {
            const ListRow& first = *table->second.columnsById.emplace(row.id, &row).first->second;
            if (first.name != row.name || first.detail != row.detail) {
                return contradiction(row, first, file);
            }
        }
    }
    return {};
}

/// The list has no flags, so only a generated name tells Oracle's own columns from the user's.
void applyGeneratedName(ColumnDefinition& column) {
    if (!column.name.ends_with('$')) {
        return;
    }
    const bool hidden = column.name.starts_with("SYS_NC");
    const bool unused = column.name.starts_with("SYS_C") && column.name.find(':') != std::string::npos;
    column.internal = unused || (hidden && column.type.dataType == DataType::Raw);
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
        applyGeneratedName(column);
        column.position = column.internal ? 0 : ++position;
        table.columns.push_back(std::move(column));
    }
    return table;
}

} // namespace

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

    DictionarySource source{.file = tableList, .kind = "MyLOG table and column lists"};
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

} // namespace redoscope
