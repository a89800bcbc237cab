#pragma once

#include "core/base/Problem.h"

namespace redoscope::problems {

inline constexpr ProblemKind valueNotKnown{
    "value_not_known", Severity::Warning, msg("a value of {0} is not known, and scripts leave out what needs it: {1}")};
inline constexpr ProblemKind assumedDates{
    "assumed_dates", Severity::Notice,
    msg("dates are assumed: what one lacks of its century, its time of day or AM and PM is filled in as by TO_DATE")};
inline constexpr ProblemKind coarseTimes{"export_coarse_times", Severity::Notice,
                                         msg("the column TIMESTAMP lacks {0}; to select exactly, use SCNs")};
inline constexpr ProblemKind timesInUtc{
    "export_utc_times", Severity::Notice,
    msg("the column TIMESTAMP is in UTC, which may not be the server's clock; times are shown and selected in UTC")};

} // namespace redoscope::problems
