#include "core/analysis/filter/UpdatedColumns.h"

#include "core/base/Text.h"
#include "core/model/changes/ChangeReader.h"
#include "core/model/changes/NamedChange.h"

#include <algorithm>

namespace redoscope {
namespace {

UpdatedColumns fromImport(const NamedChange& change) {
    UpdatedColumns columns{.telling = change.raw.isWhole()};
    for (const NamedColumn& column : change.columns) {
        if (column.written) {
            columns.written.push_back(column.number);
        } else if (column.oldValue().isLogged()) {
            columns.supplemental.push_back(column.number);
        }
    }
    std::ranges::sort(columns.written);
    std::ranges::sort(columns.supplemental);
    return columns;
}

ColumnNumbers numbersOf(const RowImage& image) {
    ColumnNumbers numbers(image.size());
    std::ranges::transform(image, numbers.begin(), &ColumnData::number);
    return numbers;
}

} // namespace

UpdatedColumns readUpdatedColumns(ChangeReader& reader, ChangeId update) {
    if (!reader.index().has(Capability::StoredValues)) {
        return fromImport(readNamed(reader, update));
    }
    const Change change = reader.read(update);
    return {numbersOf(change.after), numbersOf(change.supplemental), change.isWhole() && !change.compressed};
}

std::string columnList(const ColumnNumbers& columns, const TableDefinition* table) {
    std::vector<std::string> names;
    for (const ColumnNumber number : columns) {
        const ColumnDefinition* column = table != nullptr ? table->column(number) : nullptr;
        if (column == nullptr || !column->internal) {
            names.push_back(column != nullptr ? column->name : placeholderName(number));
        }
    }
    return join(names, ", ");
}

} // namespace redoscope
