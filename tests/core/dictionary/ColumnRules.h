#pragma once

#include "core/base/Text.h"
#include "core/dictionary/TableDefinition.h"

namespace redoscope::test {

/// The user's columns with what is known of each, such as "ID not-null, NAME null default char 10".
inline std::string rulesOf(const TableDefinition* table) {
    if (table == nullptr) {
        return "unknown";
    }
    const auto word = [](std::optional<bool> answer, const char* yes, const char* no) {
        const char* known = answer.value_or(false) ? yes : no;
        return answer.has_value() ? known : "";
    };
    std::vector<std::string> columns;
    for (const ColumnDefinition& column : table->columns) {
        if (!column.internal) {
            std::string& text = columns.emplace_back(column.name);
            text.append(word(column.notNull, " not-null", " null"))
                .append(word(column.hasDefault, " default", " no-default"))
                .append(word(column.countsCharacters, " char", " byte"));
            if (column.characters) {
                text.append(" ").append(std::to_string(*column.characters));
            }
        }
    }
    return join(columns, ", ");
}

} // namespace redoscope::test
