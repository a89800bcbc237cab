#include "core/sql/TableKeys.h"

namespace redoscope {

std::vector<ColumnNumbers> keysOf(const TableDefinition& table, const std::vector<KeyChoice>& choices) {
    std::vector<ColumnNumbers> keys;
    for (const KeyChoice& choice : choices) {
        if (choice.isFor(table)) {
            ColumnNumbers& key = keys.emplace_back();
            for (const std::string& name : choice.columns) {
                const ColumnDefinition* column = table.columnNamed(name);
                key.push_back(column != nullptr ? column->number : ColumnNumber{});
            }
        }
    }
    keys.push_back(table.primaryKey);
    keys.insert(keys.end(), table.uniqueKeys.begin(), table.uniqueKeys.end());
    std::erase(keys, ColumnNumbers());
    return keys;
}

} // namespace redoscope
