#pragma once

#include "core/redo/vectors/RowOperation.h"
#include "core/redo/vectors/Structure.h"

namespace redoscope {

// A direct-path load formats whole blocks and logs each as one image, with no undo for its rows.

struct LoadMarker {
    ObjectId object{};
    Xid xid;
};

/// 24.6 ties the loaded block in its record to a table and a transaction. Throws DecodeError.
LoadMarker decodeLoadMarker(const DecodeContext& context, const Vector& vector);

/// Whether a 19.1 holds a page of a BasicFile LOB, and not a table or index block.
bool isLobPage(const Vector& vector);

struct LoadedBlock {
    DataObjectId dataObject{};
    /// The transaction in the block's first ITL slot, unless that holds a placeholder.
    std::optional<Xid> xid;
    /// Why some or all of its rows are not given.
    NotDecoded fault = NotDecoded::No;
};

/// 19.1. An index block gives no rows. Throws DecodeError if even the block's header cannot be read.
LoadedBlock decodeLoadedBlock(const DecodeContext& context, const Vector& vector, RowOperation& rows);

} // namespace redoscope
