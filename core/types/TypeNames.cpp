#include "core/types/TypeNames.h"

#include "core/base/Identifiers.h"
#include "core/base/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace redoscope {
namespace {

using Sizes = DataTypeInfo::Sizes;

/// The names of all types, each with the type that it stands for.
const std::map<std::string_view, ColumnType>& typesByName() {
    static const auto all = [] {
        const ColumnType xml{.dataType = DataType::Clob, .xml = true};
        std::map<std::string_view, ColumnType> types{{"XMLTYPE", xml}, {"SYS.XMLTYPE", xml}};
        for (const DataTypeInfo& info : dataTypes()) {
            for (const std::string_view name : split(info.names, ',')) {
                types[name] = {info.code};
            }
            if (!info.nationalName.empty()) {
                types[info.nationalName] = {.dataType = info.code, .national = true};
            }
        }
        return types;
    }();
    return all;
}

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
    type.storedAsLob = type.info().decodeLob != nullptr &&
                       bytes > (type.info().kind == ValueKind::Raw ? longestRawInRow : longestStringInRow);
    if (!argument.ends_with("CHAR")) { // Characters do not tell the length in bytes.
        type.length = bytes;
    }
}

void applyArguments(const Spelling& spelling, ColumnType& type) {
    const auto first = parseInteger<std::int16_t>(spelling.arguments.front());
    const auto second =
        spelling.arguments.size() > 1 ? parseInteger<std::int16_t>(spelling.arguments[1]) : std::nullopt;
    switch (type.info().sizes) {
    case Sizes::Length:
        applyLength(spelling.arguments.front(), type);
        break;
    case Sizes::PrecisionAndScale:
        type.precision = first;
        type.scale = spelling.words == "FLOAT" ? std::nullopt : std::optional(second.value_or(0));
        break;
    case Sizes::Fraction:
        type.scale = first;
        break;
    case Sizes::Interval:
        type.precision = first;
        type.scale = second;
        break;
    case Sizes::None:
        break;
    }
}

template <typename Integer>
std::string bracketed(const std::optional<Integer>& size) {
    return size ? fmt::format("({})", *size) : "";
}

std::string numberName(const std::string& name, const ColumnType& type) {
    if (!type.scale) {
        return type.precision ? "FLOAT" + bracketed(type.precision) : name;
    }
    if (type.precision && *type.scale == 0) {
        return name + bracketed(type.precision);
    }
    return fmt::format("{}({},{})", name, type.precision ? std::to_string(*type.precision) : "*", *type.scale);
}

} // namespace

std::optional<ColumnType> parseTypeName(std::string_view name) {
    auto spelling = takeApart(toUpper(trim(name)));
    const auto named = spelling ? typesByName().find(spelling->words) : typesByName().end();
    if (named == typesByName().end()) {
        return std::nullopt;
    }
    ColumnType type = named->second;
    if (type.info().kind == ValueKind::DayToSecond && spelling->arguments.size() == 1 && trim(name).ends_with(')')) {
        spelling->arguments.emplace(spelling->arguments.begin()); // The one size is that of SECOND.
    }
    if (!spelling->arguments.empty()) {
        applyArguments(*spelling, type);
    }
    return type;
}

DeclaredLength parseDeclaredLength(std::string_view name) {
    const auto type = parseTypeName(name);
    const auto spelling = takeApart(toUpper(trim(name)));
    if (!type || !spelling || spelling->arguments.empty() || !type->hasCharacterSet() ||
        type->info().sizes != Sizes::Length) {
        return {};
    }
    const std::string_view length = spelling->arguments.front();
    if (type->national || length.ends_with("CHAR")) {
        return {true, parseInteger<std::uint32_t>(length.substr(0, length.find(' ')))};
    }
    return {length.ends_with("BYTE") ? std::optional(false) : std::nullopt};
}

bool isCutTypeName(std::string_view name) {
    const auto spelling = takeApart(toUpper(trim(name)));
    const auto continues = [&](const auto& named) { return named.first.starts_with(spelling->words); };
    return !spelling || (!parseTypeName(name) && std::ranges::any_of(typesByName(), continues));
}

std::string typeName(const ColumnType& type) {
    if (type.xml) {
        return "XMLTYPE";
    }
    const DataTypeInfo& info = type.info();
    std::string name(type.national ? info.nationalName : info.names.substr(0, info.names.find(',')));
    if (name.empty()) {
        return type.dataType == DataType::Unknown ? "UNKNOWN" : fmt::format("TYPE# {}", toNumber(type.dataType));
    }
    switch (type.info().sizes) {
    case Sizes::Length:
        return type.length ? fmt::format("{}({})", name, *type.length / bytesPerDeclaredUnit(type)) : name;
    case Sizes::PrecisionAndScale:
        return numberName(name, type);
    case Sizes::Fraction:
        return name.insert(std::min(name.find(' '), name.size()), bracketed(type.scale));
    case Sizes::Interval:
        return name.insert(name.find(" TO "), bracketed(type.precision)) +
               (info.kind == ValueKind::DayToSecond ? bracketed(type.scale) : "");
    case Sizes::None:
        break;
    }
    return name;
}

} // namespace redoscope
