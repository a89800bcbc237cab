#pragma once

#include "core/base/io/ByteSource.h"

// People bring files that we do not read. Each is named here for what it is, with the next step.
namespace redoscope {
namespace problems {

inline constexpr ProblemKind workbook{
    "foreign_file", Severity::Error,
    msg("a workbook of Excel or the like, which is not read; export the query's result as CSV instead")};
inline constexpr ProblemKind markup{
    "foreign_file", Severity::Error,
    msg("{0}, which is not read; export the query's result as CSV instead, in SQL*Plus with SET MARKUP CSV ON")};
inline constexpr ProblemKind savedAsInserts{
    "foreign_file", Severity::Error,
    msg("an export saved as INSERT statements, which is not read; export the query's result as CSV instead")};
inline constexpr ProblemKind noRowsSelected{
    "export_empty", Severity::Error,
    msg("the query selected no rows; check its conditions and the logs that were mined, and export again")};
inline constexpr ProblemKind lockedZip{"foreign_file", Severity::Error,
                                       msg("the zip file has a password on {0}; unpack it, then open the result")};
inline constexpr ProblemKind onlyAnError{"export_error", Severity::Error,
                                         msg("it holds no rows, only an error; put that right and export again: {0}")};
inline constexpr ProblemKind exportAmongLogs{
    "not_redo", Severity::Error,
    msg("it looks like an export of V$LOGMNR_CONTENTS, which is not opened together with logs")};
inline constexpr ProblemKind bundleWithoutLogs{
    "not_redo", Severity::Error,
    msg("no file in this bundle is a redo log; if one is an export or a dictionary, unpack it, then open the result")};

} // namespace problems

/// What a file is that is no log, by its first bytes. Nothing if we cannot tell.
std::optional<Problem> nameForeignBytes(const ByteSource& source);

/// For a file in which no export or dictionary was found: that it is empty, holds only an error, or is in a form that
/// we do not read. It looks into compressed files and bundles.
std::optional<Problem> nameForeignFile(const std::string& path);

/// Whether the problem says that a file is in a form that we do not read, whatever it holds.
bool isUnreadForm(const Problem& problem);
/// Whether the problem says no more than that a file is something other than a log.
bool isNoLog(const Problem& problem);

/// Whether a zip file with a member of that name is a workbook.
bool isPartOfWorkbook(std::string_view member);
/// Whether the text is HTML or XML.
bool isMarkup(std::string_view start);
/// Whether the text is a script that inserts rows of V$LOGMNR_CONTENTS into a table.
bool isSavedAsInserts(std::string_view start);
/// Whether the line is an error of Oracle or Dameng, or of one of their clients.
bool beginsWithClientError(std::string_view line);

} // namespace redoscope
