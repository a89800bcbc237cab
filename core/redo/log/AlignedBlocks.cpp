#include "core/redo/log/AlignedBlocks.h"

#include "core/redo/log/Block.h"

#include <algorithm>
#include <limits>

namespace redoscope {
namespace {

using Run = AlignedBlocks::Run;

/// Goes through a file, and notes where its sound blocks lie.
class BlockSurvey {
public:
    BlockSurvey(const ByteSource& file, const LogLayout& layout, std::uint32_t sequence)
        : m_file(file), m_layout(layout), m_sequence(sequence) {}

    /// In the order of the file.
    std::vector<Run> findRuns() {
        const std::uint32_t size = m_layout.blockSize;
        // It stays empty if block 0 is not at the start.
        std::vector<Run> runs{{}};
        for (std::uint64_t offset = 0; load(offset).size() >= size;) {
            const Bytes rest = load(offset);
            const auto shift = static_cast<std::int64_t>(offset) - static_cast<std::int64_t>(placeOf(rest));
            if (shift == runs.back().shift ? isSound(rest) : beginsRun(rest, shift)) {
                if (shift != runs.back().shift) {
                    runs.push_back({placeOf(rest), 0, shift});
                }
                runs.back().end = placeOf(rest) + size;
                offset += size;
            } else if (offset == 0 && isFileHeader(rest)) {
                runs.back().end = offset = size;
            } else {
                offset += distanceToCandidate(rest, offset, runs.back().shift);
            }
        }
        return runs;
    }

    /// After findRuns().
    std::uint64_t fileSize() const { return m_windowStart + m_window.size(); }

private:
    /// From that offset on, with two blocks at least unless the file ends.
    Bytes load(std::uint64_t offset) {
        constexpr std::size_t windowSize = 1U << 20;
        if (!m_atEnd && offset + std::uint64_t{2} * m_layout.blockSize > fileSize()) {
            m_window.resize(windowSize);
            m_window.resize(m_file.read(offset, m_window).value_or(0));
            m_windowStart = offset;
            m_atEnd = m_window.size() < windowSize;
        }
        return Bytes(m_window).subspan(std::min<std::uint64_t>(offset - m_windowStart, m_window.size()));
    }

    std::uint64_t placeOf(Bytes block) const {
        return std::uint64_t{readBlockHeader(block, m_layout).number} * m_layout.blockSize;
    }

    bool isFileHeader(Bytes rest) const { return declaredBlocks(rest.first(m_layout.blockSize), m_layout).has_value(); }

    /// Of whatever sequence, since an online log goes on with older blocks.
    bool isSound(Bytes rest) const {
        const BlockHeader header = readBlockHeader(rest, m_layout);
        return header.number != 0 &&
               findBlockFault(rest.first(m_layout.blockSize), m_layout, header.number, header.sequence) == nullptr;
    }

    bool beginsRun(Bytes rest, std::int64_t shift) const {
        const BlockHeader header = readBlockHeader(rest, m_layout);
        if (header.sequence != m_sequence || -shift > static_cast<std::int64_t>(AlignedBlocks::mostBytesMissing) ||
            !isSound(rest)) {
            return false;
        }
        if (m_layout.verifyChecksums && hasChecksum(rest)) {
            return true;
        }
        // A row can hold anything, even a block header; but not two that are a block apart.
        const Bytes next = rest.subspan(m_layout.blockSize);
        return next.empty() || (next.size() >= blockHeaderSize && placeOf(next) == placeOf(rest) + m_layout.blockSize);
    }

    /// To the next place that has our sequence number, or at which a block of the present run would begin.
    std::size_t distanceToCandidate(Bytes rest, std::uint64_t offset, std::int64_t shift) const {
        const std::size_t size = m_layout.blockSize;
        const std::size_t toNextBlock = size - (offset - static_cast<std::uint64_t>(shift)) % size;
        const std::size_t limit = std::min(toNextBlock, rest.size() - blockHeaderSize + 1);
        const std::uint8_t* sequence = rest.data() + (m_layout.legacy ? 0 : 8);
        std::size_t distance = 1;
        while (distance < limit && loadU32(sequence + distance, m_layout.byteOrder) != m_sequence) {
            ++distance;
        }
        return distance;
    }

