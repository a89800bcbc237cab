#include "core/base/io/UnpackedSource.h"

#include "core/base/io/IoProblems.h"
#include "core/base/io/ScratchFile.h"

#include <zstd.h>

#include <algorithm>
#include <atomic>
#include <mutex>

namespace redoscope {
namespace {

/// As much as one look at a record reads.
constexpr std::size_t chunkSize = std::size_t{32} << 10;

std::atomic<std::uint64_t> plainBudget = defaultPlainUnpackBudget;

class Slice final : public ByteSource {
public:
    Slice(std::shared_ptr<const ByteSource> whole, std::string name, std::uint64_t offset, std::uint64_t size)
        : ByteSource(std::move(name)), m_whole(std::move(whole)), m_offset(offset), m_size(size) {}

    std::uint64_t size() const override { return m_size; }

    Result<std::size_t> read(std::uint64_t offset, std::span<std::uint8_t> buffer) const override {
        const std::uint64_t left = m_size - std::min(offset, m_size);
        return m_whole->read(m_offset + offset, buffer.first(std::min<std::uint64_t>(buffer.size(), left)));
    }

private:
    std::shared_ptr<const ByteSource> m_whole;
    std::uint64_t m_offset;
    std::uint64_t m_size;
};

/// All entries share one file, since there can be more logs than a process may have descriptors.
Result<std::shared_ptr<ScratchFile>> sharedScratch() {
    static std::mutex mutex;
    static std::weak_ptr<ScratchFile> inUse;
    const std::scoped_lock lock(mutex);
    if (auto file = inUse.lock()) {
        return file;
    }
    auto created = ScratchFile::create();
    inUse = created.value_or(nullptr);
    return created;
}

ByteBuffer compressChunk(Bytes plain) {
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (context == nullptr) {
        throw std::bad_alloc();
    }
    ByteBuffer stored(ZSTD_compressBound(plain.size()));
    const std::size_t size =
        ZSTD_compressCCtx(context.get(), stored.data(), stored.size(), plain.data(), plain.size(), 1);
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc();
    }
    stored.resize(size);
    return stored;
}

class UnpackedEntry final : public ByteSource {
public:
    UnpackedEntry(std::shared_ptr<const ByteSource> packed, Packing packing, std::size_t entry, std::string name,
                  std::uint64_t size)
        : ByteSource(std::move(name)), m_packed(std::move(packed)), m_packing(packing), m_entry(entry), m_size(size) {}

    std::uint64_t size() const override { return m_size; }

    Result<std::size_t> read(std::uint64_t offset, std::span<std::uint8_t> buffer) const override {
        thread_local ByteBuffer plain(chunkSize);
        std::size_t done = 0;
        while (done < buffer.size() && offset + done < m_size) {
            const auto chunk = find((offset + done) / chunkSize);
            const auto filled = chunk.and_then([&](const Chunk& found) { return load(found, plain); });
            if (!filled) { // What came before a fault in the packed bytes is still good.
                return done > 0 && filled.error().is(problems::unreadable) ? Result<std::size_t>(done) : filled;
            }
            const std::size_t start = (offset + done) % chunkSize;
            if (start >= *filled) {
                break;
            }
            const std::size_t count = std::min(*filled - start, buffer.size() - done);
            std::copy_n(plain.begin() + static_cast<std::ptrdiff_t>(start), count,
                        buffer.begin() + static_cast<std::ptrdiff_t>(done));
            done += count;
        }
        // The checksum of the packed bytes comes last, and a read at the end is told of it.
        if (done == 0 && !buffer.empty()) {
            return find(std::min(offset, m_size) / chunkSize + 1).map([](const Chunk&) { return std::size_t{0}; });
        }
        return done;
    }

private:
    struct Chunk {
        std::uint64_t offset = 0;
        /// 0 past the end.
        std::uint32_t size = 0;
        bool isCompressed = false;
    };

