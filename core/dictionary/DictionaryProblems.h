#pragma once

#include "core/base/Problem.h"

namespace redoscope::problems {

inline constexpr ProblemKind notDictionary{
    "not-dictionary", Severity::Error,
    msg("is not a dictionary: expected a Redoscope export, a LogMiner flat file, an OpenLogReplicator checkpoint, CSV "
        "of DBA_OBJECTS and DBA_TAB_COLS with a header row, or LOGTAB.TXT with LOGCOL.TXT")};
inline constexpr ProblemKind noDictionary{
    "no-dictionary", Severity::Error,
    msg("holds no dictionary: expected a Redoscope export, a LogMiner flat file, an OpenLogReplicator checkpoint, CSV "
        "of DBA_OBJECTS and DBA_TAB_COLS with a header row, or LOGTAB.TXT with LOGCOL.TXT")};
inline constexpr ProblemKind dictionaryCut{"dictionary-cut", Severity::Error,
                                           msg("is cut short; copy or export it again")};
inline constexpr ProblemKind dictionaryEncoding{
    "dictionary-not-utf8", Severity::Error,
    msg("the text is not {0}; name its encoding with --encoding, such as GB18030 or windows-1252, or with "
        "--dictionary-encoding if an export has another")};
inline constexpr ProblemKind dictionaryNotUtf8{
    "dictionary-not-utf8", Severity::Error,
    msg("the text is not {0}, and --encoding does not apply to this kind of file; save it as UTF-8")};
inline constexpr ProblemKind garbledName{"name-lost-letters", Severity::Warning,
                                         msg("a name in table {0} lost letters before the file was saved, so that "
                                             "table stays unnamed; export again in UTF-8")};
inline constexpr ProblemKind dictionaryEmpty{"dictionary-empty", Severity::Error, msg("defines no table")};
inline constexpr ProblemKind tableWithoutColumns{"table-without-columns", Severity::Warning,
                                                 msg("has no columns for table {0}, so that table stays unnamed")};

inline constexpr ProblemKind dictionaryTooNew{
    "dictionary-too-new", Severity::Error,
    msg("is a dictionary file of version {0}, but this Redoscope reads only up to version {1}; use a newer Redoscope")};
inline constexpr ProblemKind unknownRecord{"unknown-record", Severity::Error,
                                           msg("expected a record of a dictionary file, but found: {0}")};
inline constexpr ProblemKind misplacedRecord{"misplaced-record", Severity::Error,
                                             msg("this {0} record is out of place, or repeats an earlier one")};
inline constexpr ProblemKind wrongFieldCount{"wrong-field-count", Severity::Error,
                                             msgN("expected {0} {0|field|fields}, but found {1}")};
inline constexpr ProblemKind badField{"bad-field", Severity::Error, msg("field {0} cannot be '{1}'")};
inline constexpr ProblemKind unclosedQuote{"unclosed-quote", Severity::Error,
                                           msg("a double quote is not closed; the file may be cut short")};
inline constexpr ProblemKind wrongRecordCount{"wrong-record-count", Severity::Error,
                                              msgN("says that the file has {0} {0|record|records}, but {1} are there")};
inline constexpr ProblemKind exportFailed{"export-failed", Severity::Error, msg("the export met an error: {0}")};
inline constexpr ProblemKind exportInterrupted{
    "export-interrupted", Severity::Error,
    msg("only {1} of the export's {0} queries ran to their end; export it again")};
inline constexpr ProblemKind changedDuringExport{
    "changed-during-export", Severity::Warning,
    msg("table {0} had DDL while the export ran, so it stays unnamed; export again if you need it")};
inline constexpr ProblemKind columnsNotListed{"columns-not-listed", Severity::Notice,
                                              msg("lists no columns for table {0}, so that table stays unnamed")};
inline constexpr ProblemKind columnsClash{
    "columns-clash", Severity::Warning, msg("has two columns in one place of table {0}, so that table stays unnamed")};
inline constexpr ProblemKind ddlTimeUnreadable{"ddl-time-unreadable", Severity::Warning,
                                               msg("the date of the last DDL on table {0} cannot be read, so it counts "
                                                   "as later than the logs; save dates as YYYY-MM-DD HH24:MI:SS")};

// No message about a flat file quotes from it, since it holds password hashes.
inline constexpr ProblemKind flatFileLacksTable{"flat-file-lacks-table", Severity::Error,
                                                msg("has no readable rows of {0}; it may be cut short")};
inline constexpr ProblemKind flatFileSkipped{"flat-file-skipped", Severity::Warning,
                                             msg("a row of {0} cannot be read, and is skipped")};
inline constexpr ProblemKind flatFileStrayLine{"flat-file-stray-line", Severity::Warning,
                                               msg("this line belongs to no statement, and is skipped")};
inline constexpr ProblemKind tableIncomplete{
    "table-incomplete", Severity::Warning,
    msg("lacks the owner or some columns of table {0}, so that table stays unnamed; the file may be cut short")};
inline constexpr ProblemKind nameNotText{
    "name-not-text", Severity::Warning,
    msg("a name of object {0} is not text in the database's character set, so that object stays unnamed")};

inline constexpr ProblemKind missingHeaders{"missing-headers", Severity::Error,
                                            msg("is an export of {0}, but its header row lacks {1}")};
inline constexpr ProblemKind repeatedHeader{"repeated-header", Severity::Error,
                                            msg("the header row has {0} twice, and here the two differ")};
inline constexpr ProblemKind badCell{"bad-cell", Severity::Error, msg("{0} cannot be '{1}'")};
inline constexpr ProblemKind ambiguousNumber{
    "ambiguous-number", Severity::Error,
    msg("{0} is '{1}', which may have a thousands separator or decimals; save the numbers without either")};
inline constexpr ProblemKind lastLineUnfinished{
    "last-line-unfinished", Severity::Warning,
    msg("has no line break, so its {0} may be cut short; if '{1}' is right, add a line break")};
inline constexpr ProblemKind noColumnsExport{
    "no-columns-export", Severity::Error,
    msg("is an export of DBA_OBJECTS, but no single export of DBA_TAB_COLS goes with it; name the two files")};
inline constexpr ProblemKind noObjectsExport{
    "no-objects-export", Severity::Error,
    msg("is an export of DBA_TAB_COLS, but no single export of DBA_OBJECTS goes with it; name the two files")};
inline constexpr ProblemKind noStoredOrder{
    "no-stored-order", Severity::Warning,
    msg("has no SEGMENT_COLUMN_ID, so COLUMN_ID is taken for the place in the row. Values will appear under wrong "
        "names in tables that are clustered or index-organized, or have unused, invisible, virtual or hidden columns, "
        "such as the one that adding a column with a default can leave. Export DBA_TAB_COLS, not DBA_TAB_COLUMNS")};
inline constexpr ProblemKind storedOrderUnknown{
    "stored-order-unknown", Severity::Warning,
    msg("table {0} is not stored in the order of COLUMN_ID, so without SEGMENT_COLUMN_ID it stays unnamed")};
inline constexpr ProblemKind columnsMissing{
    "columns-missing", Severity::Warning,
    msg("lacks some stored columns of table {0}, which will show as numbers; the file may be filtered or cut short")};
inline constexpr ProblemKind objectNotListed{
    "object-not-listed", Severity::Notice,
    msg("does not list {0}, so its columns are not used; if it is a table, the file may be filtered or cut short")};

inline constexpr ProblemKind checkpointNotJson{"checkpoint-not-json", Severity::Error,
                                               msg("is not valid JSON at character {0} of the line")};
inline constexpr ProblemKind checkpointBadKey{"checkpoint-bad-key", Severity::Error,
                                              msg("{0} is missing or has a wrong value")};
inline constexpr ProblemKind checkpointHugeNumber{"checkpoint-huge-number", Severity::Error,
                                                  msg("has a number that is too large to read")};
inline constexpr ProblemKind checkpointTooDeep{"checkpoint-too-deep", Severity::Error,
                                               msg("its JSON is nested more than {0} deep")};
inline constexpr ProblemKind checkpointWithoutSchema{
    "checkpoint-without-schema", Severity::Error,
    msg("is a checkpoint without a schema; load one named DATABASE-chkpt-SCN.json that has \"schema-scn\"")};
inline constexpr ProblemKind checkpointRefersBack{
    "checkpoint-refers-back", Severity::Error,
    msg("is a checkpoint without a schema; load the earlier one that it refers to, of SCN {0}")};

/// For one that was only found among the logs. The argument says why it may not fit them.
inline constexpr ProblemKind dictionaryUnconfirmed{"dictionary_unconfirmed", Severity::Warning,
                                                   msg("{0}; if it fits, name it with --dictionary")};

inline constexpr ProblemKind noColumnList{
    "no-column-list", Severity::Error,
    msg("is a table list (LOGTAB.TXT), but no single column list (LOGCOL.TXT) goes with it; name the two files")};
inline constexpr ProblemKind noTableList{
    "no-table-list", Severity::Error,
    msg("is a column list (LOGCOL.TXT), but no single table list (LOGTAB.TXT) goes with it; name the two files")};
inline constexpr ProblemKind badTableLine{
    "bad-table-line", Severity::Error,
    msg("expected table number, object id, table name and partition name, but found: {0}")};
inline constexpr ProblemKind badColumnLine{
    "bad-column-line", Severity::Error, msg("expected table number, column id, column name and type, but found: {0}")};
inline constexpr ProblemKind contradictingLine{"contradicting-line", Severity::Error, msg("contradicts line {0}")};
inline constexpr ProblemKind wrongRowCount{"wrong-row-count", Severity::Error,
                                           msgN("says that {0} {0|row was|rows were} selected, but {1} are there")};
inline constexpr ProblemKind columnsWithoutTable{
    "columns-without-table", Severity::Warning,
    msg("table number {0} is not in the table list, which may be cut short; its columns are not used")};
inline constexpr ProblemKind unknownTypeName{"unknown-type-name", Severity::Notice,
                                             msg("type {0} is not supported; values of column {1} are shown in hex")};

} // namespace redoscope::problems
