#pragma once

#include "core/output/bugreport/DecodedItems.h"
#include "core/redo/vectors/RowOperation.h"

// Tests of whether what a decoder took for structure is structure. A value read by mistake all but never passes them.

namespace redoscope {

/// Reads a field as a list of 16-bit numbers.
std::vector<std::size_t> numbersIn(const LogLayout& layout, Bytes list);

/// Whether the last of some packed columns ends where their field does.
bool endsWithField(std::span<const ColumnBytes> columns, Bytes field);

bool areColumnPositions(const LogLayout& layout, Bytes list);
bool areColumnNumbers(const LogLayout& layout, Bytes list);

/// Whether each decoded row of a loaded block ends where the next begins. `starts` is the row directory.
bool rowsFillBlock(const RowOperation& rows, Bytes data, const std::vector<std::size_t>& starts);

/// Whether the supplemental header is possible, and its lists describe the fields that follow.
bool isCredibleSupplement(const RowOperation& rows, const DecodedItems& items, Fields fields, const LogLayout& layout);

} // namespace redoscope
