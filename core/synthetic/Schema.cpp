#include "core/synthetic/Schema.h"

#include <algorithm>
#include <stdexcept>

namespace redoscope::synthetic {

ColumnNumber TableSchema::columnNumber(std::string_view columnName) const {
    const auto found = std::ranges::find(columns, columnName, &Column::name);
    if (found == columns.end()) {
        throw std::invalid_argument(name + " has no column " + std::string(columnName));
    }
    return static_cast<ColumnNumber>(found - columns.begin() + 1);
}

} // namespace redoscope::synthetic
