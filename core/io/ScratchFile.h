#pragma once

#include "core/base/Bytes.h"
#include "core/base/Problem.h"

#include <atomic>
#include <memory>

namespace redoscope {

/// A file in TMPDIR that has no name, and so goes when the program does. Any thread may call it.
class ScratchFile {
public:
    static Result<std::shared_ptr<ScratchFile>> create();
    /// Creates the file first if it is null.
    static Result<void> appendTo(std::shared_ptr<ScratchFile>& file, Bytes bytes);

    explicit ScratchFile(int descriptor) : m_descriptor(descriptor) {}
    ScratchFile(const ScratchFile&) = delete;
    ScratchFile& operator=(const ScratchFile&) = delete;
    ~ScratchFile();

    /// Returns where the bytes went.
    Result<std::uint64_t> append(Bytes bytes);
    /// Fills the buffer, or fails.
    Result<void> read(std::uint64_t offset, std::span<std::uint8_t> buffer) const;

private:
    int m_descriptor;
    std::atomic<std::uint64_t> m_size = 0;
};

} // namespace redoscope
