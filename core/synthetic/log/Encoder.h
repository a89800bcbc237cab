#pragma once

#include "core/synthetic/Options.h"

namespace redoscope::synthetic {

/// Fills a structure from front to back. Numbers are cut to the width asked for; skipped bytes keep what they held.
class FieldWriter {
public:
    FieldWriter(std::span<std::uint8_t> bytes, ByteOrder order, Release release)
        : m_bytes(bytes), m_order(order), m_release(release) {}

    FieldWriter& u8(std::uint64_t value) { return integer(value, 1); }
    FieldWriter& u16(std::uint64_t value) { return integer(value, 2); }
    FieldWriter& u32(std::uint64_t value) { return integer(value, 4); }
    FieldWriter& dba(Dba block) { return u32(toNumber(block)); }
    FieldWriter& address(const RowAddress& row) { return dba(row.block).u16(row.slot); }
    FieldWriter& xid(Xid id) { return u16(id.segment).u16(id.slot).u32(id.sequence); }
    FieldWriter& uba(const Uba& undo) { return dba(undo.block).u16(undo.sequence).u8(undo.record).skip(1); }
    /// Eight bytes, in the "big" form from 12.2 on.
    FieldWriter& scn(Scn value);
    /// Eight bytes, in the older form wherever the value allows. Some structures keep to it in every release.
    FieldWriter& smallScn(Scn value);
    FieldWriter& bytes(Bytes content);
    /// One byte, whose other bits keep what they held.
    FieldWriter& lowBits(unsigned value, std::size_t count);
    FieldWriter& zeros(std::size_t count);

    FieldWriter& skip(std::size_t count) { return at(m_position + count); }
    FieldWriter& at(std::size_t offset) {
        m_position = offset;
        return *this;
    }

    FieldWriter& integer(std::uint64_t value, std::size_t width) {
        std::uint8_t* const target = claim(width);
        for (std::size_t i = 0; i < width; ++i) {
            target[m_order == ByteOrder::Little ? i : width - 1 - i] = static_cast<std::uint8_t>(value >> 8 * i);
        }
        return *this;
    }

private:
    [[noreturn]] static void overrun();

    std::uint8_t* claim(std::size_t count) {
        if (m_position + count > m_bytes.size()) {
            overrun();
        }
        m_position += count;
        return m_bytes.data() + m_position - count;
    }

    std::span<std::uint8_t> m_bytes;
    std::size_t m_position = 0;
    ByteOrder m_order;
    Release m_release;
};

/// The layout of a database's logs, and its supply of junk.
class Encoder {
public:
    Encoder(const Layout& layout, std::uint64_t seed);

    const Layout& layout() const { return m_layout; }
    bool atLeast(Release release) const { return m_layout.release >= release; }

    FieldWriter over(std::span<std::uint8_t> bytes) const { return {bytes, m_layout.byteOrder, m_layout.release}; }

    /// Lengthens the buffer by junk, to be written over. The writer is valid until the buffer grows again.
    FieldWriter extend(ByteBuffer& buffer, std::size_t size);
    /// Lengthens the buffer by junk to a multiple of four bytes.
    void pad(ByteBuffer& buffer) { extend(buffer, (4 - buffer.size() % 4) % 4); }

private:
    Layout m_layout;
    ByteBuffer m_junk;
    std::size_t m_nextJunk = 0;
};

/// Lengthens the buffer by zeros, for the structures that are big-endian on every platform.
FieldWriter extendBigEndian(ByteBuffer& buffer, std::size_t size);

} // namespace redoscope::synthetic
