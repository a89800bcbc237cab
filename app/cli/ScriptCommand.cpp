#include "app/cli/Commands.h"
#include "core/sql/Script.h"

#include <fmt/core.h>

namespace redoscope::cli {
namespace {

ExitStatus exportScript(Job& job, ScriptOptions options) {
    const Arguments& arguments = job.arguments();
    // For a listing, a warning is enough. A script from the wrong database is not to be risked.
    if (job.catalogue().databases().size() > 1 && !arguments.history.databaseId) {
        return job.fail("the logs are of several databases; a script needs --dbid");
    }
    job.catchInterrupts();
    std::unique_ptr<Output> file;
    if (!arguments.outputFile.empty()) {
        auto created = job.createOutputFile();
        if (!created) {
            return job.fail(created.error().message());
        }
        file = std::move(*created);
    }
    if (job.index().progress().state != IndexState::Complete) {
        return job.fail("no script was written");
    }

    options.keys = arguments.keys;
    options.onProgress = [&](std::uint32_t done, std::uint32_t total) { job.showProgress("writing", done, total); };
    const auto report = writeScript(job.index(), job.dictionary(), arguments.selection, options,
                                    file ? *file : job.output(), job.stopToken());
    job.showProgress("", 0, 0);
    if (!report || report->cancelled) {
        return job.fail(report ? "interrupted; no script was written" : report.error().message());
    }
    if (const auto written = file ? file->finish() : Result<void>(); !written) {
        return job.fail(written.error().message());
    }

    const ExitStatus status = job.finish();
    for (const ScriptReport::LeftOut& entry : report->leftOut) {
        job.say(fmt::format("warning: left out {} change(s) to {}: {}", entry.changes, entry.table, entry.reason));
    }
    if (file) {
        job.say(fmt::format("wrote {} statement(s) of {} transaction(s) to {}; read its header before you run it",
                            report->statements, report->transactions, arguments.outputFile));
    }
    return status == ExitStatus::Done && !report->leftOut.empty() ? ExitStatus::Incomplete : status;
}

class ScriptCommand final : public Command {
public:
    ScriptCommand() : Command("script", "Write a SQL script that repeats or undoes the changes") {}

    void declare(Options& options) override {
        options.addCommon();
        options.flag("--redo", "Repeat the work, in commit order", m_redo);
        options.flag("--undo", "Take the work back", m_undo);
        options.choice<ScriptDialect>("--dialect", "By default sqlplus, which stops at the first surprise",
                                      {{"sqlplus", ScriptDialect::SqlPlus}, {"plain", ScriptDialect::Plain}},
                                      m_script.dialect);
        options.flag("--include-open", "Also transactions whose end is not in the logs", m_script.includeOpen);
        options.flag("--include-incomplete", "Also transactions that span a gap or damage", m_script.includeIncomplete);
        options.flag("--commit", "End with COMMIT", m_script.commit);
        options.output("Write here, and not to stdout");
    }

    void check(const Arguments& /*arguments*/) const override {
        if (m_redo == m_undo) {
            throw UsageError("give either --redo or --undo");
        }
    }

    ExitStatus run(Job& job) override {
        m_script.direction = m_undo ? ScriptDirection::Undo : ScriptDirection::Redo;
        return exportScript(job, m_script);
    }

private:
    ScriptOptions m_script;
    bool m_redo = false;
    bool m_undo = false;
};

} // namespace

void addScriptCommands(Commands& commands) {
    commands.push_back(std::make_unique<ScriptCommand>());
}

} // namespace redoscope::cli
