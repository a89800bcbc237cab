#include "core/model/mining/Piece.h"

#include "core/redo/vectors/IndexVectors.h"
#include "core/redo/vectors/Opcodes.h"
#include "core/redo/vectors/RowVectors.h"
#include "core/types/LobLocator.h"

#include <algorithm>
#include <bit>

namespace redoscope {
namespace {

PieceAction undoOf(PieceAction action) {
    switch (action) {
    case PieceAction::Insert:
        return PieceAction::Delete;
    case PieceAction::Delete:
        return PieceAction::Insert;
    case PieceAction::InsertRows:
        return PieceAction::DeleteRows;
    case PieceAction::DeleteRows:
        return PieceAction::InsertRows;
    default:
        return action;
    }
}

bool holdsNoValues(PieceAction action) {
    return action == PieceAction::Lock || action == PieceAction::SupplementOnly;
}

bool fillsEmptyLob(const ColumnBytes& old, const ColumnBytes& now) {
    const auto locator = looksLikeLobLocator(old.value) ? parseLobLocator(old.value) : std::nullopt;
    if (!locator) {
        return false;
    }
    // A BasicFile outside its row keeps its locator, empty or not.
    return locator->storage == LobLocator::Storage::IndexOnly
               ? std::ranges::equal(old.value, now.value)
               : locator->storage == LobLocator::Storage::Inline && locator->length == 0;
}

/// Without supplemental logging, nothing joins an update to that of the neighbouring piece.
bool updatesCutColumn(const RowOperation& update) {
    const RowPiece& piece = update.pieces.front();
    return std::ranges::any_of(update.columns, [&](const ColumnBytes& column) {
        return (column.position == 0 && piece.flags.has(RowFlag::ContinuesPrevious)) ||
               (column.position + 1 == piece.storedColumns && piece.flags.has(RowFlag::ContinuesInNext));
    });
}

NotDecoded findFault(const Piece& piece) {
    const RowOperation& supplemented = piece.supplemented();
    std::size_t compressedSides = 0;
    for (const RowOperation* side : {&piece.undo, &piece.redo}) {
        if (!side->pieces.empty() && side->pieces.front().compressed &&
            (++compressedSides > 1 || supplemented.supplementalColumns.size() < side->pieces.front().storedColumns)) {
            return NotDecoded::CompressedRow;
        }
    }
    const auto lacksFirst = [](const RowPiece& row) { return !row.flags.has(RowFlag::First); };
    const bool updates = piece.redo.action == PieceAction::Update || piece.redo.action == PieceAction::UpdateRows;
    if (updates && !supplemented.supplement) {
        if (std::ranges::any_of(piece.redo.pieces, lacksFirst)) {
            return NotDecoded::UnknownColumns;
        }
        if (piece.redo.action == PieceAction::Update && updatesCutColumn(piece.redo)) {
            return NotDecoded::MissingPiece;
        }
    }
    return NotDecoded::No;
}

} // namespace

bool Piece::decode(const DecodeContext& context, const UndoSubject& undoSubject, Fields undoBody, const Vector& data) {
    subject = undoSubject;
    indexOrganized = vectorKind(data.opcode) == VectorKind::Index;
    if (indexOrganized) {
        if (subject.opcode != opcodes::indexUndo || !isIndexOrganized(undoBody)) {
            return false;
        }
        decodeIndexOrganizedUndo(context, undoBody, undo);
        decodeIndexOrganizedRedo(context, data, undo, redo);
        return true;
    }
    if (vectorKind(data.opcode) != VectorKind::Row) {
        return false;
    }
    if (subject.opcode != opcodes::rowUndo) {
        throw DecodeError(NotDecoded::MissingUndo, msg("Undo subject"));
    }
    decodeRowOperation(context, undoBody, undo);
    decodeRowOperation(context, data.fields, redo);
    // A column that only one side lists is NULL on the other. That holds only if the two are truly opposites.
    const bool opposites = undo.action == undoOf(redo.action) && undo.pieces.size() == redo.pieces.size();
    if (!opposites && !(holdsNoValues(undo.action) && holdsNoValues(redo.action))) {
        throw DecodeError(NotDecoded::Inconsistent, msg("Row header"));
    }
    return true;
}

bool Piece::decodeCompensation(const DecodeContext& context, const UndoSubject& undoSubject, const Vector& data) {
    subject = undoSubject;
    indexOrganized = false;
    undo.clear();
    if (vectorKind(data.opcode) != VectorKind::Row) {
        return false;
    }
    decodeRowOperation(context, data.fields, redo);
    return true;
}

PieceSummary Piece::summarize() const {
    PieceSummary summary{.action = redo.action,
                         .fault = findFault(*this),
                         .rows = static_cast<std::uint16_t>(isArray(redo.action) ? redo.pieces.size() : 1)};
    if (!undo.pieces.empty()) {
        summary.flags = undo.pieces.front().flags;
        summary.oldNext = undo.pieces.front().next.value_or(RowAddress{});
    }
    if (!redo.pieces.empty()) {
        const RowPiece& piece = redo.pieces.front();
        summary.flags |= piece.flags;
        summary.newNext = piece.next.value_or(RowAddress{});
        summary.address = summary.head = {redo.block, piece.slot};
    }
    if (const auto& supplement = supplemented().supplement) {
        summary.verb = supplement->verb;
        summary.supplementFlags = supplement->flags;
        summary.head = supplement->verb == Verb::Insert ? summary.head : supplement->head.value_or(summary.head);
        if (!std::has_single_bit(toNumber(summary.verb)) || summary.verb > Verb::Lock) {
            throw DecodeError(NotDecoded::Inconsistent, msg("Supplemental header"));
        }
    }
    summary.fillsEmptyLobs = redo.action == PieceAction::Update && !indexOrganized && !undo.columns.empty() &&
                             std::ranges::equal(undo.columns, redo.columns, fillsEmptyLob);
    return summary;
}

} // namespace redoscope
