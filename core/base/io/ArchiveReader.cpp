#include "core/base/io/ArchiveReader.h"

#include "core/base/io/IoProblems.h"
#include "core/base/os/Process.h"

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cstdio>

namespace redoscope {
namespace {

Problem unpackingFailure(const ByteSource& source, const Message& cause) {
    return {&problems::unreadable, source.name(), {msg("unpacking fails: {0}", cause)}};
}

} // namespace

/// Unpacks a gzip file from front to back. libarchive can too, but does not test the CRC, and a flipped bit can
/// unpack to wrong bytes that cancel out in the checksum of a redo block.
class GzipReader {
public:
    explicit GzipReader(std::shared_ptr<const ByteSource> packed) : m_packed(std::move(packed)) {
        constexpr int withGzipHeader = 16;
        if (inflateInit2(&m_stream, MAX_WBITS + withGzipHeader) != Z_OK) {
            throw std::bad_alloc();
        }
    }
    GzipReader(const GzipReader&) = delete;
    GzipReader& operator=(const GzipReader&) = delete;
    ~GzipReader() { inflateEnd(&m_stream); }

    Result<std::size_t> read(std::span<std::uint8_t> buffer);

private:
    /// False at the end of the file, or at a fault.
    bool haveInput();

    std::shared_ptr<const ByteSource> m_packed;
    std::uint64_t m_position = 0;
    ByteBuffer m_input = ByteBuffer(std::size_t{32} << 10);
    z_stream m_stream{};
    /// A file can have several members, and padding after the last.
    bool m_betweenMembers = false;
    std::optional<Problem> m_fault;
};

bool GzipReader::haveInput() {
    if (m_stream.avail_in == 0) {
        const auto count = m_packed->read(m_position, m_input);
        m_stream.next_in = m_input.data();
        m_stream.avail_in = static_cast<uInt>(count.value_or(0));
        m_position += m_stream.avail_in;
        if (!count) {
            m_fault = count.error();
        } else if (*count == 0 && !m_betweenMembers) {
            m_fault = unpackingFailure(*m_packed, msg("the gzip file is cut short"));
        }
    }
    return m_stream.avail_in > 0;
}

Result<std::size_t> GzipReader::read(std::span<std::uint8_t> buffer) {
    constexpr std::uint8_t firstByteOfMember = 0x1F;
    constexpr std::size_t mostPerCall = 1U << 30;
    std::size_t done = 0;
    while (done < buffer.size() && !m_fault && haveInput() &&
           (!m_betweenMembers || *m_stream.next_in == firstByteOfMember)) {
        m_stream.next_out = buffer.data() + done;
        m_stream.avail_out = static_cast<uInt>(std::min(buffer.size() - done, mostPerCall));
        const int status = inflate(&m_stream, Z_NO_FLUSH);
        done = static_cast<std::size_t>(m_stream.next_out - buffer.data());
        m_betweenMembers = status == Z_STREAM_END;
        if (m_betweenMembers) {
            inflateReset(&m_stream);
        } else if (status == Z_MEM_ERROR) {
            throw std::bad_alloc();
        } else if (status != Z_OK) {
            m_fault = unpackingFailure(*m_packed, m_stream.msg != nullptr ? m_stream.msg : zError(status));
        }
    }
    return done == 0 && m_fault ? tl::unexpected(*m_fault) : Result<std::size_t>(done);
}

/// What libarchive reads from.
struct ArchiveReader::Input {
    std::shared_ptr<const ByteSource> source;
    std::uint64_t position = 0;
    ByteBuffer buffer = ByteBuffer(std::size_t{32} << 10);
    /// Why the last read failed. libarchive can only carry its English text.
    Message error;

    static la_ssize_t read(archive* handle, void* data, const void** block) {
        auto& input = *static_cast<Input*>(data);
        const auto count = input.source->read(input.position, input.buffer);
        if (!count) {
            const Problem& problem = count.error();
            input.error = problem.is(problems::unreadable) ? problem.arguments.front() : problem.toMessage();
            archive_set_error(handle, EIO, "%s", input.error.english().c_str());
            return ARCHIVE_FATAL;
        }
        input.position += *count;
        *block = input.buffer.data();
        return static_cast<la_ssize_t>(*count);
    }

    static la_int64_t skip(archive* /*handle*/, void* data, la_int64_t count) {
        static_cast<Input*>(data)->position += static_cast<std::uint64_t>(count);
        return count;
    }

