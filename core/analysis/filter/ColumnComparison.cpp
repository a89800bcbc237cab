#include "core/analysis/filter/ColumnComparison.h"

#include "core/base/Text.h"
#include "core/model/changes/NamedChange.h"
#include "core/types/CharacterSets.h"
#include "core/types/TypeNames.h"

#include <algorithm>

namespace redoscope {
namespace {

using Spelling = FilterOperand::Spelling;

bool isKindOfText(std::optional<ValueKind> kind) {
    return kind == ValueKind::Text || kind == ValueKind::PaddedText;
}

bool hasOnlyAscii(std::string_view text) {
    return std::ranges::none_of(text, [](char letter) { return (letter & 0x80) != 0; });
}

bool canBeOfKind(const FilterOperand& operand, Comparison comparison, ValueKind kind) {
    switch (operand.spelling) {
    case Spelling::Time:
        return kind == ValueKind::WallClock || kind == ValueKind::Instant || kind == ValueKind::LocalTime;
    case Spelling::HexToRaw:
        return kind == ValueKind::Raw;
    case Spelling::Bare:
        // As text, 10 is less than 9, which nobody means by CODE < 9.
        return !isKindOfText(kind) || comparison == Comparison::Equal || !parseDecimalNumber(operand.text);
    default:
        return true;
    }
}

bool isHexPattern(std::string_view pattern) {
    return consistsOf(pattern, "0123456789abcdefABCDEF%_");
}

Truth compareHexPattern(std::string_view digits, std::string_view pattern) {
    return isHexPattern(pattern) ? truthOf(isLike(toUpper(digits), toUpper(pattern))) : Truth::Unknown;
}

/// The order of stored bytes is not that of their values, and an unquoted 42 is not meant as the byte 0x42.
bool testsStoredBytes(const FilterNode& test, bool columnHasName) {
    const FilterOperand& operand = test.operand;
    if (columnHasName ? operand.spelling != Spelling::HexToRaw : operand.spelling == Spelling::Bare) {
        return false;
    }
    return test.comparison == Comparison::Like
               ? isHexPattern(operand.text)
               : test.comparison == Comparison::Equal && operand.text.size() % 2 == 0 && operand.as(ValueKind::Raw);
}

/// Text that could not be converted has other characters than ASCII, which settles some tests all the same.
Truth compareUnconvertedText(std::string_view digits, const ColumnType& type, const FilterNode& test) {
    const std::string_view wanted = test.operand.text;
    if (test.comparison == Comparison::Equal && digits == wanted) { // Such text is shown as its hex digits.
        return Truth::True;
    }
    const bool extendsAscii = !type.national && !type.holdsLocator() &&
                              type.characterSet != CharacterSetId::Al16Utf16 &&
                              (type.characterSet == CharacterSetId::Unknown || isSupported(type.characterSet));
    if (!extendsAscii || !hasOnlyAscii(wanted)) {
        return Truth::Unknown;
    }
    if (test.comparison == Comparison::Like && wanted.ends_with('%') &&
        wanted.find_first_of("%_") == wanted.size() - 1) {
        return truthOf(digits.starts_with(toHex(asBytes(wanted.substr(0, wanted.size() - 1)))));
    }
    return test.comparison == Comparison::Equal && constantFor(test, type) != nullptr ? Truth::False : Truth::Unknown;
}

Truth compareUndecoded(const Value& value, const ColumnDefinition* column, const FilterNode& test) {
    if (testsStoredBytes(test, column != nullptr)) {
        return compareHexPattern(value.text, test.operand.text);
    }
    const bool isText = value.fault == ValueFault::InvalidText || value.fault == ValueFault::UnknownCharacterSet;
    return isText && column != nullptr ? compareUnconvertedText(value.text, column->type, test) : Truth::Unknown;
}

/// What keeps the column's values in the redo from being compared with the constant.
ValueFault obstacleIn(const ColumnType& type, std::string_view constant) {
    const auto kind = valueKindOf(type);
    if (type.encrypted) {
        return ValueFault::Encrypted;
    }
    if (!kind || (type.xml && type.dataType == DataType::Blob)) {
        return ValueFault::UnknownType;
    }
    if (!isKindOfText(kind) || type.national || type.holdsLocator() || type.dataType == DataType::UniversalRowId) {
        return ValueFault::None;
    }
    const bool converts = type.characterSet == CharacterSetId::Unknown
                              ? constant.empty() || decodeValue(asBytes(constant), type).decoded()
                              : isSupported(type.characterSet);
    return converts ? ValueFault::None : ValueFault::UnknownCharacterSet;
}

} // namespace

std::vector<TypedValue> readingsOf(const FilterOperand& operand, Comparison comparison) {
    std::vector<TypedValue> readings;
    for (std::uint8_t number = 0; number <= toNumber(ValueKind::Boolean); ++number) {
        const ValueKind kind{number};
        if (auto value =
                canBeOfKind(operand, comparison, kind) ? TypedValue::parse(operand.text, kind) : std::nullopt) {
            readings.push_back(std::move(*value));
        }
    }
    return readings;
}

const TypedValue* constantFor(const FilterNode& test, const ColumnType& type) {
    const auto kind = valueKindOf(type);
    return kind ? test.operand.as(*kind) : nullptr;
}

Truth compareCell(const Cell& cell, const ColumnDefinition* column, const FilterNode& test) {
    const std::string& value = cell.value.text;
    if (!cell.isLogged()) {
        return Truth::Unknown;
    }
    // An empty LOB is not NULL.
    if (test.comparison == Comparison::IsNull || value.empty()) {
        return test.comparison == Comparison::IsNull ? truthOf(cell.state == Cell::State::Null) : Truth::Unknown;
    }
    if (!cell.value.decoded() || column == nullptr) {
        return compareUndecoded(cell.value, column, test);
    }
    if (test.comparison == Comparison::Like) {
        return valueKindOf(column->type) == ValueKind::Raw ? compareHexPattern(value, test.operand.text)
                                                           : truthOf(isLike(value, test.operand.text));
    }
    const TypedValue* constant = constantFor(test, column->type);
    return truthOf(constant != nullptr ? constant->placeOf(value, column->type) : std::nullopt, test.comparison);
}

Message faultOf(const FilterNode& test, const TableDefinition& table, const ColumnDefinition& column, bool fromRedo) {
    const FilterOperand& operand = test.operand;
    const auto kind = valueKindOf(column.type);
    // An export gives a column no type only if it has nothing but NULL there.
    if (test.comparison == Comparison::IsNull || (!fromRedo && !kind)) {
        return {};
    }
    const std::string name = table.displayName() + '.' + column.name;
    if (const ValueFault obstacle = fromRedo ? obstacleIn(column.type, operand.text) : ValueFault::None;
        obstacle != ValueFault::None || !kind) {
        return testsStoredBytes(test, true) ? Message()
                                            : msg("column {0} cannot be compared: {1}", name, describe(obstacle));
    }
    const bool mayBeName = operand.spelling == Spelling::Bare || operand.spelling == Spelling::DoubleQuoted;
    if (mayBeName && isKindOfText(kind) && table.columnNamed(operand.text) != nullptr) {
        return msg("'{0}' is a column, and two columns cannot be compared; text needs single quotes", operand.text);
    }
    const TypedValue* constant = constantFor(test, column.type);
    if (test.comparison == Comparison::Like ? kind == ValueKind::Raw && !isHexPattern(operand.text)
                                            : constant == nullptr) {
        return msg("column {0} has the type {1}: expected {2}, found '{3}'", name, typeName(column.type),
                   acceptedForm(*kind), operand.text);
    }
    if (constant != nullptr && !constant->isComparableWith(column.type)) {
        return msg("column {0} is in the database's time zone, which is not known; leave the zone out", name);
    }
    return {};
}

Message faultWithoutType(const FilterNode& test) {
    if (test.comparison == Comparison::IsNull || testsStoredBytes(test, false)) {
        return {};
    }
    return msg("column {0} has no type, so it can only be equal to, or like, its bytes in quotes, such as 'c102'",
               test.column);
}

} // namespace redoscope
