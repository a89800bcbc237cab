#include "core/base/io/GzipReader.h"

#include "core/base/io/IoProblems.h"

#include <zlib.h>

#include <algorithm>

namespace redoscope {

GzipReader::GzipReader(std::shared_ptr<const ByteSource> packed)
    : m_packed(std::move(packed)), m_input(std::size_t{32} << 10), m_stream(std::make_unique<z_stream>()) {
    constexpr int withGzipHeader = 16;
    if (inflateInit2(m_stream.get(), MAX_WBITS + withGzipHeader) != Z_OK) {
        throw std::bad_alloc();
    }
}

GzipReader::~GzipReader() {
    inflateEnd(m_stream.get());
}

void GzipReader::fail(const std::string& cause) {
    m_fault = Problem{&problems::unreadable, m_packed->name(), {"unpacking fails: " + cause}};
}

bool GzipReader::haveInput() {
    if (m_stream->avail_in == 0) {
        const auto count = m_packed->read(m_position, m_input);
        m_stream->next_in = m_input.data();
        m_stream->avail_in = static_cast<uInt>(count.value_or(0));
        m_position += m_stream->avail_in;
        if (!count) {
            m_fault = count.error();
        } else if (*count == 0 && !m_betweenMembers) {
            fail("the gzip file is cut short");
        }
    }
    return m_stream->avail_in > 0;
}

Result<std::size_t> GzipReader::read(std::span<std::uint8_t> buffer) {
    constexpr std::uint8_t firstByteOfMember = 0x1F;
    constexpr std::size_t mostPerCall = 1U << 30;
    std::size_t done = 0;
    while (done < buffer.size() && !m_fault && haveInput() &&
           (!m_betweenMembers || *m_stream->next_in == firstByteOfMember)) {
        m_stream->next_out = buffer.data() + done;
        m_stream->avail_out = static_cast<uInt>(std::min(buffer.size() - done, mostPerCall));
        const int status = inflate(m_stream.get(), Z_NO_FLUSH);
        done = static_cast<std::size_t>(m_stream->next_out - buffer.data());
        m_betweenMembers = status == Z_STREAM_END;
        if (m_betweenMembers) {
            inflateReset(m_stream.get());
        } else if (status == Z_MEM_ERROR) {
            throw std::bad_alloc();
        } else if (status != Z_OK) {
            fail(m_stream->msg != nullptr ? m_stream->msg : zError(status));
        }
    }
    return done == 0 && m_fault ? tl::unexpected(*m_fault) : Result<std::size_t>(done);
}

} // namespace redoscope
