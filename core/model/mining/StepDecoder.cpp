#include "core/model/mining/StepDecoder.h"

#include "core/redo/vectors/Opcodes.h"

namespace redoscope {
namespace {

bool isOfDataDictionary(const UndoSubject& subject) {
    return subject.inSystemTablespace && subject.object < lowestUserObject;
}

} // namespace

void StepDecoder::decodeForward(const Record& record, StepEvent step, std::optional<Fields> undoBody,
                                std::vector<Event>& into) {
    const Vector& data = record.vectors()[step.vectors.data];
    step.piece = summarize(record, step, undoBody);
    const std::size_t stepPlace = into.size();
    into.emplace_back(step);

    if (step.piece.action != PieceAction::None) {
        for (const ColumnBytes& column : m_piece.redo.columns) {
            if (const auto locator = looksLikeLobLocator(column.value) ? parseLobLocator(column.value) : std::nullopt) {
                into.emplace_back(LocatorEvent{locator->id, locator->storage == LobLocator::Storage::Inline});
            }
        }
    } else if (step.piece.fault != NotDecoded::No) {
        addCachedLobWrite(record, step.vectors.data, true, into);
    } else if (vectorKind(data.opcode) == VectorKind::Index) {
        if (const auto entry = findLobIndexEntry(data, undoBody.value_or(Fields{}))) {
            into.emplace_back(LobDataEvent{data.container, entry->lob, *entry, true});
        } else if (step.subject.opcode == opcodes::indexUndo && !isOfDataDictionary(step.subject)) {
            const LeafShape shape = shapeOfLeafChange(record.layout(), data, undoBody.value_or(Fields{}));
            if (shape != LeafShape::Ordinary) {
                into.emplace_back(LeafEvent{data.container, step.subject.object, shape});
            }
        }
    } else if (vectorKind(data.opcode) == VectorKind::LobBlock) {
        try {
            addLobBlockEvent(record, step.vectors.data, true, into);
        } catch (const DecodeError& error) {
            std::get<StepEvent>(into[stepPlace]).piece.fault = error.cause();
        }
    }
}

PieceSummary StepDecoder::decodeRollback(const Record& record, const StepEvent& step) try {
    const Vector& data = record.vectors()[step.vectors.data];
    if (data.encrypted) {
        return {.fault = NotDecoded::Encrypted};
    }
    return m_piece.decodeCompensation({record.layout()}, step.subject, data) ? m_piece.summarize() : PieceSummary{};
} catch (const DecodeError& error) {
    return {.fault = error.cause()};
}

PieceSummary StepDecoder::summarize(const Record& record, const StepEvent& step, std::optional<Fields> undoBody) try {
    const Vector& data = record.vectors()[step.vectors.data];
    const VectorKind kind = vectorKind(data.opcode);
    if (data.encrypted || kind == VectorKind::Unknown) {
        return {.fault = data.encrypted ? NotDecoded::Encrypted : NotDecoded::UnknownOpcode};
    }
    if (!undoBody && kind == VectorKind::Row) {
        return {.fault = NotDecoded::MissingUndo};
    }
    if (m_piece.decode({record.layout()}, step.subject, undoBody.value_or(Fields{}), data)) {
        return m_piece.summarize();
    }
    return {.fault = isKnownIndexOrganized(step) ? NotDecoded::IndexOrganized : NotDecoded::No};
} catch (const DecodeError& error) {
    return {.fault = error.cause()};
}

bool StepDecoder::isKnownIndexOrganized(const StepEvent& step) const {
    // Splits, locks and the like change no row. They have an undo opcode of their own.
    return step.subject.opcode == opcodes::indexUndo &&
           (m_indexOrganized.contains({step.subject.object, step.dataContainer}) ||
            m_indexOrganized.contains({step.subject.object, std::nullopt}));
}

void addLobBlockEvent(const Record& record, VectorIndex vector, bool hasStep, std::vector<Event>& into) {
    const Vector& data = record.vectors()[vector];
    const LobBlockChange change = decodeLobBlock({record.layout()}, data);
    if (!change.rollback) {
        const LobBlockWrite write{change.block, change.pageNumber, record.position(), vector};
        into.emplace_back(LobDataEvent{data.container, change.lob, write, hasStep, change.xid});
    }
}

void addCachedLobWrite(const Record& record, VectorIndex vector, bool hasStep, std::vector<Event>& into) {
    const Vector& data = record.vectors()[vector];
    if (data.opcode != opcodes::cachedLobWrite) {
        return;
    }
    for (const Dba block : {data.block, anyCachedLobBlock}) {
        into.emplace_back(
            LobDataEvent{data.container, std::nullopt, LobBlockWrite{block, {}, record.position(), vector}, hasStep});
    }
}

} // namespace redoscope
