#include "core/analysis/filter/TypedNames.h"

#include "core/base/Text.h"
#include "core/redo/log/Catalogue.h"
#include "core/types/TypeNames.h"

namespace redoscope {
namespace {

DictionarySource emptySource(ContainerId container, const Catalogue& catalogue) {
    DictionarySource source{.kind = "Typed in", .origin = {.container = container}, .precedence = Precedence::User};
    for (const LogFile& log : catalogue.logs()) {
        if (catalogue.role(log.id) == LogRole::Read) {
            source.origin.databaseId = log.header.databaseId;
            break;
        }
    }
    return source;
}

template <typename Value>
Value firstKnown(Value DictionaryOrigin::* member, const Dictionary& dictionary, ContainerId container) {
    for (const auto& source : dictionary.sources()) {
        const DictionaryOrigin& origin = source->origin;
        if (origin.container.value_or(container) == container && origin.*member != Value{}) {
            return origin.*member;
        }
    }
    return {};
}

} // namespace

Dictionary withTypedNames(Dictionary dictionary, const TypedNames& names, const Catalogue& catalogue) {
    for (auto entry = names.begin(); entry != names.end();) {
        DictionarySource source = emptySource(entry->first.container, catalogue);
        for (; entry != names.end() && entry->first.container == source.origin.container; ++entry) {
            const ObjectId object = entry->first.object;
            source.tables[object] = entry->second;
            // Loaded blocks tell only their segment, and are listed under its number.
            source.segments[DataObjectId{toNumber(object)}] = object;
        }
        dictionary.add(std::move(source));
    }
    return dictionary;
}

TypedNames typedNamesIn(const Dictionary& dictionary) {
    TypedNames names;
    for (const auto& source : dictionary.sources()) {
        if (source->precedence != Precedence::User || !source->origin.container) {
            continue;
        }
        for (const auto& [object, table] : source->tables) {
            if (table != nullptr) {
                names[{*source->origin.container, object}] = table;
            }
        }
    }
    return names;
}

tl::expected<std::string, NameFault> parseTypedName(std::string_view text) {
    constexpr std::size_t longestName = 128;
    text = trim(text);
    const bool quoted = text.size() >= 2 && text.starts_with('"') && text.ends_with('"');
    std::string name = quoted ? std::string(text.substr(1, text.size() - 2)) : toUpper(text);
    if (name.empty()) {
        return tl::unexpected(NameFault::Empty);
    }
    if (name.size() > longestName) {
        return tl::unexpected(NameFault::TooLong);
    }
    // Without quotes, a full stop is OWNER.TABLE typed into one field.
    if (name.find_first_of(quoted ? "\"" : "\".") != std::string::npos || printable(name) != name) {
        return tl::unexpected(NameFault::ForbiddenCharacter);
    }
    return name;
}

std::optional<QualifiedName> parseQualifiedName(std::string_view text) {
    std::vector<std::string> parts;
    bool isQuoted = false;
    for (std::size_t start = 0, end = 0; end <= text.size(); ++end) {
        if (end < text.size() && (isQuoted || text[end] != '.')) {
            isQuoted = isQuoted != (text[end] == '"');
            continue;
        }
        auto part = parseTypedName(text.substr(start, end - start));
        if (!part || parts.size() == 2) {
            return std::nullopt;
        }
        parts.push_back(std::move(*part));
        start = end + 1;
    }
    return QualifiedName{parts.size() == 2 ? parts.front() : "", parts.back()};
}

std::string asTyped(const std::string& name) {
    return name.empty() || parseTypedName(name) == name ? name : '"' + name + '"';
}

std::optional<ColumnType> parseTypedType(std::string_view text, const Dictionary& dictionary, ContainerId container) {
    auto type = parseTypeName(text);
    if (type) {
        type->characterSet =
            type->national ? dictionary.nationalCharacterSet(container) : dictionary.characterSet(container);
        if (type->dataType == DataType::TimestampWithLocalZone) {
            type->databaseZone = firstKnown(&DictionaryOrigin::timeZone, dictionary, container);
        }
    }
    return type;
}

} // namespace redoscope
