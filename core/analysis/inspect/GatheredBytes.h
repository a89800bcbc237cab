#pragma once

#include "core/base/io/ByteSource.h"
#include "core/base/io/ScratchFile.h"

#include <functional>

namespace redoscope {

/// Bytes that are gathered once and then read: in memory while they are few, and then in a file that has no name.
class GatheredBytes final : public ByteSource {
public:
    using ByteSource::ByteSource;

    /// Must not be called while another thread reads. Throws MessageError if the temporary file cannot be written.
    void append(Bytes bytes);

    std::uint64_t size() const override { return m_inFile + m_tail.size(); }
    Result<std::size_t> read(std::uint64_t offset, std::span<std::uint8_t> buffer) const override;

private:
    std::shared_ptr<ScratchFile> m_file;
    std::uint64_t m_inFile = 0;
    ByteBuffer m_tail;
};

/// Hands over all of a source, a megabyte at a time, for as long as `take` returns true. Throws MessageError if
/// it cannot be read.
void forEachPiece(const ByteSource& source, const std::function<bool(Bytes)>& take);

} // namespace redoscope
