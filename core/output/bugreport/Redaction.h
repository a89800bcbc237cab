#pragma once

#include "core/output/bugreport/ByteContent.h"
#include "core/redo/log/LogLayout.h"

namespace redoscope {

/// Bytes, each with what it stands for.
struct LabelledBytes {
    ByteBuffer bytes;
    std::vector<ByteContent> contents;

    /// Adds zeros.
    void extend(std::size_t count, ByteContent content) {
        bytes.resize(bytes.size() + count);
        contents.resize(bytes.size(), content);
    }
};

/// A copy of some bytes that begins blank. keep() is the only way for a byte of the source to get into it. Each `part`
/// is a view into the source, or empty.
class Redaction {
public:
    Redaction(Bytes source, const LogLayout& layout);

    const LogLayout& layout() const { return m_layout; }
    const LabelledBytes& result() const { return m_result; }

    /// Copies the part from the source, except for bytes that have been overwritten.
    void keep(Bytes part, ByteContent content = ByteContent::Structure);
    /// `replacement` has the size of the part.
    void put(Bytes part, Bytes replacement, ByteContent content);
    void fill(Bytes part, std::uint8_t filler, ByteContent content);
    /// Takes over what became of `copy`, which is the same part within another source.
    void adopt(Bytes part, const Redaction& other, Bytes copy);

private:
    std::size_t offsetOf(Bytes part) const;

    Bytes m_source;
    LogLayout m_layout;
    LabelledBytes m_result;
};

/// What overwrites text and data of no known type. It is a letter in every character set, also when doubled in UTF-16.
constexpr std::uint8_t standInLetter = 'x';

void storeU16(std::uint8_t* at, std::uint64_t value, ByteOrder order);
void storeU32(std::uint8_t* at, std::uint64_t value, ByteOrder order);

} // namespace redoscope
