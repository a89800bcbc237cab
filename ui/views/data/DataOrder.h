#pragma once

#include "core/base/io/BulkMemory.h"
#include "ui/views/data/DataRows.h"

namespace redoscope::ui {

/// The rows in the order of the grid. Copies are cheap.
struct OrderedRows {
    std::shared_ptr<const DataRows> rows;
    /// The place of each row of the grid. Null if they are not sorted.
    std::shared_ptr<const BulkVector<std::uint32_t>> places;

    std::uint32_t size() const { return rows != nullptr ? rows->size() : 0; }
    std::uint32_t placeAt(std::uint32_t row) const { return places != nullptr ? (*places)[row] : row; }
};

/// The places of the rows, sorted by the column's type. In either direction, the values are followed by those that are
/// not decoded, by NULL, and by what is not logged. Equal ones keep their order. After a stop, the result is empty.
BulkVector<std::uint32_t> sortedPlaces(const DataRows& rows, std::size_t column, Qt::SortOrder order,
                                       const std::stop_token& stop);

} // namespace redoscope::ui
