#include "core/model/mining/RemovalScan.h"

#include "core/redo/vectors/Opcodes.h"
#include "core/redo/vectors/RowVectors.h"

namespace redoscope {
namespace {

std::optional<UndoRecord> rowUndoAt(const Record& record, std::size_t place) try {
    const Vector& vector = record.vectors()[place];
    if (vector.opcode != opcodes::undoRecord || vector.encrypted) {
        return std::nullopt;
    }
    const UndoRecord undo = decodeUndoRecord({record.layout()}, vector);
    return undo.subject.opcode == opcodes::rowUndo ? std::optional(undo) : std::nullopt;
} catch (const DecodeError&) {
    return std::nullopt; // The step of that undo reports it.
}

/// The undo whose address the vector names, or else the one just before it.
VectorIndex placeOfRemovalUndo(const Record& record, VectorIndex data) {
    const Vector& vector = record.vectors()[data];
    const auto address =
        vector.encrypted ? std::nullopt : decodeTransactionSlot({record.layout()}, optionalField(vector.fields, 1));
    for (VectorIndex place = 0; address && place < record.vectors().size(); ++place) {
        if (const auto undo = rowUndoAt(record, place); undo && undo->address == address) {
            return place;
        }
    }
    return data > 0 ? static_cast<VectorIndex>(data - 1) : noVector;
}

/// A transaction keeps no run of undo that took back no change, so only this event tells of the rollback.
void addRemovalRollback(const Record& record, VectorIndex vector, std::vector<Event>& into) try {
    const VectorPair pair{static_cast<VectorIndex>(vector + 1), vector};
    const Vector& applied = record.vectors()[pair.undo];
    const Vector& data = record.vectors()[pair.data];
    if (const auto column =
            applied.encrypted || data.encrypted ? std::nullopt : decodeColumnDrop({record.layout()}, data.fields)) {
        const UndoSubject subject = decodeUndoApplied({record.layout()}, applied);
        const TransactionKey key{applied.container, {applied.undoSegment(), subject.slot, Xid::unknownSequence}};
        into.emplace_back(RemovalEvent{key, data.container, subject.object, pair, column->position});
    }
} catch (const DecodeError&) {
    return; // The removal then counts as done. Its value is right, and if it is done again, that is noticed.
}

} // namespace

void addRemovalEvent(const Record& record, VectorIndex vector, std::vector<Event>& into) {
    const auto vectors = record.vectors();
    if (vector + 1U < vectors.size() && vectorKind(vectors[vector + 1U].opcode) == VectorKind::UndoApplied) {
        addRemovalRollback(record, vector, into);
        return;
    }
    const Vector& data = vectors[vector];
    RemovalEvent event{.container = data.container,
                       .object = ObjectId{record.layout().legacy ? 0 : toNumber(data.dataObject(record.layout()))},
                       .vectors = {.data = vector}};
    try {
        const VectorIndex place = placeOfRemovalUndo(record, vector);
        if (const auto undo = place != noVector ? rowUndoAt(record, place) : std::nullopt) {
            event.transaction = {vectors[place].container, undo->xid};
            event.object = undo->subject.object;
            event.vectors.undo = place;
            event.hasSplitUndo = undo->subject.isSplit();
        }
        if (data.encrypted) {
            event.fault = NotDecoded::Encrypted;
        } else if (const auto column = decodeColumnDrop({record.layout()}, data.fields); !column) {
            event.fault = NotDecoded::Inconsistent;
        } else if (column->rollback) {
            return;
        } else {
            event.position = column->position;
            event.fault = event.transaction ? NotDecoded::No : NotDecoded::MissingUndo;
        }
    } catch (const DecodeError& error) {
        event.fault = error.cause();
    }
    into.emplace_back(event);
}

} // namespace redoscope
