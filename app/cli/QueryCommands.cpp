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

/// Such as ".csv, .jsonl or .sqlite".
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
        options.addCommon();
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
                  options.arguments().outputFile)
            .excludes("--sql");
    }

    void check(const Arguments& arguments) const override {
        if (m_sql.empty() && arguments.outputFile.empty()) {
            throw UsageError("give either --sql or --export");
        }
        if (m_sql.empty() && !exportKindOf(arguments.outputFile)) {
            throw UsageError("--export: the name has to end in " + exportSuffixes());
        }
    }

    ExitStatus run(Job& job) override {
        const Selection& selection = job.arguments().selection;
        m_request.range = selection.range;
        m_request.filter = selection.filter;
        if (selection.committedOnly) {
            m_request.options.set(MiningOption::CommittedDataOnly);
        }
        if (m_sql.empty()) {
            return exportView(job);
        }
        RowPrinter rows = printerOf(job);
        const QueryOutcome outcome = printRows(queryOf(job, m_sql), rows);
        rows.finish();
        return conclude(job, outcome);
    }

private:
    QueryRun queryOf(Job& job, std::string_view sql) const {
        return [this, &job, sql](ResultReader reader) {
            const Index& index = job.index();
            reader.working = [&job] { job.showProgress("", 0, 0); };
            return runQuery(sql, m_request, index, job.dictionary(), reader, job.stopToken());
        };
    }

    ExitStatus exportView(Job& job) const {
        job.catchInterrupts();
        const auto file = job.createOutputFile();
        if (!file) {
            return job.fail(file.error().message());
        }
        const QueryOutcome outcome = exportRows(queryOf(job, wholeViewQuery), *exportKindOf(job.arguments().outputFile),
                                                **file, csvGuardOf(job.arguments()));
        if (job.stopToken().stop_requested()) {
            return job.fail("interrupted; nothing was written");
        }
        if (const Result<void> written = outcome ? (*file)->finish() : Result<void>(); !written) {
            return job.fail(written.error().message());
        }
        return conclude(job, outcome);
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
