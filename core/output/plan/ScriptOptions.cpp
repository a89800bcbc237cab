#include "core/output/plan/ScriptOptions.h"

#include "core/analysis/filter/TypedNames.h"
#include "core/base/Text.h"
#include "core/output/plan/GivenNames.h"

namespace redoscope {

std::optional<SchemaRemap> SchemaRemap::parse(std::string_view text) {
    const auto separator = text.find_first_of("=:");
    if (separator == std::string_view::npos) {
        return std::nullopt;
    }
    const auto nameOf = [](std::string_view name) {
        const bool quoted = name.size() > 1 && name.starts_with('"') && name.ends_with('"');
        return quoted ? std::string(name.substr(1, name.size() - 2)) : toUpper(name);
    };
    SchemaRemap remap{nameOf(trim(text.substr(0, separator))), nameOf(trim(text.substr(separator + 1)))};
    if (remap.from.empty() || remap.to.empty() || remap.to.find('"') != std::string::npos ||
        printable(remap.to) != remap.to) {
        return std::nullopt;
    }
    return remap;
}

std::optional<TableRemap> TableRemap::parse(std::string_view text) {
    const std::vector<std::string_view> names = splitOutsideQuotes(text, "=:");
    if (names.size() != 2 || !parseQualifiedName(names.front())) {
        return std::nullopt;
    }
    const auto to = parseQualifiedName(names.back());
    return to ? std::optional(TableRemap{std::string(trim(names.front())), *to}) : std::nullopt;
}

} // namespace redoscope
