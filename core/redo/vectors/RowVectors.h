#pragma once

#include "core/redo/vectors/RowOperation.h"
#include "core/redo/vectors/Structure.h"

namespace redoscope {

/// Decodes the fields of a layer 11 vector, or the body of an undo record for a row: both have one grammar.
/// Throws DecodeError; `into` then holds what was read before the fault.
void decodeRowOperation(const DecodeContext& context, Fields fields, RowOperation& into);

/// 11.14 takes a dropped column out of a row piece. That is no DML, so it and its undo are only shown. Returns false,
/// and shows nothing, if the fields are those of another operation. Throws DecodeError.
bool describeColumnDrop(const DecodeContext& context, Fields fields);

} // namespace redoscope
