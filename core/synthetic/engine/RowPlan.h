#pragma once

#include "core/synthetic/Ledger.h"
#include "core/synthetic/engine/StoredRow.h"
#include "core/synthetic/vectors/RowVectors.h"

namespace redoscope::synthetic {

/// One row vector with its undo.
struct RowStep {
    RowOperation redo;
    RowOperation undo;
    ColumnMap supplemental;
};

/// The steps of one change to one row, in log order.
using RowPlan = std::vector<RowStep>;

RowStep insertStep(const RowPiece& piece);
RowStep deleteStep(const RowPiece& piece);
RowStep overwriteStep(const RowPiece& before, const RowPiece& after);
/// Lists the given positions of the piece.
RowStep updateStep(const RowPiece& before, const RowPiece& after, const std::vector<std::uint16_t>& positions,
                   bool vectorForm);
RowStep forwardStep(const RowPiece& piece, const RowAddress& newNext);
/// A lock or a LogMiner note.
RowStep valuelessStep(RowCode code, const RowPiece& piece);

RowPlan planInsert(const StoredRow& row);
RowPlan planDelete(const StoredRow& row);

/// Logs a column with the step that changes its piece, or else with a LogMiner note for that piece.
void addSupplementalColumn(RowPlan& plan, const StoredRow& before, ColumnNumber column, const Cell& value);

/// For each column number, whether a step lists it on the given side.
std::vector<bool> listedColumns(const RowPlan& plan, RowOperation RowStep::* side, std::size_t columns);

} // namespace redoscope::synthetic
