#pragma once

#include "core/synthetic/vectors/BlockChange.h"
#include "core/synthetic/vectors/RowVectors.h"

namespace redoscope::synthetic {

// Layer 10: changes to one entry of an index leaf.

struct IndexEntry {
    ObjectId index{};
    std::uint32_t tablespace = 0;
    Dba segmentHeader{};
    Dba leaf{};
    std::uint16_t position = 0;
    ByteBuffer key;
    /// In a unique index on a heap table, the address of the row. In an index-organized table, the non-key part.
    ByteBuffer data;
    /// It is a row of an index-organized table, and the caller appends a supplement to the undo.
    bool supplementFollows = false;
};

ByteBuffer encodeIndexKey(std::span<const Cell> values);
ByteBuffer encodeIndexedAddress(const RowAddress& address);
ByteBuffer encodeNonKeyPart(const Encoder& encoder, const RowPiece& piece);

/// 10.2
BlockChange insertIndexEntry(Encoder& encoder, const IndexEntry& entry);
/// 10.4
BlockChange deleteIndexEntry(Encoder& encoder, const IndexEntry& entry);
/// 10.18
BlockChange updateIndexData(Encoder& encoder, const IndexEntry& entry, Bytes newData);
/// 10.30
BlockChange replaceNonKeyPart(Encoder& encoder, const IndexEntry& entry, Bytes newPart);
/// 10.35. The operations are updates of the non-key part.
BlockChange updateNonKeyColumns(Encoder& encoder, const IndexEntry& entry, const RowOperation& redo,
                                const RowOperation& undo);

} // namespace redoscope::synthetic
