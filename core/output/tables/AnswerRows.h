#pragma once

#include "core/analysis/history/DdlHistory.h"
#include "core/analysis/history/RowHistory.h"
#include "core/analysis/statistics/RedoVolume.h"
#include "core/analysis/statistics/SupplementalAdvice.h"
#include "core/output/tables/RowPrinter.h"

#include <limits>

// The columns of the answers, for the command line and for the window's exports alike.
namespace redoscope {

/// The name for --by: table, index, user, program, opcode, shape or minute.
std::string_view toString(Breakdown breakdown);

/// Where there are more than `limit` shares, it prints the largest. That holds for minutes too.
void printVolume(RowPrinter& rows, const RedoVolume& volume, Breakdown breakdown,
                 std::size_t limit = std::numeric_limits<std::size_t>::max());
void printAdvice(RowPrinter& rows, const std::vector<SupplementalAdvice>& tables);
void printDdl(RowPrinter& rows, const std::vector<DdlEntry>& statements);

/// In a format that nests, the values of a version are one object, so that the keys are the same for any table. In the
/// others, each column of the table is a column of the output. It keeps no rows, and returns how many versions it
/// found.
std::uint64_t printHistory(RowPrinter& rows, const Inquiry& inquiry, const RowChoice& choice);

} // namespace redoscope
