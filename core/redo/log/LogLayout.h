#pragma once

#include "core/base/Bytes.h"
#include "core/base/Identifiers.h"

namespace redoscope {

/// The database's COMPATIBLE setting, which decides the layout; the software can be newer.
enum class OracleVersion : std::uint32_t { V10 = 0x0A000000, V11R2 = 0x0B200000, V12 = 0x0C000000, V12R2 = 0x0C200000 };

/// Such as 23.6.0.0.
std::string toString(OracleVersion version);

constexpr std::uint32_t blockHeaderSize = 16;
/// Blocks 0 and 1 describe the file and the log.
constexpr std::uint32_t firstRedoBlock = 2;

struct FileRange {
    std::uint64_t offset = 0;
    std::uint32_t length = 0;

    bool operator==(const FileRange&) const = default;
};

/// How the bytes of one log are arranged. The readers do not check bounds.
struct LogLayout {
    ByteOrder byteOrder = ByteOrder::Little;
    std::uint32_t blockSize = 512;
    OracleVersion version{};
    /// 8i and 9i: other block and record headers, and no LWN headers.
    bool legacy = false;
    bool verifyChecksums = true;

    bool hasContainers() const { return version >= OracleVersion::V12; }
    std::uint32_t recordHeaderSize() const { return legacy ? 12 : 24; }
    std::uint32_t vectorHeaderSize() const { return hasContainers() ? 32 : 24; }

    std::uint16_t u16(Bytes bytes, std::size_t offset) const { return loadU16(bytes.data() + offset, byteOrder); }
    std::uint32_t u32(Bytes bytes, std::size_t offset) const { return loadU32(bytes.data() + offset, byteOrder); }

    /// Reads an SCN in its eight-byte form, in which "none" reads as infiniteScn.
    Scn scn(Bytes bytes, std::size_t offset) const;

    Xid xid(Bytes bytes, std::size_t offset) const {
        return {u16(bytes, offset), u16(bytes, offset + 2), u32(bytes, offset + 4)};
    }

    Uba uba(Bytes bytes, std::size_t offset) const {
        return {Dba{u32(bytes, offset)}, u16(bytes, offset + 4), bytes[offset + 6]};
    }

    RowAddress rowAddress(Bytes bytes, std::size_t offset) const {
        return {Dba{u32(bytes, offset)}, u16(bytes, offset + 4)};
    }

    /// Where a part of a record lies in its file: several ranges if block headers cut through it.
    std::vector<FileRange> fileRanges(RecordPosition record, std::uint32_t offset, std::uint32_t length) const;
};

} // namespace redoscope
