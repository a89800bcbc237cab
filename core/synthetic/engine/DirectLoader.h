#pragma once

#include "core/synthetic/engine/TableState.h"
#include "core/synthetic/engine/Transaction.h"

namespace redoscope::synthetic {

/// Fills new blocks with the rows and logs each block as a whole, or only as invalid. Returns the rows' numbers.
std::vector<std::uint64_t> loadDirectly(Transaction& transaction, TableState& table,
                                        std::vector<std::vector<Cell>> rows, bool logged);

} // namespace redoscope::synthetic
