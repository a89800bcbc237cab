#include "core/model/changes/LaterPieces.h"

namespace redoscope {

void LaterPieces::follow(ChangeId id) try {
    const ChangeTable& changes = m_reader.index().changes();
    const ChangeEntry entry = changes[id];
    if (entry.operation == Operation::Unsupported) {
        m_lastUnread = id;
    }
    // It takes several vectors to chain or migrate a row, so in most tables nothing has to be read.
    if (!isRowOperation(entry.operation) || entry.flags.has(ChangeFlag::Loaded) ||
        (m_known.empty() && changes.onlyRecord(id))) {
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
    if (isPut && !written.flags.hasAny({RowFlag::Head, RowFlag::ClusterKey})) {
        m_known[address] = {m_reader.read(id).rowId, written.flags, id};
    } else if (isPut || redo.action == PieceAction::Delete || redo.action == PieceAction::DeleteRows) {
        m_known.erase(address);
    }
}

} // namespace redoscope
