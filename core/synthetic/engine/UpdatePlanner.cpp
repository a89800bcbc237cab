#include "core/synthetic/engine/UpdatePlanner.h"

#include <algorithm>

namespace redoscope::synthetic {

PlannedUpdate UpdatePlanner::plan(const ColumnMap& assigned, const UpdateOptions& options) {
    const RowPiece& last = m_before->pieces.back();
    Movement movement = options.movement;
    if (last.compressed) {
        movement = Movement::MoveLastPiece;
    } else if (last.flags.has(RowFlag::Clustered)) {
        movement = Movement::InPlace;
    }
    // Rewriting only the piece with the end of a cut column would log half a value.
    const bool movesCutColumn = movement != Movement::InPlace && last.flags.has(RowFlag::ContinuesColumn);
    if (movement == Movement::Rebuild || movesCutColumn || !assignInPlace(assigned)) {
        rebuild(assigned);
    } else if (movement == Movement::MoveLastPiece) {
        updatePieces(m_after.pieces.size() - 1, options.vectorForm);
        moveLastPiece();
    } else if (movement == Movement::SplitLastPiece && m_after.pieces.back().cells.size() > 1) {
        updatePieces(m_after.pieces.size() - 1, options.vectorForm);
        splitLastPiece();
    } else {
        updatePieces(m_after.pieces.size(), options.vectorForm);
    }
    return {std::move(m_plan), std::move(m_after)};
}

bool UpdatePlanner::assignInPlace(const ColumnMap& assigned) {
    m_after = *m_before;
    m_positions.resize(m_after.pieces.size());
    for (const auto& [column, value] : assigned) {
        if (!assignInPlace(column, value)) {
            return false;
        }
    }
    trimTrailingNulls(m_after.pieces.back().cells);
    m_after.pieces.back().compressed = false;
    for (std::size_t i = 0; i < m_positions.size(); ++i) {
        if (!m_positions[i].empty() && m_after.pieces[i].storedSize() > m_table->options.pieceBytes) {
            return false;
        }
    }
    return true;
}

// The parts of a cut column keep their lengths, and the last one takes up the difference.
bool UpdatePlanner::assignInPlace(ColumnNumber column, const Cell& value) {
    std::size_t used = 0;
    for (std::size_t index = m_before->pieceOf(column);; ++index) {
        RowPiece& piece = m_after.pieces[index];
        const std::size_t position = column - piece.firstColumn;
        if (position >= maxPieceColumns) {
            return false;
        }
        piece.cells.resize(std::max(piece.cells.size(), position + 1));
        m_positions[index].push_back(static_cast<std::uint16_t>(position));

        Cell& cell = piece.cells[position];
        if (!piece.flags.has(RowFlag::ColumnContinues) || position + 1 < piece.cells.size()) {
            cell = used == 0 ? value : toBuffer(Bytes(*value).subspan(used));
            return true;
        }
        if (!value || value->size() <= used + cell->size()) {
            return false;
        }
        cell = toBuffer(Bytes(*value).subspan(used, cell->size()));
        used += cell->size();
    }
}

void UpdatePlanner::updatePieces(std::size_t count, bool vectorForm) {
    for (std::size_t i = 0; i < count; ++i) {
        if (!m_positions[i].empty()) {
            m_plan.push_back(updateStep(m_before->pieces[i], m_after.pieces[i], m_positions[i], vectorForm));
        }
    }
}

void UpdatePlanner::moveLastPiece() {
    const RowPiece& old = m_before->pieces.back();
    const bool migrates = m_after.pieces.size() == 1;
    if (migrates) {
        m_after.pieces.insert(m_after.pieces.begin(), {.address = old.address, .flags = {RowFlag::Head}});
    }
    RowPiece& moved = m_after.pieces.back();
    moved.flags.set(RowFlag::Head, false);
    moved.address = m_segment->allocateOutside(old.address.block, moved.storedSize());
    m_after.link();

    m_plan.push_back(insertStep(moved));
    if (migrates) {
        m_plan.push_back(overwriteStep(old, m_after.pieces.front()));
    } else {
        m_plan.push_back(deleteStep(old));
        m_plan.push_back(forwardStep(m_before->pieces[m_before->pieces.size() - 2], moved.address));
    }
}

void UpdatePlanner::splitLastPiece() {
    RowPiece& front = m_after.pieces.back();
    const std::size_t kept = front.cells.size() / 2;
    const std::span rest = std::span(front.cells).subspan(kept);
    RowPiece back{.flags = {RowFlag::Last},
                  .firstColumn = static_cast<ColumnNumber>(front.firstColumn + kept),
                  .cells = {rest.begin(), rest.end()}};
    back.address = m_segment->allocateOutside(front.address.block, back.storedSize());
    front.cells.resize(kept);
    front.flags.set(RowFlag::Last, false);
    m_after.pieces.push_back(std::move(back));
    m_after.link();

    m_plan.push_back(insertStep(m_after.pieces.back()));
    m_plan.push_back(overwriteStep(m_before->pieces.back(), m_after.pieces[m_before->pieces.size() - 1]));
}

void UpdatePlanner::rebuild(const ColumnMap& assigned) {
    std::vector<Cell> values = m_before->values(m_table->columns.size());
    for (const auto& [column, value] : assigned) {
        values[column - 1] = value;
    }
    m_after = layOutRow(std::move(values), *m_table);
    m_after.pieces.front().address = m_before->address();
    for (RowPiece& piece : std::span(m_after.pieces).subspan(1)) {
        piece.address = m_segment->allocateOutside(m_before->address().block, piece.storedSize());
    }
    m_after.link();

    m_plan = planInsert(m_after);
    m_plan.back() = overwriteStep(m_before->pieces.front(), m_after.pieces.front());
    for (const RowPiece& piece : std::span(m_before->pieces).subspan(1)) {
        m_plan.push_back(deleteStep(piece));
    }
}

} // namespace redoscope::synthetic
