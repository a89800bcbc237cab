#pragma once

#include "core/base/io/ByteSource.h"
#include "core/redo/log/LogLayout.h"

#include <atomic>
#include <mutex>

namespace redoscope {

/// A log with each block where its number says, although bytes were cut out of the file or put into it. Blocks that
/// the file lacks read as zeros.
class AlignedBlocks final : public ByteSource {
public:
    /// This limit keeps a wrong block number from making a small file into a huge log.
    static constexpr std::uint64_t mostBytesMissing = std::uint64_t{1} << 30;

    /// Reads all of the file.
    AlignedBlocks(std::shared_ptr<const ByteSource> file, const LogLayout& layout, std::uint32_t sequence);
    /// For a compressed file, whose length is not known: `size` is believed, and the whole is looked at only once a
    /// read meets a block that is out of place.
    AlignedBlocks(std::shared_ptr<const ByteSource> file, const LogLayout& layout, std::uint32_t sequence,
                  std::uint64_t size);

    std::uint64_t size() const override { return m_size; }
    Result<std::size_t> read(std::uint64_t offset, std::span<std::uint8_t> buffer) const override;

    /// For a compressed file, these two report nothing until a read has met a block that is out of place.
    bool lacks(std::uint32_t block) const;
    std::optional<std::uint32_t> firstMovedBlock() const;

    /// Bytes of the log that lie side by side in the file.
    struct Run {
        std::uint64_t begin = 0;
        std::uint64_t end = 0;
        /// Add this to an offset in the log to get the offset in the file.
        std::int64_t shift = 0;
    };

private:
    void survey() const;
    bool isInPlace(std::uint64_t offset, Bytes bytes) const;
    std::vector<Run>::const_iterator runFrom(std::uint64_t offset) const;

    std::shared_ptr<const ByteSource> m_file;
    LogLayout m_layout;
    std::uint32_t m_sequence;
    std::uint64_t m_size;

    mutable std::mutex m_surveying;
    mutable std::atomic<bool> m_surveyed = false;
    /// The runs ascend, and the last has no end. After the survey there is at least one.
    mutable std::vector<Run> m_runs;
    mutable std::uint64_t m_fileSize = 0;
};

} // namespace redoscope
