#pragma once

#include "core/logminer/sql/Query.h"
#include "core/output/tables/RowPrinter.h"

#include <variant>

namespace redoscope::logminer {

inline constexpr std::string_view wholeViewQuery = "SELECT * FROM V$LOGMNR_CONTENTS";

/// Runs one query for a reader.
using QueryRun = std::function<QueryOutcome(const ResultReader&)>;

/// The caller finishes the printer.
QueryOutcome printRows(const QueryRun& run, RowPrinter& rows);

struct SqliteDatabase {};
using ExportKind = std::variant<Format, SqliteDatabase>;

/// Goes by the suffix: that of an output format, or .sqlite, .sqlite3 or .db.
std::optional<ExportKind> exportKindOf(std::string_view path);

/// An SQLite database has the rows in the table LOGMNR_CONTENTS, and a user_version of 1. The caller finishes the
/// output.
QueryOutcome exportRows(const QueryRun& run, ExportKind kind, Output& output, CsvGuard guard = CsvGuard::Apostrophe);

} // namespace redoscope::logminer
