#pragma once

#include "core/model/changes/NamedChange.h"

// Statements as LogMiner writes them, for reading and comparing. They depend on NLS settings and on ROWIDs, so they
// are not safe to run: see Script.h for that.

namespace redoscope {

class TextBuffer;

/// What START_LOGMNR's options make of a statement.
struct SqlStyle {
    /// PRINT_PRETTY_SQL: a line for each column. An INSERT is then no SQL.
    bool pretty = false;
    /// False for NO_SQL_DELIMITER.
    bool delimiter = true;
    /// False for NO_ROWID_IN_STMT, which can leave a statement with no WHERE at all. A compensation keeps its ROWID.
    bool rowId = true;
};

std::string redoSql(const NamedChange& change, SqlStyle style = {});

/// Nothing for DDL, locks, compensations and changes that are not decoded.
std::optional<std::string> undoSql(const NamedChange& change, SqlStyle style = {});

/// These append the same statements to a buffer. The second is false where undoSql() gives nothing.
void appendRedoSql(TextBuffer& sql, const NamedChange& change, SqlStyle style = {});
bool appendUndoSql(TextBuffer& sql, const NamedChange& change, SqlStyle style = {});

/// "OWNER"."TABLE"
std::string quotedName(const TableName& table);

} // namespace redoscope
