#include "core/synthetic/log/Encoder.h"

#include "core/synthetic/SeededRandom.h"

#include <algorithm>
#include <stdexcept>

namespace redoscope::synthetic {
namespace {

constexpr std::uint16_t bigScnMark = 0x8000;
// A prime, so that the same junk does not keep falling on the same offsets.
constexpr std::size_t junkSize = 16381;

} // namespace

FieldWriter& FieldWriter::scn(Scn value) {
    const std::uint64_t number = toNumber(value);
    if (m_release < Release::Oracle12R2) {
        return u32(number).u16(number >> 32).skip(2);
    }
    return u32(number).u16(bigScnMark | number >> 48).u16(number >> 32);
}

FieldWriter& FieldWriter::smallScn(Scn value) {
    const std::uint64_t number = toNumber(value);
    return number >> 32 < bigScnMark ? u32(number).u16(number >> 32).skip(2) : scn(value);
}

FieldWriter& FieldWriter::bytes(Bytes content) {
    std::ranges::copy(content, claim(content.size()));
    return *this;
}

FieldWriter& FieldWriter::lowBits(unsigned value, std::size_t count) {
    std::uint8_t& byte = *claim(1);
    byte = static_cast<std::uint8_t>(byte >> count << count | value);
    return *this;
}

FieldWriter& FieldWriter::zeros(std::size_t count) {
    std::fill_n(claim(count), count, 0);
    return *this;
}

void FieldWriter::overrun() {
    throw std::logic_error("a structure outgrew its field");
}

Encoder::Encoder(const Layout& layout, std::uint64_t seed) : m_layout(layout), m_junk(junkSize) {
    if (!layout.junk) {
        return;
    }
    // Oracle's leftovers are stack and heap: zeros for the most part, with pointers and counters in between.
    SeededRandom random(seed);
    for (std::uint8_t& byte : m_junk) {
        byte = random.percent(40) ? static_cast<std::uint8_t>(random.next()) : 0;
    }
}

FieldWriter Encoder::extend(ByteBuffer& buffer, std::size_t size) {
    for (std::size_t missing = size; missing > 0;) {
        const std::size_t count = std::min(missing, junkSize - m_nextJunk);
        buffer.insert(buffer.end(), m_junk.data() + m_nextJunk, m_junk.data() + m_nextJunk + count);
        m_nextJunk = (m_nextJunk + count) % junkSize;
        missing -= count;
    }
    return over(std::span(buffer).last(size));
}

FieldWriter extendBigEndian(ByteBuffer& buffer, std::size_t size) {
    buffer.resize(buffer.size() + size);
    return {std::span(buffer).last(size), ByteOrder::Big, Release::Oracle19};
}

} // namespace redoscope::synthetic
