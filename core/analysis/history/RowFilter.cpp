#include "core/analysis/filter/ColumnComparison.h"
#include "core/analysis/filter/FilterText.h"
#include "core/analysis/history/RowHistory.h"
#include "core/base/Text.h"
#include "core/dictionary/TableListing.h"

#include <algorithm>

namespace redoscope {
namespace {

struct KeyPart {
    /// Empty where only a value was given.
    std::string column;
    std::string value;
};

/// Throws FilterError.
std::vector<KeyPart> parseKey(std::string_view text) {
    std::vector<KeyPart> parts(1);
    for (const FilterToken& token : tokenizeFilter(text)) {
        KeyPart& part = parts.back();
        const bool separates = token.kind == FilterToken::Kind::Symbol
                                   ? token.text == ","
                                   : token.kind == FilterToken::Kind::Word && equalsIgnoringCase(token.text, "and");
        if (separates || token.kind == FilterToken::Kind::End) {
            if (part.value.empty()) {
                throw FilterError{msg("expected a value"), token.offset};
            }
            parts.emplace_back();
        } else if (token.kind != FilterToken::Kind::Symbol) {
            part.value += (part.value.empty() ? "" : " ") + token.text;
        } else if (token.text == "=" && part.column.empty() && !part.value.empty()) {
            std::swap(part.column, part.value);
        } else {
            throw FilterError{msg("expected COLUMN=VALUE, found '{0}'", token.text), token.offset};
        }
    }
    parts.pop_back();
    return parts;
}

std::vector<const TableDefinition*> tablesNamed(std::string_view name, const Dictionary& dictionary) {
    std::vector<const TableDefinition*> tables;
    for (const ListedTable& listed : listTables(dictionary)) {
        if (equalsIgnoringCase(listed.table->name, name) || equalsIgnoringCase(listed.table->displayName(), name)) {
            tables.push_back(listed.table);
        }
    }
    return tables;
}

/// Throws FilterError unless the value is of the column's type in one of the tables.
void checkKeyValue(const KeyPart& part, const std::vector<const TableDefinition*>& tables) {
    const FilterNode test = parseFilter(equalsCondition(columnField("old", part.column), part.value));
    Message fault;
    for (const TableDefinition* table : tables) {
        if (const ColumnDefinition* column = table->columnNamed(part.column)) {
            fault = faultOf(test, *table, *column, false);
            if (fault.empty()) {
                return;
            }
        }
    }
    if (!fault.empty()) {
        throw FilterError{fault};
    }
}

/// Throws FilterError.
void nameColumns(std::vector<KeyPart>& key, std::string_view table, const Dictionary& dictionary,
                 const std::vector<KeyChoice>& choices) {
    const std::vector<const TableDefinition*> tables = tablesNamed(table, dictionary);
    if (tables.empty() && !toUpper(table).starts_with("OBJ# ")) {
        throw FilterError{msg("no dictionary has a table {0}", table)};
    }
    const auto firstKey = [&](const TableDefinition* candidate) {
        const std::vector<ColumnNumbers> keys = keysOf(*candidate, choices);
        return keys.empty() ? ColumnNumbers() : keys.front();
    };
    const auto keyed =
        std::ranges::find_if(tables, [&](const auto* candidate) { return firstKey(candidate).size() == key.size(); });
    for (std::size_t place = 0; place < key.size(); ++place) {
        std::string& name = key[place].column;
        const ColumnDefinition* column = keyed != tables.end() ? (*keyed)->column(firstKey(*keyed)[place]) : nullptr;
        if (name.empty() && column == nullptr) {
            throw FilterError{msg("the values do not make up a primary key of {0}; write COLUMN=VALUE", table)};
        }
        name = name.empty() ? column->name : name;
        if (!tables.empty() &&
            std::ranges::none_of(tables, [&](const auto* known) { return known->columnNamed(name); })) {
            throw FilterError{msg("{0} has no column {1}", table, name)};
        }
        checkKeyValue(key[place], tables);
    }
}

} // namespace

tl::expected<Filter, Message> rowFilter(std::string_view table, std::string_view row, const Dictionary& dictionary,
                                        const std::vector<KeyChoice>& keys) try {
    table = trim(table);
    std::string condition = table.empty() ? "" : equalsCondition("table", table);
    if (const auto rowId = parseRowId(trim(row))) {
        condition = bothConditions(condition, equalsCondition("rowid", toString(*rowId)));
    } else if (table.empty()) {
        throw FilterError{msg("expected a ROWID of 18 characters, or a table and a key")};
    } else {
        std::vector<KeyPart> key = parseKey(row);
        nameColumns(key, table, dictionary, keys);
        const auto onSide = [&](std::string_view side) {
            std::string all;
            for (const KeyPart& part : key) {
                all = bothConditions(all, equalsCondition(columnField(side, part.column), part.value));
            }
            return all;
        };
        condition = bothConditions(condition, onSide("old") + " or " + onSide("new"));
    }
    return Filter::parse(condition).map_error([](const FilterError& error) { return error.message; });
} catch (const FilterError& error) {
    return tl::unexpected(error.message);
}

} // namespace redoscope
