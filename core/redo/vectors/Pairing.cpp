#include "core/redo/vectors/Pairing.h"

#include "core/redo/vectors/Opcodes.h"
#include "core/redo/vectors/TransactionVectors.h"

#include <algorithm>

namespace redoscope {
namespace {

std::optional<Uba> ownAddress(const Vector& undo, const LogLayout& layout) {
    const Bytes header = optionalField(undo.fields, 1);
    if (undo.encrypted || header.size() < 19) {
        return std::nullopt;
    }
    return Uba{undo.block, layout.u16(header, 16), header[18]};
}

} // namespace

bool takesPartInPairs(const Vector& vector) {
    const VectorKind kind = vectorKind(vector.opcode);
    return kind == VectorKind::UndoRecord || kind == VectorKind::UndoApplied || needsUndo(vector.opcode);
}

std::span<const VectorPair> VectorPairer::pair(const Record& record) {
    const auto vectors = record.vectors();
    const auto count = static_cast<VectorIndex>(vectors.size());
    m_pairs.clear();
    m_undos.clear();
    m_nextUndo = 0;
    for (VectorIndex i = 0; i < count; ++i) {
        if (vectors[i].opcode == opcodes::undoRecord) {
            m_undos.push_back({i, ownAddress(vectors[i], record.layout())});
        }
    }

    for (VectorIndex i = 0; i < count; ++i) {
        if (vectorKind(vectors[i].opcode) == VectorKind::UndoApplied) {
            m_pairs.push_back({i, noVector});
        } else if (needsUndo(vectors[i].opcode)) {
            const bool compensates = i + 1 < count && vectorKind(vectors[i + 1].opcode) == VectorKind::UndoApplied;
            m_pairs.push_back({compensates ? static_cast<VectorIndex>(i + 1) : claimUndo(record, i), i});
            i = static_cast<VectorIndex>(compensates ? i + 1 : i);
        }
    }

    // Undo without a data vector of ours can still be rolled back, so it keeps its place among the others.
    std::size_t place = 0;
    for (const Undo& undo : m_undos) {
        if (undo.claimed) {
            continue;
        }
        while (place < m_pairs.size() && (m_pairs[place].undo < undo.vector || m_pairs[place].undo == noVector)) {
            ++place;
        }
        m_pairs.insert(m_pairs.begin() + static_cast<std::ptrdiff_t>(place), {undo.vector, noVector});
    }
    return m_pairs;
}

VectorIndex VectorPairer::claimUndo(const Record& record, VectorIndex data) {
    const Vector& vector = record.vectors()[data];
    const auto address =
        vector.encrypted ? std::nullopt : decodeTransactionSlot({record.layout()}, optionalField(vector.fields, 1));
    for (std::size_t step = 0; address && step < m_undos.size(); ++step) {
        const std::size_t place = m_nextUndo + step - (m_nextUndo + step < m_undos.size() ? 0 : m_undos.size());
        if (Undo& undo = m_undos[place]; !undo.claimed && undo.address == address) {
            undo.claimed = true;
            m_nextUndo = place + 1;
            return undo.vector;
        }
    }
    const auto before =
        std::ranges::lower_bound(m_undos, data - 1, {}, [](const Undo& undo) { return int{undo.vector}; });
    if (before == m_undos.end() || before->vector != data - 1 || before->claimed) {
        return noVector;
    }
    before->claimed = true;
    return before->vector;
}

} // namespace redoscope
