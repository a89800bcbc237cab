#include "core/base/io/Spool.h"

#include <algorithm>

namespace redoscope {

void Spool::write(std::string_view text) {
    constexpr std::size_t heldInMemory = 4U << 20;
    if (failed()) {
        return;
    }
    m_tail += text;
    if (m_tail.size() >= heldInMemory) {
        spill();
    }
}

Result<void> Spool::copyTo(Output& output) {
    return finish().and_then([&] { return copyTo(output, 0, m_spilled + m_tail.size()); });
}

Result<void> Spool::copyTo(Output& output, std::uint64_t offset, std::uint64_t length) const {
    constexpr std::uint64_t chunkSize = 1U << 20;
    const std::uint64_t end = offset + length;
    ByteBuffer chunk;
    while (offset < std::min(end, m_spilled) && !output.failed()) {
        chunk.resize(std::min(std::min(end, m_spilled) - offset, chunkSize));
        if (auto filled = m_file->read(offset, chunk); !filled) {
            return filled;
        }
        output.write(asText(chunk));
        offset += chunk.size();
    }
    if (offset >= m_spilled && offset < end) {
        output.write(std::string_view(m_tail).substr(offset - m_spilled, end - offset));
    }
    return {};
}

void Spool::spill() {
    m_outcome = ScratchFile::appendTo(m_file, asBytes(m_tail));
    m_spilled += m_tail.size();
    m_tail.clear();
}

} // namespace redoscope
