#include "core/dictionary/catalog/CatalogColumns.h"

#include <algorithm>

namespace redoscope {
namespace {

using Row = CatalogRows::Column;
using Property = CatalogRows::ColumnProperty;

bool isHidden(const Row& row) {
    return row.properties.has(Property::Hidden);
}

bool isRetired(const Row& row) {
    return row.properties.hasAny({Property::BeingDropped, Property::Unused});
}

bool isLob(const Row& row) {
    return row.type.dataType == DataType::Clob || row.type.dataType == DataType::Blob;
}

/// A column that the user made INVISIBLE is hidden too, but is not of Oracle's making.
bool isInternal(const Row& row) {
    const bool generated = (row.properties.has(Property::SystemGenerated) && isNamedAsInternal(row.name)) ||
                           row.name.starts_with("SYS_NC");
    return isRetired(row) || (isHidden(row) && generated) ||
           row.properties.hasAny({Property::Guard, Property::Virtual, Property::Expression});
}

/// Whether `part` is a hidden column in which the column `whole`, of an object or opaque type, keeps its data.
bool isPartOf(const Row& part, const Row& whole) {
    if (part.stored == 0 || !isHidden(part) || isRetired(part) || isRetired(whole) || &part == &whole) {
        return false;
    }
    if (part.position != 0) {
        return part.position == whole.position && !isHidden(whole);
    }
    return whole.type.dataType == DataType::Opaque && whole.stored == 0 && isLob(part) &&
           part.internalNumber == whole.internalNumber + 1;
}

void presentAsPart(const Row& part, const Row& whole, const std::vector<Row>& rows, ColumnDefinition& column) {
    const auto parts = std::ranges::count_if(rows, [&](const Row& row) { return isPartOf(row, whole); });
    column.internal = false;
    if (parts == 1 && whole.type.dataType == DataType::Opaque && whole.stored == 0 && isLob(part)) {
        column.name = whole.name;
        column.position = whole.position;
        column.type.xml = true;
        column.notNull = whole.notNull;
        column.hasDefault = whole.hasDefault;
    } else {
        // This is user data that we cannot put together. As an internal column it would drop out of a script unseen.
        column.type = {};
    }
}

void takeLengthUnit(const Row& row, ColumnDefinition& column) {
    if (!row.type.hasCharacterSet() || row.type.info().sizes != DataTypeInfo::Sizes::Length) {
        return;
    }
    const bool countsCharacters = row.type.national || row.properties.has(Property::CountsCharacters);
    if (countsCharacters || row.tellsLengthUnit) {
        column.countsCharacters = countsCharacters;
    }
    if (countsCharacters && row.characters > 0U && (!row.type.length || row.characters <= row.type.length)) {
        column.characters = row.characters;
    }
}

ColumnDefinition defineColumn(const Row& row, const std::vector<Row>& rows) {
    ColumnDefinition column{.number = row.stored,
                            .name = row.name,
                            .type = row.type,
                            .position = isHidden(row) ? std::uint16_t{0} : row.position,
                            .internal = isInternal(row),
                            .defaultNotStored = row.properties.has(Property::DefaultNotStored),
                            .identityAlways = row.properties.has(Property::IdentityAlways),
                            .identity = row.properties.hasAny({Property::IdentityAlways, Property::IdentityByDefault}),
                            .notNull = row.notNull,
                            .hasDefault = row.hasDefault};
    takeLengthUnit(row, column);
    column.type.storedAsLob = row.properties.has(Property::StoredAsLob) && !row.type.holdsLocator();
    column.type.encrypted = row.properties.has(Property::Encrypted);
    if (isHidden(row)) {
        const auto whole = std::ranges::find_if(rows, [&](const Row& other) { return isPartOf(row, other); });
        if (whole != rows.end()) {
            presentAsPart(row, *whole, rows, column);
        }
    }
    return column;
}

} // namespace

std::vector<ColumnDefinition> defineColumns(const std::vector<Row>& rows) {
    std::vector<ColumnDefinition> columns;
    columns.reserve(rows.size());
    for (const Row& row : rows) {
        if (row.stored != 0) {
            columns.push_back(defineColumn(row, rows));
        }
    }
    std::ranges::sort(columns, {}, &ColumnDefinition::number);
    return columns;
}

bool isNamedAsInternal(std::string_view columnName) {
    return columnName.starts_with("SYS_") || columnName.starts_with("CDRTS$") || columnName.ends_with('$');
}

bool haveClash(const std::vector<ColumnDefinition>& columns) {
    return std::ranges::adjacent_find(columns, {}, &ColumnDefinition::number) != columns.end();
}

bool isUnusedColumnName(std::string_view name) {
    return name.starts_with("SYS_C") && name.ends_with('$') && name.find(':') != std::string_view::npos;
}

} // namespace redoscope
