#include "core/output/bugreport/ReportLog.h"

#include "core/redo/log/Record.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

/// No record begins where less than this is left of a block.
constexpr std::size_t roomForRecord = 24;
constexpr std::size_t lwnHeaderAt = 24;
constexpr std::uint8_t opensLwnFlag = 0x04;

std::uint8_t fileTypeOf(const LogLayout& layout) {
    return layout.blockSize == 4096 ? 0x82 : 0x22;
}

} // namespace

void ReportLog::ScnSpan::include(Scn scn) {
    first = std::min(first, scn);
    next = std::max(next, Scn{toNumber(scn) + 1});
}

ReportLog::ReportLog(const LogLayout& layout, std::uint16_t thread, std::uint32_t sequence)
    : m_layout(layout), m_thread(thread), m_sequence(sequence), m_end(std::size_t{firstRedoBlock} * layout.blockSize) {
    m_file.extend(m_end, ByteContent::Framing);
}

RecordPosition ReportLog::add(const LabelledBytes& record, RedoTime time) {
    Record framed;
    framed.frame(record.bytes, {}, m_layout);
    if (m_lwnBlock == 0 || time != m_time || framed.lwn()) {
        endLwn();
        m_time = time;
        m_lwnBlock = blockCount();
        if (!m_layout.legacy && !framed.lwn()) { // A record without vectors carries the header, and so the time.
            LabelledBytes opener;
            opener.extend(Record::headerSizeWithLwn, ByteContent::Framing);
            storeU32(opener.bytes.data(), opener.bytes.size(), m_layout.byteOrder);
            opener.bytes[4] = opensLwnFlag;
            append(opener);
        }
    }
    if (!framed.vectors().empty()) {
        m_lwnScns.include(framed.scn());
        m_logScns.include(framed.scn());
    }
    m_firstTime = std::min(m_firstTime, time);
    m_lastTime = std::max(m_lastTime, time);
    return append(record);
}

LabelledBytes ReportLog::finish() {
    endLwn();
    putFileHeaders();
    if (!m_layout.legacy) {
        seal(0, 16);
    }
    for (std::uint32_t number = 1; number < blockCount(); ++number) {
        seal(number, 14);
    }
    return std::move(m_file);
}

std::uint32_t ReportLog::blockCount() const {
    return static_cast<std::uint32_t>(m_file.bytes.size() / m_layout.blockSize);
}

void ReportLog::put16(std::size_t offset, std::uint64_t value) {
    storeU16(&m_file.bytes[offset], value, m_layout.byteOrder);
}

void ReportLog::put32(std::size_t offset, std::uint64_t value) {
    storeU32(&m_file.bytes[offset], value, m_layout.byteOrder);
}

void ReportLog::putScn(std::size_t offset, Scn scn) {
    constexpr std::uint64_t bigForm = 0x8000;
    const std::uint64_t wrap = scn == infiniteScn ? 0 : toNumber(scn) >> 32;
    put32(offset, scn == infiniteScn ? 0 : toNumber(scn));
    put16(offset + 4, wrap < bigForm ? wrap : bigForm | wrap >> 16);
    put16(offset + 6, wrap < bigForm ? 0 : wrap);
}

void ReportLog::putBlockHeader(std::uint32_t number) {
    const std::size_t block = std::size_t{number} * m_layout.blockSize;
    put32(block + 4, number);
    if (m_layout.legacy) {
        put32(block, m_sequence);
        put32(block + 8, toNumber(m_time));
    } else {
        m_file.bytes[block] = 1;
        m_file.bytes[block + 1] = fileTypeOf(m_layout);
        put32(block + 8, m_sequence);
        put16(block + 12, 0x8000);
    }
}

void ReportLog::openBlock() {
    m_end = m_file.bytes.size() + blockHeaderSize;
    m_file.extend(m_layout.blockSize, ByteContent::Framing);
    putBlockHeader(blockCount() - 1);
    m_blockHasRecordStart = false;
}

void ReportLog::markRecordStart() {
    if (!m_blockHasRecordStart) {
        const std::size_t word = m_file.bytes.size() - m_layout.blockSize + 12;
        put16(word, m_layout.u16(m_file.bytes, word) | m_end % m_layout.blockSize);
        m_blockHasRecordStart = true;
    }
}

RecordPosition ReportLog::append(const LabelledBytes& record) {
    if (room() < roomForRecord) {
        openBlock();
    }
    markRecordStart();
    const RecordPosition position{{}, blockCount() - 1, static_cast<std::uint16_t>(m_end % m_layout.blockSize)};
    for (std::size_t done = 0; done < record.bytes.size();) {
        if (room() == 0) {
            openBlock();
        }
        const std::size_t count = std::min(room(), record.bytes.size() - done);
        std::copy_n(&record.bytes[done], count, &m_file.bytes[m_end]);
        std::copy_n(&record.contents[done], count, &m_file.contents[m_end]);
        done += count;
        m_end += count;
    }
    return position;
}

void ReportLog::endLwn() {
    if (m_lwnBlock == 0) {
        return;
    }
    if (room() >= roomForRecord) { // It points at a length of 0.
        markRecordStart();
    }
    m_end = m_file.bytes.size();
    if (!m_layout.legacy) {
        const std::size_t record = std::size_t{m_lwnBlock} * m_layout.blockSize + blockHeaderSize;
        std::fill_n(&m_file.contents[record + lwnHeaderAt], Record::headerSizeWithLwn - lwnHeaderAt,
                    ByteContent::Framing);
        put16(record + 26, 1); // The only part of its LWN.
        put32(record + 28, blockCount() - m_lwnBlock);
        put32(record + 32, blockCount() - m_lwnBlock);
        putScn(record + 40, m_lwnScns.first);
        putScn(record + 56, m_lwnScns.next);
        put32(record + 64, toNumber(m_time));
    }
    m_lwnScns = {};
    m_lwnBlock = 0;
}

void ReportLog::putFileHeaders() {
    if (m_layout.legacy) {
        put32(4, m_layout.blockSize);
        put32(8, blockCount() - 1);
    } else {
        m_file.bytes[1] = fileTypeOf(m_layout);
        put32(4, 0xFFC00000);
        put32(20, m_layout.blockSize);
        put32(24, blockCount() - 1);
        put32(28, 0x7A7B7C7D); // byte order
    }

    const std::size_t header = m_layout.blockSize;
    putBlockHeader(1);
    put32(header + 20, toNumber(m_layout.version));
    std::ranges::copy(asBytes("REPORT"), &m_file.bytes[header + 28]); // The database's name. Its id stays 0.
    put32(header + 40, blockCount());
    put32(header + 44, m_layout.blockSize);
    put16(header + 50, 2); // a log
    std::ranges::copy(asBytes("Redoscope bug report: values and names are stand-ins"), &m_file.bytes[header + 92]);
    put32(header + 156, blockCount());
    put16(header + 176, m_thread);
    putScn(header + 180, m_logScns.first);
    put32(header + 188, toNumber(m_firstTime));
    putScn(header + 192, m_logScns.next);
    put32(header + 200, toNumber(m_lastTime));
}

void ReportLog::seal(std::uint32_t number, std::size_t checksumOffset) {
    const std::span block = std::span(m_file.bytes).subspan(std::size_t{number} * m_layout.blockSize);
    std::array<std::uint8_t, 2> sum{};
    for (std::size_t i = 0; i < m_layout.blockSize; ++i) {
        sum[i % 2] ^= block[i];
    }
    std::ranges::copy(sum, &block[checksumOffset]);
}

} // namespace redoscope
