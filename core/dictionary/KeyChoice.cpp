#include "core/dictionary/KeyChoice.h"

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

std::optional<Message> KeyChoice::check(const Dictionary& dictionary) const {
    Message fault = msg("the dictionary has no table {0}", table);
    for (const ListedTable& listed : listTables(dictionary)) {
        const TableDefinition& definition = *listed.table;
        if (!isNameOf(table, definition)) {
            continue;
        }
        const auto missing =
            std::ranges::find(columns, nullptr, [&](const std::string& name) { return definition.columnNamed(name); });
        if (missing == columns.end()) {
            return std::nullopt;
        }
        fault = msg("table {0} has no column {1}", definition.displayName(), *missing);
    }
    return fault;
}

bool isNameOf(std::string_view name, const TableDefinition& table) {
    return equalsIgnoringCase(name, table.name) || equalsIgnoringCase(name, table.displayName());
}

std::vector<ColumnNumbers> keysOf(const TableDefinition& table, const std::vector<KeyChoice>& choices) {
    std::vector<ColumnNumbers> keys;
    const auto add = [&keys](const ColumnNumbers& key) {
        if (!key.empty() && std::ranges::find(keys, key) == keys.end()) {
            keys.push_back(key);
        }
    };
    for (const KeyChoice& choice : choices) {
        if (isNameOf(choice.table, table)) {
            ColumnNumbers key;
            for (const std::string& name : choice.columns) {
                const ColumnDefinition* column = table.columnNamed(name);
                key.push_back(column != nullptr ? column->number : ColumnNumber{});
            }
            add(key);
        }
    }
    add(table.primaryKey);
    std::ranges::for_each(table.uniqueKeys, add);
    return keys;
}

} // namespace redoscope
