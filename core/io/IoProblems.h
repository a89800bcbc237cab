#pragma once

#include "core/base/Problem.h"

namespace redoscope::problems {

inline constexpr ProblemKind unreadable{"unreadable", Severity::Error, "cannot be read: {0}"};
inline constexpr ProblemKind unwritable{"unwritable", Severity::Error, "cannot be written: {0}"};

} // namespace redoscope::problems
