#include "core/dictionary/TableDefinition.h"

#include "core/base/Text.h"

#include <algorithm>
#include <array>

namespace redoscope {

std::string_view toString(DeleteRule rule) {
    constexpr std::array names{"NO ACTION", "CASCADE", "SET NULL"};
    return names.at(toNumber(rule));
}

const ColumnDefinition* TableDefinition::column(ColumnNumber number) const {
    // Most tables have no gap in their numbers.
    if (number > 0 && number <= columns.size() && columns[number - 1].number == number) {
        return &columns[number - 1];
    }
    const auto found = std::ranges::lower_bound(columns, number, {}, &ColumnDefinition::number);
    return found != columns.end() && found->number == number ? &*found : nullptr;
}

const ColumnDefinition* TableDefinition::columnNamed(std::string_view columnName) const {
    auto found = std::ranges::find(columns, columnName, &ColumnDefinition::name);
    if (found == columns.end()) {
        found = std::ranges::find_if(
            columns, [&](const ColumnDefinition& candidate) { return equalsIgnoringCase(candidate.name, columnName); });
    }
    return found != columns.end() ? &*found : nullptr;
}

std::string TableDefinition::displayName() const {
    return owner.empty() ? name : owner + '.' + name;
}

} // namespace redoscope
