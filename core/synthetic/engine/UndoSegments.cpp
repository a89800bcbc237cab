#include "core/synthetic/engine/UndoSegments.h"

#include <stdexcept>
#include <utility>

namespace redoscope::synthetic {
namespace {

constexpr std::uint32_t firstUndoBlock = 0x00C10000;
constexpr std::uint32_t undoBlocks = 0x100000;
constexpr std::uint32_t firstBlockSequence = 200;

} // namespace

UndoSegments::UndoSegments(const DatabaseOptions& options)
    : m_segmentsPerThread(options.undoSegments), m_blockBytes(options.undoBlockBytes),
      m_segments(m_segmentsPerThread * options.threads) {
    std::uint32_t sequence = 500;
    for (Segment& segment : m_segments) {
        segment.slots.assign(options.slotsPerUndoSegment, {.sequence = sequence});
        sequence += 37;
    }
}

Xid UndoSegments::acquire(std::uint16_t thread) {
    for (std::size_t tried = 0; tried < m_segmentsPerThread; ++tried) {
        const std::size_t index = (thread - 1) * m_segmentsPerThread + m_turn++ % m_segmentsPerThread;
        Segment& segment = m_segments[index];
        for (std::size_t i = 0; i < segment.slots.size(); ++i) {
            const std::size_t number = segment.nextSlot++ % segment.slots.size();
            Slot& slot = segment.slots[number];
            if (!std::exchange(slot.active, true)) {
                // Segment 0 is SYSTEM's.
                return {static_cast<std::uint16_t>(index + 1), static_cast<std::uint16_t>(number), ++slot.sequence};
            }
        }
    }
    throw std::logic_error("more open transactions than undo slots");
}

UndoCursor UndoSegments::takeSpareBlock(Xid xid) {
    return std::exchange(m_segments[xid.segment - 1].spareBlock, {});
}

UndoCursor UndoSegments::newBlock() {
    const std::uint64_t count = m_blocksUsed++;
    const Dba block{static_cast<std::uint32_t>(firstUndoBlock + count % undoBlocks)};
    return {{block, static_cast<std::uint16_t>(firstBlockSequence + count / undoBlocks), 0}, m_blockBytes};
}

void UndoSegments::release(Xid xid, const UndoCursor& lastBlock) {
    Segment& segment = m_segments[xid.segment - 1];
    segment.slots[xid.slot].active = false;
    segment.spareBlock = lastBlock;
}

} // namespace redoscope::synthetic
