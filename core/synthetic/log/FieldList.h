#pragma once

#include "core/synthetic/log/Encoder.h"

namespace redoscope::synthetic {

/// The fields of a change vector, or a run of them, already padded.
class FieldList {
public:
    explicit FieldList(Encoder& encoder) : m_encoder(&encoder) {}

    Encoder& encoder() const { return *m_encoder; }

    /// A field of junk, to be written over before the next one is added.
    FieldWriter add(std::size_t size);
    void addBytes(Bytes content) { add(content.size()).bytes(content); }
    void addText(std::string_view text) { addBytes(asBytes(text)); }
    void addNumbers(std::span<const std::uint16_t> numbers);
    void append(const FieldList& other);

    /// Counted from 0.
    std::span<std::uint8_t> field(std::size_t index);
    const std::vector<std::uint16_t>& lengths() const { return m_lengths; }
    Bytes bytes() const { return m_bytes; }

    struct Tail;
    /// Takes about `size` bytes off the end, but nothing from the first `keptFields` fields.
    Tail takeTail(std::size_t size, std::size_t keptFields);

    /// Replaces the content as encryption would: the lengths stay.
    void scramble(std::uint64_t seed);

private:
    std::size_t offsetOf(std::size_t index) const;

    Encoder* m_encoder;
    ByteBuffer m_bytes;
    std::vector<std::uint16_t> m_lengths;
};

struct FieldList::Tail {
    FieldList fields;
    /// Its first field is the second half of the last one left behind.
    bool cutsField = false;
};

} // namespace redoscope::synthetic
