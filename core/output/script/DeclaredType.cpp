#include "core/output/script/DeclaredType.h"

#include "core/base/Identifiers.h"
#include "core/types/TypeNames.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope {
namespace {

/// Oracle's limits. Lengths are in bytes.
namespace widest {
constexpr std::uint32_t padded = 2000, raw = 2000, text = 4000, extended = 32767;
constexpr std::int16_t timeDigits = 9, decimalDigits = 38, binaryDigits = 126, scale = 127, negativeScale = -84;
} // namespace widest

/// A size that Oracle would refuse comes from a damaged dictionary, and counts as not known.
template <typename Size>
std::optional<Size> sizeWithin(std::optional<Size> size, std::type_identity_t<Size> least,
                               std::type_identity_t<Size> most) {
    return size && *size >= least && *size <= most ? size : std::nullopt;
}

/// Oracle multiplies a length in characters by the most bytes that a character can take. 0 if we do not know that.
std::uint32_t widestCharacterOf(CharacterSetId set) {
    constexpr CharacterSetId firstMultiByteSet{800};
    switch (set) {
    case CharacterSetId::Unknown:
        return 0;
    case CharacterSetId::Al16Utf16:
        return 2;
    case CharacterSetId::Utf8:
        return 3;
    case CharacterSetId::Al32Utf8:
        return 4;
    }
    return set < firstMultiByteSet ? 1 : 0;
}

/// Declares CHAR, VARCHAR2 and their national variants. The dictionary has their length in bytes, however it was
/// declared, and a CHAR that is too long would pad each value.
class TextDeclaration {
public:
    TextDeclaration(const ColumnDefinition& column, SqlFlavor flavor)
        : m_column(column), m_type(column.type), m_isPadded(m_type.dataType == DataType::Char),
          m_byteUnit(flavor == SqlFlavor::Oracle ? " BYTE" : ""),
          m_length(sizeWithin(m_type.length, 1, m_isPadded ? widest::padded : widest::extended)) {}

    DeclaredType declare() const {
        const bool inCharacters = m_type.national || m_column.countsCharacters.value_or(false);
        if (const auto characters = inCharacters ? lengthInCharacters() : std::nullopt) {
            return exactly(*characters, m_type.national ? "" : " CHAR");
        }
        if (m_length && !m_type.national && isSurelyInBytes(*m_length)) {
            return exactly(*m_length, m_byteUnit);
        }
        const std::uint32_t inRow = m_isPadded ? widest::padded : widest::text;
        const std::uint32_t bytes = m_length.value_or(m_type.storedAsLob ? widest::extended : inRow);
        return {m_type.national ? fmt::format("NVARCHAR2({})", mostNationalCharactersIn(bytes))
                                : fmt::format("VARCHAR2({}{})", bytes, m_byteUnit),
                m_isPadded ? DeclaredType::Fit::Unpadded : DeclaredType::Fit::Widened, bytes > widest::text};
    }

private:
    DeclaredType exactly(std::uint32_t units, std::string_view unit) const {
        return {.text = fmt::format("{}{}({}{})", m_type.national ? "N" : "", m_isPadded ? "CHAR" : "VARCHAR2", units,
                                    unit),
                .isExtended = m_length.value_or(units) > widest::text};
    }

    /// Oracle cuts the product of characters and bytes at these lengths.
    bool isAtLimit(std::uint32_t bytes) const {
        return m_isPadded ? bytes == widest::padded : bytes == widest::text || bytes == widest::extended;
    }

    std::optional<std::uint32_t> lengthInCharacters() const {
        const std::uint32_t most = m_length.value_or(m_isPadded ? widest::padded : widest::extended);
        if (const auto stated = sizeWithin(m_column.characters, 1, most); stated || !m_length) {
            return stated;
        }
        std::uint32_t width = widestCharacterOf(m_type.characterSet);
        const bool mayBeCut = isAtLimit(*m_length) && width != 1 && width != 2;
        if (width == 0 && m_type.national && *m_length % 6 != 0) {
            width = *m_length % 2 == 0 ? 2 : 3; // There are only two national sets.
        }
        return width != 0 && *m_length % width == 0 && !mayBeCut ? std::optional(*m_length / width) : std::nullopt;
    }

    bool isSurelyInBytes(std::uint32_t bytes) const {
        if (m_column.countsCharacters.has_value()) {
            return !*m_column.countsCharacters;
        }
        const std::uint32_t width = widestCharacterOf(m_type.characterSet);
        const bool isProduct = width != 0 ? bytes % width == 0 : bytes % 2 == 0 || bytes % 3 == 0;
        return width == 1 || (!isProduct && !isAtLimit(bytes));
    }

