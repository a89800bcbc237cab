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

    bool isFor(const TableDefinition& definition) const;

    /// What is wrong with it, in English; nothing if the dictionary has the table and the columns.
    std::optional<std::string> check(const Dictionary& dictionary) const;
};

} // namespace redoscope
