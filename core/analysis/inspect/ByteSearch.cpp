#include "core/analysis/inspect/ByteSearch.h"

#include "core/redo/log/LogLayout.h"

#include <algorithm>

namespace redoscope {
namespace {

constexpr std::uint64_t stepSize = 1U << 20;

/// Counts the bytes of a log as if it had no block headers.
class Payload {
public:
    explicit Payload(std::uint32_t blockSize) : m_blockSize(blockSize), m_size(blockSize - blockHeaderSize) {}

    /// The place of the first payload byte at or after the offset.
    std::uint64_t placeOf(std::uint64_t offset) const {
        return offset / m_blockSize * m_size + std::max<std::uint64_t>(offset % m_blockSize, blockHeaderSize) -
               blockHeaderSize;
    }
    std::uint64_t offsetOf(std::uint64_t place) const {
        return place / m_size * m_blockSize + blockHeaderSize + place % m_size;
    }
    std::uint64_t leftInBlock(std::uint64_t place) const { return m_size - place % m_size; }

private:
    std::uint64_t m_blockSize;
    std::uint64_t m_size;
};

/// The offset of a match that begins among the first `starts` bytes.
std::optional<std::size_t> findIn(std::string_view bytes, std::size_t starts, const ByteSearch& search) {
    const std::string_view pattern = asText(search.pattern);
    const std::string_view part = bytes.substr(0, starts + pattern.size() - 1);
    const std::size_t found = search.backward ? part.rfind(pattern) : part.find(pattern);
    return found != std::string_view::npos ? std::optional(found) : std::nullopt;
}

/// `bytes` are those from `first` on, with enough after `end` to complete any match.
std::optional<ByteMatch> findInPayload(std::string_view bytes, std::uint64_t first, std::uint64_t end,
                                       const ByteSearch& search) {
    const Payload payload(search.blockSize);
    const std::uint64_t start = payload.placeOf(std::max(first, std::uint64_t{firstRedoBlock} * search.blockSize));
    if (payload.placeOf(end) <= start) {
        return std::nullopt;
    }
    std::string joined;
    joined.reserve(bytes.size());
    for (auto place = start; payload.offsetOf(place) < first + bytes.size(); place += payload.leftInBlock(place)) {
        joined += bytes.substr(payload.offsetOf(place) - first, payload.leftInBlock(place));
    }
    const auto found = findIn(joined, payload.placeOf(end) - start, search);
    if (!found) {
        return std::nullopt;
    }
    const std::uint64_t place = start + *found;
    return ByteMatch{payload.offsetOf(place), payload.offsetOf(place + search.pattern.size() - 1) + 1};
}

std::optional<ByteMatch> findInStep(std::string_view bytes, std::uint64_t first, std::uint64_t end,
                                    const ByteSearch& search) {
    const auto inPayload = search.blockSize != 0 ? findInPayload(bytes, first, end, search) : std::nullopt;
    const auto found = findIn(bytes, end - first, search);
    if (!found) {
        return inPayload;
    }
    const std::uint64_t offset = first + *found;
    if (inPayload && (search.backward ? inPayload->offset >= offset : inPayload->offset <= offset)) {
        return inPayload;
    }
    return ByteMatch{offset, offset + search.pattern.size()};
}

} // namespace

Result<std::optional<ByteMatch>> findBytes(const ByteSource& source, const ByteSearch& search,
                                           const std::stop_token& stop,
                                           const std::function<void(std::uint64_t)>& onProgress) {
    const std::uint64_t end = std::min(search.end, source.size());
    const std::uint64_t total = end - std::min(search.first, end);
    // Headers take far less than half of a log.
    const std::size_t reach = 2 * (search.pattern.size() + blockHeaderSize);
    ByteBuffer buffer;
    for (std::uint64_t done = 0; done < total && !stop.stop_requested();) {
        const std::uint64_t size = std::min(stepSize, total - done);
        const std::uint64_t first = search.backward ? end - done - size : search.first + done;
        buffer.resize(size + reach);
        const auto count = source.read(first, buffer);
        if (!count) {
            return tl::unexpected(count.error());
        }
        if (const auto match = findInStep(asText(buffer).substr(0, *count), first, first + size, search)) {
            return match;
        }
        done += size;
        if (onProgress) {
            onProgress(done);
        }
    }
    return std::nullopt;
}

} // namespace redoscope
