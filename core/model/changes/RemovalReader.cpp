#include "core/model/changes/RemovalReader.h"

#include "core/redo/vectors/Opcodes.h"
#include "core/redo/vectors/RowVectors.h"

#include <algorithm>

namespace redoscope {
namespace {

/// `splitBody` is the joined body of an undo that was split.
RemovedBytes decodeRemoval(const ColumnRemoval& removal, const Record& record, std::optional<Fields> splitBody) {
    const auto vectors = record.vectors();
    if (std::max(removal.vectors.undo, removal.vectors.data) >= vectors.size()) {
        throw DecodeError(NotDecoded::Inconsistent, msg("Row vector"));
    }
    const DecodeContext context{record.layout()};
    const auto done = decodeColumnDrop(context, vectors[removal.vectors.data].fields);
    const Vector& undoVector = vectors[removal.vectors.undo];
    if (done && undoVector.opcode != opcodes::undoRecord) {
        return {{decodeUndoApplied(context, undoVector).dataObject, done->piece}, done->table, {}, true};
    }
    const UndoRecord undo = decodeUndoRecord(context, undoVector);
    if (undo.subject.isSplit() && !splitBody) {
        throw DecodeError(NotDecoded::MissingUndo, msg("Split undo"));
    }
    const auto undone = decodeColumnDrop(context, splitBody.value_or(undo.body));
    if (!done || !undone || done->piece != undone->piece || done->table != undone->table ||
        done->position != undone->position) {
        throw DecodeError(NotDecoded::Inconsistent, msg("Row header"));
    }
    if (!undone->value) {
        throw DecodeError(NotDecoded::ShortField, msg("Dropped value"));
    }
    return {{undo.subject.dataObject, undone->piece}, undone->table, toBuffer(*undone->value)};
}

/// The removal after the parts of its undo, in log order.
std::vector<ChangePart> partsOfRemoval(const Column<ColumnRemoval>& removals, std::uint32_t place) {
    std::uint32_t first = place;
    while (first > 0 && isPartOfSplitUndo(removals[first - 1])) {
        --first;
    }
    std::vector<ChangePart> parts;
    parts.reserve(place - first + 1);
    for (; first <= place; ++first) {
        parts.push_back({first < place ? ChangePart::Kind::SplitUndo : ChangePart::Kind::Piece, removals[first].record,
                         removals[first].vectors});
    }
    return parts;
}

} // namespace

ObjectKey objectOf(const ColumnRemoval& removal, const Dictionary& dictionary) {
    if (removal.vectors.undo != noVector) {
        return {removal.container, removal.object};
    }
    // A table that has never moved has its own id for its segment.
    const DataObjectId segment{toNumber(removal.object)};
    return {removal.container,
            dictionary.objectOfSegment(removal.container, segment, removal.scn).value_or(removal.object)};
}

tl::expected<RemovedBytes, Message> readRemoval(ChangeReader& reader, std::uint32_t place) try {
    const Index& index = reader.index();
    const Column<ColumnRemoval>& removals = index.columnRemovals();
    const ColumnRemoval removal = removals[place];
    if (removal.fault != NotDecoded::No) {
        return tl::unexpected(Message(describe(removal.fault)));
    }
    const bool isSplit = place > 0 && isPartOfSplitUndo(removals[place - 1]);
    if (const Record* record = isSplit ? nullptr : reader.record(removal.record)) {
        return decodeRemoval(removal, *record, std::nullopt);
    }
    // Both cases are rare enough for a reader of their own. For a record that cannot be read, it throws the cause.
    PieceReader pieces(index.catalogue());
    const auto [body, record] = pieces.readSplitUndo(partsOfRemoval(removals, place));
    // Nothing shows that a part in the middle is missing.
    const bool mayLackPart = index.transactions().flags(removal.transaction).has(TransactionFlag::LostRedo);
    return decodeRemoval(removal, record, mayLackPart ? std::nullopt : body);
} catch (const ReadError& error) {
    return tl::unexpected(error.problem.toMessage());
} catch (const DecodeError& error) {
    return tl::unexpected(Message(describe(error.cause())));
}

} // namespace redoscope
