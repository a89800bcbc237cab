#pragma once

#include "core/base/Problem.h"
#include "core/base/os/File.h"

#include <atomic>
#include <memory>

namespace redoscope {

/// A temporary file, which only the user can read. Any thread may call it.
class ScratchFile {
public:
    /// The file has no name, so it vanishes even after a crash. It lies in `folder` if it can, and else in TMPDIR.
    static Result<std::shared_ptr<ScratchFile>> create(const std::string& folder = {});
    /// A file in TMPDIR, for a library that needs a path. The destructor removes it.
    static Result<std::shared_ptr<ScratchFile>> createNamed();
    /// Creates the file first if it is null.
    static Result<void> appendTo(std::shared_ptr<ScratchFile>& file, Bytes bytes);

    ScratchFile(os::File file, std::string folder, std::string path = {})
        : m_file(std::move(file)), m_folder(std::move(folder)), m_path(std::move(path)) {}
    ScratchFile(const ScratchFile&) = delete;
    ScratchFile& operator=(const ScratchFile&) = delete;
    ~ScratchFile();

    /// Empty unless it is named.
    const std::string& path() const { return m_path; }
    Result<std::uint64_t> size() const;
    std::uint64_t appended() const { return m_appended; }
    /// The free bytes on its disk; 0 if that is not known.
    std::uint64_t freeSpace() const { return m_file.freeSpace().value_or(0); }

    /// Returns the offset at which the bytes were written.
    Result<std::uint64_t> append(Bytes bytes);
    /// Fills the buffer, or fails.
    Result<void> read(std::uint64_t offset, std::span<std::uint8_t> buffer) const;

private:
    os::File m_file;
    std::string m_folder;
    std::string m_path;
    std::atomic<std::uint64_t> m_appended = 0;
};

} // namespace redoscope
