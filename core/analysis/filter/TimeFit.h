#pragma once

#include "core/analysis/filter/Selection.h"

// An export can have coarser times than a selection asks for. Redo logs never have.

namespace redoscope {

class ChangeSource;

/// Why the times of the changes cannot tell which of them lie within the bounds.
std::optional<Message> checkTimeBounds(const RedoRange& range, const ChangeSource& source);

/// The same for the tests of `time` in a filter. Filter::check() includes it.
std::optional<FilterError> checkTimeTests(const Filter& filter, const ChangeSource& source);

} // namespace redoscope
