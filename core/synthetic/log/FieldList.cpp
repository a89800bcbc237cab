#include "core/synthetic/log/FieldList.h"

#include "core/synthetic/SeededRandom.h"

#include <stdexcept>

namespace redoscope::synthetic {
namespace {

constexpr std::size_t usualFieldBytes = 192;
constexpr std::size_t usualFields = 12;

constexpr std::size_t padded(std::size_t size) {
    return (size + 3) / 4 * 4;
}

} // namespace

FieldWriter FieldList::add(std::size_t size) {
    if (size > std::numeric_limits<std::uint16_t>::max()) {
        throw std::invalid_argument("a field holds at most 65,535 bytes");
    }
    if (m_lengths.empty()) {
        m_bytes.reserve(usualFieldBytes);
        m_lengths.reserve(usualFields);
    }
    const std::size_t start = m_bytes.size();
    m_lengths.push_back(static_cast<std::uint16_t>(size));
    m_encoder->extend(m_bytes, padded(size));
    return m_encoder->over(std::span(m_bytes).subspan(start, size));
}

void FieldList::addNumbers(std::span<const std::uint16_t> numbers) {
    FieldWriter out = add(2 * numbers.size());
    for (const std::uint16_t number : numbers) {
        out.u16(number);
    }
}

void FieldList::append(const FieldList& other) {
    m_bytes.insert(m_bytes.end(), other.m_bytes.begin(), other.m_bytes.end());
    m_lengths.insert(m_lengths.end(), other.m_lengths.begin(), other.m_lengths.end());
}

std::span<std::uint8_t> FieldList::field(std::size_t index) {
    return std::span(m_bytes).subspan(offsetOf(index), m_lengths.at(index));
}

FieldList::Tail FieldList::takeTail(std::size_t size, std::size_t keptFields) {
    std::size_t first = m_lengths.size();
    while (first > keptFields && padded(m_lengths[first - 1]) <= size) {
        size -= padded(m_lengths[--first]);
    }
    Tail tail{FieldList(*m_encoder)};
    const std::size_t cut = size / 4 * 4;
    tail.cutsField = first > keptFields && cut > 0 && cut < m_lengths[first - 1];
    if (tail.cutsField) {
        tail.fields.addBytes(field(first - 1).last(cut));
    }
    std::size_t offset = offsetOf(first);
    for (const std::uint16_t length : std::span(m_lengths).subspan(first)) {
        tail.fields.addBytes(bytes().subspan(offset, length));
        offset += padded(length);
    }
    m_lengths.resize(first);
    if (tail.cutsField) {
        m_lengths.back() = static_cast<std::uint16_t>(m_lengths.back() - cut);
    }
    m_bytes.resize(offsetOf(first));
    return tail;
}

void FieldList::scramble(std::uint64_t seed) {
    m_bytes = SeededRandom(seed).bytes(m_bytes.size());
}

std::size_t FieldList::offsetOf(std::size_t index) const {
    std::size_t offset = 0;
    for (const std::uint16_t length : std::span(m_lengths).first(index)) {
        offset += padded(length);
    }
    return offset;
}

} // namespace redoscope::synthetic
