#include "app/cli/Commands.h"
#include "core/logminer/sql/QueryExport.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope::cli {
namespace {

using namespace logminer;

std::string describe(const QueryError& error, std::string_view sql) {
    if (!error.offset) {
        return error.what();
    }
    const auto lines = split(sql.substr(0, *error.offset), '\n');
    const auto column = std::ranges::count_if(lines.back(), [](char byte) { return (byte & 0xC0) != 0x80; });
    return fmt::format("at line {}, character {}: {}", lines.size(), column + 1, error.what());
}

/// Such as ".csv, .jsonl, .xlsx or .sqlite".
std::string exportSuffixes() {
    std::vector<std::string> suffixes;
    for (const OutputFormat& format : outputFormats()) {
        if (!format.suffixes.empty()) {
            suffixes.emplace_back(format.suffix());
        }
    }
    return join(suffixes, ", ") + " or .sqlite";
}

class QueryCommand final : public Command {
public:
    QueryCommand() : Command("query", "Run Oracle SQL on V$LOGMNR_CONTENTS and the views of the logs") {}

    void declare(Options& options) override {
        options.addLogsOrExport();
        options.addSelection();
        options.addTableOutput();
        options.taken("--sql", "TEXT", "The SELECT to run", [this](const std::string& given) {
            if (const auto error = checkQuery(given)) {
                throw UsageError(printable(describe(*error, given)));
            }
            m_sql = given;
        });
        options.taken("--options", "NAMES|SUM",
                      "START_LOGMNR's options, like COMMITTED_DATA_ONLY+NO_SQL_DELIMITER or 66",
                      [this](const std::string& given) {
                          const auto parsed = parseMiningOptions(given);
                          if (!parsed) {
                              throw UsageError(printable(parsed.error().english()));
                          }
                          m_request.options = *parsed;
                      });
        options.flag("--split-sql", "Split statements into rows of 4,000 bytes, marked by CSF",
                     m_request.splitsLongSql);
        options
            .text("--export", "FILE", "Write the whole of V$LOGMNR_CONTENTS to a " + exportSuffixes() + " file",
                  options.arguments().tableFile)
            .excludes("--sql")
            .excludes("--output");
    }

    void check(const Arguments& arguments) const override {
        if (m_sql.empty() && !arguments.has("--export")) {
            throw UsageError("give either --sql or --export");
        }
        const auto kind = exportKindOf(arguments.tableFile);
        if (m_sql.empty() && !kind) {
            throw UsageError("--export: the name has to end in " + exportSuffixes());
        }
        if (kind && std::holds_alternative<SqliteDatabase>(*kind)) {
            refuseGiven(arguments, {"--output"}, "only --export writes an SQLite database");
            refuseGiven(arguments, {"--format"}, "the name of --export asks for an SQLite database");
        }
    }

    ExitStatus run(Job& job) override {
        const Arguments& arguments = job.arguments();
        const Selection& selection = arguments.selection;
        m_request.range = selection.range;
        m_request.filter = selection.filter;
        if (selection.committedOnly) {
            m_request.options.set(MiningOption::CommittedDataOnly);
        }
        const QueryRun query = queryOf(job, m_sql.empty() ? wholeViewQuery : m_sql);
        const ExportKind kind = exportKindOf(arguments.tableFile).value_or(arguments.format);
        return conclude(job, exportRows(query, kind, job.output(), csvGuardOf(arguments)));
    }

private:
    QueryRun queryOf(Job& job, std::string_view sql) const {
        return [this, &job, sql](ResultReader reader) {
            const Index& index = job.index();
            reader.working = [&job] { job.showProgress("", 0, 0); };
            return runQuery(sql, m_request, index, job.dictionary(), reader, job.stopToken());
        };
    }

    ExitStatus conclude(Job& job, const QueryOutcome& outcome) const {
        if (!outcome) {
            return job.fail(describe(outcome.error(), m_sql));
        }
        for (const Problem& problem : *outcome) {
            job.addProblem(problem);
        }
        return job.finish();
    }

    std::string m_sql;
    MiningRequest m_request;
};

} // namespace

void addQueryCommands(Commands& commands) {
    commands.push_back(std::make_unique<QueryCommand>());
}

} // namespace redoscope::cli
