#pragma once

#include "core/synthetic/log/RecordBody.h"
#include "core/synthetic/vectors/RowPiece.h"

namespace redoscope::synthetic {

// Layer 19: blocks that a direct-path load writes past the buffer cache.

/// An 8 KB block without its cache header and tail.
constexpr std::size_t blockImageSize = 8168;

struct LoadedBlock {
    Xid xid;
    ObjectId object{};
    DataObjectId dataObject{};
    Dba address{};
    bool encrypted = false;
    /// In slot order.
    std::vector<RowPiece> rows;
};

/// The bytes that an empty block has for rows, and that one row takes of them.
std::size_t loadedBlockCapacity(const Encoder& encoder);
std::size_t loadedRowSize(const RowPiece& row);

/// 19.1
void addTableBlockImage(RecordBody& record, const LoadedBlock& block);
/// 24.6
void addLoadMarker(RecordBody& record, const LoadedBlock& block);
/// 19.2
void addInvalidation(RecordBody& record, const LoadedBlock& block);

} // namespace redoscope::synthetic
