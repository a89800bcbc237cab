#include "core/types/TypeNames.h"

#include "core/base/Identifiers.h"
#include "core/base/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

struct NamedType {
    std::string_view name;
    DataType dataType;
    bool national = false;
    bool xml = false;
};

/// Of several names for one type, the first is the one that we write.
constexpr auto namedTypes = std::to_array<NamedType>({
    {"VARCHAR2", DataType::Varchar2},
    {"NVARCHAR2", DataType::Varchar2, true},
    {"VARCHAR", DataType::Varchar},
    {"CHAR", DataType::Char},
    {"NCHAR", DataType::Char, true},
    {"NUMBER", DataType::Number},
    {"FLOAT", DataType::Number},
    {"INTEGER", DataType::Number},
    {"INT", DataType::Number},
    {"SMALLINT", DataType::Number},
    {"DECIMAL", DataType::Number},
    {"NUMERIC", DataType::Number},
    {"REAL", DataType::Number},
    {"DOUBLE PRECISION", DataType::Number},
    {"BINARY_FLOAT", DataType::BinaryFloat},
    {"BINARY_DOUBLE", DataType::BinaryDouble},
    {"DATE", DataType::Date},
    {"TIMESTAMP", DataType::Timestamp},
    {"TIMESTAMP WITH TIME ZONE", DataType::TimestampWithZone},
    {"TIMESTAMP WITH LOCAL TIME ZONE", DataType::TimestampWithLocalZone},
    {"INTERVAL YEAR TO MONTH", DataType::IntervalYearToMonth},
    {"INTERVAL DAY TO SECOND", DataType::IntervalDayToSecond},
    {"RAW", DataType::Raw},
    {"LONG", DataType::Long},
    {"LONG RAW", DataType::LongRaw},
    {"ROWID", DataType::RowId},
    {"UROWID", DataType::UniversalRowId},
    {"CLOB", DataType::Clob},
    {"NCLOB", DataType::Clob, true},
    {"BLOB", DataType::Blob},
    {"XMLTYPE", DataType::Clob, false, true},
    {"SYS.XMLTYPE", DataType::Clob, false, true},
    {"JSON", DataType::Json},
    {"VECTOR", DataType::Vector},
    {"BOOLEAN", DataType::Boolean},
});

constexpr std::uint32_t longestStringInRow = 4000;
constexpr std::uint32_t longestRawInRow = 2000;

/// A type name taken apart: its words with single blanks, and what its brackets held.
struct Spelling {
    std::string words;
    std::vector<std::string> arguments;
};

std::optional<Spelling> takeApart(std::string_view name) {
    Spelling spelling;
    std::string outside;
    for (auto open = name.find('('); open != std::string_view::npos; open = name.find('(')) {
        const auto close = name.find(')', open);
        if (close == std::string_view::npos) {
            return std::nullopt;
        }
        outside.append(name.substr(0, open)).append(" ");
        for (const std::string_view argument : split(name.substr(open + 1, close - open - 1), ',')) {
            spelling.arguments.emplace_back(trim(argument));
        }
        name.remove_prefix(close + 1);
    }
    outside += name;
    for (const std::string_view word : split(outside, ' ')) {
        spelling.words.append(word.empty() || spelling.words.empty() ? "" : " ").append(word);
    }
    return spelling;
}

/// National columns are declared in characters.
std::uint32_t bytesPerDeclaredUnit(const ColumnType& type) {
    if (!type.national) {
        return 1;
    }
    return type.characterSet == CharacterSetId::Utf8 ? 3 : 2;
}

void applyLength(std::string_view argument, ColumnType& type) {
    const auto units = parseInteger<std::uint16_t>(argument.substr(0, argument.find(' ')));
    if (!units) {
        return;
    }
    const std::uint32_t bytes = *units * bytesPerDeclaredUnit(type);
    type.storedAsLob = type.dataType != DataType::Char &&
                       bytes > (type.dataType == DataType::Raw ? longestRawInRow : longestStringInRow);
    if (!argument.ends_with("CHAR")) { // Characters do not tell the length in bytes.
        type.length = bytes;
    }
}

