#include "core/output/restore/ValueFit.h"

#include "core/types/Decimal.h"

#include <algorithm>
#include <utility>

namespace redoscope {

namespace {

int fractionDigitsOf(std::string_view text) {
    const std::size_t point = text.find('.');
    if (point == std::string_view::npos) {
        return 0;
    }
    std::string_view digits = text.substr(point + 1);
    digits = digits.substr(0, digits.find_first_not_of("0123456789"));
    return static_cast<int>(digits.find_last_not_of('0') + 1);
}

bool numberFits(std::string_view text, const ColumnType& type) {
    if (!type.scale) {
        return true;
    }
    const int wholeDigits = type.precision.value_or(38) - *type.scale;
    // Most numbers fit with room to spare, and need not be parsed.
    if (std::cmp_less_equal(std::min(text.find('.'), text.size()), wholeDigits) &&
        fractionDigitsOf(text) <= *type.scale && text.find_first_of("eE") == std::string_view::npos) {
        return true;
    }
    const std::optional<Decimal> number = parseDecimalNumber(text);
    return !number || number->isZero() || (number->magnitude() <= wholeDigits && -number->exponent <= *type.scale);
}

bool stringFits(std::string_view text, const ColumnDefinition& column) {
    const ColumnType& type = column.type;
    if (type.info().literal == LiteralForm::Raw) {
        return !type.length || text.size() / 2 <= *type.length;
    }
    const std::optional<std::uint32_t> inCharacters =
        column.countsCharacters.value_or(false) ? column.characters : std::nullopt;
    const std::size_t room = inCharacters.value_or(type.length.value_or(0xFFFFFFFF));
    if (text.size() <= room) {
        return true;
    }
    // In any other character set, a character takes at least one byte.
    const auto startsCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
    return (inCharacters || type.characterSet != CharacterSetId::Al32Utf8) &&
           std::cmp_less_equal(std::ranges::count_if(text, startsCharacter), room);
}

} // namespace

bool fitsDeclaredSize(const Value& value, const ColumnDefinition& column) {
    switch (value.decoded() ? column.type.info().sizes : DataTypeInfo::Sizes::None) {
    case DataTypeInfo::Sizes::Length:
        return column.type.dataType == DataType::UniversalRowId || stringFits(value.text, column);
    case DataTypeInfo::Sizes::PrecisionAndScale:
        return numberFits(value.text, column.type);
    case DataTypeInfo::Sizes::Fraction:
    case DataTypeInfo::Sizes::Interval:
        return !column.type.scale || fractionDigitsOf(value.text) <= *column.type.scale;
    case DataTypeInfo::Sizes::None:
        break;
    }
    return true;
}

} // namespace redoscope
