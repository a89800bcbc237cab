#include "core/synthetic/engine/UndoChain.h"

#include <algorithm>
#include <utility>

namespace redoscope::synthetic {
namespace {

constexpr std::size_t recordOverhead = 40;
constexpr std::uint8_t lastRecordNumber = 255;

} // namespace

UndoChain::UndoChain(UndoSegments& segments, std::uint16_t thread, std::uint32_t userId)
    : m_segments(&segments), m_xid(segments.acquire(thread)), m_userId(userId),
      m_cursor(segments.takeSpareBlock(m_xid)) {}

std::size_t UndoChain::room() const {
    const bool full = m_cursor.freeBytes < recordOverhead || m_cursor.uba.record == lastRecordNumber;
    return full ? 0 : m_cursor.freeBytes - recordOverhead;
}

UndoHeader UndoChain::add(const UndoSubject& subject, std::size_t bodySize, std::uint16_t flags) {
    if (room() == 0 || (bodySize > room() && m_cursor.uba.record > 0)) {
        openBlock();
    }
    const std::size_t size = std::min(bodySize + recordOverhead, m_cursor.freeBytes);
    ++m_cursor.uba.record;
    const UndoHeader undo{.xid = m_xid,
                          .uba = m_cursor.uba,
                          .subject = subject,
                          .previous = std::exchange(m_newest, m_cursor.uba),
                          .flags = static_cast<std::uint16_t>(flags | (m_begun ? 0 : undo_flag::first)),
                          .size = static_cast<std::uint16_t>(size),
                          .freeSpace = static_cast<std::uint16_t>(m_cursor.freeBytes),
                          .userId = m_userId};
    m_cursor.freeBytes -= size;
    m_begun = true;
    return undo;
}

void UndoChain::remove(const UndoHeader& undo) {
    m_newest = undo.previous;
    if (undo.opensBlock()) {
        m_cursor.freeBytes = 0;
    }
}

} // namespace redoscope::synthetic