    static la_int64_t seek(archive* /*handle*/, void* data, la_int64_t offset, int whence) {
        auto& input = *static_cast<Input*>(data);
        if (whence != SEEK_CUR) {
            input.position = whence == SEEK_END ? input.source->size() : 0;
        }
        input.position += static_cast<std::uint64_t>(offset);
        return static_cast<la_int64_t>(input.position);
    }
};

Packing packingOf(Bytes start) {
    using namespace std::string_view_literals;
    constexpr std::array streams{"\x1f\x8b\x08"sv, "\x28\xb5\x2f\xfd"sv, "\x50\x2a\x4d\x18"sv, "BZh"sv,
                                 "\xfd\x37zXZ"sv};
    constexpr std::size_t tarMagic = 257;
    const std::string_view text = asText(start);
    if (text.size() > tarMagic && text.substr(tarMagic).starts_with("ustar")) {
        return Packing::Tar;
    }
    if (std::ranges::any_of(streams, [&](std::string_view magic) { return text.starts_with(magic); })) {
        return Packing::Stream;
    }
    return text.starts_with("PK\x03\x04") ? Packing::Zip : Packing::None;
}

ArchiveReader::ArchiveReader(std::shared_ptr<const ByteSource> packed, Packing packing)
    : m_input(std::make_unique<Input>(Input{std::move(packed)})), m_packing(packing), m_archive(archive_read_new()) {
    if (m_archive == nullptr) {
        throw std::bad_alloc();
    }
    if (packing == Packing::Stream && readStart(*m_input->source, 1) == ByteBuffer{0x1F}) {
        m_gzip = std::make_unique<GzipReader>(m_input->source);
        return;
    }
    if (packing == Packing::Stream) {
        archive_read_support_filter_zstd(m_archive);
        archive_read_support_filter_bzip2(m_archive);
        archive_read_support_filter_xz(m_archive);
        archive_read_support_format_raw(m_archive);
    } else if (packing == Packing::Tar) {
        archive_read_support_format_tar(m_archive);
    } else {
        archive_read_support_format_zip(m_archive);
        archive_read_set_seek_callback(m_archive, Input::seek);
    }
    m_failed = archive_read_open2(m_archive, m_input.get(), nullptr, Input::read, Input::skip, nullptr) != ARCHIVE_OK;
}

ArchiveReader::~ArchiveReader() {
    archive_read_free(m_archive);
}

std::uint64_t ArchiveReader::position() const {
    return m_input->position;
}

tl::unexpected<Problem> ArchiveReader::fault() const {
    Message cause = msg("it is cut short or damaged");
    if (const char* text = archive_error_string(m_archive)) {
        cause = text == m_input->error.english() ? m_input->error : Message(text);
    }
    return tl::unexpected(unpackingFailure(*m_input->source, cause));
}

Result<std::optional<ArchiveReader::Entry>> ArchiveReader::endOfTar(std::int64_t header) const {
    std::array<std::uint8_t, 512> block{};
    const auto count = m_input->source->read(static_cast<std::uint64_t>(header), block);
    if (count == block.size()) {
        return std::nullopt;
    }
    const MessageId cutShort = msg("the tar file is cut short; copy it again");
    return count ? failure(problems::unreadable, m_input->source->name(), {cutShort}) : tl::unexpected(count.error());
}

Result<std::optional<ArchiveReader::Entry>> ArchiveReader::next() {
    if (m_gzip != nullptr) {
        return Entry{.isFile = true};
    }
    const os::Utf8Locale locale; // libarchive converts names to the locale's encoding, or loses them.
    archive_entry* found = nullptr;
    const int status = m_failed ? ARCHIVE_FATAL : archive_read_next_header(m_archive, &found);
    if (status == ARCHIVE_EOF) {
        return m_packing == Packing::Tar ? endOfTar(archive_read_header_position(m_archive)) : std::nullopt;
    }
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
        if (auto end = m_packing == Packing::Tar ? endOfTar(archive_filter_bytes(m_archive, 0)) : std::nullopt; !end) {
            return end;
        }
        return fault();
    }
    // Without a filter that takes it, a stream would be given as it is.
    if (m_packing == Packing::Stream && archive_filter_count(m_archive) < 2) {
        return fault();
    }
    const char* name = archive_entry_pathname_utf8(found);
    name = name != nullptr ? name : archive_entry_pathname(found);
    Entry entry{.name = name != nullptr ? name : "",
                .isFile = archive_entry_filetype(found) == AE_IFREG && archive_entry_hardlink(found) == nullptr,
                .isEncrypted = archive_entry_is_encrypted(found) != 0};
    if (archive_entry_size_is_set(found) != 0) {
        entry.size = static_cast<std::uint64_t>(archive_entry_size(found));
    }
    if (m_packing == Packing::Tar && archive_entry_sparse_count(found) == 0) {
        entry.offset = static_cast<std::uint64_t>(archive_filter_bytes(m_archive, 0));
    }
    return entry;
}

Result<std::size_t> ArchiveReader::read(std::span<std::uint8_t> buffer) {
    if (m_gzip != nullptr) {
        return m_gzip->read(buffer);
    }
    std::size_t done = 0;
    while (done < buffer.size() && !m_failed) {
        const la_ssize_t count = archive_read_data(m_archive, buffer.data() + done, buffer.size() - done);
        if (count == 0) {
            return done;
        }
        m_failed = count < 0;
        done += m_failed ? 0 : static_cast<std::size_t>(count);
    }
    return done == 0 && m_failed ? fault() : Result<std::size_t>(done);
}

} // namespace redoscope
