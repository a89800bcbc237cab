#pragma once

#include "core/base/Problem.h"

// The reasons of a verdict that concern the bounds and the filter.
namespace redoscope::problems {

// These refuse a script.
inline constexpr ProblemKind selectsByAbsentScn{
    "selects_by_absent_scn", Severity::Error,
    msg("the export has no exact SCNs to select by; export the column SCN, or select by xid")};
inline constexpr ProblemKind selectsByAbsentTime{
    "selects_by_absent_time", Severity::Error,
    msg("the export has no times to select by; export the column TIMESTAMP, or select by xid")};
inline constexpr ProblemKind selectsWithinDay{
    "selects_within_day", Severity::Error,
    msg("the export has no time of day that is exact enough to select by; export "
        "TIMESTAMP with HH24:MI:SS, or select by SCN")};
inline constexpr ProblemKind unknownName{"unknown_name", Severity::Error,
                                         msg("neither the dictionary nor the logs know {0}")};
inline constexpr ProblemKind nameNeedsDictionary{
    "name_needs_dictionary", Severity::Error,
    msg("the logs alone do not know {0}; load a dictionary with --dictionary")};

// These make it incomplete.
inline constexpr ProblemKind unjudgedSession{"unjudged_session", Severity::Warning,
                                             msgN("{0} {0|change|changes} may match the filter, but their user, host "
                                                  "or program is not known; add the logs in which their "
                                                  "transactions began, or select by xid")};
inline constexpr ProblemKind unjudgedValue{"unjudged_value", Severity::Warning,
                                           msgN("{0} {0|change|changes} to {1} may match the filter, but their column "
                                                "{2} is not logged or not decoded; select them by key, "
                                                "rowid or xid")};
inline constexpr ProblemKind unjudgedRenamed{"unjudged_renamed", Severity::Warning,
                                             msgN("{0} {0|change|changes} to {1} are not selected, because the column "
                                                  "was called {2} then; test both names, joined by 'or'")};
inline constexpr ProblemKind unjudgedTable{"unjudged_table", Severity::Warning,
                                           msgN("{0} {0|change|changes} may match the filter, but their table or its "
                                                "owner has no name; load a dictionary that has {1}")};
inline constexpr ProblemKind systemChangesSkipped{
    "oracles_own_skipped", Severity::Warning,
    msgN("{0} {0|change|changes} to {1} match the filter, but scripts leave out Oracle's own tables")};
inline constexpr ProblemKind markedTableSkipped{
    "marked_table_skipped", Severity::Warning,
    msgN("{0} {0|change|changes} to {1} match the filter, but the dictionary marks it as Oracle's own; --confirm-table "
         "takes them")};

// These only inform.
inline constexpr ProblemKind columnNotSet{
    "column_not_set", Severity::Notice,
    msgN("{0} {0|change|changes} to {1} are not selected, because they neither set nor log the column {2}")};
inline constexpr ProblemKind unnamedNotSelected{
    "unnamed_not_selected", Severity::Notice,
    msgN("{0} {0|change|changes} to objects without a name, such as {1}, are taken not to be of the filter's tables")};

} // namespace redoscope::problems
