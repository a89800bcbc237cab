#include "core/dictionary/catalog/ViewColumns.h"

#include "core/base/io/CsvReader.h"
#include "core/dictionary/catalog/CatalogColumns.h"
#include "core/types/TypeNames.h"

#include <algorithm>

namespace redoscope {
namespace {

using Property = CatalogRows::ColumnProperty;

/// Text that has been through a web page has no-break spaces.
std::string withPlainBlanks(std::string_view name) {
    std::string plain(name);
    for (auto at = plain.find(utf8NoBreakSpace); at != std::string::npos; at = plain.find(utf8NoBreakSpace, at)) {
        plain.replace(at, utf8NoBreakSpace.size(), " ");
    }
    return plain;
}

bool holdsText(DataType type) {
    return ColumnType{type}.hasCharacterSet();
}

bool isUnattached(const ColumnDefinition& column) {
    return column.internal && column.name.starts_with("SYS_NC");
}

bool isGuard(const ColumnDefinition& column) {
    return isUnattached(column) && column.type.dataType == DataType::Raw;
}

} // namespace

CatalogRows::Column& ViewColumnAdder::add(ViewColumn column, CatalogViews::Table& table) {
    // The views do not show whether old rows lack a column that was added with a default. Where NULL is not allowed,
    // there is no other reason for its absence.
    const bool mayHaveDefault = column.hasDefault.value_or(true);
    const bool mayBeNull = column.nullable.value_or(true);
    Flags<Property> properties;
    properties.set(Property::DefaultNotStored, mayHaveDefault && !mayBeNull)
        .set(Property::CountsCharacters, column.countsCharacters.value_or(false))
        .set(Property::Virtual, column.isVirtual)
        .set(Property::IdentityByDefault, column.identity)
        .set(Property::Hidden, column.hidden)
        .set(Property::SystemGenerated, column.hidden && !column.userGenerated)
        .set(Property::Unused, column.hidden && isUnusedColumnName(column.name));
    if (mayHaveDefault && mayBeNull) {
        table.nullableWithDefault.push_back(column.stored);
    }
    constexpr std::size_t usualColumnCount = 16;
    table.columns.reserve(usualColumnCount);
    ColumnType type = typeOf(column);
    return table.columns.emplace_back(
        CatalogRows::Column{.position = column.position,
                            .stored = column.stored,
                            .internalNumber = column.internalNumber,
                            .name = std::move(column.name),
                            .type = std::move(type),
                            .properties = properties,
                            .notNull = column.nullable.has_value() ? std::optional(!mayBeNull) : std::nullopt,
                            .hasDefault = column.hasDefault,
                            .characters = column.characters,
                            .tellsLengthUnit = column.countsCharacters.has_value()});
}

ColumnType ViewColumnAdder::typeOf(const ViewColumn& column) {
    auto known = m_types.find(column.typeName);
    if (known == m_types.end()) {
        known = m_types.emplace(column.typeName, parseTypeName(withPlainBlanks(column.typeName)).value_or(ColumnType{}))
                    .first;
    }
    if (known->second.xml) {
        return {.dataType = DataType::Opaque}; // Its hidden column tells how it is stored.
    }
    if (column.typeHasOwner) {
        return {};
    }
    ColumnType type = known->second;
    type.length = column.length ? column.length : type.length;
    type.precision = column.precision ? column.precision : type.precision;
    type.scale = column.scale ? column.scale : type.scale;
    type.storedAsLob = false;
    return type;
}

bool isGeneratedColumnName(std::string_view name) {
    return isUnusedColumnName(name) || (name.starts_with("SYS_NC") && name.ends_with('$'));
}

std::vector<ColumnDefinition> defineViewColumns(const CatalogViews::Table& table, const DictionaryOrigin& origin) {
    std::vector<ColumnDefinition> columns = defineColumns(table.columns);
    // A nullable column can have been added with a default only if the table has a guard column.
    const bool guarded = std::ranges::any_of(columns, isGuard);
    for (ColumnDefinition& column : columns) {
        if (guarded && !column.internal && std::ranges::count(table.nullableWithDefault, column.number) > 0) {
            column.defaultNotStored = true;
        }
        if (isUnattached(column) && !isGuard(column)) {
            // It holds the data of a column that the rows do not tie it to, and must not drop out of a script unseen.
            column.internal = false;
            column.type = {};
        }
        if (holdsText(column.type.dataType)) {
            column.type.characterSet = column.type.national ? origin.nationalCharacterSet : origin.characterSet;
        } else if (column.type.dataType == DataType::TimestampWithLocalZone) {
            column.type.databaseZone = origin.timeZone;
        }
    }
    return columns;
}

} // namespace redoscope