    /// In UTF8 a character can take one byte, and in AL16UTF16 it takes two. Up to 2000 are allowed in both.
    std::uint32_t mostNationalCharactersIn(std::uint32_t bytes) const {
        const bool mayBeSingleBytes =
            m_type.characterSet == CharacterSetId::Utf8 ||
            (m_type.characterSet == CharacterSetId::Unknown && m_isPadded && isAtLimit(bytes));
        return mayBeSingleBytes ? bytes : std::max(bytes / 2, 1U);
    }

    const ColumnDefinition& m_column;
    const ColumnType& m_type;
    bool m_isPadded;
    std::string_view m_byteUnit;
    std::optional<std::uint32_t> m_length;
};

DeclaredType::Fit fitOfSizes(bool areKnown) {
    return areKnown ? DeclaredType::Fit::Exact : DeclaredType::Fit::Widened;
}

DeclaredType declaredRaw(const ColumnType& type) {
    const auto length = sizeWithin(type.length, 1, widest::extended);
    const std::uint32_t bytes = length.value_or(type.storedAsLob ? widest::extended : widest::raw);
    return {fmt::format("RAW({})", bytes), fitOfSizes(length.has_value()), bytes > widest::raw};
}

DeclaredType declaredNumber(const ColumnType& type, SqlFlavor flavor) {
    const auto precision = sizeWithin(type.precision, 1, type.scale ? widest::decimalDigits : widest::binaryDigits);
    const auto scale = sizeWithin(type.scale, widest::negativeScale, widest::scale);
    // Dameng's INTEGER and FLOAT are binary numbers, which hold fewer digits.
    const bool isForeign = flavor == SqlFlavor::Dameng && precision.has_value() != scale.has_value();
    if (precision != type.precision || scale != type.scale || isForeign) {
        return {"NUMBER", DeclaredType::Fit::Widened};
    }
    if (!precision && scale == 0) {
        return {"INTEGER"};
    }
    // A source that has no length for it has no sizes at all.
    return {typeName(type), fitOfSizes(precision || scale || type.length)};
}

/// Timestamps and intervals. Left out, their sizes would be 6 digits of a second, and 2 of days or years.
DeclaredType declaredTime(const ColumnType& type) {
    const auto leading = sizeWithin(type.precision, 0, widest::timeDigits);
    const auto fraction = sizeWithin(type.scale, 0, widest::timeDigits);
    const bool hasLeading = type.info().sizes == DataTypeInfo::Sizes::Interval;
    const bool hasFraction = type.dataType != DataType::IntervalYearToMonth;
    return {typeName({.dataType = type.dataType,
                      .precision = leading.value_or(widest::timeDigits),
                      .scale = fraction.value_or(widest::timeDigits)}),
            fitOfSizes((leading || !hasLeading) && (fraction || !hasFraction))};
}

} // namespace

std::optional<DeclaredType> declaredType(const ColumnDefinition& column, SqlFlavor flavor) {
    const ColumnType& type = column.type;
    if (type.xml) {
        return DeclaredType{typeName(type)};
    }
    if (type.info().names.empty()) {
        return std::nullopt;
    }
    switch (type.info().sizes) {
    case DataTypeInfo::Sizes::Length:
        return type.dataType == DataType::Raw ? declaredRaw(type) : TextDeclaration(column, flavor).declare();
    case DataTypeInfo::Sizes::PrecisionAndScale:
        return declaredNumber(
            {.dataType = type.dataType, .length = type.length, .precision = type.precision, .scale = type.scale},
            flavor);
    case DataTypeInfo::Sizes::Fraction:
    case DataTypeInfo::Sizes::Interval:
        return declaredTime(type);
    case DataTypeInfo::Sizes::None:
        break;
    }
    if (type.dataType == DataType::Date && flavor == SqlFlavor::Dameng) {
        return DeclaredType{"TIMESTAMP(0)", DeclaredType::Fit::Widened}; // Its DATE need not keep the time of day.
    }
    // No source has the dimensions of a vector.
    const bool national = type.national && !type.info().nationalName.empty();
    return DeclaredType{typeName({.dataType = type.dataType, .national = national}),
                        fitOfSizes(type.dataType != DataType::Vector)};
}

} // namespace redoscope
