#pragma once

#include "core/model/changes/ChangeReader.h"

#include <map>

namespace redoscope {

/// The pieces of one table's chained and migrated rows that are not the heads of their rows, as far as changes in the
/// logs show them. A vector that names only a piece, as 11.14 does, can so be led back to its row.
class LaterPieces {
public:
    struct Known {
        /// Nothing if the change does not tell.
        std::optional<RowId> row;
        RowFlags flags;
        /// The change that showed the piece.
        ChangeId change = ChangeId::None;
    };

    explicit LaterPieces(ChangeReader& reader) : m_reader(reader), m_pieceReader(reader.index().catalogue()) {}

    /// Takes the changes to the table that took effect, oldest first.
    void follow(ChangeId id);
    /// Null for a head, and for a piece that no change has shown.
    const Known* find(const RowId& address) const;
    /// Whether a later change that is not decoded may have put another piece in its place.
    bool isInDoubt(const Known& piece) const { return m_lastUnread && piece.change <= *m_lastUnread; }

private:
    void take(const Piece& piece, const ChangeEntry& entry, ChangeId id);

    ChangeReader& m_reader;
    PieceReader m_pieceReader;
    std::map<RowId, Known> m_known;
    std::optional<ChangeId> m_lastUnread;
};

} // namespace redoscope
