#include "core/synthetic/engine/StoredRow.h"

#include <algorithm>
#include <stdexcept>

namespace redoscope::synthetic {
namespace {

/// Flags, lock, column count and the address of the next piece.
constexpr std::size_t pieceOverhead = 9;
constexpr std::size_t longestLengthPrefix = 3;

/// Moves as much as fits from the end of `values` into a piece.
RowPiece takeLastPiece(std::vector<Cell>& values, const TableOptions& options) {
    const std::size_t capacity = options.pieceBytes - pieceOverhead;
    std::size_t room = capacity;
    std::size_t first = values.size();
    while (first > 0 && values.size() - first < maxPieceColumns && packedSize(values[first - 1]) <= room) {
        room -= packedSize(values[--first]);
    }

    RowPiece piece;
    if (first == 0) {
        piece.cells.swap(values);
        return piece;
    }
    const std::span taken = std::span(values).subspan(first);
    Cell& next = values[first - 1];
    const bool wantsCut = options.cutColumns || packedSize(next) > capacity;
    if (wantsCut && next && room > longestLengthPrefix && taken.size() < maxPieceColumns) {
        const std::size_t kept = next->size() - (room - longestLengthPrefix);
        piece.cells.emplace_back(toBuffer(Bytes(*next).subspan(kept)));
        piece.flags.set(RowFlag::ContinuesColumn);
        next->resize(kept);
    }
    piece.cells.insert(piece.cells.end(), std::make_move_iterator(taken.begin()), std::make_move_iterator(taken.end()));
    values.resize(first);
    return piece;
}

} // namespace

std::vector<Cell> StoredRow::values(std::size_t columns) const {
    std::vector<Cell> result(columns);
    std::ranges::copy(separateKey, result.begin());
    for (const RowPiece& piece : pieces) {
        for (std::size_t i = 0; i < piece.cells.size(); ++i) {
            Cell& value = result[piece.firstColumn - 1 + i];
            if (i == 0 && piece.flags.has(RowFlag::ContinuesColumn)) {
                value->insert(value->end(), piece.cells[i]->begin(), piece.cells[i]->end());
            } else {
                value = piece.cells[i];
            }
        }
    }
    return result;
}

std::size_t StoredRow::pieceOf(ColumnNumber column) const {
    std::size_t index = 0;
    while (index + 1 < pieces.size() && column >= pieces[index].firstColumn + pieces[index].cells.size()) {
        ++index;
    }
    return index;
}

void StoredRow::link() {
    for (std::size_t i = 1; i < pieces.size(); ++i) {
        pieces[i - 1].next = pieces[i].address;
        pieces[i].head = address();
    }
}

StoredRow layOutRow(std::vector<Cell> values, const TableSchema& table) {
    const auto keyColumns = static_cast<ColumnNumber>(table.separateKeyColumns());
    StoredRow row;
    row.separateKey.assign(values.begin(), values.begin() + keyColumns);
    values.erase(values.begin(), values.begin() + keyColumns);
    trimTrailingNulls(values);

    bool continues = false;
    do {
        RowPiece piece = takeLastPiece(values, table.options);
        piece.flags.set(RowFlag::Last, row.pieces.empty()).set(RowFlag::ColumnContinues, continues);
        continues = piece.flags.has(RowFlag::ContinuesColumn);
        piece.firstColumn = static_cast<ColumnNumber>(keyColumns + values.size() + (continues ? 0 : 1));
        row.pieces.push_back(std::move(piece));
    } while (!values.empty());
    std::ranges::reverse(row.pieces);

    row.pieces.front()
        .flags.set(RowFlag::Head)
        .set(RowFlag::First)
        .set(RowFlag::Clustered, table.clusterKeyColumns() > 0);
    if (keyColumns > 0 && row.pieces.size() > 1) {
        throw std::invalid_argument("a clustered or index-organized row must fit one piece");
    }
    return row;
}

} // namespace redoscope::synthetic
