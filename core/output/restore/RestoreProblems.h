#pragma once

#include "core/base/Problem.h"

// What restoring adds to the verdict of some rows.
namespace redoscope::problems {

// These refuse a restore.
inline constexpr ProblemKind restoreUndefined{
    "table_not_defined", Severity::Error,
    msg("the names or types of the columns of {0} are not known for certain; load a dictionary that has the table, "
        "with --dictionary")};
inline constexpr ProblemKind restoreUnsafeName{"unsafe_name", Severity::Error,
                                               msg("the name {0} has characters that a script cannot hold safely")};
inline constexpr ProblemKind restoreNeedsSideTable{
    "column_needs_side_table", Severity::Error,
    msg("the values of a dropped column go into a side table; name a new one with --into, and add --create")};
inline constexpr ProblemKind restoreTargetExists{
    "target_exists", Severity::Error,
    msg("{0} exists at the end of the logs, and is never replaced; give --into a new name")};
inline constexpr ProblemKind restoreCannotCreate{"cannot_create", Severity::Error,
                                                 msg("no CREATE TABLE can be written for {0}: {1}")};
inline constexpr ProblemKind restoreTargetUnfit{
    "target_unfit", Severity::Error,
    msg("{0} cannot take the rows: {1}; restore them to a new table, with --into and --create")};
inline constexpr ProblemKind restoreNothing{"nothing_to_restore", Severity::Error,
                                            msg("there is no row of {0} that can be restored")};
inline constexpr ProblemKind restoreNoLoaderField{
    "no_loader_field", Severity::Error,
    msg("SQL*Loader has no safe field for column {0}, of type {1}; leave out --loader, and restore with a script")};
inline constexpr ProblemKind restoreLoaderNeedsOracle{
    "loader_needs_oracle", Severity::Error,
    msg("the rows are from Dameng, and SQL*Loader is for Oracle; leave out --loader, and restore with a script")};

// These make it incomplete.
inline constexpr ProblemKind restorePartialRows{"partial_rows_left_out", Severity::Warning,
                                                msgN("left out {0} partial {0|row|rows}; the logs lack values of {1}")};
inline constexpr ProblemKind restoreRowsLeftOut{"rows_left_out", Severity::Warning,
                                                msgN("left out {0} {0|row|rows}: {1}")};

// These only inform.
inline constexpr ProblemKind restoreWithoutKey{"created_without_key", Severity::Notice,
                                               msg("{0} is created without the key ({1}): {2}")};
inline constexpr ProblemKind restoreWithoutNotNull{
    "created_without_not_null", Severity::Notice,
    msg("{0} is created without NOT NULL on {1}, since some rows have NULL there")};
inline constexpr ProblemKind restoreWidened{"created_wider", Severity::Notice,
                                            msg("{0} is created with a wider column than the dictionary has: {1}")};
inline constexpr ProblemKind restoreKeysUnknown{
    "null_for_key", Severity::Notice,
    msgN("the key of {0} {0|row|rows} is not known; the side table has NULL for it, and only the ROWID tells the row")};
inline constexpr ProblemKind restoreTargetUnknown{
    "target_not_known", Severity::Notice,
    msg("the dictionary does not have the columns of {0}; it has to exist and to fit the rows, or add --create")};

} // namespace redoscope::problems
