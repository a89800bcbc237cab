#include "core/follow/GrowingFile.h"

#include "core/follow/FollowProblems.h"
#include "core/io/IoProblems.h"

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <filesystem>

namespace redoscope {
namespace {

constexpr std::uint64_t bytesInChecksum = 4096;

tl::unexpected<Problem> lastError(const std::string& path) {
    return failure(problems::unwritable, path, {std::generic_category().message(errno)});
}

} // namespace

Result<std::unique_ptr<GrowingFile>> GrowingFile::open(const std::string& path, const OutputMark& mark,
                                                       bool hasTitles) {
    std::error_code ignored;
    const auto existing = std::filesystem::status(path, ignored);
    if (std::filesystem::exists(existing) && !std::filesystem::is_regular_file(existing)) {
        return failure(problems::unwritable, path, {"it is not a regular file; use standard output for a pipe"});
    }
    if (mark.bytes > 0 && !std::filesystem::exists(existing)) {
        return failure(problems::cannotResume, path, {"the output of the earlier run is gone"});
    }
    std::FILE* stream = std::fopen(path.c_str(), "a+be");
    if (stream == nullptr) {
        return lastError(path);
    }
    auto file = std::make_unique<GrowingFile>(stream, path);
    if (::flock(::fileno(stream), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return failure(problems::unwritable, path, {"another run is writing it"});
    }
    if (file->checksumBefore(mark.bytes) != mark.checksum) {
        return failure(problems::cannotResume, path, {"it is not the output of the earlier run, or was changed since"});
    }
    if (::ftruncate(::fileno(stream), static_cast<off_t>(mark.bytes)) != 0) {
        return lastError(path);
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
    if (::fdatasync(::fileno(m_stream)) != 0) {
        return lastError(m_path);
    }
    struct stat status{};
    const auto checksum = checksumBefore(m_bytes);
    if (!checksum || ::fstat(::fileno(m_stream), &status) != 0 ||
        static_cast<std::uint64_t>(status.st_size) != m_bytes) {
        return failure(problems::unwritable, m_path, {"another program has changed it"});
    }
    return OutputMark{m_bytes, *checksum};
}

std::optional<std::uint32_t> GrowingFile::checksumBefore(std::uint64_t end) const {
    ByteBuffer tail(std::min(end, bytesInChecksum));
    if (::pread(::fileno(m_stream), tail.data(), tail.size(), static_cast<off_t>(end - tail.size())) !=
        std::ssize(tail)) {
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(::crc32(0, tail.data(), static_cast<uInt>(tail.size())));
}

} // namespace redoscope
