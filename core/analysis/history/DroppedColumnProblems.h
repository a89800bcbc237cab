#pragma once

#include "core/base/Problem.h"

namespace redoscope::problems {

inline constexpr ProblemKind dropNeedsLogs{
    "drop_needs_logs", Severity::Error,
    msg("an export does not hold the values of a dropped column; open the redo logs themselves")};
inline constexpr ProblemKind droppedColumnUnknown{"dropped_column_unknown", Severity::Error,
                                                  msg("neither the logs nor a dictionary show a column {0}")};
inline constexpr ProblemKind columnNotDropped{"column_not_dropped", Severity::Error,
                                              msg("these logs do not show that {0} was dropped")};
inline constexpr ProblemKind columnOnlyUnused{
    "column_only_unused", Severity::Error,
    msg("{0} was only set unused, which logs no values; its rows still store them, and DROP UNUSED COLUMNS would log "
        "them")};
inline constexpr ProblemKind noDroppedValues{
    "no_dropped_values", Severity::Error,
    msg("{0} was dropped, but these logs hold none of its values: no row stored it, or the logs lack the rest of the "
        "drop")};
inline constexpr ProblemKind dropNotRead{"drop_not_read", Severity::Error,
                                         msg("the redo of the drop of {0} cannot be read: {1}")};
inline constexpr ProblemKind dropAmbiguous{"drop_ambiguous", Severity::Error,
                                           msg("the removed values cannot be told to be those of {0}: {1}")};

inline constexpr ProblemKind droppedTypeUnknown{
    "dropped_type_unknown", Severity::Warning,
    msg("the type of {0} is not known, so its values are in hex; load a dictionary from just before SCN {1}")};
inline constexpr ProblemKind dropBeganBeforeLogs{
    "drop_began_before_logs", Severity::Warning,
    msg("the drop of {0} may have begun before these logs, so values can be missing; add earlier logs")};
inline constexpr ProblemKind dropLacksRedo{
    "drop_lacks_redo", Severity::Warning,
    msg("the logs have a gap or damage during the drop of {0}, so values can be missing")};
inline constexpr ProblemKind dropUnfinished{
    "drop_unfinished", Severity::Warning,
    msg("the end of the drop of {0} is not in these logs, so values can be missing; add later logs")};
inline constexpr ProblemKind droppedValuesUnread{
    "dropped_values_unread", Severity::Warning,
    msgN("{0} removed {0|value is|values are} left out, and may be of {1}: {2}")};
inline constexpr ProblemKind droppedValuesWithoutRow{
    "dropped_values_without_row", Severity::Warning,
    msgN("{0} {0|value|values} of {1} lay in a later piece of a chained row, whose ROWID the logs do not tell")};
inline constexpr ProblemKind droppedValuesCut{
    "dropped_values_cut", Severity::Warning,
    msgN("{0} {0|value|values} of {1} may have been cut between two row pieces, and {0|counts|count} as not logged")};

inline constexpr ProblemKind dropWithoutDdl{
    "drop_without_ddl", Severity::Notice,
    msg("the DDL of the drop is not in these logs; the values are taken to be of {0} because they have its position")};
inline constexpr ProblemKind migratedRowsUntold{
    "migrated_rows_untold", Severity::Notice,
    msg("a row that had migrated, and that no earlier change in the logs touches, is listed under the address of its "
        "data and not under its ROWID")};
inline constexpr ProblemKind unstoredRowsUnlisted{
    "unstored_rows_unlisted", Severity::Notice,
    msg("rows that did not store {0} are not listed; in them it was NULL, or the default with which it was added")};

} // namespace redoscope::problems
