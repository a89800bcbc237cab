#pragma once

#include "core/base/Problem.h"

namespace redoscope::problems {

inline constexpr ProblemKind notDictionary{
    "not-dictionary", Severity::Error,
    "is not a dictionary: expected an OpenLogReplicator checkpoint, or LOGTAB.TXT with LOGCOL.TXT"};
inline constexpr ProblemKind noDictionary{
    "no-dictionary", Severity::Error,
    "holds no dictionary: expected an OpenLogReplicator checkpoint, or LOGTAB.TXT with LOGCOL.TXT"};
inline constexpr ProblemKind dictionaryCut{"dictionary-cut", Severity::Error, "is cut short; copy or export it again"};
inline constexpr ProblemKind dictionaryNotUtf8{"dictionary-not-utf8", Severity::Error,
                                               "has text in an unknown encoding; save the file as UTF-8"};
inline constexpr ProblemKind dictionaryEmpty{"dictionary-empty", Severity::Error, "defines no table"};
inline constexpr ProblemKind tableWithoutColumns{"table-without-columns", Severity::Warning,
                                                 "has no columns for table {0}, so that table stays unnamed"};

inline constexpr ProblemKind checkpointNotJson{"checkpoint-not-json", Severity::Error,
                                               "is not valid JSON at character {0} of the line"};
inline constexpr ProblemKind checkpointBadKey{"checkpoint-bad-key", Severity::Error,
                                              "{0} is missing or has a wrong value"};
inline constexpr ProblemKind checkpointHugeNumber{"checkpoint-huge-number", Severity::Error,
                                                  "has a number that is too large to read"};
inline constexpr ProblemKind checkpointWithoutSchema{
    "checkpoint-without-schema", Severity::Error,
    "is a checkpoint without a schema; load one named DATABASE-chkpt-SCN.json that has \"schema-scn\""};
inline constexpr ProblemKind checkpointRefersBack{
    "checkpoint-refers-back", Severity::Error,
    "is a checkpoint without a schema; load the earlier one that it refers to, of SCN {0}"};

inline constexpr ProblemKind noColumnList{
    "no-column-list", Severity::Error,
    "is a table list (LOGTAB.TXT), but no single column list (LOGCOL.TXT) goes with it; name the two files"};
inline constexpr ProblemKind noTableList{
    "no-table-list", Severity::Error,
    "is a column list (LOGCOL.TXT), but no single table list (LOGTAB.TXT) goes with it; name the two files"};
inline constexpr ProblemKind badTableLine{
    "bad-table-line", Severity::Error,
    "expected table number, object id, table name and partition name, but found: {0}"};
inline constexpr ProblemKind badColumnLine{"bad-column-line", Severity::Error,
                                           "expected table number, column id, column name and type, but found: {0}"};
inline constexpr ProblemKind contradictingLine{"contradicting-line", Severity::Error, "contradicts line {0}"};
inline constexpr ProblemKind wrongRowCount{"wrong-row-count", Severity::Error,
                                           "says that {0} rows were selected, but {1} are there"};
inline constexpr ProblemKind columnsWithoutTable{
    "columns-without-table", Severity::Warning,
    "table number {0} is not in the table list, which may be cut short; its columns are not used"};
inline constexpr ProblemKind unknownTypeName{"unknown-type-name", Severity::Notice,
                                             "type {0} is not supported; values of column {1} are shown in hex"};

} // namespace redoscope::problems
