#pragma once

#include "core/redo/vectors/RowOperation.h"
#include "core/redo/vectors/Structure.h"

namespace redoscope {

/// Decodes the fields of a layer 11 vector, or the body of an undo record for a row: both have one grammar.
/// Throws DecodeError; `into` then holds what was read before the fault.
void decodeRowOperation(const DecodeContext& context, Fields fields, RowOperation& into);

/// What 11.14 takes out of a row piece when a column is dropped. Its undo has the same form.
struct RemovedColumn {
    RowAddress piece;
    /// tabn: the table's number within the block.
    std::uint8_t table = 0;
    /// Its place within the piece, from 0.
    std::uint8_t position = 0;
    bool rollback = false;
    /// Only the undo has it, and the rollback that plays that back. It is empty for NULL.
    std::optional<Bytes> value;
};

/// Gives nothing, and shows nothing, if the fields are those of another operation. Throws DecodeError.
std::optional<RemovedColumn> decodeColumnDrop(const DecodeContext& context, Fields fields);

} // namespace redoscope
