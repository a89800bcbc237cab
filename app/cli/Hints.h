#pragma once

#include "app/cli/Job.h"

namespace redoscope::cli {

/// Once the logs are open: says why --filter or a bound does not fit them, and then returns the status to exit with.
std::optional<ExitStatus> refuseUnfitSelection(Job& job);

/// For a result with no rows, where a person reads it: says so, with any likely slip in the filter or the range.
void explainEmptyResult(Job& job);

} // namespace redoscope::cli
