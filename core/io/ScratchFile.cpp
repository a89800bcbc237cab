#include "core/io/ScratchFile.h"

#include "core/io/IoProblems.h"

#include <unistd.h>

#include <filesystem>

namespace redoscope {
namespace {

std::string temporaryFolder() {
    std::error_code error;
    const auto folder = std::filesystem::temp_directory_path(error);
    return error ? "/tmp" : folder.string();
}

tl::unexpected<Problem> lastScratchError(const ProblemKind& kind) {
    const std::string cause = std::generic_category().message(errno);
    return failure(kind, "a temporary file in " + temporaryFolder(), {cause});
}

/// Calls pread or pwrite until all is moved.
template <typename Move>
bool moveAll(std::size_t size, const Move& move) {
    for (std::size_t done = 0; done < size;) {
        errno = EIO;
        const ssize_t count = move(done);
        if (count <= 0 && errno != EINTR) {
            return false;
        }
        done += count > 0 ? static_cast<std::size_t>(count) : 0;
    }
    return true;
}

} // namespace

Result<std::shared_ptr<ScratchFile>> ScratchFile::create() {
    std::string path = temporaryFolder() + "/redoscope-XXXXXX";
    const int descriptor = ::mkstemp(path.data());
    if (descriptor < 0) {
        return lastScratchError(problems::unwritable);
    }
    ::unlink(path.c_str());
    return std::make_shared<ScratchFile>(descriptor);
}

Result<void> ScratchFile::appendTo(std::shared_ptr<ScratchFile>& file, Bytes bytes) {
    return (file != nullptr ? file : create()).and_then([&](const std::shared_ptr<ScratchFile>& present) {
        file = present;
        return file->append(bytes).map([](std::uint64_t) {});
    });
}

ScratchFile::~ScratchFile() {
    ::close(m_descriptor);
}

Result<std::uint64_t> ScratchFile::append(Bytes bytes) {
    const std::uint64_t offset = m_size.fetch_add(bytes.size());
    const bool written = moveAll(bytes.size(), [&](std::size_t done) {
        return ::pwrite(m_descriptor, bytes.data() + done, bytes.size() - done, static_cast<off_t>(offset + done));
    });
    return written ? Result<std::uint64_t>(offset) : lastScratchError(problems::unwritable);
}

Result<void> ScratchFile::read(std::uint64_t offset, std::span<std::uint8_t> buffer) const {
    const bool filled = moveAll(buffer.size(), [&](std::size_t done) {
        return ::pread(m_descriptor, buffer.data() + done, buffer.size() - done, static_cast<off_t>(offset + done));
    });
    return filled ? Result<void>() : lastScratchError(problems::unreadable);
}

} // namespace redoscope
