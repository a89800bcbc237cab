#include "core/session/follow/GrowingFile.h"

#include "core/base/io/IoProblems.h"
#include "core/base/os/File.h"
#include "core/session/follow/FollowProblems.h"

#include <zlib.h>

#include <algorithm>
#include <filesystem>

namespace redoscope {
namespace {

constexpr std::uint64_t bytesInChecksum = 4096;

tl::unexpected<Problem> growthError(const std::string& path, std::error_code error) {
    return failure(problems::unwritable, path, {os::describe(error)});
}

} // namespace

Result<std::unique_ptr<GrowingFile>> GrowingFile::open(const std::string& path, const OutputMark& mark,
                                                       bool hasTitles) {
    std::error_code ignored;
    const auto existing = std::filesystem::status(path, ignored);
    if (std::filesystem::exists(existing) && !std::filesystem::is_regular_file(existing)) {
        return failure(problems::unwritable, path, {msg("it is not a regular file; use standard output for a pipe")});
    }
    if (mark.bytes > 0 && !std::filesystem::exists(existing)) {
        return failure(problems::cannotResume, path, {msg("the output of the earlier run is gone")});
    }
    const auto stream = os::openStream(path, os::StreamMode::Append);
    if (!stream) {
        return growthError(path, stream.error());
    }
    auto file = std::make_unique<GrowingFile>(*stream, path);
    if (!os::FileView(*stream).tryLock()) {
        return failure(problems::unwritable, path, {msg("another run is writing it")});
    }
    if (file->checksumBefore(mark.bytes) != mark.checksum) {
        return failure(problems::cannotResume, path,
                       {msg("it is not the output of the earlier run, or was changed since")});
    }
    if (const auto cut = os::FileView(*stream).resize(mark.bytes); !cut) {
        return growthError(path, cut.error());
    }
    file->m_bytes = mark.bytes;
    file->m_skipsLine = hasTitles && mark.bytes > 0;
    return file;
}

GrowingFile::GrowingFile(std::FILE* stream, std::string path)
    : m_stream(stream), m_path(std::move(path)), m_output(streamOutput(stream, m_path)) {}

GrowingFile::~GrowingFile() {
    std::fclose(m_stream);
}

void GrowingFile::write(std::string_view text) {
    if (m_skipsLine) {
        const std::size_t end = text.find('\n');
        m_skipsLine = end == std::string_view::npos;
        text.remove_prefix(m_skipsLine ? text.size() : end + 1);
    }
    m_output->write(text);
    m_bytes += text.size();
}

Result<OutputMark> GrowingFile::mark() {
    if (const auto flushed = finish(); !flushed) {
        return tl::unexpected(flushed.error());
    }
    if (const auto synced = os::FileView(m_stream).sync(); !synced) {
        return growthError(m_path, synced.error());
    }
    const auto checksum = checksumBefore(m_bytes);
    if (!checksum || os::FileView(m_stream).size() != m_bytes) {
        return failure(problems::unwritable, m_path, {msg("another program has changed it")});
    }
    return OutputMark{m_bytes, *checksum};
}

std::optional<std::uint32_t> GrowingFile::checksumBefore(std::uint64_t end) const {
    ByteBuffer tail(std::min(end, bytesInChecksum));
    if (os::FileView(m_stream).readAt(end - tail.size(), tail) != tail.size()) {
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(::crc32(0, tail.data(), static_cast<uInt>(tail.size())));
}

} // namespace redoscope
