#pragma once

#include "core/model/index/Entries.h"
#include "core/model/mining/Piece.h"
#include "core/redo/log/Catalogue.h"
#include "core/redo/log/RecordFetcher.h"

#include <deque>

namespace redoscope {

/// Thrown when the log no longer holds what the index says.
struct ReadError : MessageError {
    explicit ReadError(Problem cause) : MessageError(msg("a record cannot be read")), problem(std::move(cause)) {}

    Problem problem;
};

/// Reads vectors back from their positions. One reader serves one thread. What it returns is valid until its next
/// call; it throws ReadError and DecodeError.
class PieceReader {
public:
    explicit PieceReader(const Catalogue& catalogue) : m_catalogue(catalogue) {}

    /// `parts` is a piece, after the parts of its undo if that was split. Null if it changes no row.
    const Piece* readPiece(std::span<const ChangePart> parts);

    /// The body of such a piece's undo, and the record with its data vector.
    std::pair<std::optional<Fields>, const Record&> readSplitUndo(std::span<const ChangePart> parts);

    const Vector& readVector(RecordPosition position, VectorIndex vector);
    const Record& readRecord(RecordPosition position) { return holdRecord(0, position); }

    DecodeContext context(RecordPosition position) const { return {m_catalogue.log(position.log).layout}; }

private:
    struct Held {
        std::optional<RecordPosition> position;
        StoredRecord stored;
    };

    const Record& holdRecord(std::size_t place, RecordPosition position);
    const Vector& hold(std::size_t place, RecordPosition position, VectorIndex vector);
    /// Nothing if the last part is missing.
    std::optional<Fields> joinSplitUndo(const UndoRecord& head, std::span<const ChangePart> laterParts);

    const Catalogue& m_catalogue;
    RecordFetcher m_fetcher;
    std::deque<Held> m_held;
    std::vector<Bytes> m_joinedFields;
    std::deque<ByteBuffer> m_joinedBytes;
    Piece m_piece;
};

} // namespace redoscope
