#pragma once

#include "core/output/rows/PastRows.h"
#include "core/output/tables/RowPrinter.h"

namespace redoscope {

/// A value for a table or a workbook, typed as its column is. One that is not known is a text that says so.
Datum datumOf(const Cell& cell, const ColumnType& type);

/// Adds one row, and ends it. In a format that nests, its values are one object, so that the keys are the same for any
/// table. In the others, each column of the table is a column of the output. False once the output has failed.
bool printRow(RowPrinter& printer, const PastRows& rows, const PastRow& row);

/// Prints all rows, and uses all cores. It does not finish the output.
RowCounts printRows(const PastRows& rows, Format format, Output& output, CsvGuard guard = CsvGuard::Apostrophe,
                    const std::stop_token& stop = {});

} // namespace redoscope
