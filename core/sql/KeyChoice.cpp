#include "core/sql/KeyChoice.h"

#include "core/base/Text.h"
#include "core/dictionary/TableListing.h"

#include <algorithm>

namespace redoscope {

std::optional<KeyChoice> KeyChoice::parse(std::string_view text) {
    const auto equals = text.find('=');
    if (equals == std::string_view::npos) {
        return std::nullopt;
    }
    KeyChoice choice{std::string(trim(text.substr(0, equals)))};
    for (const std::string_view column : split(text.substr(equals + 1), ',')) {
        choice.columns.emplace_back(trim(column));
    }
    if (choice.table.empty() || std::ranges::any_of(choice.columns, &std::string::empty)) {
        return std::nullopt;
    }
    return choice;
}

bool KeyChoice::isFor(const TableDefinition& definition) const {
    return equalsIgnoringCase(table, definition.name) || equalsIgnoringCase(table, definition.displayName());
}

std::optional<std::string> KeyChoice::check(const Dictionary& dictionary) const {
    std::optional<std::string> fault = "the dictionary has no table " + table;
    for (const ListedTable& listed : listTables(dictionary)) {
        const TableDefinition& definition = *listed.table;
        if (!isFor(definition)) {
            continue;
        }
        const auto missing =
            std::ranges::find(columns, nullptr, [&](const std::string& name) { return definition.columnNamed(name); });
        if (missing == columns.end()) {
            return std::nullopt;
        }
        fault = "table " + definition.displayName() + " has no column " + *missing;
    }
    return fault;
}

} // namespace redoscope
