#include "app/cli/Commands.h"
#include "app/cli/Hints.h"
#include "app/cli/ScriptOutput.h"
#include "app/cli/Verdicts.h"
#include "core/dictionary/TableListing.h"
#include "core/output/plan/GivenNames.h"
#include "core/output/plan/ScriptProblems.h"

#include <fmt/core.h>

namespace redoscope::cli {
namespace {

void listConflicts(Job& job, const ScriptReport& report) {
    constexpr std::size_t listedAtMost = 20;
    std::string label = "conflict: ";
    for (const Problem& reason : report.verdict.reasons) {
        if (reason.kind == &problems::conflictsUndone || reason.kind == &problems::conflictsUndoneInPart) {
            label = reason.kind == &problems::conflictsUndone ? "also undone: " : "also included: ";
        }
    }
    const std::size_t listed = std::min(report.conflicts.size(), listedAtMost);
    for (std::size_t i = 0; i < listed; ++i) {
        job.say(label + report.conflicts[i].describe().english());
    }
    if (report.conflictCount > listed) {
        job.say(fmt::format("and {} more", report.conflictCount - listed));
    }
}

ExitStatus sayVerdict(Job& job, const ScriptReport& report, std::string_view outcome) {
    listConflicts(job, report);
    return cli::sayVerdict(job, report.verdict, outcome);
}

/// The first of the names that no table has or had; null if there is none.
const std::string* findUnknownTable(const std::vector<std::string>& names, const Dictionary& dictionary) {
    const auto found = std::ranges::find_if(names, [&](const std::string& name) {
        return std::ranges::none_of(listTables(dictionary),
                                    [&](const ListedTable& listed) { return isNameOf(name, *listed.table); });
    });
    return found != names.end() ? &*found : nullptr;
}

class ScriptCommand final : public Command {
public:
    ScriptCommand() : Command("script", "Write a SQL script that repeats or undoes the changes") {}

    void declare(Options& options) override {
        options.addCommon();
        options.refuse({"--format", "--exact-csv"},
                       "a script is SQL, whose form --dialect chooses; 'changes' prints the changes as a table");
        options.flag("--redo", "Repeat the work, in commit order", m_redo);
        options.flag("--undo", "Take the work back", m_undo);
        options.choice<RowMatch>("--find-by", "How a statement finds its row; by default the best that is logged",
                                 {{"best", RowMatch::Best},
                                  {"key", RowMatch::Key},
                                  {"columns", RowMatch::Columns},
                                  {"rowid", RowMatch::RowId}},
                                 m_script.match);
        options
            .choice<ConflictPolicy>("--conflicts", "If later transactions changed the same data; by default stop",
                                    {{"stop", ConflictPolicy::Stop},
                                     {"warn", ConflictPolicy::Warn},
                                     {"skip", ConflictPolicy::Skip},
                                     {"undo", ConflictPolicy::UndoToo}},
                                    m_script.conflicts)
            .needs("--undo");
        options.flag("--include-open", "Also transactions whose end is not in the logs", m_script.includeOpen);
        options.flag("--include-incomplete", "Also transactions that began before the logs, or span a gap or damage",
                     m_script.includeIncomplete);
        options.flag("--whole-transactions", "Take all of each transaction of which the filter has a part",
                     m_script.wholeTransactions);
        options
            .taken("--confirm-table", "TABLE",
                   "Take this table, though its definition is from after the logs or marked as Oracle's; repeatable",
                   [this](const std::string& table) { m_script.confirmedTables.push_back(table); })
            .repeatable();
        options
            .taken("--identity-table", "TABLE", "For Dameng: this table has an identity column; repeatable",
                   [this](const std::string& table) { m_script.identityTables.push_back(table); })
            .repeatable();
        options.flag("--include-ddl", "Run DDL, and do not only show it", m_script.includeDdl).needs("--redo");
        options
            .flag("--include-drops", "Also run a DROP or TRUNCATE of what the script has rebuilt",
                  m_script.includeDrops)
            .needs("--include-ddl");
        options
            .parsed("--only-columns", "COLUMN,...", "Set only these columns, and write no INSERT or DELETE; repeatable",
                    parseColumnList,
                    [this](const std::vector<std::string>& columns) {
                        m_script.onlyColumns.insert(m_script.onlyColumns.end(), columns.begin(), columns.end());
                    })
            .repeatable()
            .excludes("--include-ddl");
        options
            .parsed("--remap-schema", "OLD=NEW", "Write the tables of OLD as those of NEW", SchemaRemap::parse,
                    [this](SchemaRemap remap) { m_script.remaps.push_back(std::move(remap)); })
            .repeatable();
        options
            .parsed("--remap-table", "OLD=NEW", "Write the table OLD as NEW; both can have an owner", TableRemap::parse,
                    [this](TableRemap remap) { m_script.tableRemaps.push_back(std::move(remap)); })
            .repeatable();
        options.flag("--split-by-table", "Write a file for each table", m_script.split.byTable);
        m_output.declare(options, m_script);
    }

