#include "core/synthetic/log/LogImage.h"

#include "core/synthetic/log/Blocks.h"

#include <algorithm>

namespace redoscope::synthetic {
namespace {

constexpr std::size_t oldRecordHeaderSize = 12;
constexpr std::size_t recordHeaderSize = 24;
constexpr std::size_t writeHeaderSize = 68;

namespace vld {
constexpr std::uint8_t vectors = 0x01;
constexpr std::uint8_t opensLwn = 0x04;
constexpr std::uint8_t inMemoryUndo = 0x08;
} // namespace vld

} // namespace

LogImage::LogImage(Encoder& encoder, std::uint32_t sequence)
    : m_encoder(&encoder), m_sequence(sequence), m_bytes(std::size_t{headerBlocks} * encoder.layout().blockSize),
      m_end(m_bytes.size()) {}

void LogImage::append(const Lwn& lwn, RedoTime time) {
    m_time = time;
    const std::uint32_t start = blocks();
    std::vector<Part> parts;
    for (std::uint16_t strand = 0; strand < m_encoder->layout().strands; ++strand) {
        const std::uint32_t firstBlock = blocks();
        appendPart(lwn, strand);
        if (blocks() > firstBlock) {
            parts.push_back({firstBlock, blocks() - firstBlock});
        }
    }
    m_largestLwn = std::max(m_largestLwn, blocks() - start);
    if (m_encoder->atLeast(Release::Oracle10)) {
        for (std::size_t index = 0; index < parts.size(); ++index) {
            describePart(lwn, parts, index);
        }
    }
}

std::uint32_t LogImage::blocks() const {
    return static_cast<std::uint32_t>(m_bytes.size() / m_encoder->layout().blockSize);
}

std::size_t LogImage::blocksNeeded(std::size_t records, std::size_t vectorBytes) const {
    const Layout& layout = m_encoder->layout();
    const std::size_t bytes = vectorBytes + records * recordHeaderSize + layout.strands * writeHeaderSize;
    return bytes / (layout.blockSize - blockHeaderSize - roomForRecordStart) + layout.strands;
}

ByteBuffer LogImage::finish() {
    for (std::uint32_t number = headerBlocks; number < blocks(); ++number) {
        sealBlock(m_encoder->layout(), block(number));
    }
    return std::move(m_bytes);
}

void LogImage::appendPart(const Lwn& lwn, std::uint16_t strand) {
    bool first = true;
    for (const BufferedRecord& record : lwn.records) {
        if (record.strand == strand) {
            appendRecord(record, Bytes(lwn.vectors).subspan(record.offset, record.size), first);
            first = false;
        }
    }
    closeBlock();
}

void LogImage::appendRecord(const BufferedRecord& record, Bytes vectors, bool opensPart) {
    if (room() < roomForRecordStart) {
        closeBlock();
        openBlock();
    }
    markRecordStart();

    const std::uint64_t scn = toNumber(record.scn);
    m_recordHeader.clear();
    if (m_encoder->atLeast(Release::Oracle10)) {
        const std::size_t size = opensPart ? writeHeaderSize : recordHeaderSize;
        const int flags =
            vld::vectors | (opensPart ? vld::opensLwn : 0) | (record.inMemoryUndo ? vld::inMemoryUndo : 0);
        FieldWriter out = m_encoder->extend(m_recordHeader, size);
        out.u32(size + vectors.size()).u8(flags).skip(1).u16(scn >> 32).u32(scn).u16(record.subScn).skip(2);
        if (m_encoder->atLeast(Release::Oracle12R1)) {
            out.u32(record.containerUid);
        }
    } else {
        FieldWriter out = m_encoder->extend(m_recordHeader, oldRecordHeaderSize);
        out.u32(oldRecordHeaderSize + vectors.size()).u8(vld::vectors).u8(record.subScn).u16(scn >> 32).u32(scn);
    }
    put(m_recordHeader);
    put(vectors);
}

// The sizes are known only once the whole LWN is laid out. A part starts a block, so its header is in one piece.
void LogImage::describePart(const Lwn& lwn, std::span<const Part> parts, std::size_t index) {
    const Scn bound{toNumber(lwn.records.back().scn) + 1};
    FieldWriter out = m_encoder->over(block(parts[index].firstBlock));
    out.at(blockHeaderSize + recordHeaderSize).u16(index).u16(parts.size());
    out.u32(parts[index].blocks).u32(blocks() - parts.front().firstBlock).skip(4);
    out.smallScn(lwn.records.front().scn).skip(8).smallScn(bound).u32(toNumber(m_time));
}

void LogImage::put(Bytes bytes) {
    while (!bytes.empty()) {
        if (room() == 0) {
            openBlock();
        }
        const std::size_t count = std::min(room(), bytes.size());
        std::ranges::copy(bytes.first(count), m_bytes.data() + m_end);
        m_end += count;
        bytes = bytes.subspan(count);
    }
}

void LogImage::openBlock() {
    const std::uint32_t number = blocks();
    m_encoder->extend(m_bytes, m_encoder->layout().blockSize);
    writeBlockHeader(*m_encoder, block(number), {number, m_sequence, m_time});
    m_end += blockHeaderSize;
    m_blockHasRecordStart = false;
}

void LogImage::closeBlock() {
    FieldWriter rest = m_encoder->over(std::span(m_bytes).last(room()));
    if (room() >= roomForRecordStart) {
        markRecordStart();
        rest.u32(0);
    } else if (!m_encoder->atLeast(Release::Oracle10)) {
        // How little room 8i and 9i need for a record is not known. Zeros end the block under any rule.
        rest.zeros(room());
    }
    m_end = m_bytes.size();
}

void LogImage::markRecordStart() {
    if (!m_blockHasRecordStart) {
        setFirstRecordOffset(*m_encoder, block(blocks() - 1), m_encoder->layout().blockSize - room());
        m_blockHasRecordStart = true;
    }
}

std::size_t LogImage::room() const {
    return m_bytes.size() - m_end;
}

std::span<std::uint8_t> LogImage::block(std::uint32_t number) {
    const std::size_t blockSize = m_encoder->layout().blockSize;
    return std::span(m_bytes).subspan(number * blockSize, blockSize);
}

} // namespace redoscope::synthetic
