#pragma once

#include "core/model/changes/ChangeReader.h"

namespace redoscope {

/// Whether the entry is no removal, but a part of the split undo of the next one.
inline bool isPartOfSplitUndo(const ColumnRemoval& entry) {
    return entry.vectors.data == noVector;
}

/// The removal's table or partition. Without its undo only the segment is known, and the dictionary has to tell.
ObjectKey objectOf(const ColumnRemoval& removal, const Dictionary& dictionary);

/// What one 11.14 took out of a row piece.
struct RemovedBytes {
    /// The address of the piece. It is a ROWID only if the piece is the head of its row.
    RowId piece;
    /// tabn: the table's number within the block.
    std::uint8_t table = 0;
    /// Empty for NULL.
    ByteBuffer bytes;
    /// It takes back the latest removal from that piece and position, and has no bytes.
    bool rollback = false;
};

/// Takes a place in Index::columnRemovals(). The error says why the value cannot be read.
tl::expected<RemovedBytes, Message> readRemoval(ChangeReader& reader, std::uint32_t place);

} // namespace redoscope
