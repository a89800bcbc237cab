#pragma once

#include "core/base/Problem.h"

// The reasons of a verdict.
namespace redoscope::problems {

// These refuse a script.
inline constexpr ProblemKind conflicts{
    "conflicts", Severity::Error,
    msgN("{0} later {0|transaction|transactions} changed the same data; --conflicts skip leaves that data alone, and "
         "--conflicts undo undoes {0|it|them} too")};
inline constexpr ProblemKind lastingConflicts{
    "lasting_conflicts", Severity::Error,
    msgN("{0} later {0|transaction|transactions} changed the same data, and {0|did not commit|not all committed} in "
         "these logs; add later logs, or leave that data alone with --conflicts skip")};
inline constexpr ProblemKind tableReplaced{
    "table_replaced", Severity::Error,
    msgN("{0} was truncated, dropped, renamed or replaced at SCN {1}, after {2} {2|change|changes} that {2|is|are} "
         "selected; --conflicts skip leaves {2|it|those} out, and after a TRUNCATE or DROP, --conflicts warn brings "
         "deleted rows back; redoscope-cli restore brings the rows that the logs hold into a side table")};
inline constexpr ProblemKind ownRestConflicts{
    "own_rest_conflicts", Severity::Error,
    msg("changes that are not selected, in the same transactions, depend on the selected ones; --whole-transactions "
        "takes them too, and --conflicts skip leaves that data alone")};
inline constexpr ProblemKind severalContainers{
    "several_containers", Severity::Error,
    msg("the changes are from the containers {0}, but a script runs in one; add con_id to the filter")};
inline constexpr ProblemKind keyCycle{
    "key_cycle", Severity::Error,
    msgN("at SCN {0}, {1} {1|row|rows} of {2} {1|trades its key|trade their keys}, and no single statement can do "
         "that")};
inline constexpr ProblemKind keyOrderUnknown{
    "key_order_unknown", Severity::Error,
    msg("at SCN {0}, the keys of {1} change in turn, and without a ROWID nothing tells whether that is one row or "
        "several; export ROW_ID too")};
inline constexpr ProblemKind unfitFilter{"unfit_filter", Severity::Error,
                                         msg("the filter does not fit the tables: {0}")};
inline constexpr ProblemKind unknownSchema{
    "unknown_schema", Severity::Error,
    msg("schema {0} cannot be remapped: neither the dictionary nor the selected changes have such an owner")};
inline constexpr ProblemKind unknownTable{
    "unknown_table", Severity::Error,
    msg("--remap-table names a table that neither the dictionary nor the selected changes have: {0}")};
inline constexpr ProblemKind ambiguousTable{
    "ambiguous_table", Severity::Error,
    msg("in --remap-table, {0} can be {1} or {2}; give its owner and its newest name, or narrow the selection")};
inline constexpr ProblemKind remappedTwice{"remapped_twice", Severity::Error,
                                           msg("--remap-table gives {0} two names, {1} and {2}")};
inline constexpr ProblemKind remapClash{
    "remap_clash", Severity::Error,
    msg("{0} cannot be written as {1}, since its rows would mix with those of {2}; give --remap-table another name")};
inline constexpr ProblemKind schemaRemappedTwice{"remapped_twice", Severity::Error,
                                                 msg("--remap-schema gives {0} two names, {1} and {2}")};
inline constexpr ProblemKind schemaRemapClash{
    "remap_clash", Severity::Error,
    msg("--remap-schema would write both {0} and {1} as {2}; select only one, or give one to --remap-table")};
inline constexpr ProblemKind remappedToItself{
    "remapped_to_itself", Severity::Error,
    msg("{0} is remapped to itself, so the script would change the original; give another name, or no remap")};
inline constexpr ProblemKind remapMisfit{
    "remap_misfit", Severity::Error, msg("{0} cannot be written as {1}, which the dictionary shows not to fit: {2}")};
inline constexpr ProblemKind ambiguousColumn{
    "ambiguous_column", Severity::Error,
    msg("--only-columns cannot follow {0} in {1}, since a name has passed to another column or table within the "
        "selection; make a script for each side of the rename")};
inline constexpr ProblemKind unknownColumn{"unknown_column", Severity::Error,
                                           msg("--only-columns names a column that no selected table has: {0}")};
inline constexpr ProblemKind chosenColumnDropped{"chosen_column_dropped", Severity::Error,
                                                 msg("column {0} of {1} has been dropped, so an undo cannot set it; "
                                                     "redoscope-cli rows --dropped-column shows what it held")};
inline constexpr ProblemKind columnsWithDdl{
    "columns_with_ddl", Severity::Error,
    msg("DDL cannot be cut to some columns, so --only-columns excludes --include-ddl")};
inline constexpr ProblemKind selectsByAbsentScn{
    "selects_by_absent_scn", Severity::Error,
    msg("the export has no exact SCNs to select by; export the column SCN, or select by xid")};
inline constexpr ProblemKind selectsByAbsentTime{
    "selects_by_absent_time", Severity::Error,
    msg("the export has no times to select by; export the column TIMESTAMP, or select by xid")};
inline constexpr ProblemKind selectsWithinDay{
    "selects_within_day", Severity::Error,
    msg("the export has no time of day that is exact enough to select by; export TIMESTAMP with HH24:MI:SS, or "
        "select by SCN")};
inline constexpr ProblemKind unknownName{"unknown_name", Severity::Error,
                                         msg("neither the dictionary nor the logs know {0}")};
inline constexpr ProblemKind nameNeedsDictionary{
    "name_needs_dictionary", Severity::Error,
    msg("the logs alone do not know {0}; load a dictionary with --dictionary")};

// These make it incomplete.
inline constexpr ProblemKind leftOut{"left_out", Severity::Warning,
                                     msgN("left out {0} {0|change|changes} to {1}: {2}")};
inline constexpr ProblemKind conflictsRemain{
    "conflicts_remain", Severity::Warning,
    msgN("{0} later {0|transaction|transactions} changed the same data, and {0|is|are} not undone")};
inline constexpr ProblemKind pendingConflicts{
    "pending_conflicts", Severity::Warning,
    msgN("{0} {0|transaction|transactions} that {0|is|are} open at the end of the logs changed the same data later; "
         "add later logs to see whether {0|it|they} committed")};
inline constexpr ProblemKind uncheckedChanges{
    "unchecked_changes", Severity::Warning,
    msgN("{0} later {0|change|changes} to {1} {0|logs|log} too little of {0|its|their} row or key to rule out a "
         "conflict")};
inline constexpr ProblemKind equalRows{
    "equal_rows", Severity::Warning,
    msg("{0} has no key, and a row that the script inserts may equal one that it then wants by ROWID; that statement "
        "would find no row")};
inline constexpr ProblemKind transactionAbsent{"transaction_absent", Severity::Warning,
                                               msg("transaction {0} is not in these logs")};
inline constexpr ProblemKind segmentReplaced{
    "segment_replaced", Severity::Warning,
    msg("{0} has got a new segment since, and the logs do not tell whether it was truncated or moved")};
inline constexpr ProblemKind ddlNotUndone{"ddl_not_undone", Severity::Warning,
                                          msg("no statement can undo the DDL at SCN {0}, but redoscope-cli restore "
                                              "brings back the rows that the logs hold: {1}")};
inline constexpr ProblemKind removalHeldBack{
    "removal_held_back", Severity::Warning,
    msg("the DDL at SCN {0} would remove data that the script has rebuilt, and is run only with --include-drops: {1}")};
inline constexpr ProblemKind heldDropInTheWay{
    "held_drop_in_the_way", Severity::Warning,
    msg("the DDL at SCN {0} is not run, so the table's constraints and indexes stay, and the script may stop at them "
        "from SCN {1} on; end before that with --end-scn")};
inline constexpr ProblemKind parentRemapped{"parent_remapped", Severity::Warning,
                                            msg("{0} refers to {1}, but only that is remapped, so the script may stop "
                                                "at the foreign key; remap both, or select only one")};
inline constexpr ProblemKind ddlNotRepeated{
    "ddl_not_repeated", Severity::Warning,
    msg("the DDL at SCN {0} removes data, and is repeated only with --include-ddl: {1}")};
inline constexpr ProblemKind beganBeforeLogs{
    "began_before_logs", Severity::Warning,
    msgN("{0} {0|transaction|transactions} began before the first log here; add sequence {2} of thread "
         "{1}, and earlier ones if need be, or take the parts at hand with --include-incomplete")};
inline constexpr ProblemKind beganBeforeExport{
    "began_before_export", Severity::Warning,
    msgN("{0} {0|transaction|transactions} began before the export; export again from an earlier SCN, or take the "
         "parts at hand with --include-incomplete")};
inline constexpr ProblemKind lostRedo{
    "lost_redo", Severity::Warning,
    msgN("{0} {0|transaction|transactions} {0|was|were} open across a gap or damage; add the missing redo, or take "
         "the parts at hand with --include-incomplete")};
inline constexpr ProblemKind commitNotInLogs{
    "commit_not_in_logs", Severity::Warning,
    msgN("{0} {0|transaction|transactions} {0|is|are} not included, since {0|its|their} end is not in the logs; add "
         "the logs that hold it, or take {0|the transaction|them} with --include-open")};
inline constexpr ProblemKind allCommitLater{
    "all_commit_later", Severity::Warning,
    msgN("the {0} {0|transaction|transactions} with selected changes between the bounds committed after them; bounds "
         "choose by the commit, so move the end to SCN {1}")};
inline constexpr ProblemKind threadAbsent{
    "thread_absent", Severity::Warning, msg("the logs are of a cluster, and those of thread {0} are absent; add them")};
inline constexpr ProblemKind threadBeginsLate{
    "thread_begins_late", Severity::Warning,
    msg("the logs of thread {0} begin after the selection does; add sequence {1}, and earlier ones if need be")};
inline constexpr ProblemKind threadEndsEarly{
    "thread_ends_early", Severity::Warning,
    msg("the logs of thread {0} end before the selection does; add sequence {1}, and later ones if need be")};
inline constexpr ProblemKind constraintKnot{
    "constraint_knot", Severity::Warning,
    msg("from SCN {0}, changes to {1} depend on each other in a circle, or on a key that is only partly logged; the "
        "script may stop there unless the constraints are deferred or disabled")};
inline constexpr ProblemKind shapeChanges{
    "shape_changes", Severity::Warning,
    msg("the DDL at SCN {0} renames or drops what the statements before it name, so no table takes both those and "
        "the later ones; select it with --include-ddl, or make a script for each side: {1}")};
inline constexpr ProblemKind faultyInput{
    "faulty_input", Severity::Warning,
    msgN("the logs or dictionaries have {0} {0|problem|problems}, so work may be missing; the first is {1}")};
inline constexpr ProblemKind unjudgedSession{
    "unjudged_session", Severity::Warning,
    msgN("{0} {0|change|changes} may match the filter, but {0|its|their} user, host or program is not known; add the "
         "logs in which {0|its transaction|their transactions} began, or select by xid")};
inline constexpr ProblemKind unjudgedValue{
    "unjudged_value", Severity::Warning,
    msgN("{0} {0|change|changes} to {1} may match the filter, but {0|its|their} column {2} is not logged or not "
         "decoded; select {0|it|them} by key, rowid or xid")};
inline constexpr ProblemKind unjudgedRenamed{
    "unjudged_renamed", Severity::Warning,
    msgN("{0} {0|change|changes} to {1} {0|is|are} not selected, because the column was called {2} then; test both "
         "names, joined by 'or'")};
inline constexpr ProblemKind unjudgedTable{
    "unjudged_table", Severity::Warning,
    msgN("{0} {0|change|changes} may match the filter, but {0|its|their} table or its owner has no name; load a "
         "dictionary that has {1}")};
inline constexpr ProblemKind systemChangesSkipped{
    "oracles_own_skipped", Severity::Warning,
    msgN("{0} {0|change|changes} to {1} {0|matches|match} the filter, but scripts leave out system tables")};
inline constexpr ProblemKind markedTableSkipped{
    "marked_table_skipped", Severity::Warning,
    msgN("{0} {0|change|changes} to {1} {0|matches|match} the filter, but the dictionary marks the table as "
         "Oracle-maintained; --confirm-table takes {0|the change|them}")};

// These only inform.
inline constexpr ProblemKind noConflicts{"no_conflicts", Severity::Notice,
                                         msg("no conflicts up to SCN {0}; later work is not checked")};
inline constexpr ProblemKind conflictsUndone{
    "conflicts_undone", Severity::Notice,
    msgN("{0} later {0|transaction|transactions} changed the same data, and {0|is|are} undone too, {0|as|each as} a "
         "whole; no other conflicts up to SCN {1}")};
inline constexpr ProblemKind conflictsUndoneInPart{
    "conflicts_undone", Severity::Notice,
    msgN("{0} later {0|transaction|transactions} changed the same data, and {0|is|are} included, but only updates of "
         "the chosen columns are undone; no other conflicts up to SCN {1}")};
inline constexpr ProblemKind restLeft{
    "rest_left", Severity::Notice,
    msgN("the same transactions made {0} more {0|change|changes} to {1}, which {0|is|are} not selected; "
         "--whole-transactions takes {0|it|them}")};
inline constexpr ProblemKind cascadesAdded{
    "cascades_added", Severity::Notice,
    msgN("{0} {0|change|changes} to {1} {0|is|are} included, since a selected DELETE cascaded to {0|it|them}")};
inline constexpr ProblemKind commitLater{
    "commit_later", Severity::Notice,
    msgN("{0} {0|transaction|transactions} with selected changes between the bounds committed after them, and "
         "{0|is|are} not included")};
inline constexpr ProblemKind stillOpen{
    "still_open", Severity::Notice,
    msgN("{0} {0|transaction|transactions} {0|is|are} still open in the online log, and {0|is|are} not included")};
inline constexpr ProblemKind tableCameAndWent{
    "table_came_and_went", Severity::Notice,
    msgN("{0} was created and dropped within the selection, so its {1} {1|change|changes} {1|needs no statement|need "
         "no statements}")};
inline constexpr ProblemKind dropHeldBack{"drop_held_back", Severity::Notice,
                                          msg("the DDL at SCN {0} would drop a table that the script has rebuilt, and "
                                              "is run only with --include-drops: {1}")};
inline constexpr ProblemKind otherColumnsLeft{
    "other_columns_left", Severity::Notice,
    msgN("{0} {0|update|updates} of {1} {0|sets|set} other columns too, which stay as they are")};
inline constexpr ProblemKind noChosenColumn{"no_chosen_column", Severity::Notice,
                                            msgN("{0} {0|change|changes} to {1} {0|sets|set} no column of "
                                                 "--only-columns, and {0|gets no statement|get no statements}")};
inline constexpr ProblemKind keyColumnAdded{
    "key_column_added", Severity::Notice,
    msg("column {0} of {1} is set too, where an update changed it together with a chosen column of the same key")};
inline constexpr ProblemKind remapUnused{"remap_unused", Severity::Notice,
                                         msg("{0} is remapped, but none of its rows is selected")};
inline constexpr ProblemKind columnNotSet{
    "column_not_set", Severity::Notice,
    msgN("{0} {0|change|changes} to {1} {0|is|are} not selected, because {0|it neither sets nor logs|they neither "
         "set nor log} the column {2}")};
inline constexpr ProblemKind unnamedNotSelected{
    "unnamed_not_selected", Severity::Notice,
    msgN("{0} {0|change|changes} to objects without a name, such as {1}, {0|is|are} taken not to be of the filter's "
         "tables")};

} // namespace redoscope::problems
