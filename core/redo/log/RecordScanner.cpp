#include "core/redo/log/RecordScanner.h"

#include "core/redo/log/AlignedBlocks.h"
#include "core/redo/log/Block.h"
#include "core/redo/log/LogProblems.h"

#include <algorithm>

namespace redoscope {
namespace {

/// Read along with a stretch, for the record that runs over its end.
constexpr std::uint32_t overlapBlocks = 16;
/// From 10g on, no record begins in a smaller rest of a block. For older releases the rule is not known.
constexpr std::size_t smallestRest = 24;

} // namespace

std::vector<Stretch> cutIntoStretches(const LogFile& log, std::uint32_t stretchSize) {
    return cutIntoStretches(log, firstRedoBlock, findEndOfRedo(log), stretchSize);
}

std::vector<Stretch> cutIntoStretches(const LogFile& log, std::uint32_t first, std::uint32_t end,
                                      std::uint32_t stretchSize) {
    const std::uint32_t step = std::max(stretchSize / log.layout.blockSize, 1U);
    std::vector<Stretch> stretches;
    for (; first < end; first = stretches.back().endBlock) {
        stretches.push_back({&log, first, first + std::min(step, end - first), end});
    }
    return stretches;
}

void RecordScanner::scan(const Stretch& stretch, RecordVisitor& visitor) {
    m_stretch = stretch;
    m_visitor = &visitor;
    m_bufferEnd = 0;
    m_missing = 0;
    m_inStep = stretch.firstBlock == firstRedoBlock;

    // The first block of the next stretch is checked here too, since only we know what should be at its start.
    const LogFile& log = *stretch.log;
    for (auto number = stretch.firstBlock; number < stretch.endOfRedo && (number <= stretch.endBlock || m_missing > 0);
         ++number) {
        const Bytes block = soundBlock(number);
        if (block.empty()) {
            m_missing = 0;
            m_inStep = false;
            continue;
        }
        const BlockHeader header = readBlockHeader(block, log.layout);
        if (m_missing > 0) {
            continueRecord(block, number, header.firstRecord);
        } else if (m_inStep && header.firstRecord > blockHeaderSize) {
            loseTrack(problems::recordBoundary, number);
        }
        if (number < stretch.endBlock && m_missing == 0 && header.firstRecord >= blockHeaderSize) {
            m_blockTime = header.time;
            beginRecords(block, number, header.firstRecord);
        }
    }
    // An open log may end anywhere, and a cut file has been reported as such.
    if (m_missing > 0 && !m_doubtful && log.state != LogState::Open && !log.truncated) {
        loseTrack(problems::recordCut, m_position.block);
    }
    if (stretch.endBlock == stretch.endOfRedo && m_bufferFilled == m_bufferEnd) {
        checkPacking();
    }
    flushDamage();
}

// A compressed file has its own checksum at its end. The 16 bits of a block are too few for what unpacking can get
// wrong.
void RecordScanner::checkPacking() {
    const LogFile& log = *m_stretch.log;
    std::array<std::uint8_t, 1> beyond{};
    if (const auto end = log.source->read(log.source->size(), beyond); !end) {
        note({&problems::packingDamaged, log.id, m_stretch.endOfRedo, 1, {end.error().cause()}});
    }
}

Bytes RecordScanner::soundBlock(std::uint32_t number) {
    if (number >= m_bufferEnd) {
        fillBuffer(number);
    }
    const LogFile& log = *m_stretch.log;
    const Bytes block =
        Bytes(m_buffer).subspan(std::size_t{number - m_bufferFirst} * log.layout.blockSize, log.layout.blockSize);
    const ProblemKind* fault = m_readError ? &problems::blocksUnreadable : &problems::blocksVanished;
    if (number < m_bufferFilled) {
        fault = findBlockFault(block, log.layout, number, log.header.sequence);
    }
    if (fault == nullptr) {
        return block;
    }
    if (fault == &problems::zeroedBlock && log.aligned != nullptr && log.aligned->lacks(number)) {
        fault = &problems::blocksMissing;
    }
    if (number < m_stretch.endBlock) {
        note({fault, log.id, number, 1, m_readError ? Messages{*m_readError} : Messages{}});
    }
    return {};
}

void RecordScanner::fillBuffer(std::uint32_t number) {
    const LogFile& log = *m_stretch.log;
    const std::size_t blockSize = log.layout.blockSize;
    const std::uint32_t wanted = std::max(m_stretch.endBlock, number) - number + overlapBlocks;
    const std::uint32_t count = std::min(wanted, m_stretch.endOfRedo - number);
    m_buffer.resize(std::max(m_buffer.size(), count * blockSize));

    const auto read = log.source->read(number * blockSize, std::span(m_buffer).first(count * blockSize));
    m_bufferFirst = number;
    m_bufferEnd = number + count;
    m_bufferFilled = number + static_cast<std::uint32_t>(read.value_or(0) / blockSize);
    m_readError = read ? std::nullopt : std::optional(read.error().cause());
}

void RecordScanner::continueRecord(Bytes block, std::uint32_t number, std::uint16_t firstRecord) {
    const Bytes part = block.subspan(blockHeaderSize, std::min(m_missing, block.size() - blockHeaderSize));
    // Catches a wrong length in a block that has no checksum.
    if (firstRecord != 0 && firstRecord != blockHeaderSize + part.size()) {
        m_missing = 0;
        if (!m_doubtful) {
            loseTrack(problems::recordBoundary, number);
        }
        return;
    }
    m_gathered.insert(m_gathered.end(), part.begin(), part.end());
    m_missing -= part.size();
    if (m_missing == 0) {
        deliver(m_gathered);
    }
}

void RecordScanner::beginRecords(Bytes block, std::uint32_t number, std::size_t offset) {
    const LogLayout& layout = m_stretch.log->layout;
    m_inStep = true;
    while (offset + layout.recordHeaderSize() <= block.size()) {
        const Bytes rest = block.subspan(offset);
        const std::uint32_t length = layout.u32(rest, 0);
        m_doubtful = rest.size() < smallestRest;
        if (length == 0) { // The end of an LWN.
            return;
        }
        if (!Record::isPossibleLength(length, layout)) {
            if (!m_doubtful) {
                loseTrack(problems::badRecordLength, number, {std::to_string(length)});
            }
            return;
        }
        m_position = {m_stretch.log->id, number, static_cast<std::uint16_t>(offset)};
        if (length > rest.size()) {
            m_gathered.assign(rest.begin(), rest.end());
            m_missing = length - rest.size();
            return;
        }
        deliver(rest.first(length));
        offset += length;
    }
}

void RecordScanner::deliver(Bytes bytes) {
    const LogFile& log = *m_stretch.log;
    const bool addsUp = m_record.frame(bytes, m_position, log.layout);
    // Filler has no vectors, and its SCN means nothing.
    const bool inRange =
        m_record.vectors().empty() || (m_record.scn() >= log.header.firstScn && m_record.scn() < log.header.nextScn);
    if (addsUp && inRange) {
        flushDamage();
        m_visitor->onRecord(m_record, m_blockTime);
        return;
    }
    note({.kind = addsUp ? &problems::scnOutOfRange : &problems::badVectors,
          .log = log.id,
          .firstBlock = m_position.block,
          .details = {toString(log.rba(m_position)), toString(m_record.scn())},
          .record = m_position});
}

void RecordScanner::loseTrack(const ProblemKind& kind, std::uint32_t block, Messages details) {
    m_inStep = false;
    note({&kind, m_stretch.log->id, block, 1, std::move(details)});
}

void RecordScanner::note(Damage damage) {
    if (!m_damage.absorb(damage)) {
        flushDamage();
        m_damage = std::move(damage);
    }
}

void RecordScanner::flushDamage() {
    if (m_damage.kind != nullptr) {
        m_visitor->onDamage(m_damage);
        m_damage.kind = nullptr;
    }
}

} // namespace redoscope
