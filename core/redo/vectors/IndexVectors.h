#pragma once

#include "core/redo/vectors/RowOperation.h"
#include "core/redo/vectors/Structure.h"

namespace redoscope {

// An ordinary index only repeats what its table's change says. An index-organized table (IOT) has no other copy of its
// rows, and only supplemental logging marks its changes as such.

/// Whether the body of an index undo record is supplementally logged, as that of an IOT is.
bool isIndexOrganized(Fields undoBody);

/// How far a change to a leaf differs from those of a B-tree index on a heap table.
enum class LeafShape : std::uint8_t {
    Ordinary,
    /// The entry is not seen to end in a row's address. That is so for an IOT that is all key, but also for a bitmap.
    NoRowAddress,
    /// The entry has columns beside its key, as only those of an IOT do.
    NonKeyColumns,
};

/// Classifies a data vector of layer 10 and the body of its leaf undo, where those have no supplemental data.
LeafShape shapeOfLeafChange(const LogLayout& layout, const Vector& vector, Fields undoBody);

/// The key of the entry that an index undo record covers, as packed values; empty if it has none.
inline Bytes indexKeyOf(Fields undoBody) {
    return optionalField(undoBody, 3);
}

/// Decodes the undo of a change to an IOT, in the shape of a table row's. Throws DecodeError.
void decodeIndexOrganizedUndo(const DecodeContext& context, Fields undoBody, RowOperation& into);

/// Decodes the data vector that goes with such an undo. Throws DecodeError.
void decodeIndexOrganizedRedo(const DecodeContext& context, const Vector& vector, const RowOperation& undo,
                              RowOperation& into);

/// Gives the field tree of the undo, and of the data vector, of an ordinary index.
void describeIndexUndo(const DecodeContext& context, Fields undoBody);
void describeIndexRedo(const DecodeContext& context, const Vector& vector);

} // namespace redoscope
