#pragma once

#include "core/redo/vectors/RowOperation.h"
#include "core/redo/vectors/TransactionVectors.h"

namespace redoscope {

/// What is needed of a piece to find the change that it belongs to.
struct PieceSummary {
    /// None if the vectors change no row.
    PieceAction action = PieceAction::None;
    NotDecoded fault = NotDecoded::No;
    std::uint16_t rows = 0;
    /// None without supplemental logging.
    Verb verb = Verb::None;
    Flags<SupplementFlag> supplementFlags;
    /// The flags of the old and the new piece together.
    RowFlags flags;
    /// Whether all that it does is to replace empty LOBs.
    bool fillsEmptyLobs = false;
    RowAddress address;
    /// The head of its row, if the piece tells; otherwise its own address.
    RowAddress head;
    /// Its link to the next piece, before and after; block 0 for none.
    RowAddress oldNext;
    RowAddress newNext;
};

/// A data vector together with its undo: what happened to one row piece, or to several rows of a block. It views the
/// bytes of their records, and is meant to be reused.
struct Piece {
    UndoSubject subject;
    /// Without an action for a compensation, whose undo is not logged again.
    RowOperation undo;
    RowOperation redo;
    bool indexOrganized = false;

    /// False if the pair changes no row, as with an ordinary index. Throws DecodeError.
    bool decode(const DecodeContext& context, const UndoSubject& undoSubject, Fields undoBody, const Vector& data);

    /// The data vector of a rollback is the undo played back, supplemental fields and all. Throws DecodeError.
    bool decodeCompensation(const DecodeContext& context, const UndoSubject& undoSubject, const Vector& data);

    /// The side that has the supplemental fields.
    const RowOperation& supplemented() const { return undo.action != PieceAction::None ? undo : redo; }

    /// Throws DecodeError.
    PieceSummary summarize() const;
};

/// This tests only the signature and the size.
inline bool looksLikeLobLocator(Bytes value) {
    return value.size() >= 20 && value[0] == 0 && (value[1] == 0x70 || value[1] == 0x54) && value[2] == 0 &&
           value[3] == 1;
}

} // namespace redoscope
