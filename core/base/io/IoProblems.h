#pragma once

#include "core/base/Problem.h"

namespace redoscope::problems {

inline constexpr ProblemKind unreadable{"unreadable", Severity::Error, msg("cannot be read: {0}")};
inline constexpr ProblemKind unwritable{"unwritable", Severity::Error, msg("cannot be written: {0}")};

} // namespace redoscope::problems
