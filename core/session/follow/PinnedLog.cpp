#include "core/session/follow/PinnedLog.h"

#include "core/session/follow/RedoPlace.h"

#include <algorithm>
#include <mutex>

namespace redoscope {

class PinnedLog::Backing {
public:
    std::shared_ptr<const ByteSource> file() const {
        const std::scoped_lock lock(m_mutex);
        return m_file;
    }

    void setFile(std::shared_ptr<const ByteSource> file) {
        const std::scoped_lock lock(m_mutex);
        m_file = std::move(file);
    }

private:
    mutable std::mutex m_mutex;
    std::shared_ptr<const ByteSource> m_file;
};

class PinnedLog::Source final : public ByteSource {
public:
    Source(const ByteSource& file, ByteBuffer headers, std::shared_ptr<const Backing> backing)
        : ByteSource(file.name()), m_size(file.size()), m_headers(std::move(headers)), m_backing(std::move(backing)) {}

    std::uint64_t size() const override { return m_size; }

    Result<std::size_t> read(std::uint64_t offset, std::span<std::uint8_t> buffer) const override {
        if (offset >= m_headers.size()) {
            return m_backing->file()->read(offset, buffer);
        }
        const std::size_t pinned = std::min(m_headers.size() - offset, buffer.size());
        std::ranges::copy(Bytes(m_headers).subspan(offset, pinned), buffer.begin());
        return pinned + m_backing->file()->read(offset + pinned, buffer.subspan(pinned)).value_or(0);
    }

private:
    std::uint64_t m_size;
    ByteBuffer m_headers;
    std::shared_ptr<const Backing> m_backing;
};

std::optional<PinnedLog> PinnedLog::of(const LogFile& copy, const PinnedLog* earlier) {
    auto headers = readStart(*copy.source, std::uint64_t{firstRedoBlock} * copy.layout.blockSize);
    if (!headers) {
        return std::nullopt;
    }
    PinnedLog pinned;
    pinned.m_backing = earlier != nullptr ? earlier->m_backing : std::make_shared<Backing>();
    if (earlier == nullptr) {
        pinned.readFrom(copy);
    }
    Problems reportedByCatalogue;
    auto log =
        openLog(std::make_shared<Source>(*copy.source, std::move(*headers), pinned.m_backing), reportedByCatalogue);
    if (!log || LogIdentity::of(*log) != LogIdentity::of(copy) || log->state != copy.state ||
        log->endBlock != copy.endBlock) {
        return std::nullopt;
    }
    pinned.m_log = std::move(*log);
    pinned.readFrom(copy);
    return pinned;
}

void PinnedLog::readFrom(const LogFile& copy) {
    m_backing->setFile(copy.source);
}

} // namespace redoscope