    const ByteSource& m_file;
    LogLayout m_layout;
    std::uint32_t m_sequence;
    ByteBuffer m_window;
    std::uint64_t m_windowStart = 0;
    bool m_atEnd = false;
};

/// A block can be there twice, or far from its neighbours. The run that begins first in the log has it.
std::vector<Run> withoutOverlaps(std::vector<Run> found) {
    std::ranges::stable_sort(found, {}, &Run::begin);
    std::vector<Run> runs{found.front()};
    for (const Run& run : found) {
        if (run.end <= runs.back().end) {
            continue;
        }
        if (run.shift == runs.back().shift) {
            runs.back().end = run.end;
        } else {
            runs.push_back({std::max(run.begin, runs.back().end), run.end, run.shift});
        }
    }
    runs.back().end = std::numeric_limits<std::uint64_t>::max();
    return runs;
}

} // namespace

AlignedBlocks::AlignedBlocks(std::shared_ptr<const ByteSource> file, const LogLayout& layout, std::uint32_t sequence)
    : AlignedBlocks(std::move(file), layout, sequence, 0) {
    survey();
    m_size = m_fileSize - static_cast<std::uint64_t>(m_runs.back().shift);
}

AlignedBlocks::AlignedBlocks(std::shared_ptr<const ByteSource> file, const LogLayout& layout, std::uint32_t sequence,
                             std::uint64_t size)
    : ByteSource(file->name()), m_file(std::move(file)), m_layout(layout), m_sequence(sequence), m_size(size) {}

void AlignedBlocks::survey() const {
    const std::scoped_lock lock(m_surveying);
    if (!m_surveyed) {
        BlockSurvey survey(*m_file, m_layout, m_sequence);
        m_runs = withoutOverlaps(survey.findRuns());
        m_fileSize = survey.fileSize();
        m_surveyed = true;
    }
}

bool AlignedBlocks::isInPlace(std::uint64_t offset, Bytes bytes) const {
    const std::uint64_t size = m_layout.blockSize;
    for (std::uint64_t block = std::max<std::uint64_t>((offset + size - 1) / size, 1);
         block * size + blockHeaderSize <= offset + bytes.size(); ++block) {
        if (readBlockHeader(bytes.subspan(block * size - offset), m_layout).number != block) {
            return false;
        }
    }
    return true;
}

std::vector<Run>::const_iterator AlignedBlocks::runFrom(std::uint64_t offset) const {
    return std::ranges::upper_bound(m_runs, offset, {}, &Run::end);
}

Result<std::size_t> AlignedBlocks::read(std::uint64_t offset, std::span<std::uint8_t> buffer) const {
    if (offset >= m_size) { // The file may have a fault to tell of.
        const auto shift = static_cast<std::uint64_t>(m_surveyed ? m_runs.back().shift : 0);
        return m_file->read(m_size + shift, buffer).map([](std::size_t) { return std::size_t{0}; });
    }
    buffer = buffer.first(std::min<std::uint64_t>(buffer.size(), m_size - offset));
    if (!m_surveyed) {
        if (m_file->read(offset, buffer) == buffer.size() && isInPlace(offset, buffer)) {
            return buffer.size();
        }
        survey();
    }
    for (std::size_t done = 0; done < buffer.size();) {
        const std::uint64_t at = offset + done;
        const Run& run = *runFrom(at);
        const std::uint64_t end = at < run.begin ? run.begin : run.end;
        const auto part = buffer.subspan(done, std::min<std::uint64_t>(buffer.size() - done, end - at));
        if (at < run.begin) {
            std::ranges::fill(part, 0);
        } else if (auto count = m_file->read(at + static_cast<std::uint64_t>(run.shift), part); count != part.size()) {
            return count || done > 0 ? done + count.value_or(0) : count;
        }
        done += part.size();
    }
    return buffer.size();
}

bool AlignedBlocks::lacks(std::uint32_t block) const {
    const std::uint64_t offset = std::uint64_t{block} * m_layout.blockSize;
    return m_surveyed && offset < runFrom(offset)->begin;
}

std::optional<std::uint32_t> AlignedBlocks::firstMovedBlock() const {
    if (!m_surveyed) {
        return std::nullopt;
    }
    const auto moved = std::ranges::find_if(m_runs, [](const Run& run) { return run.shift != 0; });
    return moved != m_runs.end() ? std::optional(static_cast<std::uint32_t>(moved->begin / m_layout.blockSize))
                                 : std::nullopt;
}

} // namespace redoscope
