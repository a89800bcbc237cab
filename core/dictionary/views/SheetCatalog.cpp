#include "core/dictionary/views/SheetCatalog.h"

#include "core/base/Text.h"
#include "core/dictionary/DictionaryFormat.h"
#include "core/dictionary/DictionaryProblems.h"

#include <algorithm>
#include <set>

namespace redoscope {
namespace {

using Column = CatalogRows::Column;
using Property = CatalogRows::ColumnProperty;

constexpr std::uint32_t longestStringInRow = 4000;
constexpr std::uint32_t longestRawInRow = 2000;

std::string requiredText(ViewSheet& row, ViewField field) {
    std::string text(row.text(field));
    row.expect(!text.empty(), field);
    return text;
}

QualifiedName nameIn(ViewSheet& row, ViewField wanted, ViewField otherwise) {
    // The USER_ views have no owner, and nothing else in them tells who ran the query.
    return {row.header().has(ViewField::Owner) ? requiredText(row, ViewField::Owner) : "",
            requiredText(row, row.header().has(wanted) ? wanted : otherwise)};
}

ViewColumn columnIn(ViewSheet& row) {
    using enum ViewField;
    const ViewHeader& header = row.header();
    ViewColumn column{
        .name = requiredText(row, ColumnName),
        .stored = row.number<ColumnNumber>(header.has(SegmentColumnId) ? SegmentColumnId : ColumnId).value_or(0),
        .internalNumber = row.number<std::uint16_t>(InternalColumnId).value_or(0),
        .position = row.number<std::uint16_t>(header.has(ColumnId) ? ColumnId : SegmentColumnId).value_or(0),
        .typeName = row.text(DataType),
        .typeHasOwner = !row.text(DataTypeOwner).empty(),
        .length = row.number<std::uint32_t>(DataLength),
        .nullable = row.yesOrNo(Nullable),
        .isVirtual = row.yesOrNo(VirtualColumn).value_or(false),
        .identity = row.yesOrNo(IdentityColumn).value_or(false),
        .characters = row.number<std::uint32_t>(CharLength)};
    if (header.has(DefaultLength)) {
        column.hasDefault = row.number<std::uint32_t>(DefaultLength) > 0U;
    }
    if (const std::string_view unit = row.text(CharUsed); !unit.empty()) {
        column.countsCharacters = equalsIgnoringCase(unit, "C");
        row.expect(*column.countsCharacters || equalsIgnoringCase(unit, "B"), CharUsed);
    }
    // One without the other would turn NUMBER(10,2) into another type.
    if (header.has(DataPrecision) && header.has(DataScale)) {
        column.precision = row.number<std::int16_t>(DataPrecision);
        column.scale = row.number<std::int16_t>(DataScale);
    }
    const bool generated = isGeneratedColumnName(column.name);
    column.hidden = row.yesOrNo(HiddenColumn).value_or(generated || (header.has(ColumnId) && column.position == 0));
    column.userGenerated = row.yesOrNo(UserGenerated).value_or(!generated);
    return column;
}

void readTableFacts(ViewSheet& row, CatalogViews::Table& table) {
    table.oracleMaintained =
        row.yesOrNo(ViewField::OracleMaintained).value_or(false) || row.yesOrNo(ViewField::Secondary).value_or(false);
    // LAST_DDL_TIME is second best, since a grant moves it too.
    std::optional<RedoTime> time = row.alterationTime(ViewField::Timestamp);
    if (!time || time == unreadableAlterationTime()) {
        const auto lastDdl = row.alterationTime(ViewField::LastDdlTime);
        time = lastDdl ? lastDdl : time;
    }
    // Without OBJECT_TYPE and SUBOBJECT_NAME, the rows of its partitions pass for the table's.
    if (time > table.alteredAt) {
        table.alteredAt = time;
        table.alteredAtLine = row.line();
    }
}

/// Without DBA_LOBS, only the length tells.
bool isExtended(const ColumnType& type) {
    return (type.dataType == DataType::Varchar2 && type.length > longestStringInRow) ||
           (type.dataType == DataType::Raw && type.length > longestRawInRow);
}

bool agree(const Column& left, const Column& right) {
    const auto essence = [](const Column& column) {
        return std::tie(column.name, column.stored, column.position, column.type.dataType, column.type.national,
                        column.type.length, column.type.precision, column.type.scale);
    };
    return essence(left) == essence(right);
}

/// Whether the columns themselves show that COLUMN_ID is not their place in the row.
bool isStoredOutOfOrder(const std::vector<Column>& columns) {
    return std::ranges::any_of(columns, [&](const Column& column) {
        const DataType type = column.type.dataType;
        const bool movesToEnd =
            (type == DataType::Long || type == DataType::LongRaw) && column.stored != columns.size();
        return movesToEnd || type == DataType::Unknown || type == DataType::Opaque ||
               column.properties.hasAny({Property::Hidden, Property::Virtual});
    });
}

bool hasGaps(const std::vector<Column>& columns) {
    const auto stored = std::ranges::count_if(columns, [](const Column& column) { return column.stored != 0; });
    return std::ranges::any_of(columns, [&](const Column& column) { return column.stored > stored; });
}

} // namespace

void SheetCatalog::addObject(ViewSheet& row) {
    const bool typed = row.header().has(ViewField::ObjectType);
    const auto kind = typed ? objectKindNamed(requiredText(row, ViewField::ObjectType)) : ObjectKind::Table;
    QualifiedName name = nameIn(row, ViewField::ObjectName, ViewField::TableName);
    if (kind == ObjectKind::Cluster || equalsIgnoringCase(row.text(ViewField::ObjectType), "VIEW")) {
        m_views.tables[name].listed = true;
    }
    if (!kind) {
        return;
    }
    const auto id = row.number<std::uint32_t>(ViewField::ObjectId);
    row.expect(id.has_value(), ViewField::ObjectId);
    CatalogViews::Object object{ObjectId{id.value_or(0)},
                                DataObjectId{row.number<std::uint32_t>(ViewField::DataObjectId).value_or(0)}, *kind,
                                std::move(name), std::string(row.text(ViewField::SubobjectName))};
    // A join repeats an object for each of its columns.
    const auto [listed, added] = m_objects.emplace(object.id, ListedObject{m_views.objects.size(), row.line()});
    if (!added) {
        if (m_views.objects[listed->second.place] != object) {
            row.fail(problems::contradictingLine, {listed->second.line});
        }
        return;
    }
    if (equalsIgnoringCase(row.text(ViewField::ObjectType), "TABLE")) {
        if (const std::uint32_t earlier = std::exchange(m_tableLines[object.name], row.line()); earlier != 0) {
            row.fail(problems::contradictingLine, {earlier});
        }
    }
    if (object.kind == ObjectKind::Table && object.partition.empty() &&
        (!typed || equalsIgnoringCase(row.text(ViewField::ObjectType), "TABLE"))) {
        readTableFacts(row, m_views.tables[object.name]);
    }
    m_views.objects.push_back(std::move(object));
}

void SheetCatalog::addColumn(ViewSheet& row) {
    const QualifiedName name = nameIn(row, ViewField::TableName, ViewField::ObjectName);
    CatalogViews::Table& table = m_views.tables[name];
    m_storedOrderKnown = row.header().has(ViewField::SegmentColumnId);

    Column& column = m_columns.add(columnIn(row), table);
    column.properties.set(Property::StoredAsLob, isExtended(column.type));

    // A join repeats a column for each partition.
    std::vector<std::uint32_t>& lines = m_columnLines[name];
    const auto first = std::ranges::find_if(table.columns, [&](const Column& other) {
        return other.name == column.name || (m_storedOrderKnown && other.stored == column.stored && other.stored != 0);
    });
    if (&*first == &column) {
        lines.push_back(row.line());
        return;
    }
    if (!agree(*first, column)) {
        row.fail(problems::contradictingLine, {lines[static_cast<std::size_t>(first - table.columns.begin())]});
    }
    table.columns.pop_back();
}

void SheetCatalog::define(DictionarySource& source, const std::string& columnsFile, Problems& problems) && {
    findIndexOrganizedStorage();
    checkStoredOrder(columnsFile, problems);

    // It is usual to export all objects, but the columns of one schema only.
    std::set<std::string> owners;
    for (const auto& [name, table] : m_views.tables) {
        if (!table.columns.empty()) {
            owners.insert(name.owner);
        }
    }
    for (const QualifiedName& name : defineTables(std::move(m_views), source, problems)) {
        const bool expected = owners.contains(name.owner) && !name.name.starts_with("BIN$");
        addOrCount(
            problems,
            {expected ? &problems::tableWithoutColumns : &problems::columnsNotListed, columnsFile, {name.display()}});
    }
}

/// Only generated names tie an index or an overflow segment to its table: they end in the table's id.
void SheetCatalog::findIndexOrganizedStorage() {
    for (const CatalogViews::Object& object : m_views.objects) {
        const auto id = tableInGeneratedName(object.name.name);
        const auto listed = id ? m_objects.find(*id) : m_objects.end();
        if (listed == m_objects.end()) {
            continue;
        }
        const CatalogViews::Object& table = m_views.objects[listed->second.place];
        if (table.kind == ObjectKind::Table && table.name.owner == object.name.owner) {
            (object.kind == ObjectKind::Index ? m_views.indexes : m_views.overflows)[object.name] = {table.name, true};
        }
    }
}

void SheetCatalog::checkStoredOrder(const std::string& columnsFile, Problems& problems) {
    std::set<QualifiedName> indexOrganized;
    for (const auto& [name, index] : m_views.indexes) {
        indexOrganized.insert(index.table);
    }
    for (const CatalogViews::Object& object : m_views.objects) {
        CatalogViews::Table* found = m_views.tables.find(object.name);
        if (object.kind != ObjectKind::Table || !object.partition.empty() || found == nullptr) {
            continue;
        }
        CatalogViews::Table& table = *found;
        if (!m_storedOrderKnown && (isStoredOutOfOrder(table.columns) || indexOrganized.contains(object.name))) {
            table.leftOut = true;
            addOrCount(problems, {&problems::storedOrderUnknown, columnsFile, {object.name.display()}});
        } else if (hasGaps(table.columns)) {
            addOrCount(problems, {&problems::columnsMissing, columnsFile, {object.name.display()}});
        }
    }
}

} // namespace redoscope
