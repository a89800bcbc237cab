#include "core/synthetic/engine/RowPlan.h"

#include <algorithm>

namespace redoscope::synthetic {
namespace {

RowOperation withoutValues(RowCode code, const RowPiece& piece) {
    return {code,
            {.address = piece.address,
             .flags = piece.flags,
             .firstColumn = piece.firstColumn,
             .next = piece.next,
             .clusterKeySlot = piece.clusterKeySlot}};
}

RowOperation updateTo(const RowPiece& target, const RowPiece& source, std::vector<std::uint16_t> positions) {
    RowOperation operation = withoutValues(RowCode::Update, target);
    for (const std::uint16_t position : positions) {
        operation.piece.cells.push_back(position < target.cells.size() ? target.cells[position] : std::nullopt);
    }
    operation.positions = std::move(positions);
    operation.columnsAfterwards = target.cells.size();
    operation.sizeChange = static_cast<int>(target.storedSize()) - static_cast<int>(source.storedSize());
    return operation;
}

} // namespace

RowStep insertStep(const RowPiece& piece) {
    return {{RowCode::Insert, piece}, withoutValues(RowCode::Delete, piece)};
}

RowStep deleteStep(const RowPiece& piece) {
    return {withoutValues(RowCode::Delete, piece), {RowCode::Insert, piece}};
}

RowStep overwriteStep(const RowPiece& before, const RowPiece& after) {
    return {{RowCode::Overwrite, after}, {RowCode::Overwrite, before}};
}

RowStep updateStep(const RowPiece& before, const RowPiece& after, const std::vector<std::uint16_t>& positions,
                   bool vectorForm) {
    RowStep step{updateTo(after, before, positions), updateTo(before, after, positions)};
    const bool consecutive = positions.back() + 1U - positions.front() == positions.size();
    if (vectorForm && consecutive) {
        step.redo.vectorForm = true;
        step.undo.vectorForm = true;
    } else if (after.cells.size() < before.cells.size() && !before.flags.has(RowFlag::ContinuesColumn)) {
        // Oracle shortens a row from its end, and the undo lists the columns in that order.
        std::ranges::reverse(step.undo.positions);
        std::ranges::reverse(step.undo.piece.cells);
    }
    return step;
}

RowStep forwardStep(const RowPiece& piece, const RowAddress& newNext) {
    RowStep step = valuelessStep(RowCode::ChangeForwardAddress, piece);
    step.redo.piece.next = newNext;
    return step;
}

RowStep valuelessStep(RowCode code, const RowPiece& piece) {
    return {withoutValues(code, piece), withoutValues(code, piece)};
}

RowPlan planInsert(const StoredRow& row) {
    // A piece holds the address of the next, so the last is written first.
    RowPlan plan;
    for (std::size_t i = row.pieces.size(); i-- > 0;) {
        plan.push_back(insertStep(row.pieces[i]));
    }
    return plan;
}

RowPlan planDelete(const StoredRow& row) {
    RowPlan plan;
    for (const RowPiece& piece : row.pieces) {
        plan.push_back(deleteStep(piece));
    }
    return plan;
}

void addSupplementalColumn(RowPlan& plan, const StoredRow& before, ColumnNumber column, const Cell& value) {
    const RowPiece& piece = before.pieces[before.pieceOf(column)];
    auto step = std::ranges::find_if(plan, [&piece](const RowStep& candidate) {
        const RowCode code = candidate.redo.code;
        return candidate.redo.piece.address == piece.address && code != RowCode::Lock &&
               code != RowCode::ChangeForwardAddress;
    });
    if (step == plan.end()) {
        const auto place = std::ranges::find_if(
            plan, [&piece](const RowStep& other) { return other.redo.piece.firstColumn > piece.firstColumn; });
        step = plan.insert(place, valuelessStep(RowCode::LogMinerNote, piece));
    }
    step->supplemental[column] = value;
}

std::vector<bool> listedColumns(const RowPlan& plan, RowOperation RowStep::* side, std::size_t columns) {
    std::vector<bool> listed(columns + 1);
    for (const RowStep& step : plan) {
        const RowOperation& operation = step.*side;
        for (std::size_t i = 0; i < operation.piece.cells.size(); ++i) {
            listed[operation.columnNumber(i)] = true;
        }
    }
    return listed;
}

} // namespace redoscope::synthetic
