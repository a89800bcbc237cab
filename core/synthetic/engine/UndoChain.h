#pragma once

#include "core/synthetic/engine/UndoSegments.h"
#include "core/synthetic/vectors/UndoVectors.h"

namespace redoscope::synthetic {

/// Finds room for the undo records of one transaction and links them up. It holds a transaction slot until release().
class UndoChain {
public:
    UndoChain(UndoSegments& segments, std::uint16_t thread, std::uint32_t userId);

    Xid xid() const { return m_xid; }
    const Uba& newest() const { return m_newest; }

    /// The longest body that still goes into the current block.
    std::size_t room() const;
    void openBlock() { m_cursor = m_segments->newBlock(); }

    UndoHeader add(const UndoSubject& subject, std::size_t bodySize, std::uint16_t flags = 0);
    /// Takes the newest record off after it has been applied.
    void remove(const UndoHeader& undo);
    void release() { m_segments->release(m_xid, m_cursor); }

private:
    UndoSegments* m_segments;
    Xid m_xid;
    std::uint32_t m_userId;
    UndoCursor m_cursor;
    Uba m_newest;
    bool m_begun = false;
};

} // namespace redoscope::synthetic
