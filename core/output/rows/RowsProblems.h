#pragma once

#include "core/base/Problem.h"

// The reasons of the verdict on rows, besides those that they share with scripts.
namespace redoscope::problems {

// These refuse the rows.
inline constexpr ProblemKind severalTables{"several_tables", Severity::Error,
                                           msg("{0} can mean {1}; give the owner, or add con_id to the filter")};
inline constexpr ProblemKind deletedFromSeveral{"deleted_from_several", Severity::Error,
                                                msg("the selected changes deleted from several tables that have had "
                                                    "the name {0}; narrow them with --start-scn or --end-scn")};
inline constexpr ProblemKind namesChangeBetween{
    "names_change_between", Severity::Error,
    msg("the DDL at SCN {0} lies between the selected DELETEs, and after it a name can mean another table or column; "
        "select each side with --start-scn and --end-scn: {1}")};
inline constexpr ProblemKind pointOutsideLogs{
    "point_outside_logs", Severity::Error,
    msg("{0} is outside these logs, which reach from SCN {1} ({2}) to SCN {3} ({4})")};
inline constexpr ProblemKind pointAmbiguous{"point_ambiguous", Severity::Error,
                                            msg("the server's clock was set back, and showed {0} twice; give an SCN")};
inline constexpr ProblemKind tableNotYet{"table_not_yet", Severity::Error,
                                         msg("{0} did not exist yet; it was created at SCN {1}")};
inline constexpr ProblemKind tableNoMore{"table_no_more", Severity::Error,
                                         msg("{0} did not exist any more; for its last rows, give --as-of {1}")};
inline constexpr ProblemKind definitionInDoubt{"definition_in_doubt", Severity::Error,
                                               msg("the definition of {0} may not fit its redo: {1}")};
inline constexpr ProblemKind columnNotShown{"column_not_shown", Severity::Error,
                                            msg("{0} has no column {1} at that point")};

// These make them incomplete.
inline constexpr ProblemKind lifeNotWhole{
    "life_not_whole", Severity::Warning,
    msg("the logs do not hold the whole life of {0}, so rows that they never touch are missing")};
inline constexpr ProblemKind partialRows{
    "partial_rows", Severity::Warning,
    msgN("{0} {0|row is|rows are} partial: some of {0|its|their} values are not logged, or not decoded")};
inline constexpr ProblemKind uncertainRows{
    "uncertain_rows", Severity::Warning,
    msgN("{0} {0|row is|rows are} left out, since changes that the logs lack, or do not tie to a row, may lie between "
         "{0|its|their} own and that point; --include-incomplete gives {0|it|them} as seen")};
inline constexpr ProblemKind uncertainRowsIncluded{
    "uncertain_rows_included", Severity::Warning,
    msgN("{0} {0|row is|rows are} given as seen, although changes that the logs lack, or do not tie to a row, may have "
         "altered {0|it|them}")};
inline constexpr ProblemKind undecodedChanges{
    "undecoded_changes", Severity::Warning,
    msgN("{0} {0|change|changes} to {1} {0|is|are} not decoded, so rows may be missing")};
inline constexpr ProblemKind unattributedChanges{
    "unattributed_changes", Severity::Warning,
    msgN("{0} {0|change is|changes are} to objects that no dictionary names, and may be to {1} or its partitions")};
inline constexpr ProblemKind exportMayLack{"export_may_lack", Severity::Warning,
                                           msg("an export holds only what its query selected; unless that was every "
                                               "change to {0}, values can be out of date")};
inline constexpr ProblemKind renamedInExport{
    "renamed_in_export", Severity::Warning,
    msg("{0} has also had the name {1}, and the export has those changes as another table; ask for that too")};
inline constexpr ProblemKind columnsMayHaveMoved{
    "columns_may_have_moved", Severity::Warning,
    msg("redo is missing between the definition of {0} and its rows, and they do not end with its last column, so "
        "values may be under the wrong names; give a dictionary of their time, or --confirm-table if no column was "
        "dropped")};
inline constexpr ProblemKind doubtfulChanges{"doubtful_changes", Severity::Warning,
                                             msg("some changes to {0} are not used: {1}")};
inline constexpr ProblemKind tableUnnamed{
    "table_unnamed", Severity::Warning,
    msg("no dictionary has {0}, so its values are in hex; load one with --dictionary")};
inline constexpr ProblemKind typesGuessed{"types_guessed", Severity::Warning,
                                          msg("the column types of {0} are guessed")};
inline constexpr ProblemKind otherColumns{
    "other_columns", Severity::Warning,
    msg("{0} has columns that its definition lacks; load a dictionary of that time")};
inline constexpr ProblemKind columnDroppedBetween{
    "column_dropped_between", Severity::Warning,
    msg("the earlier rows also had the column {0}, which was dropped before the last DELETE; for its values, end the "
        "selection before that")};
inline constexpr ProblemKind unjudgedRows{
    "unjudged_rows", Severity::Warning,
    msgN("{0} {0|row is|rows are} left out, since {0|it lacks|they lack} a value that the filter tests")};

// These only inform.
inline constexpr ProblemKind wholeLife{"whole_life", Severity::Notice,
                                       msg("the logs hold the whole life of {0} from SCN {1}, when it had no rows")};
inline constexpr ProblemKind onlyTouchedRows{
    "only_touched_rows", Severity::Notice,
    msg("the logs do not hold the whole life of {0}; rows that they never touch cannot be known")};
inline constexpr ProblemKind ddlMayBeUnseen{
    "ddl_may_be_unseen", Severity::Notice,
    msg("redo is missing between the definition of {0} and its rows; DDL in that redo is not seen")};
inline constexpr ProblemKind droppedBefore{
    "dropped_before", Severity::Notice,
    msg("another column {0} was dropped at SCN {1}; for its values, give --start-scn {1}")};
inline constexpr ProblemKind otherAccidents{"other_accidents", Severity::Notice,
                                            msg("{0} also lost rows at SCN {1} ({2}); for those, give --as-of {3}")};
inline constexpr ProblemKind laterRows{
    "later_rows", Severity::Notice,
    msg("{0} was changed after that; for its rows at the end of the logs, give --as-of {1}")};
inline constexpr ProblemKind nothingDeleted{"nothing_deleted", Severity::Notice,
                                            msg("no selected change deleted a row of {0}")};
inline constexpr ProblemKind removedByDdl{
    "removed_by_ddl", Severity::Notice,
    msg("{0} was dropped or truncated at {1}; for those rows, leave out --deleted")};
inline constexpr ProblemKind keysNotKnown{
    "keys_not_known", Severity::Notice,
    msgN("{0} {0|value has|values have} only a ROWID, since no change logs the key of {0|its|their} row")};

// These are about putting rows back into their own table.
inline constexpr ProblemKind needsSideTable{"needs_side_table", Severity::Error,
                                            msg("these cannot go back into {0} itself; name a side table with --into")};
inline constexpr ProblemKind ownTableExists{
    "own_table_exists", Severity::Error,
    msg("{0} exists at the end of the logs, so it cannot be created; name a side table with --into")};
inline constexpr ProblemKind ownTableHasRows{
    "own_table_has_rows", Severity::Error,
    msg("{0} may still have these rows; name a side table with --into, or take changes back with script --undo")};
inline constexpr ProblemKind ownTableRefilled{
    "own_table_refilled", Severity::Error,
    msgN("{1} has got {0} {0|row|rows} since it was emptied; name a side table with --into")};
inline constexpr ProblemKind ownTableReshaped{
    "own_table_reshaped", Severity::Error,
    msg("{0} or one of its columns has been renamed or dropped since then; name a side table with --into")};
inline constexpr ProblemKind ownTableConflicts{"own_table_conflicts", Severity::Error,
                                               msg("other changes stand against putting these rows back into {0}; name "
                                                   "a side table with --into, or see them with script --undo")};
inline constexpr ProblemKind ownTableDropped{
    "own_table_dropped", Severity::Warning,
    msg("{0} was dropped, so it has to be made again first, and be empty; --create does that")};
inline constexpr ProblemKind ownTableAltered{"own_table_altered", Severity::Warning,
                                             msg("{0} may reject or alter the rows, because of later DDL: {1}")};
inline constexpr ProblemKind ownTableEmpty{"own_table_empty", Severity::Notice,
                                           msg("{0} is empty up to SCN {1}; later work is not checked")};

} // namespace redoscope::problems
