#pragma once

#include "core/base/Problem.h"

namespace redoscope::problems {

inline constexpr ProblemKind reportOfNothing{"report_empty", Severity::Error,
                                             msg("no record is chosen for the report")};
inline constexpr ProblemKind reportTooLarge{
    "report_too_large", Severity::Error,
    msgN("a bug report takes at most {0} {0|record|records} and {1} MB; choose fewer")};
inline constexpr ProblemKind reportOfExport{"report_of_export", Severity::Error,
                                            msg("an export of V$LOGMNR_CONTENTS has no redo records to report")};
inline constexpr ProblemKind reportOfSeveralLayouts{
    "report_layouts_differ", Severity::Error,
    msg("its release, byte order or block size is not that of the other chosen records; make a report for each log")};
inline constexpr ProblemKind reportOfNoRecord{"report_no_record", Severity::Error,
                                              msg("no sound record begins at {0}")};
inline constexpr ProblemKind reportOfSeveralThreads{
    "report_ambiguous_rba", Severity::Error, msg("several logs have a record at {0}; open only the one you mean")};
inline constexpr ProblemKind reportUnsafe{
    "report_unsafe", Severity::Error,
    msg("record {0} is refused: its vectors do not add up, so its values cannot be told from its structure")};

} // namespace redoscope::problems
