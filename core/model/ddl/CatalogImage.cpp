#include "core/model/ddl/CatalogImage.h"

#include "core/dictionary/catalog/AlterationTime.h"
#include "core/types/CharacterSets.h"
#include "core/types/TimeLiteral.h"
#include "core/types/Timestamps.h"
#include "core/types/Value.h"

namespace redoscope {

void CatalogImage::fillFrom(const RowImage& image) {
    for (const ColumnData& column : image) {
        m_columns.try_emplace(column.number, column.bytes);
    }
}

void CatalogImage::fillFrom(const CatalogImage& other) {
    m_columns.insert(other.m_columns.begin(), other.m_columns.end());
}

void CatalogImage::overwriteFrom(const RowImage& image) {
    for (const ColumnData& column : image) {
        m_columns[column.number] = column.bytes;
    }
}

bool CatalogImage::differs(const CatalogImage& other, ColumnNumber column) const {
    return isLogged(column) && other.isLogged(column) && m_columns.at(column) != other.m_columns.at(column);
}

std::optional<std::string> CatalogImage::text(ColumnNumber column) const {
    const Bytes stored = bytes(column);
    if (stored.empty()) {
        return std::nullopt;
    }
    // A name in a character set that we were not told of stays recognisable, and printable() keeps it from a script.
    return toUtf8(stored, m_characterSet).value_or(std::string(asText(stored)));
}

std::optional<std::uint64_t> CatalogImage::bits(ColumnNumber column) const {
    const std::string digits = decimal(column);
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos) {
        return std::nullopt;
    }
    std::uint64_t value = 0;
    for (const char digit : digits) {
        value = value * 10 + static_cast<std::uint64_t>(digit - '0');
    }
    return value;
}

std::optional<RedoTime> CatalogImage::alterationTime(ColumnNumber column) const {
    const Bytes stored = bytes(column);
    if (stored.empty()) {
        return std::nullopt;
    }
    return parseRedoTime(decodeDate(stored).value_or("")).value_or(unreadableAlterationTime());
}

Bytes CatalogImage::bytes(ColumnNumber column) const {
    const auto found = m_columns.find(column);
    return found != m_columns.end() ? Bytes(found->second) : Bytes{};
}

std::string CatalogImage::decimal(ColumnNumber column) const {
    const Bytes stored = bytes(column);
    Value value = stored.empty() ? Value{} : decodeValue(stored, {DataType::Number});
    return value.decoded() ? std::move(value.text) : "";
}

void readColumnRow(const CatalogImage& row, const ColumnRowLayout& layout, CatalogRows::Column& into) {
    constexpr int nationalForm = 2;
    const auto take = [&]<typename Number>(ColumnNumber column, Number& target) {
        target = row.number<Number>(column).value_or(target);
    };
    const auto takeNullable = [&]<typename Number>(ColumnNumber column, std::optional<Number>& target) {
        target = row.isLogged(column) ? row.number<Number>(column) : target;
    };
    take(layout.position, into.position);
    take(layout.stored, into.stored);
    take(layout.internalNumber, into.internalNumber);
    take(layout.type, into.type.dataType);
    take(layout.characterSet, into.type.characterSet);
    takeNullable(layout.length, into.type.length);
    takeNullable(layout.precision, into.type.precision);
    takeNullable(layout.scale, into.type.scale);
    into.name = row.text(layout.name).value_or(into.name);
    into.properties = Flags<CatalogRows::ColumnProperty>(row.bits(layout.properties).value_or(into.properties.bits()));
    if (row.isLogged(layout.characterSetForm)) {
        into.type.national = row.number<int>(layout.characterSetForm) == nationalForm;
    }
    if (row.isLogged(layout.nullFlag)) {
        into.notNull = marksNotNull(row.number<std::int64_t>(layout.nullFlag));
    }
    if (row.isLogged(layout.defaultLength)) {
        into.hasDefault = row.number<std::uint32_t>(layout.defaultLength) > 0U;
    }
}

} // namespace redoscope
