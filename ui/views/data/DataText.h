#pragma once

#include "ui/shared/lists/RowListModel.h"
#include "ui/views/data/DataOrder.h"

#include <QCoreApplication>

namespace redoscope::ui {

struct CellFilter;

/// How the cells of the grid are put into words.
class DataText {
    Q_DECLARE_TR_FUNCTIONS(DataText)

public:
    /// What is no value is grey and in italics.
    static StyledText value(const Cell& cell);
    /// What a cell is, and where it comes from.
    static QString details(const DataColumn& column, const DataCell& cell, const Snapshot& snapshot);
    /// Such as STATUS ≠ PAID.
    static QString label(const CellFilter& filter);

    /// Reads these columns of these ranges of rows, as lines of tab-separated values. It belongs on a worker.
    static QString forSpreadsheet(const OrderedRows& rows, const std::vector<std::pair<int, int>>& ranges,
                                  const std::vector<int>& columns, bool withTitles, const std::stop_token& stop);
};

} // namespace redoscope::ui
