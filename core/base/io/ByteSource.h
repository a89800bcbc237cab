#pragma once

#include "core/base/Bytes.h"
#include "core/base/Problem.h"

#include <memory>

namespace redoscope {

/// Read-only bytes with random access. Several threads may read at once.
class ByteSource {
public:
    explicit ByteSource(std::string name) : m_name(std::move(name)) {}
    ByteSource(const ByteSource&) = delete;
    ByteSource& operator=(const ByteSource&) = delete;
    virtual ~ByteSource() = default;

    /// The path, or whatever else names the bytes in a message.
    const std::string& name() const { return m_name; }

    /// The size when it was opened. A file can shrink afterwards.
    virtual std::uint64_t size() const = 0;

    /// Fills the buffer and returns the count, which is smaller only at the end of the bytes.
    virtual Result<std::size_t> read(std::uint64_t offset, std::span<std::uint8_t> buffer) const = 0;

private:
    std::string m_name;
};

std::shared_ptr<const ByteSource> memorySource(std::string name, ByteBuffer bytes);

/// Up to `limit` bytes from the start.
Result<ByteBuffer> readStart(const ByteSource& source, std::uint64_t limit);

} // namespace redoscope
