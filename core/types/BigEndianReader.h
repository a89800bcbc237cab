#pragma once

#include "core/base/Bytes.h"

namespace redoscope {

/// A cursor over the inside of a column value, which is big-endian on every platform. A read past the end gives zero
/// or no bytes and is remembered, so that a parser can check once after a group of reads.
class BigEndianReader {
public:
    explicit BigEndianReader(Bytes bytes) : m_rest(bytes) {}

    Bytes take(std::uint64_t count) {
        if (count > m_rest.size()) {
            m_overrun = true;
            m_rest = {};
            return {};
        }
        const Bytes taken = m_rest.first(count);
        m_rest = m_rest.subspan(count);
        return taken;
    }

    void skip(std::uint64_t count) { take(count); }

    /// An unsigned number of up to eight bytes.
    std::uint64_t number(std::size_t width) {
        std::uint64_t value = 0;
        for (const std::uint8_t byte : take(width)) {
            value = value << 8 | byte;
        }
        return value;
    }

    std::uint8_t u8() { return static_cast<std::uint8_t>(number(1)); }
    std::uint16_t u16() { return static_cast<std::uint16_t>(number(2)); }
    std::uint32_t u32() { return static_cast<std::uint32_t>(number(4)); }

    std::size_t remaining() const { return m_rest.size(); }
    bool overrun() const { return m_overrun; }
    /// True if the reads took all the bytes and no more.
    bool finished() const { return !m_overrun && m_rest.empty(); }

private:
    Bytes m_rest;
    bool m_overrun = false;
};

} // namespace redoscope
