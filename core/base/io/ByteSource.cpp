#include "core/base/io/ByteSource.h"

#include <algorithm>

namespace redoscope {
namespace {

class MemorySource final : public ByteSource {
public:
    MemorySource(std::string name, ByteBuffer bytes) : ByteSource(std::move(name)), m_bytes(std::move(bytes)) {}

    std::uint64_t size() const override { return m_bytes.size(); }

    Result<std::size_t> read(std::uint64_t offset, std::span<std::uint8_t> buffer) const override {
        const Bytes rest = Bytes(m_bytes).subspan(std::min(offset, size()));
        const std::size_t count = std::min(rest.size(), buffer.size());
        std::copy_n(rest.begin(), count, buffer.begin());
        return count;
    }

private:
    ByteBuffer m_bytes;
};

} // namespace

std::shared_ptr<const ByteSource> memorySource(std::string name, ByteBuffer bytes) {
    return std::make_shared<MemorySource>(std::move(name), std::move(bytes));
}

Result<ByteBuffer> readStart(const ByteSource& source, std::uint64_t limit) {
    ByteBuffer bytes(std::min(limit, source.size()));
    return source.read(0, bytes).map([&](std::size_t count) {
        bytes.resize(count);
        return std::move(bytes);
    });
}

} // namespace redoscope
