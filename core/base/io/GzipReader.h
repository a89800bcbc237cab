#pragma once

#include "core/base/io/ByteSource.h"

struct z_stream_s;

namespace redoscope {

/// Unpacks a gzip file from front to back. libarchive can too, but does not test the CRC, and a flipped bit can
/// unpack to wrong bytes that cancel out in the checksum of a redo block.
class GzipReader {
public:
    explicit GzipReader(std::shared_ptr<const ByteSource> packed);
    GzipReader(const GzipReader&) = delete;
    GzipReader& operator=(const GzipReader&) = delete;
    ~GzipReader();

    /// The count is smaller than the buffer only at the end, or before a fault.
    Result<std::size_t> read(std::span<std::uint8_t> buffer);

private:
    /// False at the end of the file, or at a fault.
    bool haveInput();
    void fail(const std::string& cause);

    std::shared_ptr<const ByteSource> m_packed;
    std::uint64_t m_position = 0;
    ByteBuffer m_input;
    std::unique_ptr<z_stream_s> m_stream;
    /// A file can have several members, and padding after the last.
    bool m_betweenMembers = false;
    std::optional<Problem> m_fault;
};

} // namespace redoscope