void applyArguments(const Spelling& spelling, ColumnType& type) {
    const auto first = parseInteger<std::int16_t>(spelling.arguments.front());
    const auto second =
        spelling.arguments.size() > 1 ? parseInteger<std::int16_t>(spelling.arguments[1]) : std::nullopt;
    switch (type.dataType) {
    case DataType::Varchar2:
    case DataType::Varchar:
    case DataType::Char:
    case DataType::Raw:
        applyLength(spelling.arguments.front(), type);
        break;
    case DataType::Number:
        type.precision = first;
        type.scale = spelling.words == "FLOAT" ? std::nullopt : std::optional(second.value_or(0));
        break;
    case DataType::Timestamp:
    case DataType::TimestampWithZone:
    case DataType::TimestampWithLocalZone:
        type.scale = first;
        break;
    case DataType::IntervalYearToMonth:
    case DataType::IntervalDayToSecond:
        type.precision = first;
        type.scale = second;
        break;
    default:
        break;
    }
}

template <typename Integer>
std::string bracketed(const std::optional<Integer>& size) {
    return size ? fmt::format("({})", *size) : "";
}

std::string numberName(const ColumnType& type) {
    if (!type.scale) {
        return type.precision ? "FLOAT" + bracketed(type.precision) : "NUMBER";
    }
    if (type.precision && *type.scale == 0) {
        return "NUMBER" + bracketed(type.precision);
    }
    return fmt::format("NUMBER({},{})", type.precision ? std::to_string(*type.precision) : "*", *type.scale);
}

} // namespace

std::optional<ColumnType> parseTypeName(std::string_view name) {
    auto spelling = takeApart(toUpper(trim(name)));
    const auto* named = spelling ? std::ranges::find(namedTypes, spelling->words, &NamedType::name) : namedTypes.end();
    if (named == namedTypes.end()) {
        return std::nullopt;
    }
    ColumnType type{.dataType = named->dataType, .national = named->national, .xml = named->xml};
    if (type.dataType == DataType::IntervalDayToSecond && spelling->arguments.size() == 1 &&
        trim(name).ends_with(')')) {
        spelling->arguments.emplace(spelling->arguments.begin()); // The one size is that of SECOND.
    }
    if (!spelling->arguments.empty()) {
        applyArguments(*spelling, type);
    }
    return type;
}

bool isCutTypeName(std::string_view name) {
    const auto spelling = takeApart(toUpper(trim(name)));
    const auto continues = [&](const NamedType& named) { return named.name.starts_with(spelling->words); };
    return !spelling || (!parseTypeName(name) && std::ranges::any_of(namedTypes, continues));
}

std::string typeName(const ColumnType& type) {
    if (type.xml) {
        return "XMLTYPE";
    }
    const auto* named = std::ranges::find_if(namedTypes, [&](const NamedType& candidate) {
        return candidate.dataType == type.dataType && candidate.national == type.national;
    });
    if (named == namedTypes.end()) {
        return type.dataType == DataType::Unknown ? "UNKNOWN" : fmt::format("TYPE# {}", toNumber(type.dataType));
    }
    std::string name(named->name);
    switch (type.dataType) {
    case DataType::Varchar2:
    case DataType::Varchar:
    case DataType::Char:
    case DataType::Raw:
        return type.length ? fmt::format("{}({})", name, *type.length / bytesPerDeclaredUnit(type)) : name;
    case DataType::Number:
        return numberName(type);
    case DataType::Timestamp:
    case DataType::TimestampWithZone:
    case DataType::TimestampWithLocalZone:
        return name.insert(std::string_view("TIMESTAMP").size(), bracketed(type.scale));
    case DataType::IntervalYearToMonth:
        return fmt::format("INTERVAL YEAR{} TO MONTH", bracketed(type.precision));
    case DataType::IntervalDayToSecond:
        return fmt::format("INTERVAL DAY{} TO SECOND{}", bracketed(type.precision), bracketed(type.scale));
    default:
        return name;
    }
}

} // namespace redoscope
