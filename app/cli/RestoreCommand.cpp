#include "app/cli/Commands.h"
#include "app/cli/Hints.h"
#include "app/cli/RowsCommand.h"
#include "app/cli/ScriptOutput.h"
#include "app/cli/Verdicts.h"
#include "core/analysis/filter/TypedNames.h"
#include "core/output/restore/Restore.h"

#include <fmt/core.h>

namespace redoscope::cli {
namespace {

/// `delivery` says where the rows were written, and is empty if they were not.
ExitStatus sumUpRestore(Job& job, const PastRows& rows, const RestoreReport& report, const std::string& delivery) {
    if (job.finish() == ExitStatus::Failed) {
        return ExitStatus::Failed;
    }
    if (report.verdict.kind() != Verdict::Kind::Exact && !report.oracleWays.empty()) {
        job.say("Oracle's own ways to get the data back:");
        // These lines are to be copied, so they get no prefix.
        const std::string ways = describeWays(report.oracleWays);
        for (const std::string_view line : split(trim(ways), '\n')) {
            fmt::print(stderr, "  {}\n", printable(line));
        }
    }
    if (!rows.verdict().isRefused()) {
        if (rows.size() == 0 && !job.arguments().selection.filter.isEmpty()) {
            explainEmptyResult(job);
        }
        job.say(rows.describe().english() + (report.counts ? "; " + rows.describe(*report.counts).english() : ""));
    }
    if (report.verdict.isRefused()) {
        return sayVerdict(job, report.verdict, "nothing was written");
    }
    return sayVerdict(job, report.verdict,
                      fmt::format("wrote {} {} for {}{}", report.restored, report.restored == 1 ? "row" : "rows",
                                  report.target.display(), delivery));
}

class RestoreCommand final : public Command {
public:
    RestoreCommand() : Command("restore", "Write a script, or files for SQL*Loader, that brings rows back") {}

    void declare(Options& options) override {
        m_rows.declare(options);
        options.refuse({"--format", "--exact-csv"}, "a restore is SQL, or files for SQL*Loader; 'rows' prints a table");
        options.parsed("--into", "[OWNER.]TABLE", "Fill this side table, and not the table itself", parseQualifiedName,
                       [this](QualifiedName name) { m_restore.into = std::move(name); });
        options.flag("--create", "Create the table first, from its definition at that SCN", m_restore.create);
        options.text("--loader", "FOLDER", "Write files for SQL*Loader into this new or empty folder", m_folder);
        m_output.declare(options, m_restore.script);
    }

    void check(const Arguments& arguments) const override {
        m_rows.check(arguments);
        if (arguments.has("--dropped-column") && !m_restore.into) {
            throw UsageError("the values of a dropped column go into a side table; name one with --into");
        }
        if (!arguments.has("--loader")) {
            return ScriptOutput::check(arguments, m_restore.script);
        }
        refuseGiven(
            arguments,
            {"--dialect", "--flavor", "--ascii", "--commit", "--commit-every", "--split-size", "--zstd", "--output"},
            "it is for a script, and --loader writes a folder for SQL*Loader");
        if (!m_restore.create) {
            refuseGiven(arguments, {"--target"}, "SQL*Loader checks no database; only the script of --create does");
        }
    }

    ExitStatus run(Job& job) override {
        job.catchInterrupts();
        // Before the long work, rather than after it.
        if (const auto fault = m_folder.empty() ? m_output.findFault(job) : findFaultOfFolder()) {
            return job.fail(*fault);
        }
        const PastRows rows = m_rows.select(job);
        if (job.stopToken().stop_requested()) {
            return job.fail(interrupted);
        }
        m_restore.script.onProgress = [&job](std::uint32_t done, std::uint32_t total) {
            job.showProgress("writing", done, total);
        };
        return m_folder.empty() ? writeScript(job, rows) : writeFolder(job, rows);
    }

private:
    static constexpr const char* interrupted = "interrupted; nothing was written";

    std::optional<std::string> findFaultOfFolder() const {
        const Result<void> usable = checkLoaderFolder(m_folder);
        return usable ? std::nullopt : std::optional(usable.error().message());
    }

    ExitStatus writeScript(Job& job, const PastRows& rows) const {
        const auto restore = prepareRestore(rows, m_restore, job.stopToken());
        if (!restore || restore->report.cancelled) {
            return job.fail(restore ? interrupted : restore.error().message());
        }
        if (restore->report.verdict.isRefused()) {
            return sumUpRestore(job, rows, restore->report, "");
        }
        const auto delivery = m_output.deliver(job, restore->script);
        return delivery ? sumUpRestore(job, rows, restore->report, *delivery) : job.fail(delivery.error());
    }

    ExitStatus writeFolder(Job& job, const PastRows& rows) const {
        const auto mayWrite = [&job](const std::string& path) { return job.session().mayWrite(path); };
        const auto files = writeLoaderFiles(rows, m_restore, {m_folder, mayWrite}, job.stopToken());
        if (!files || files->report.cancelled) {
            return job.fail(files ? interrupted : files.error().message());
        }
        return sumUpRestore(job, rows, files->report,
                            files->toRun.empty() ? ""
                                                 : fmt::format(" to {}; the header of {} says how to load them",
                                                               m_folder, files->toRun.back()));
    }

    RowsOptions m_rows;
    RestoreOptions m_restore;
    ScriptOutput m_output;
    /// Empty for a script.
    std::string m_folder;
};

} // namespace

void addRestoreCommand(Commands& commands) {
    commands.push_back(std::make_unique<RestoreCommand>());
}

} // namespace redoscope::cli
