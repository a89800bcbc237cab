#include "core/analysis/inspect/GatheredBytes.h"

#include <algorithm>

namespace redoscope {
namespace {

constexpr std::size_t heldInMemory = 4U << 20;

} // namespace

void GatheredBytes::append(Bytes bytes) {
    m_tail.insert(m_tail.end(), bytes.begin(), bytes.end());
    if (m_tail.size() < heldInMemory) {
        return;
    }
    if (const auto written = ScratchFile::appendTo(m_file, m_tail); !written) {
        throw MessageError(written.error().toMessage());
    }
    m_inFile += m_tail.size();
    m_tail.clear();
}

Result<std::size_t> GatheredBytes::read(std::uint64_t offset, std::span<std::uint8_t> buffer) const {
    std::size_t done = std::min<std::uint64_t>(buffer.size(), m_inFile - std::min(offset, m_inFile));
    if (const auto filled = done > 0 ? m_file->read(offset, buffer.first(done)) : Result<void>(); !filled) {
        return tl::unexpected(filled.error());
    }
    if (done < buffer.size() && offset + done < size()) {
        const Bytes rest = Bytes(m_tail).subspan(offset + done - m_inFile);
        const std::size_t count = std::min(rest.size(), buffer.size() - done);
        std::ranges::copy(rest.first(count), buffer.subspan(done).begin());
        done += count;
    }
    return done;
}

void forEachPiece(const ByteSource& source, const std::function<bool(Bytes)>& take) {
    ByteBuffer piece(std::min<std::uint64_t>(source.size(), 1U << 20));
    for (std::uint64_t offset = 0; offset < source.size(); offset += piece.size()) {
        const auto count = source.read(offset, piece);
        if (!count) {
            throw MessageError(count.error().toMessage());
        }
        if (!take(Bytes(piece).first(*count))) {
            return;
        }
    }
}

} // namespace redoscope
