#include "core/base/io/ArchiveReader.h"

#include "core/base/io/GzipReader.h"
#include "core/base/io/IoProblems.h"
#include "core/base/os/Utf8Locale.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <cstdio>

namespace redoscope {

/// What libarchive reads from.
struct ArchiveReader::Input {
    std::shared_ptr<const ByteSource> source;
    std::uint64_t position = 0;
    ByteBuffer buffer = ByteBuffer(std::size_t{32} << 10);

    static la_ssize_t read(archive* handle, void* data, const void** block) {
        auto& input = *static_cast<Input*>(data);
        const auto count = input.source->read(input.position, input.buffer);
        if (!count) {
            const Problem& problem = count.error();
            archive_set_error(
                handle, EIO, "%s",
                (problem.is(problems::unreadable) ? problem.arguments.front().english() : problem.message()).c_str());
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
    const char* cause = archive_error_string(m_archive);
    return failure(problems::unreadable, m_input->source->name(),
                   {std::string("unpacking fails: ") + (cause != nullptr ? cause : "it is cut short or damaged")});
}

Result<std::optional<ArchiveReader::Entry>> ArchiveReader::endOfTar(std::int64_t header) const {
    std::array<std::uint8_t, 512> block{};
    const auto count = m_input->source->read(static_cast<std::uint64_t>(header), block);
    if (count == block.size()) {
        return std::nullopt;
    }
    return count ? failure(problems::unreadable, m_input->source->name(), {"the tar file is cut short; copy it again"})
                 : tl::unexpected(count.error());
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
