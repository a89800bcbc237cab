#pragma once

#include "core/base/Problem.h"

namespace redoscope::problems {

inline constexpr ProblemKind conflicts{
    "conflicts", Severity::Error,
    "{0} later transaction(s) changed the same data; --conflicts skip leaves that data alone, and --conflicts undo "
    "undoes them too"};
inline constexpr ProblemKind leftOut{"left_out", Severity::Warning, "left out {0} change(s) to {1}: {2}"};
inline constexpr ProblemKind unknownSchema{
    "unknown_schema", Severity::Error,
    "schema {0} cannot be remapped: neither the dictionary nor the selected changes have such an owner"};

} // namespace redoscope::problems
