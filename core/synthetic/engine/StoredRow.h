#pragma once

#include "core/synthetic/lob/LobVersion.h"
#include "core/synthetic/vectors/RowPiece.h"

namespace redoscope::synthetic {

/// A row as the blocks hold it.
struct StoredRow {
    /// The key of a cluster, or of an index-organized table.
    std::vector<Cell> separateKey;
    /// In row order; the first is the head.
    std::vector<RowPiece> pieces;
    LobMap lobs;
    /// The number of the last transaction that changed or locked it.
    std::uint64_t lockedBy = 0;

    const RowAddress& address() const { return pieces.front().address; }
    /// One for each of the table's columns.
    std::vector<Cell> values(std::size_t columns) const;
    /// The piece in which a column starts, or would if it were stored.
    std::size_t pieceOf(ColumnNumber column) const;

    /// Points the pieces at each other once they have their addresses.
    void link();
};

/// Cuts a row into pieces, from the end as Oracle does. They have no addresses yet.
StoredRow layOutRow(std::vector<Cell> values, const TableSchema& table);

} // namespace redoscope::synthetic
