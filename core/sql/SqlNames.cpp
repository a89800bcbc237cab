#include "core/sql/SqlNames.h"

#include "core/base/Text.h"
#include "core/base/TextBuilding.h"

#include <algorithm>
#include <utility>

namespace redoscope {

bool isNameCharacter(char c) {
    return (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || c == '_' || c == '$' ||
           c == '#' || static_cast<unsigned char>(c) >= 0x80;
}

std::string quotedName(const std::string& name) {
    // Oracle allows no double quote in a name, and a line break in one could end the statement for SQL*Plus.
    const auto isOrdinary = [](char c) { return c >= ' ' && c <= '~' && c != '"'; };
    if (!std::ranges::all_of(name, isOrdinary) && (name.find('"') != std::string::npos || printable(name) != name)) {
        throw Refusal{"a name has characters that a script cannot hold safely"};
    }
    return concat("\"", name, "\"");
}

const std::string& remappedOwner(const std::string& owner, const ScriptOptions& options) {
    const auto remap = std::ranges::find_if(
        options.remaps, [&](const SchemaRemap& candidate) { return equalsIgnoringCase(candidate.from, owner); });
    return remap != options.remaps.end() ? remap->to : owner;
}

std::string qualifiedName(const TableName& name, const ScriptOptions& options) {
    return name.owner.empty() ? quotedName(name.name)
                              : concat(quotedName(remappedOwner(name.owner, options)), ".", quotedName(name.name));
}

void appendWrapped(std::string& text, const std::vector<std::string>& items, std::string_view separator) {
    // SQL*Plus before 12.2 takes no line of 2,500 characters; a literal's own lines have up to 2,000.
    constexpr std::size_t comfortable = 400;
    const auto lineStart = [&](std::size_t from, std::size_t otherwise) {
        const std::string_view added = std::string_view(text).substr(from);
        return added.find('\n') == std::string_view::npos ? otherwise : from + added.rfind('\n') + 1;
    };
    std::size_t start = 0;
    std::size_t searched = 0;
    for (const std::string& item : items) {
        if (&item != &items.front()) {
            text += separator;
        }
        // Most statements are too short to need a look at their lines.
        if (text.size() + item.size() - start > comfortable) {
            start = lineStart(std::exchange(searched, text.size()), start);
            if (text.size() - start + std::min(item.find('\n'), item.size()) > comfortable) {
                text += "\n    ";
            }
        }
        text += item;
    }
}

LiteralStyle literalStyle(const ScriptOptions& options) {
    return {options.flavor.value_or(SqlFlavor::Oracle), options.asciiOnly || options.dialect == ScriptDialect::SqlPlus};
}

} // namespace redoscope
