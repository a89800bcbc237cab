#pragma once

#include "core/base/RedoTime.h"
#include "core/redo/log/LogLayout.h"

namespace redoscope {

struct Opcode {
    std::uint8_t layer = 0;
    std::uint8_t code = 0;

    auto operator<=>(const Opcode&) const = default;
};

/// Such as 11.2.
std::string toString(Opcode opcode);

using Fields = std::span<const Bytes>;

/// A change vector, framed but not interpreted. It is a view into its record.
struct Vector {
    Opcode opcode;
    std::uint16_t blockClass = 0;
    Dba block{};
    ContainerId container{};
    /// Of an encrypted vector only the header and the field lengths are readable.
    bool encrypted = false;
    /// The whole vector, from its header on.
    Bytes bytes;
    Fields fields;

    /// A vector that changes an undo segment does not state its number, but the block class implies it.
    std::uint16_t undoSegment() const { return static_cast<std::uint16_t>((blockClass - 15) / 2); }

    /// The segment that the changed block belongs to; meaningless on markers and undo blocks.
    DataObjectId dataObject(const LogLayout& layout) const {
        return DataObjectId{std::uint32_t{layout.u16(bytes, 6)} << 16 | layout.u16(bytes, 22)};
    }
};

/// An LWN (log write number, as Oracle's dumps call it) is the run of blocks that the log writer flushes at once. Each
/// strand (log buffer) gives one part of it, whose first record has this header. Records take their time from it.
struct LwnHeader {
    std::uint16_t part = 0;
    std::uint16_t parts = 0;
    std::uint32_t blocksInLwn = 0;
    RedoTime time{};
};

/// One atomic change to the database. It is a view of bytes that live elsewhere, and is meant to be reused: framing
/// allocates only until its tables are large enough.
class Record {
public:
    static constexpr std::uint32_t headerSizeWithLwn = 68;
    /// Far above any real record, so that a damaged length cannot exhaust the memory.
    static constexpr std::uint32_t sizeLimit = 64U << 20;

    static bool isPossibleLength(std::uint32_t length, const LogLayout& layout) {
        return length >= layout.recordHeaderSize() && length % 4 == 0 && length <= sizeLimit;
    }

    Record() = default;
    Record(const Record&) = delete;
    Record& operator=(const Record&) = delete;

    /// False if the vectors do not add up to the length; those before the fault are kept.
    /// `bytes` has a possible length and no block headers.
    bool frame(Bytes bytes, RecordPosition position, const LogLayout& layout);

    Bytes bytes() const { return m_bytes; }
    RecordPosition position() const { return m_position; }
    const LogLayout& layout() const { return m_layout; }
    std::uint8_t validity() const { return m_bytes[4]; }
    Scn scn() const { return m_scn; }
    std::uint16_t subScn() const { return m_subScn; }
    std::uint32_t headerSize() const { return m_lwn ? headerSizeWithLwn : m_layout.recordHeaderSize(); }
    const std::optional<LwnHeader>& lwn() const { return m_lwn; }
    std::span<const Vector> vectors() const { return m_vectors; }

private:
    bool frameVectors(Bytes rest);

    Bytes m_bytes;
    RecordPosition m_position;
    LogLayout m_layout;
    Scn m_scn{};
    std::uint16_t m_subScn = 0;
    std::optional<LwnHeader> m_lwn;
    std::vector<Vector> m_vectors;
    std::vector<Bytes> m_fields;
};

} // namespace redoscope
