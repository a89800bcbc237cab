#pragma once

#include "core/base/Bytes.h"
#include "core/base/Message.h"

#include <tl/expected.hpp>

#include <cstdio>
#include <memory>
#include <system_error>
#include <utility>

// The headers of this folder are standard C++. A port replaces the sources behind them, and nothing else.
namespace redoscope::os {

template <typename Value>
using Outcome = tl::expected<Value, std::error_code>;

/// The system's text for an errno. Those of the common file errors can be translated, and the others are verbatim.
Message describe(std::error_code error);

/// A file that somebody else keeps open. It has no position, so any number of threads can use it at once.
class FileView {
public:
    /// A descriptor here; wide enough for what other systems have.
    using Handle = std::intptr_t;

    explicit FileView(Handle handle) : m_handle(handle) {}
    /// What the stream still holds in its buffer is not seen.
    explicit FileView(std::FILE* stream);

    /// Only for the other sources in this folder.
    Handle handle() const { return m_handle; }

    /// Fills the buffer and returns the count, which is smaller only at the end of the file.
    Outcome<std::size_t> readAt(std::uint64_t offset, std::span<std::uint8_t> buffer) const;
    Outcome<void> writeAt(std::uint64_t offset, Bytes bytes) const;

    Outcome<std::uint64_t> size() const;
    Outcome<void> resize(std::uint64_t size) const;
    /// Waits until all that was written is on the disk.
    Outcome<void> sync() const;
    /// Sets its time of modification to now.
    void touch() const;

    /// False if another opening of the file has the lock. It lasts until the file is closed. Where the file system has
    /// no locks, everybody gets it.
    bool tryLock() const;
    bool isTerminal() const;
    /// What the user may still write to its disk, in bytes.
    Outcome<std::uint64_t> freeSpace() const;

    /// The first `size` bytes, to be read; null if that fails. The mapping outlives the file. Only for files that
    /// nobody cuts short, since reading past the end kills the program.
    std::shared_ptr<const std::byte> map(std::size_t size) const;

protected:
    Handle m_handle;
};

/// An open file. Child processes do not inherit it.
class File : public FileView {
public:
    enum class Links : std::uint8_t { Follow, Refuse };

    /// Does not wait, even for a named pipe.
    static Outcome<File> openToRead(const std::string& path, Links links = Links::Follow);
    /// Opens for reading and writing, without truncating.
    static Outcome<File> openOrCreate(const std::string& path);
    /// A new file that only the user can read. `path` gets a random suffix.
    static Outcome<File> createUnique(std::string& path);
    /// A new file without a name, which vanishes when it is closed.
    static Outcome<File> createUnnamed(const std::string& folder);

    File(File&& other) noexcept : FileView(std::exchange(other.m_handle, closed)) {}
    File& operator=(File&& other) noexcept {
        std::swap(m_handle, other.m_handle);
        return *this;
    }
    ~File();

private:
    static constexpr Handle closed = -1;

    explicit File(Handle handle) : FileView(handle) {}
    static Outcome<File> adopt(int descriptor);
};

enum class StreamMode : std::uint8_t {
    Overwrite,
    /// Fails if the file exists.
    CreateNew,
    /// Creates the file if need be. It can be read too.
    Append,
};

/// Opens a binary stream, which child processes do not inherit. The caller closes it.
Outcome<std::FILE*> openStream(const std::string& path, StreamMode mode);

/// Memory that the system can page out without swap space, since a temporary file without a name is behind it. The
/// file lies in TMPDIR, or else where large temporary files belong. Null if there is no room for it.
void* mapScratch(std::size_t bytes);
void unmapScratch(void* memory, std::size_t bytes);

} // namespace redoscope::os
