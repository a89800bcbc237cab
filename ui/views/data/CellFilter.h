#pragma once

#include "ui/views/data/DataRows.h"

namespace redoscope::ui {

/// The grid keeps no more of a value than this, in bytes.
constexpr std::size_t longestValueInGrid = 600;

/// "Only this value" or "not this value", for one column of the grid.
struct CellFilter {
    DataColumn column;
    Cell value;
    bool excludes = false;

    /// For a change, whose old value counts too.
    bool passes(const DataCell& cell) const;
    /// Whether the filter language can say it, as RowsRequest::shownValues needs.
    bool isCondition() const;
    std::string condition() const;
};

} // namespace redoscope::ui
