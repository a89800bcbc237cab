#pragma once

#include "core/base/Problem.h"

namespace redoscope {
namespace problems {

// Nothing is imported.
inline constexpr ProblemKind severalExports{
    "several_exports", Severity::Error,
    msg("{0} is an export of V$LOGMNR_CONTENTS too; exports are opened one at a time")};
inline constexpr ProblemKind unknownEncoding{"export_encoding", Severity::Error,
                                             msg("the text is not {0}; save it as UTF-8, or name its encoding with "
                                                 "--encoding, such as GB18030 or windows-1252")};
inline constexpr ProblemKind noExportHeader{
    "export_header", Severity::Error,
    msg("no header names columns of V$LOGMNR_CONTENTS; export it with headings, or list the columns with --columns")};
inline constexpr ProblemKind noExportRows{"export_empty", Severity::Error,
                                          msg("this export of V$LOGMNR_CONTENTS has no row that can be read")};
inline constexpr ProblemKind ambiguousDate{
    "ambiguous_date", Severity::Error,
    msg("the date {0} can be read in more than one way; give the order of day, month and year with --date-order {1}")};

// Something is missing from the result.
inline constexpr ProblemKind openDateOrder{
    "ambiguous_date", Severity::Warning,
    msg("the date {0} can be read in more than one way ({1}); until the order is given, the times of changes are a "
        "guess and such values are left out")};
inline constexpr ProblemKind badExportRow{"export_row", Severity::Warning, msg("a row is skipped: {0}")};
inline constexpr ProblemKind exportRowCount{
    "export_row_count", Severity::Warning,
    msgN("the spool says that {0} {0|row was|rows were} selected, but {1} were found")};
inline constexpr ProblemKind exportError{"export_error", Severity::Warning,
                                         msg("the query failed here, so rows may be missing: {0}")};
inline constexpr ProblemKind statementNotParsed{"statement_not_parsed", Severity::Warning,
                                                msg("a statement is kept as text only: {0}")};
inline constexpr ProblemKind foldedString{"folded_string", Severity::Warning,
                                          msg("the export does not tell the exact text of this statement, so scripts "
                                              "leave it out; if it is a spool, export as CSV")};
inline constexpr ProblemKind windowsLineBreaks{
    "export_line_breaks", Severity::Warning,
    msg("all lines of the file end in CR LF, so a line break in this value may have been LF or CR LF, and scripts "
        "leave the statement out; say which with --line-breaks lf or crlf")};
inline constexpr ProblemKind badExportTime{"export_time", Severity::Warning,
                                           msg("{0} is not understood as a time; that of the row before stands in")};
inline constexpr ProblemKind roundedScn{"rounded_scn", Severity::Warning,
                                        msg("SCNs are rounded, such as {0}, so row numbers stand in for them; export "
                                            "after SET NUMWIDTH 20, and not through a spreadsheet")};
inline constexpr ProblemKind shortDates{
    "short_dates", Severity::Notice,
    msg("dates such as {0} lack {1}; in a date column they are not known, and scripts leave out what needs them; "
        "export again with full NLS formats, or accept them with --assume-dates")};
inline constexpr ProblemKind roundedXid{
    "rounded_xid", Severity::Warning,
    msg("a spreadsheet has made numbers of XIDs, such as {0}, so the transactions of those rows are not known; use the "
        "file as it was exported, or export XIDUSN, XIDSLT and XIDSQN")};
inline constexpr ProblemKind unsettledRows{
    "unsettled_rows", Severity::Warning,
    msg("the export does not settle which statement this row belongs to or takes back, so scripts leave out its "
        "transaction's changes to that row; export again with the INTERNAL rows, ROLLBACK, RS_ID and SSN")};
inline constexpr ProblemKind unorderedRows{"unordered_rows", Severity::Warning,
                                           msg("changes to one row share an SCN, and their order is not known, so "
                                               "scripts leave them out; export again with ROW_ID, RS_ID and SSN")};
inline constexpr ProblemKind brokenStatement{"broken_statement", Severity::Warning,
                                             msg("the pieces of a long statement are incomplete or out of order, so "
                                                 "scripts leave it out; export again without ORDER BY")};
inline constexpr ProblemKind exportGap{
    "gap", Severity::Warning, msg("LogMiner reports {0} here; transactions that were open may have lost changes")};

inline constexpr ProblemKind cutStatement{
    "cut_statement", Severity::Warning,
    msg("the client may have cut a statement to the width of its column, so scripts leave it out; export as CSV")};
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

// What the export lacks, and what that costs.
inline constexpr ProblemKind undoubledQuotes{
    "undoubled_quotes", Severity::Notice,
    msg("a string has quotes that are not doubled; it is read up to where the statement goes on")};
inline constexpr ProblemKind repeatedRows{"export_repeats", Severity::Notice,
                                          msg("this row is in the export more than once, and counts once")};
inline constexpr ProblemKind temporaryRows{"export_temporary_table", Severity::Notice,
                                           msg("a change to a temporary table has no statement, and is not listed")};
inline constexpr ProblemKind otherOperation{"export_operation", Severity::Notice,
                                            msg("{0} changes no row, and is listed as UNSUPPORTED")};
inline constexpr ProblemKind withoutStatements{
    "export_lacks_sql", Severity::Warning,
    msg("without SQL_REDO, changes have no values and no script can be written")};
inline constexpr ProblemKind withoutUndo{"export_lacks_undo", Severity::Notice,
                                         msg("without SQL_UNDO, undo is derived from SQL_REDO; a deleted row's LOB "
                                             "columns go unnoticed, unless an INSERT or a dictionary shows them")};
inline constexpr ProblemKind withoutScn{"export_lacks_scn", Severity::Notice,
                                        msg("without SCN, row numbers stand in for SCNs")};
inline constexpr ProblemKind withoutTime{"export_lacks_time", Severity::Notice,
                                         msg("without TIMESTAMP, every change shows the time 1988-01-01 00:00:00")};
inline constexpr ProblemKind withoutXid{"export_lacks_xid", Severity::Notice,
                                        msg("without XID, all changes are in one transaction, 0.0.0, whose outcome is "
                                            "unknown; a script takes it only with open transactions (--include-open)")};
inline constexpr ProblemKind withoutCommits{"export_lacks_commits", Severity::Notice,
                                            msg("without COMMIT rows or COMMIT_SCN, outcomes are unknown; a script "
                                                "takes such transactions only with open ones (--include-open)")};
inline constexpr ProblemKind withoutRollback{
    "export_lacks_rollback", Severity::Notice,
    msg("without {0}, work that was rolled back to a savepoint may be listed as ordinary changes")};
inline constexpr ProblemKind withoutRowId{
    "export_lacks_row_id", Severity::Notice,
    msg("without ROW_ID, only a key ties an INSERT to the later changes of its row")};
inline constexpr ProblemKind withoutUser{"export_lacks_user", Severity::Notice,
                                         msg("without USERNAME, it is not known who made the changes")};
inline constexpr ProblemKind foreignRowId{
    "export_row_id", Severity::Notice,
    msg("a ROWID such as {0} does not fit Oracle's form, and is left out; keys find such rows")};
inline constexpr ProblemKind partialImages{
    "dameng_partial_rows", Severity::Notice,
    msg("this change is not known to hold all its old values, which RLOG_APPEND_LOGIC = 2 logs, so it cannot be "
        "undone; if that was the setting, say so with --append-logic 2")};

} // namespace problems

/// Whether naming another encoding could solve the problem.
bool isEncodingProblem(const Problem& problem);

/// What becomes of an import whose dates or encoding are in doubt: a window can show the rest while it asks.
enum class OpenQuestions : std::uint8_t { Fail, Warn };

/// The problems of one export. Those of one kind are counted together, once a few have been listed.
class ImportLog {
public:
    ImportLog(std::string file, OpenQuestions questions) : m_file(std::move(file)), m_questions(questions) {}

    const std::string& file() const { return m_file; }
    Problem problem(const ProblemKind& kind, std::optional<std::uint32_t> line = {}, Messages arguments = {}) const;
    void add(const ProblemKind& kind, std::optional<std::uint32_t> line = {}, Messages arguments = {});
    Result<void> askForDateOrder(std::uint32_t line, Messages arguments);
    Result<void> askForEncoding(Problem cause);
    const Problems& problems() const { return m_problems; }
    /// How many rows could not be read so far.
    std::uint32_t lostRows() const { return m_lostRows; }

private:
    std::string m_file;
    OpenQuestions m_questions;
    Problems m_problems;
    std::uint32_t m_lostRows = 0;
};

} // namespace redoscope
