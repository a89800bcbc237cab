#include "core/logminer/sql/QueryExport.h"

#include "core/base/Text.h"
#include "core/base/io/ScratchCopy.h"
#include "core/logminer/functions/Sqlite.h"

#include <algorithm>

namespace redoscope::logminer {
namespace {

template <typename Value>
Value valueOrQueryError(Result<Value> result) {
    return result ? std::move(*result) : throw QueryError(result.error().message());
}

/// A date gets the form that SQLite's own functions give.
SqlValue storedValue(std::string text, SqlType type) {
    if (type == SqlType::Integer) {
        return parseInteger<std::int64_t>(text);
    }
    if (isDated(type)) {
        std::ranges::replace(text, 'T', ' ');
    }
    return text;
}

QueryOutcome fillDatabase(const QueryRun& run, const std::string& path) {
    const Connection connection(path);
    connection.execute("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA user_version = 1; BEGIN");
    std::vector<ViewColumn> columns;
    std::optional<Statement> insert;
    const auto create = [&](const std::vector<ViewColumn>& given) {
        columns = given;
        std::vector<std::string> definitions;
        definitions.reserve(columns.size());
        for (const ViewColumn& column : columns) {
            definitions.push_back(enquote(column.name, '"') + (column.type == SqlType::Integer ? " INTEGER" : " TEXT"));
        }
        connection.execute("CREATE TABLE LOGMNR_CONTENTS(" + join(definitions, ", ") + ')');
        insert.emplace(connection, "INSERT INTO LOGMNR_CONTENTS VALUES (" +
                                       join(std::vector<std::string>(columns.size(), "?"), ", ") + ')');
    };
    const auto add = [&](ResultRow&& row) {
        std::vector<SqlValue> values;
        values.reserve(columns.size());
        for (Datum& value : row.values) {
            values.push_back(storedValue(std::move(value.text), columns[values.size()].type));
        }
        insert->run(values);
        return true;
    };
    QueryOutcome outcome = run({create, add});
    if (outcome) {
        connection.execute("COMMIT");
    }
    return outcome;
}

} // namespace

QueryOutcome printRows(const QueryRun& run, RowPrinter& rows) {
    std::vector<ViewColumn> columns;
    return run({[&](const std::vector<ViewColumn>& given) { columns = given; },
                [&](ResultRow&& row) {
                    for (std::size_t i = 0; i < columns.size(); ++i) {
                        rows.add(columns[i].name, std::move(row.values[i]));
                    }
                    return rows.endRow();
                }});
}

std::optional<ExportKind> exportKindOf(std::string_view path) {
    if (const auto format = formatOfFile(path)) {
        return *format;
    }
    return hasSuffixAmong(path, ".sqlite .sqlite3 .db") ? std::optional<ExportKind>(SqliteDatabase{}) : std::nullopt;
}

QueryOutcome exportRows(const QueryRun& run, ExportKind kind, Output& output, CsvGuard guard) {
    if (const Format* format = std::get_if<Format>(&kind)) {
        RowPrinter rows(*format, output, guard);
        QueryOutcome outcome = printRows(run, rows);
        if (outcome || !rows.traits().isWorkbook) { // A part of a workbook would look like all of it.
            rows.finish();
        }
        return outcome;
    }
    try {
        // SQLite writes by name and out of order, which an Output cannot take.
        const auto scratch = valueOrQueryError(ScratchFile::createNamed());
        QueryOutcome outcome = fillDatabase(run, scratch->path());
        if (const Result<void> copied = outcome ? copyScratchFile(*scratch, output) : Result<void>(); !copied) {
            throw QueryError(copied.error().message());
        }
        return outcome;
    } catch (const QueryError& error) {
        return tl::unexpected(error);
    }
}

} // namespace redoscope::logminer