    void check(const Arguments& arguments) const override {
        if (m_redo == m_undo) {
            throw UsageError("give either --redo or --undo");
        }
        ScriptOutput::check(arguments, m_script);
        if (m_script.split.byTable && m_script.includeDdl) {
            throw UsageError("DDL can bear on several tables, so --include-ddl excludes --split-by-table");
        }
    }

    ExitStatus run(Job& job) override {
        const Arguments& arguments = job.arguments();
        // For a listing, a warning is enough. A script from the wrong database is not to be risked.
        if (job.catalogue().databases().size() > 1 && !arguments.history.databaseId) {
            return job.fail("the logs are of several databases; a script needs --dbid");
        }
        const bool isForDameng =
            m_script.flavor ? m_script.flavor == SqlFlavor::Dameng : job.source().vendor() == Vendor::Dameng;
        if (!isForDameng && !m_script.identityTables.empty()) {
            return job.refuse(doesNotApply("--identity-table", "it is for --flavor dameng"));
        }
        job.catchInterrupts();
        if (const auto fault = m_output.findFault(job)) {
            return job.fail(*fault);
        }
        if (job.index().progress().state != IndexState::Complete) {
            return job.fail("no script was written");
        }
        for (const auto& [option, names] : {std::pair("--confirm-table", &m_script.confirmedTables),
                                            std::pair("--identity-table", &m_script.identityTables)}) {
            if (const std::string* name = findUnknownTable(*names, job.dictionary())) {
                return job.refuse(
                    fmt::format("{}: neither the dictionary nor the logs have a table {}", option, printable(*name)));
            }
        }

        m_script.direction = m_undo ? ScriptDirection::Undo : ScriptDirection::Redo;
        m_script.keys = arguments.keys;
        m_script.dictionaryProblems = job.session().dictionaryProblems();
        m_script.onProgress = [&](std::uint32_t done, std::uint32_t total) {
            job.showProgress("writing", done, total);
        };
        const auto script =
            PreparedScript::prepare(job.index(), job.dictionary(), arguments.selection, m_script, job.stopToken());
        if (!script || script->report().cancelled) {
            return job.fail(script ? "interrupted; no script was written" : script.error().message());
        }
        if (script->report().verdict.isRefused()) {
            job.finish();
            return sayVerdict(job, script->report(), "no script was written");
        }
        const auto delivery = m_output.deliver(job, *script);
        return delivery ? sumUp(job, script->report(), *delivery) : job.fail(delivery.error());
    }

private:
    static ExitStatus sumUp(Job& job, const ScriptReport& report, const std::string& delivery) {
        if (job.finish() == ExitStatus::Failed) {
            return ExitStatus::Failed;
        }
        if (report.selectsNothing) {
            explainEmptyResult(job);
        }
        const std::string outcome = msgN("wrote {0} {0|statement|statements} of {1} {1|transaction|transactions}",
                                         report.statements, report.transactions)
                                        .english();
        return sayVerdict(job, report, outcome + delivery);
    }

    ScriptOptions m_script;
    bool m_redo = false;
    bool m_undo = false;
    ScriptOutput m_output;
};

} // namespace

void addScriptCommands(Commands& commands) {
    commands.push_back(std::make_unique<ScriptCommand>());
}

} // namespace redoscope::cli
