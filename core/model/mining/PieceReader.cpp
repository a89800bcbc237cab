#include "core/model/mining/PieceReader.h"

#include "core/redo/log/LogProblems.h"
#include "core/redo/vectors/Opcodes.h"

namespace redoscope {

const Piece* PieceReader::readPiece(std::span<const ChangePart> parts) {
    const ChangePart& part = parts.back();
    const DecodeContext decoding = context(part.position);
    const Vector& undoVector = hold(0, part.position, part.vectors.undo);
    const Vector& data = hold(0, part.position, part.vectors.data);
    if (undoVector.opcode != opcodes::undoRecord) {
        return m_piece.decodeCompensation(decoding, decodeUndoApplied(decoding, undoVector), data) ? &m_piece : nullptr;
    }
    const UndoRecord undo = decodeUndoRecord(decoding, undoVector);
    const auto body = undo.subject.isSplit() ? joinSplitUndo(undo, parts.first(parts.size() - 1)) : undo.body;
    if (!body) {
        throw DecodeError(NotDecoded::MissingUndo, msg("Split undo"));
    }
    return m_piece.decode(decoding, undo.subject, *body, data) ? &m_piece : nullptr;
}

std::pair<std::optional<Fields>, const Record&> PieceReader::readSplitUndo(std::span<const ChangePart> parts) {
    const ChangePart& head = parts.back();
    hold(0, head.position, head.vectors.data);
    const UndoRecord undo = decodeUndoRecord(context(head.position), hold(0, head.position, head.vectors.undo));
    return {joinSplitUndo(undo, parts.first(parts.size() - 1)), m_held.front().stored.record};
}

const Vector& PieceReader::readVector(RecordPosition position, VectorIndex vector) {
    return hold(0, position, vector);
}

const Record& PieceReader::holdRecord(std::size_t place, RecordPosition position) {
    while (m_held.size() <= place) {
        m_held.emplace_back();
    }
    Held& held = m_held[place];
    if (held.position != position) { // The rows of an array, and in-memory undo, share one record.
        held.position.reset();
        if (const auto fetched = m_fetcher.fetch(m_catalogue.log(position.log), position, held.stored); !fetched) {
            throw ReadError(fetched.error());
        }
        held.position = position;
    }
    return held.stored.record;
}

const Vector& PieceReader::hold(std::size_t place, RecordPosition position, VectorIndex vector) {
    const auto vectors = holdRecord(place, position).vectors();
    if (vector >= vectors.size()) {
        const std::string& file = m_catalogue.log(position.log).name();
        throw ReadError({&problems::noRecordThere, file, {position.offset}, position.block});
    }
    return vectors[vector];
}

std::optional<Fields> PieceReader::joinSplitUndo(const UndoRecord& head, std::span<const ChangePart> laterParts) {
    m_joinedFields.assign(head.body.begin(), head.body.end());
    m_joinedBytes.clear();
    Flags<UndoFlag> flags = head.subject.flags;
    // The parts were logged from the last to the first.
    for (std::size_t place = laterParts.size(); place > 0; --place) {
        const ChangePart& part = laterParts[place - 1];
        const UndoRecord next = decodeUndoRecord(context(part.position), hold(place, part.position, part.vectors.undo));
        Fields body = next.body;
        if (flags.has(UndoFlag::LastFieldCut) && !body.empty() && !m_joinedFields.empty()) {
            ByteBuffer& whole = m_joinedBytes.emplace_back(toBuffer(m_joinedFields.back()));
            whole.insert(whole.end(), body.front().begin(), body.front().end());
            m_joinedFields.back() = whole;
            body = body.subspan(1);
        }
        m_joinedFields.insert(m_joinedFields.end(), body.begin(), body.end());
        flags = next.subject.flags;
    }
    return flags.has(UndoFlag::SplitTail) ? std::optional<Fields>(m_joinedFields) : std::nullopt;
}

} // namespace redoscope
