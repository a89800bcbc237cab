#pragma once

#include "core/base/Bytes.h"
#include "core/base/Flags.h"
#include "core/base/Identifiers.h"

namespace redoscope {

/// Numbered like the codes of layer 11. This is what happens to a row piece, not the SQL verb: one UPDATE can insert,
/// delete and overwrite pieces.
enum class PieceAction : std::uint8_t {
    None = 0,
    Insert = 2,
    Delete = 3,
    Lock = 4,
    Update = 5,
    Overwrite = 6,
    Relink = 8,
    InsertRows = 11,
    DeleteRows = 12,
    SupplementOnly = 16,
    UpdateRows = 19,
};

constexpr bool isArray(PieceAction action) {
    return action == PieceAction::InsertRows || action == PieceAction::DeleteRows || action == PieceAction::UpdateRows;
}

enum class RowFlag : std::uint8_t {
    ClusterKey = 0x80,
    Clustered = 0x40,
    Head = 0x20, ///< The piece that the ROWID addresses.
    Deleted = 0x10,
    First = 0x08, ///< Holds the row's first column.
    Last = 0x04,
    ContinuesPrevious = 0x02,
    ContinuesInNext = 0x01,
};

using RowFlags = Flags<RowFlag>;

constexpr RowFlags wholeRow{RowFlag::Head, RowFlag::First, RowFlag::Last};

/// One column value, as a view into a record.
struct ColumnBytes {
    /// Its place in the piece, from 0; for a supplemental column, its number in the row, from 1.
    std::uint16_t position = 0;
    /// Empty for NULL.
    Bytes value;
};

struct RowPiece {
    std::uint16_t slot = 0;
    /// No flag is set where the action does not log the flags.
    RowFlags flags;
    /// How many columns the piece stores, whether logged or not.
    std::uint16_t storedColumns = 0;
    std::optional<RowAddress> head;
    std::optional<RowAddress> next;
    /// The piece may refer to its block's symbol table, so it gives no columns.
    bool compressed = false;
    /// These two give the piece's part of RowOperation::columns.
    std::uint32_t firstColumn = 0;
    std::uint32_t loggedColumns = 0;
};

/// The SQL verb, as supplemental logging states it.
enum class Verb : std::uint8_t { None = 0, Update = 1, Insert = 2, Delete = 4, ClusterKey = 8, Lock = 0x10 };

enum class SupplementFlag : std::uint8_t {
    OnHead = 0x10, ///< The piece is the head of its row.
    Start = 0x08,  ///< The first change, in log order, of one logical row operation.
    End = 0x04,
    ContinuesPrevious = 0x02,
    ContinuesInNext = 0x01,
};

struct Supplement {
    Verb verb = Verb::None;
    Flags<SupplementFlag> flags;
    /// The number of the first column that the undo lists, and of the first that the data vector lists; 0 if unknown.
    ColumnNumber undoStart = 0;
    ColumnNumber redoStart = 0;
    /// The header is too short to name the row's head, and the piece is not that head.
    bool headUnknown = false;
    /// The address of the row's head; absent if that is unknown, or if the piece itself is the head.
    std::optional<RowAddress> head;
};

/// What a data vector does to rows, or what the body of an undo record would do to take that back. Meant to be reused,
/// so that decoding does not allocate.
struct RowOperation {
    PieceAction action = PieceAction::None;
    Dba block{};
    std::vector<RowPiece> pieces;
    std::vector<ColumnBytes> columns;
    std::optional<Supplement> supplement;
    std::vector<ColumnBytes> supplementalColumns;
    /// The key columns of an index-organized table, numbered from 1. The positions in `columns` follow on from them.
    std::vector<ColumnBytes> keyColumns;

    std::span<const ColumnBytes> columnsOf(const RowPiece& piece) const {
        return std::span(columns).subspan(piece.firstColumn, piece.loggedColumns);
    }

    /// Adds a piece, which gets the columns added until endPiece().
    RowPiece& beginPiece(std::uint16_t slot) {
        // Filled where it lies: copying a temporary that was just written field by field stalls the processor.
        RowPiece& piece = pieces.emplace_back();
        piece.slot = slot;
        piece.firstColumn = static_cast<std::uint32_t>(columns.size());
        return piece;
    }

    void endPiece() {
        pieces.back().loggedColumns = static_cast<std::uint32_t>(columns.size()) - pieces.back().firstColumn;
    }

    void clear() {
        action = PieceAction::None;
        pieces.clear();
        columns.clear();
        supplement.reset();
        supplementalColumns.clear();
        keyColumns.clear();
    }
};

} // namespace redoscope
