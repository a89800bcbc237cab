#pragma once

#include "core/synthetic/log/FieldList.h"
#include "core/synthetic/vectors/RowPiece.h"

namespace redoscope::synthetic {

// Layer 11. A data vector and the body of its undo have the same grammar, so one encoder serves both.

enum class RowCode : std::uint8_t {
    Insert = 2,
    Delete = 3,
    Lock = 4,
    Update = 5,
    Overwrite = 6,
    ChangeForwardAddress = 8,
    InsertMany = 11,
    DeleteMany = 12,
    DropColumn = 14,
    /// Changes nothing; it carries supplemental columns.
    LogMinerNote = 16,
    UpdateMany = 19,
};

/// An operation on one piece.
struct RowOperation {
    RowCode code = RowCode::Insert;
    /// Has cells only where the operation logs them: all for Insert and Overwrite, the listed ones for Update, and
    /// the removed one in the undo of DropColumn.
    RowPiece piece;

    /// For Update and DropColumn.
    std::vector<std::uint16_t> positions;
    // For Update:
    std::size_t columnsAfterwards = 0;
    int sizeChange = 0;
    /// The values are packed into one field. They must be consecutive columns.
    bool vectorForm = false;

    ColumnNumber columnNumber(std::size_t cell) const {
        return static_cast<ColumnNumber>(piece.firstColumn + (code == RowCode::Update ? positions[cell] : cell));
    }
};

/// What the operations on one table have in common.
struct RowContext {
    Dba segmentHeader{};
    std::uint8_t tableNumber = 0;
    /// Set if the table has row dependencies.
    std::optional<Scn> dependencyScn;
    bool isUndo = false;
    bool supplementFollows = false;
};

/// Adds the KDO header and the fields that belong to it.
void addRowOperation(FieldList& fields, const RowOperation& operation, const RowContext& context);

/// The same for several operations of one kind on whole rows of one block. Returns the array's code.
RowCode addRowArray(FieldList& fields, std::span<const RowOperation> rows, const RowContext& context);

/// Turns the body of an undo record into the data vector that applies it.
void markRowRollback(FieldList& body);

/// How block compression stores long values is not known.
bool canCompress(const RowPiece& piece);

} // namespace redoscope::synthetic
