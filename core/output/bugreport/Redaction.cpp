#include "core/output/bugreport/Redaction.h"

#include <algorithm>
#include <stdexcept>

namespace redoscope {

Redaction::Redaction(Bytes source, const LogLayout& layout) : m_source(source), m_layout(layout) {
    m_result.extend(source.size(), ByteContent::Unknown);
}

void Redaction::keep(Bytes part, ByteContent content) {
    const std::size_t offset = offsetOf(part);
    for (std::size_t i = 0; i < part.size(); ++i) {
        if (statusOf(m_result.contents[offset + i]) != ByteStatus::Overwritten) {
            m_result.bytes[offset + i] = part[i];
            m_result.contents[offset + i] = content;
        }
    }
}

void Redaction::put(Bytes part, Bytes replacement, ByteContent content) {
    const std::size_t offset = offsetOf(part);
    std::copy_n(replacement.data(), std::min(part.size(), replacement.size()), m_result.bytes.data() + offset);
    std::fill_n(m_result.contents.data() + offset, part.size(), content);
}

void Redaction::fill(Bytes part, std::uint8_t filler, ByteContent content) {
    put(part, ByteBuffer(part.size(), filler), content);
}

void Redaction::adopt(Bytes part, const Redaction& other, Bytes copy) {
    const std::size_t from = other.offsetOf(copy);
    std::copy_n(other.m_result.bytes.data() + from, part.size(), m_result.bytes.data() + offsetOf(part));
    std::copy_n(other.m_result.contents.data() + from, part.size(), m_result.contents.data() + offsetOf(part));
}

std::size_t Redaction::offsetOf(Bytes part) const {
    if (part.empty()) {
        return 0;
    }
    if (std::less()(part.data(), m_source.data()) ||
        std::less()(m_source.data() + m_source.size(), part.data() + part.size())) {
        throw std::logic_error("a part lies outside the bytes being redacted");
    }
    return static_cast<std::size_t>(part.data() - m_source.data());
}

void storeU16(std::uint8_t* at, std::uint64_t value, ByteOrder order) {
    at[order == ByteOrder::Little ? 0 : 1] = static_cast<std::uint8_t>(value);
    at[order == ByteOrder::Little ? 1 : 0] = static_cast<std::uint8_t>(value >> 8);
}

void storeU32(std::uint8_t* at, std::uint64_t value, ByteOrder order) {
    storeU16(at + (order == ByteOrder::Little ? 0 : 2), value, order);
    storeU16(at + (order == ByteOrder::Little ? 2 : 0), value >> 16, order);
}

} // namespace redoscope
