#pragma once

#include "core/query/Selection.h"

// An export can have coarser times than a selection asks for. Redo logs never have.

namespace redoscope {

class Catalogue;

/// Why the times of the changes cannot tell which of them lie within the bounds, in English.
std::optional<std::string> checkTimeBounds(const RedoRange& range, const Catalogue& catalogue);

/// The same for the tests of `time` in a filter. Filter::check() includes it.
std::optional<FilterError> checkTimeTests(const Filter& filter, const Catalogue& catalogue);

} // namespace redoscope
