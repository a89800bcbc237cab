#pragma once

#include "app/cli/Job.h"

#include <set>

namespace redoscope::cli {

/// Like " (did you mean ORDERS?)"; empty if no name is close.
std::string suggestionFor(std::string_view mistyped, const std::set<std::string>& known);

/// A problem as it is printed, with the option that solves it. Nothing for one that is not worth a line.
std::optional<std::string> describeWithAdvice(const Problem& problem, const Dictionary& dictionary);

/// For a result with no rows, where a person reads it: says so, with any likely slip in the filter or the range.
void explainEmptyResult(Job& job);

} // namespace redoscope::cli
