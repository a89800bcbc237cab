#pragma once

#include "core/vectors/RowOperation.h"
#include "core/vectors/Structure.h"

namespace redoscope {

/// Decodes the fields of a layer 11 vector, or the body of an undo record for a row: both have one grammar.
/// Throws DecodeError; `into` then holds what was read before the fault.
void decodeRowOperation(const DecodeContext& context, Fields fields, RowOperation& into);

} // namespace redoscope
