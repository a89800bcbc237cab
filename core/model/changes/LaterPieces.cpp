#include "core/model/changes/LaterPieces.h"

namespace redoscope {

void LaterPieces::follow(ChangeId id) try {
    const ChangeTable& changes = m_reader.index().changes();
    const ChangeEntry entry = changes[id];
    if (entry.operation == Operation::Unsupported) {
        m_lastUnread = id;
    }
    // An insert or a delete of one piece can only replace a piece that is known.
    if (!isRowOperation(entry.operation) || entry.flags.has(ChangeFlag::Loaded) ||
        (m_known.empty() && entry.operation != Operation::Update && changes.onlyRecord(id))) {
        return;
    }
    const std::vector<ChangePart> parts = changes.parts(id);
    auto first = parts.begin();
    for (auto part = first; part != parts.end(); ++part) {
        if (part->kind != ChangePart::Kind::Piece) {
            continue;
        }
        if (const Piece* piece = m_pieceReader.readPiece({first, part + 1})) {
            take(*piece, entry, id);
        }
        first = part + 1;
    }
} catch (const ReadError&) {
    m_lastUnread = id;
} catch (const DecodeError&) {
    m_lastUnread = id;
}

const LaterPieces::Known* LaterPieces::find(const RowId& address) const {
    const auto found = m_known.find(address);
    return found != m_known.end() ? &found->second : nullptr;
}

void LaterPieces::take(const Piece& piece, const ChangeEntry& entry, ChangeId id) {
    const RowOperation& redo = piece.redo;
    if (piece.indexOrganized || entry.row >= redo.pieces.size()) {
        return;
    }
    const RowPiece& written = redo.pieces[entry.row];
    const RowId address{piece.subject.dataObject, {redo.block, written.slot}};
    const bool isPut = redo.action == PieceAction::Insert || redo.action == PieceAction::Overwrite ||
                       redo.action == PieceAction::InsertRows;
    const bool hasFlags = isPut || redo.action == PieceAction::Update || redo.action == PieceAction::UpdateRows;
    if (hasFlags && !written.flags.hasAny({RowFlag::Head, RowFlag::ClusterKey})) {
        // Without supplemental logging an update does not name its row, and so adds nothing to a known piece.
        if (const auto row = m_reader.read(id).rowId; row || isPut || !m_known.contains(address)) {
            m_known[address] = {row, written.flags, id};
        }
    } else if (hasFlags || redo.action == PieceAction::Delete || redo.action == PieceAction::DeleteRows) {
        m_known.erase(address);
    }
}

} // namespace redoscope
