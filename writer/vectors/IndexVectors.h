#pragma once

#include "writer/ColumnValue.h"
#include "writer/vectors/BlockChange.h"

namespace redoscope::writer {

// Layer 10: changes to one entry of an index leaf.

struct IndexEntry {
    ObjectId index{};
    std::uint32_t tablespace = 0;
    Dba segmentHeader{};
    Dba leaf{};
    std::uint16_t position = 0;
    ByteBuffer key;
    /// In a unique index on a heap table, the address of the row.
    ByteBuffer data;
};

ByteBuffer encodeIndexKey(std::span<const Cell> values);
ByteBuffer encodeIndexedAddress(const RowAddress& address);

/// 10.2
BlockChange insertIndexEntry(Encoder& encoder, const IndexEntry& entry);
/// 10.4
BlockChange deleteIndexEntry(Encoder& encoder, const IndexEntry& entry);

} // namespace redoscope::writer
