#pragma once

#include "writer/engine/TableState.h"
#include "writer/engine/Transaction.h"

namespace redoscope::writer {

/// Fills new blocks with the rows and logs each block as a whole, or only as invalid. Returns the rows' numbers.
std::vector<std::uint64_t> loadDirectly(Transaction& transaction, TableState& table,
                                        std::vector<std::vector<Cell>> rows, bool logged);

} // namespace redoscope::writer
