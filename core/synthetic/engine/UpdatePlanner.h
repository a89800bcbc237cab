#pragma once

#include "core/synthetic/UpdateOptions.h"
#include "core/synthetic/engine/RowPlan.h"
#include "core/synthetic/engine/Segment.h"

namespace redoscope::synthetic {

struct PlannedUpdate {
    RowPlan plan;
    StoredRow row;
};

/// Works out which pieces an update rewrites, moves or splits.
class UpdatePlanner {
public:
    UpdatePlanner(const TableSchema& table, Segment& segment, const StoredRow& before)
        : m_table(&table), m_segment(&segment), m_before(&before) {}

    PlannedUpdate plan(const ColumnMap& assigned, const UpdateOptions& options);

private:
    bool assignInPlace(const ColumnMap& assigned);
    bool assignInPlace(ColumnNumber column, const Cell& value);
    void updatePieces(std::size_t count, bool vectorForm);
    void moveLastPiece();
    void splitLastPiece();
    void rebuild(const ColumnMap& assigned);

    const TableSchema* m_table;
    Segment* m_segment;
    const StoredRow* m_before;
    StoredRow m_after;
    /// The positions assigned in each piece.
    std::vector<std::vector<std::uint16_t>> m_positions;
    RowPlan m_plan;
};

} // namespace redoscope::synthetic
