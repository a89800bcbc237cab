#pragma once

#include "core/synthetic/log/Encoder.h"

namespace redoscope::synthetic {

/// A record that waits for the next LWN.
struct BufferedRecord {
    Scn scn{};
    std::uint16_t subScn = 0;
    std::uint16_t strand = 0;
    std::uint32_t containerUid = 0;
    bool inMemoryUndo = false;
    /// Its vectors within Lwn::vectors.
    std::size_t offset = 0;
    std::size_t size = 0;
};

/// What the log writer flushes at once.
struct Lwn {
    /// In SCN order.
    std::vector<BufferedRecord> records;
    ByteBuffer vectors;
};

/// The blocks of the log that is being written. The two header blocks are left blank.
class LogImage {
public:
    LogImage(Encoder& encoder, std::uint32_t sequence);

    void append(const Lwn& lwn, RedoTime time);

    std::uint32_t blocks() const;
    /// No fewer blocks than an LWN of this many records and bytes of vectors takes.
    std::size_t blocksNeeded(std::size_t records, std::size_t vectorBytes) const;
    std::uint32_t largestLwn() const { return m_largestLwn; }

    /// Adds the checksums and gives the bytes away.
    ByteBuffer finish();

private:
    struct Part {
        std::uint32_t firstBlock = 0;
        std::uint32_t blocks = 0;
    };

    void appendPart(const Lwn& lwn, std::uint16_t strand);
    void appendRecord(const BufferedRecord& record, Bytes vectors, bool opensPart);
    void describePart(const Lwn& lwn, std::span<const Part> parts, std::size_t index);
    void put(Bytes bytes);
    void openBlock();
    void closeBlock();
    void markRecordStart();
    std::size_t room() const;
    std::span<std::uint8_t> block(std::uint32_t number);

    Encoder* m_encoder;
    std::uint32_t m_sequence;
    RedoTime m_time{};
    /// Whole blocks; the redo ends at m_end.
    ByteBuffer m_bytes;
    std::size_t m_end;
    bool m_blockHasRecordStart = false;
    std::uint32_t m_largestLwn = 0;
    ByteBuffer m_recordHeader;
};

} // namespace redoscope::synthetic
