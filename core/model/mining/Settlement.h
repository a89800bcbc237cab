#pragma once

#include "core/model/mining/OpenTransaction.h"
#include "core/model/mining/ProblemLog.h"

namespace redoscope {

/// Draws the conclusions that need a whole transaction, and enters it in the index.
void settle(OpenTransaction& transaction, Outcome outcome, Index& index, ProblemLog& problems);

} // namespace redoscope
