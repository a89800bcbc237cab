#pragma once

#include "core/synthetic/Options.h"

namespace redoscope::synthetic {

/// The undo block that a transaction writes to.
struct UndoCursor {
    /// The number of the last record in the block.
    Uba uba;
    std::size_t freeBytes = 0;
};

/// The transaction slots and undo blocks of one container.
class UndoSegments {
public:
    explicit UndoSegments(const DatabaseOptions& options);

    /// Takes segments and their slots in turn, so that containers with the same work get the same XIDs.
    Xid acquire(std::uint16_t thread);
    /// The block that the segment's last transaction left unfinished. It has no free bytes if there is none.
    UndoCursor takeSpareBlock(Xid xid);
    UndoCursor newBlock();
    void release(Xid xid, const UndoCursor& lastBlock);

private:
    struct Slot {
        std::uint32_t sequence = 0;
        bool active = false;
    };

    struct Segment {
        std::vector<Slot> slots;
        std::size_t nextSlot = 0;
        UndoCursor spareBlock;
    };

    std::size_t m_segmentsPerThread;
    std::size_t m_blockBytes;
    std::vector<Segment> m_segments;
    std::size_t m_turn = 0;
    std::uint64_t m_blocksUsed = 0;
};

} // namespace redoscope::synthetic
