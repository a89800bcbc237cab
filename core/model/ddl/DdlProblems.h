#pragma once

#include "core/base/Problem.h"

namespace redoscope::problems {

inline constexpr ProblemKind buildLacksLogs{
    "incomplete_dictionary_build", Severity::Notice,
    msg("the dictionary that was written into the redo here is not used, because thread {0} lacks {1}")};
inline constexpr ProblemKind buildUnusable{
    "incomplete_dictionary_build", Severity::Notice,
    msg("the dictionary that was written into the redo here is not used, because it is damaged or was rolled back")};
inline constexpr ProblemKind foreignContainer{"foreign_container", Severity::Warning,
                                              msg("this dictionary is of container {0}, but the changes in the logs "
                                                  "are in container {1}; it names none of them")};
inline constexpr ProblemKind definitionLost{"definition_unknown", Severity::Warning,
                                            msg("the DDL on {0} at SCN {1} does not fit the dictionary, or is not all "
                                                "in the logs; beyond it the table's columns are left unnamed")};

} // namespace redoscope::problems
