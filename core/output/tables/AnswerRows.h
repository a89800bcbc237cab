#pragma once

#include "core/analysis/history/DdlHistory.h"
#include "core/analysis/history/RowHistory.h"
#include "core/analysis/statistics/RedoVolume.h"
#include "core/analysis/statistics/SupplementalAdvice.h"
#include "core/output/tables/RowPrinter.h"

#include <limits>

// The columns of the answers, for the command line and for the window's exports alike.
namespace redoscope {

/// table, index, user, program, opcode, shape or minute
std::string_view toString(Breakdown breakdown);

/// `limit` counts from the largest, also among minutes.
void printVolume(RowPrinter& rows, const RedoVolume& volume, Breakdown breakdown,
                 std::size_t limit = std::numeric_limits<std::size_t>::max());
void printAdvice(RowPrinter& rows, const std::vector<SupplementalAdvice>& tables);
void printDdl(RowPrinter& rows, const std::vector<DdlEntry>& statements);

enum class HistoryLayout : std::uint8_t {
    /// A column for each of the table's.
    Grid,
    /// They are in one map, so that the keys are the same for any table.
    Map,
};

void printHistory(RowPrinter& rows, const TracedRows& history, HistoryLayout layout, const Index& index,
                  const Dictionary& dictionary);

} // namespace redoscope
