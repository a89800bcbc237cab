#pragma once

#include "core/base/Problem.h"

namespace redoscope::problems {

inline constexpr ProblemKind unknownSchema{
    "unknown_schema", Severity::Error,
    "schema {0} cannot be remapped: neither the dictionary nor the selected changes have such an owner"};

} // namespace redoscope::problems
