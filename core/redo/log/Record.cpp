#include "core/redo/log/Record.h"

#include <fmt/core.h>

namespace redoscope {
namespace {

constexpr std::uint8_t holdsVectors = 0x03;
constexpr std::uint8_t opensLwn = 0x04;
/// Records of block reads have this flag alone, but so may records that only mark an SCN.
constexpr std::uint8_t mayHoldVectors = 0x10;
/// So that a vector's place in its record fits 16 bits, with a value to spare for "none".
constexpr std::size_t vectorLimit = 0xFFFF;

constexpr std::size_t padded(std::size_t length) {
    return (length + 3) & ~std::size_t{3};
}

} // namespace

std::string toString(Opcode opcode) {
    return fmt::format("{}.{}", opcode.layer, opcode.code);
}

bool Record::frame(Bytes bytes, RecordPosition position, const LogLayout& layout) {
    m_bytes = bytes;
    m_position = position;
    m_layout = layout;
    m_scn = Scn{std::uint64_t{layout.u16(bytes, 6)} << 32 | layout.u32(bytes, 8)};
    m_subScn = layout.legacy ? bytes[5] : layout.u16(bytes, 12);
    m_lwn.reset();
    m_vectors.clear();
    m_fields.clear();

    if (!layout.legacy && (validity() & opensLwn) != 0) {
        if (bytes.size() < headerSizeWithLwn) {
            return false;
        }
        m_lwn = {layout.u16(bytes, 24), layout.u16(bytes, 26), layout.u32(bytes, 32), RedoTime{layout.u32(bytes, 64)}};
    }
    const bool certain = (validity() & holdsVectors) != 0;
    if (!certain && (layout.legacy || (validity() & mayHoldVectors) == 0)) {
        return true;
    }
    // A field costs at least two bytes of the record. Reserving for that keeps the vectors' views valid.
    m_fields.reserve(bytes.size() / 2);
    const bool addsUp = frameVectors(bytes.subspan(headerSize()));
    if (!addsUp && !certain) {
        m_vectors.clear();
    }
    return addsUp || !certain;
}

bool Record::frameVectors(Bytes rest) {
    const LogLayout layout = m_layout;
    const std::size_t headerSize = layout.vectorHeaderSize();
    while (!rest.empty()) {
        if (rest.size() < headerSize + 4 || m_vectors.size() == vectorLimit) {
            return false;
        }
        const std::size_t tableSize = layout.u16(rest, headerSize);
        std::size_t size = headerSize + padded(tableSize);
        if (tableSize < 2 || tableSize % 2 != 0 || size > rest.size()) {
            return false;
        }
        const std::size_t firstField = m_fields.size();
        for (std::size_t entry = 2; entry < tableSize; entry += 2) {
            const std::size_t length = layout.u16(rest, headerSize + entry);
            if (size + length > rest.size()) {
                return false;
            }
            m_fields.push_back(rest.subspan(size, length));
            size += padded(length);
        }
        m_vectors.push_back({.opcode = {rest[0], rest[1]},
                             .blockClass = layout.u16(rest, 2),
                             .block = Dba{layout.u32(rest, 8)},
                             .container = layout.hasContainers() ? ContainerId{layout.u16(rest, 24)} : ContainerId{},
                             .encrypted = !layout.legacy && (rest[21] & 0x80) != 0,
                             .bytes = rest.first(size),
                             .fields = Fields(m_fields).subspan(firstField)});
        rest = rest.subspan(size);
    }
    return true;
}

} // namespace redoscope
