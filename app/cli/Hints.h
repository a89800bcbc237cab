#pragma once

#include "app/cli/Job.h"

namespace redoscope::cli {

/// Once the logs are open: says why --filter or a bound does not fit them, and then returns the status to exit with.
std::optional<ExitStatus> refuseUnfitSelection(Job& job);

/// A problem as it is printed, with the option that solves it. Nothing for one that is not worth a line.
std::optional<std::string> describeWithAdvice(const Problem& problem, const Dictionary& dictionary);

/// For a result with no rows, where a person reads it: says so, with any likely slip in the filter or the range.
void explainEmptyResult(Job& job);

} // namespace redoscope::cli
