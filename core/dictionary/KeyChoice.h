#pragma once

#include "core/dictionary/Dictionary.h"

namespace redoscope {

/// The columns by which to find the rows of a table, in place of the dictionary's keys.
struct KeyChoice {
    /// TABLE or OWNER.TABLE, in any letter case.
    std::string table;
    std::vector<std::string> columns;

    /// Parses TABLE=COLUMN,COLUMN.
    static std::optional<KeyChoice> parse(std::string_view text);

    /// Says what is wrong with the choice; nothing if the dictionary has the table and the columns.
    std::optional<Message> check(const Dictionary& dictionary) const;
};

/// Whether the name is the table's, as TABLE or OWNER.TABLE in any letter case.
bool isNameOf(std::string_view name, const TableDefinition& table);

/// The keys of a table, best first: those that the user chose, the primary key, then the unique keys.
std::vector<ColumnNumbers> keysOf(const TableDefinition& table, const std::vector<KeyChoice>& choices);

} // namespace redoscope
