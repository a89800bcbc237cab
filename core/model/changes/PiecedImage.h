#pragma once

#include "core/model/changes/Change.h"
#include "core/model/mining/Piece.h"

namespace redoscope {

/// The number of the last column that the piece stores, given what turns its positions into numbers; 0 if unknown.
inline int lastColumnOf(const RowPiece& piece, std::optional<int> shift) {
    return shift && piece.storedColumns > 0 ? *shift + piece.storedColumns - 1 : 0;
}

/// A row image as its pieces give it: columns that may be cut between pieces, and whose numbers may not be known yet.
struct PiecedImage {
    /// A value, or the part of it that one piece holds.
    struct Fragment {
        int number = 0;
        bool begins = true;
        bool ends = true;
        ByteBuffer bytes;
    };

    struct Part {
        RowAddress address;
        RowPiece piece;
        std::optional<int> shift;
        /// Its fragments are numbered by position until the shift is known.
        std::size_t firstFragment = 0;
        std::size_t endFragment = 0;
    };

    /// Which value counts, of a column that is logged twice.
    enum class Keep : std::uint8_t { Oldest, Newest };

    /// Adds whole values, whose positions are already their column numbers.
    void addWhole(std::span<const ColumnBytes> columns);
    /// Numbers the columns of each piece by counting on from the piece that links to it. False if some stay without a
    /// number; they are dropped.
    bool numberColumns();
    /// The number of the last column that a numbered piece stores, logged or not; 0 if there is none.
    int lastStoredColumn() const;
    /// Joins the fragments into values, and leaves this image empty. Values that are not whole go to `partial`.
    RowImage joinColumns(Keep keep, RowImage& partial);

    std::vector<Part> pieces;
    std::vector<Fragment> fragments;
};

} // namespace redoscope
