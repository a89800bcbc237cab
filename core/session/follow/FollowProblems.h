#pragma once

#include "core/base/Problem.h"

namespace redoscope::problems {

inline constexpr ProblemKind overwrittenUnread{
    "gap", Severity::Warning,
    msg("sequence {1} of thread {0}, before this log, was overwritten or removed before it was read to its end")};
inline constexpr ProblemKind neededLogGone{
    "gap", Severity::Warning,
    msg("thread {0} has to be taken up at sequence {1}, but this is the first of its logs that is left")};
inline constexpr ProblemKind lateLog{
    "late_log", Severity::Warning,
    msg("thread {0}, sequence {1} arrived after later redo had been read, and was not followed")};
inline constexpr ProblemKind definitionChangeGone{
    "definition_change_gone", Severity::Error,
    msg("cannot resume: a table was altered at SCN {0}, in a log that is gone; bring that log back, or export the "
        "dictionary again")};
inline constexpr ProblemKind namesGone{"names_gone", Severity::Error,
                                       msg("cannot resume: {0} is in a log that is gone, so tables have no names now; "
                                           "bring that log back, or give a newer dictionary")};
inline constexpr ProblemKind cannotResume{"cannot_resume", Severity::Error, msg("cannot resume: {0}")};

} // namespace redoscope::problems
