#pragma once

#include "core/dictionary/Dictionary.h"

namespace redoscope {

/// The columns by which to find the rows of a table, in place of the dictionary's keys.
struct KeyChoice {
    /// TABLE or OWNER.TABLE, in any letter case.
    std::string table;
    std::vector<std::string> columns;

    /// Takes TABLE=COLUMN,COLUMN.
    static std::optional<KeyChoice> parse(std::string_view text);

    /// What is wrong with it, in English; nothing if the dictionary has the table and the columns.
    std::optional<std::string> check(const Dictionary& dictionary) const;
};

/// Takes TABLE or OWNER.TABLE, in any letter case.
bool isNameOf(std::string_view name, const TableDefinition& table);

/// Those chosen, then the primary key, then the unique ones.
std::vector<ColumnNumbers> keysOf(const TableDefinition& table, const std::vector<KeyChoice>& choices);

} // namespace redoscope
