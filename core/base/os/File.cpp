#include "core/base/os/File.h"

#include "core/base/os/Paths.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>

namespace redoscope::os {
namespace {

/// Why the last call of the C library failed.
tl::unexpected<std::error_code> lastError() {
    return tl::unexpected(std::error_code(errno != 0 ? errno : EIO, std::generic_category()));
}

int descriptorOf(const FileView& file) {
    return static_cast<int>(file.handle());
}

Outcome<void> outcomeOfCall(int result) {
    return result == 0 ? Outcome<void>() : lastError();
}

} // namespace

Message describe(std::error_code error) {
    static constexpr auto common = std::to_array<std::pair<int, MessageId>>({
        {EDQUOT, msg("Disk quota exceeded")},
        {ENAMETOOLONG, msg("File name too long")},
        {EFBIG, msg("File too large")},
        {EIO, msg("Input/output error")},
        {EISDIR, msg("Is a directory")},
        {ENOSPC, msg("No space left on device")},
        {ENOENT, msg("No such file or directory")},
        {ENOTDIR, msg("Not a directory")},
        {EPERM, msg("Operation not permitted")},
        {EACCES, msg("Permission denied")},
        {EROFS, msg("Read-only file system")},
        {ESTALE, msg("Stale file handle")},
        {EMFILE, msg("Too many open files")},
    });
    const auto* found = std::ranges::find(common, error.value(), &std::pair<int, MessageId>::first);
    return found != common.end() ? Message(found->second) : Message(error.message());
}

FileView::FileView(std::FILE* stream) : m_handle(::fileno(stream)) {}

Outcome<std::size_t> FileView::readAt(std::uint64_t offset, std::span<std::uint8_t> buffer) const {
    std::size_t done = 0;
    while (done < buffer.size()) {
        const ssize_t count =
            ::pread(descriptorOf(*this), buffer.data() + done, buffer.size() - done, static_cast<off_t>(offset + done));
        if (count == 0) {
            break;
        }
        if (count > 0) {
            done += static_cast<std::size_t>(count);
        } else if (errno != EINTR) {
            return lastError();
        }
    }
    return done;
}

Outcome<void> FileView::writeAt(std::uint64_t offset, Bytes bytes) const {
    for (std::size_t done = 0; done < bytes.size();) {
        errno = 0;
        const ssize_t count =
            ::pwrite(descriptorOf(*this), bytes.data() + done, bytes.size() - done, static_cast<off_t>(offset + done));
        if (count > 0) {
            done += static_cast<std::size_t>(count);
        } else if (errno != EINTR) {
            return lastError();
        }
    }
    return {};
}

Outcome<std::uint64_t> FileView::size() const {
    struct stat status{};
    return outcomeOfCall(::fstat(descriptorOf(*this), &status)).map([&] {
        return static_cast<std::uint64_t>(status.st_size);
    });
}

Outcome<void> FileView::resize(std::uint64_t size) const {
    return outcomeOfCall(::ftruncate(descriptorOf(*this), static_cast<off_t>(size)));
}

Outcome<void> FileView::sync() const {
    return outcomeOfCall(::fsync(descriptorOf(*this)));
}

void FileView::touch() const {
    ::futimens(descriptorOf(*this), nullptr);
}

bool FileView::tryLock() const {
    return ::flock(descriptorOf(*this), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool FileView::isTerminal() const {
    return ::isatty(descriptorOf(*this)) != 0;
}

Outcome<std::uint64_t> FileView::freeSpace() const {
    struct statvfs space{};
    return outcomeOfCall(::fstatvfs(descriptorOf(*this), &space)).map([&] {
        return std::uint64_t{space.f_bavail} * space.f_frsize;
    });
}

std::shared_ptr<const std::byte> FileView::map(std::size_t size) const {
    void* start = ::mmap(nullptr, size, PROT_READ, MAP_SHARED | MAP_POPULATE, descriptorOf(*this), 0);
    if (start == MAP_FAILED) {
        return nullptr;
    }
    return {static_cast<const std::byte*>(start), [start, size](const std::byte*) { ::munmap(start, size); }};
}

Outcome<File> File::adopt(int descriptor) {
    return descriptor >= 0 ? Outcome<File>(File(descriptor)) : lastError();
}

Outcome<File> File::openToRead(const std::string& path, Links links) {
    return adopt(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | (links == Links::Refuse ? O_NOFOLLOW : 0)));
}

Outcome<File> File::openOrCreate(const std::string& path) {
    return adopt(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
}

Outcome<File> File::createUnique(std::string& path) {
    path += "XXXXXX";
    return adopt(::mkostemp(path.data(), O_CLOEXEC));
}

Outcome<File> File::createUnnamed(const std::string& folder) {
    std::string path = folder + "/redoscope-";
    auto file = createUnique(path);
    if (file) {
        ::unlink(path.c_str());
    }
    return file;
}

File::~File() {
    if (m_handle != closed) {
        ::close(descriptorOf(*this));
    }
}

Outcome<std::FILE*> openStream(const std::string& path, StreamMode mode) {
    constexpr std::array modes{"wbe", "wbxe", "a+be"};
    std::FILE* stream = std::fopen(path.c_str(), modes.at(static_cast<std::size_t>(mode)));
    return stream != nullptr ? Outcome<std::FILE*>(stream) : lastError();
}

void* mapScratch(std::size_t bytes) {
    const auto file = File::createUnnamed(bulkFolder());
    // The space is claimed now, because a write to a mapping that finds the disk full kills the program.
    if (!file || file->freeSpace().value_or(0) / 2 < bytes ||
        ::posix_fallocate(descriptorOf(*file), 0, static_cast<off_t>(bytes)) != 0) {
        return nullptr;
    }
    void* memory = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, descriptorOf(*file), 0);
    return memory != MAP_FAILED ? memory : nullptr;
}

void unmapScratch(void* memory, std::size_t bytes) {
    ::munmap(memory, bytes);
}

} // namespace redoscope::os