    Result<std::size_t> load(const Chunk& chunk, ByteBuffer& plain) const {
        thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                                        ZSTD_freeDCtx);
        if (chunk.size == 0) {
            return 0;
        }
        if (!chunk.isCompressed) {
            return m_scratch->read(chunk.offset, std::span(plain).first(chunk.size)).map([&] {
                return std::size_t{chunk.size};
            });
        }
        if (context == nullptr) {
            throw std::bad_alloc();
        }
        ByteBuffer stored(chunk.size);
        return m_scratch->read(chunk.offset, stored).and_then([&]() -> Result<std::size_t> {
            const std::size_t count =
                ZSTD_decompressDCtx(context.get(), plain.data(), plain.size(), stored.data(), stored.size());
            return ZSTD_isError(count) == 0 ? Result<std::size_t>(count)
                                            : failure(problems::unreadable, name(), {ZSTD_getErrorName(count)});
        });
    }

    Result<Chunk> find(std::uint64_t number) const {
        const std::scoped_lock lock(m_mutex);
        while (number >= m_chunks.size() && !m_end) {
            // Should this throw, the reader has lost its place, and no later chunk may be taken from it.
            m_end = failure(problems::unreadable, name(), {msg("unpacking fails: out of memory")});
            const auto unpacked = unpackChunk();
            m_end = unpacked == true ? std::nullopt : std::optional(unpacked.map([](bool) { return Chunk{}; }));
        }
        // A decoder takes megabytes, and of most logs only the header is wanted at first.
        if (m_end || m_chunks.size() == 1) {
            m_reader.reset();
        }
        return number < m_chunks.size() ? m_chunks[number] : *m_end;
    }

    /// False at the end.
    Result<bool> unpackChunk() const {
        ByteBuffer plain(chunkSize);
        const auto count = resume(plain).and_then([&] { return m_reader->read(plain); });
        if (!count || *count == 0) {
            return count.map([](std::size_t) { return false; });
        }
        plain.resize(*count);
        const bool compresses = !m_keepsPlain || m_scratch->appended() >= plainBudget;
        const ByteBuffer stored = compresses ? compressChunk(plain) : std::move(plain);
        return m_scratch->append(stored).map([&](std::uint64_t offset) {
            m_chunks.push_back({offset, static_cast<std::uint32_t>(stored.size()), compresses});
            return true;
        });
    }

    /// Brings a reader to the next chunk.
    Result<void> resume(ByteBuffer& spare) const {
        if (m_reader != nullptr) {
            return {};
        }
        if (m_scratch == nullptr) {
            const auto scratch = sharedScratch();
            if (!scratch) {
                return tl::unexpected(scratch.error());
            }
            m_scratch = *scratch;
            m_keepsPlain = m_scratch->freeSpace() / 8 > plainBudget;
        }
        m_reader = std::make_unique<ArchiveReader>(m_packed, m_packing);
        for (std::size_t entry = 0; entry <= m_entry; ++entry) {
            if (const auto found = m_reader->next(); !found || !*found) {
                return found ? failure(problems::unreadable, name(), {msg("it is no longer in its bundle")})
                             : tl::unexpected(found.error());
            }
        }
        return m_chunks.empty() ? Result<void>() : m_reader->read(spare).map([](std::size_t) {});
    }

    std::shared_ptr<const ByteSource> m_packed;
    Packing m_packing;
    std::size_t m_entry;
    std::uint64_t m_size;

    mutable std::mutex m_mutex;
    mutable std::unique_ptr<ArchiveReader> m_reader;
    mutable std::shared_ptr<ScratchFile> m_scratch;
    /// Whether chunks are stored uncompressed while the budget lasts. False if the disk has little room.
    mutable bool m_keepsPlain = false;
    mutable std::vector<Chunk> m_chunks;
    /// Set once there is no more to unpack: the end, or the fault.
    mutable std::optional<Result<Chunk>> m_end;
};

} // namespace

void setPlainUnpackBudget(std::uint64_t bytes) {
    plainBudget = bytes;
}

std::shared_ptr<const ByteSource> sliceOf(std::shared_ptr<const ByteSource> whole, std::string name,
                                          std::uint64_t offset, std::uint64_t size) {
    return std::make_shared<const Slice>(std::move(whole), std::move(name), offset, size);
}

std::shared_ptr<const ByteSource> unpackedEntry(std::shared_ptr<const ByteSource> packed, Packing packing,
                                                std::size_t entry, std::string name, std::uint64_t size) {
    return std::make_shared<const UnpackedEntry>(std::move(packed), packing, entry, std::move(name), size);
}

} // namespace redoscope
