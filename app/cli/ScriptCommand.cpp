#include "app/cli/Commands.h"
#include "app/cli/Hints.h"
#include "app/cli/Verdicts.h"
#include "core/base/io/ZstdOutput.h"
#include "core/output/plan/ScriptProblems.h"
#include "core/output/script/ScriptFiles.h"

#include <fmt/core.h>

#include <filesystem>
#include <limits>

namespace redoscope::cli {
namespace {

std::optional<std::uint64_t> parseCount(std::string_view text) {
    const auto count = parseInteger<std::uint64_t>(text);
    return count && *count > 0 ? count : std::nullopt;
}

std::optional<SqlFlavor> parseFlavor(std::string_view text) {
    if (equalsIgnoringCase(text, "oracle")) {
        return SqlFlavor::Oracle;
    }
    return equalsIgnoringCase(text, "dameng") ? std::optional(SqlFlavor::Dameng) : std::nullopt;
}

std::optional<std::string> parseTarget(const std::string& given) {
    const auto names = split(trim(given), '/');
    const bool isSound = names.size() <= 2 && std::ranges::none_of(names, &std::string_view::empty);
    return isSound && !names.empty() ? std::optional<std::string>(trim(given)) : std::nullopt;
}

/// Takes 4096, 500K, 100M or 2G.
std::optional<std::uint64_t> parseSize(const std::string& given) {
    const std::string text = toUpper(given);
    const auto unit = text.empty() ? std::string_view::npos : std::string_view("KMG").find(text.back());
    const std::size_t shift = unit == std::string_view::npos ? 0 : 10 * (unit + 1);
    const auto count = parseCount(std::string_view(text).substr(0, text.size() - (shift > 0 ? 1 : 0)));
    return count && *count <= std::numeric_limits<std::uint64_t>::max() >> shift ? std::optional(*count << shift)
                                                                                 : std::nullopt;
}

void listConflicts(Job& job, const ScriptReport& report) {
    constexpr std::size_t listedAtMost = 20;
    const bool areUndone = report.verdict.has(problems::conflictsUndone);
    const std::size_t listed = std::min(report.conflicts.size(), listedAtMost);
    for (std::size_t i = 0; i < listed; ++i) {
        job.say((areUndone ? "also undone: " : "conflict: ") + report.conflicts[i].describe().english());
    }
    if (report.conflictCount > listed) {
        job.say(fmt::format("and {} more", report.conflictCount - listed));
    }
}

ExitStatus sayVerdict(Job& job, const ScriptReport& report, std::string_view outcome) {
    listConflicts(job, report);
    return cli::sayVerdict(job, report.verdict, outcome);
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
        options.choice<ScriptDialect>("--dialect", "By default sqlplus, which stops at the first surprise",
                                      {{"sqlplus", ScriptDialect::SqlPlus}, {"plain", ScriptDialect::Plain}},
                                      m_script.dialect);
        options.parsed("--flavor", "oracle|dameng", "The database that is to run it; by default the source's",
                       parseFlavor, [this](SqlFlavor flavor) { m_script.flavor = flavor; });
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
        options.parsed("--target", "DATABASE|PDB|DATABASE/PDB", "The copy that is to run it, in place of the source",
                       parseTarget, [this](std::string target) { m_script.target = std::move(target); });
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
        options.flag("--commit", "End with COMMIT", m_script.commit);
        options.parsed("--commit-every", "N", "Commit after every N statements, and at the end", parseCount,
                       [this](std::uint64_t count) { m_script.commitEvery = count; });
        options
            .parsed("--remap-schema", "OLD=NEW", "Write the tables of OLD as those of NEW", SchemaRemap::parse,
                    [this](SchemaRemap remap) { m_script.remaps.push_back(std::move(remap)); })
            .repeatable();
        options.flag("--ascii", "Escape all text that is not ASCII, also in the plain dialect", m_script.asciiOnly);
        options.flag("--split-by-table", "Write a file for each table", m_script.split.byTable);
        options.parsed("--split-size", "SIZE", "Begin a new file after so many bytes, such as 100M", parseSize,
                       [this](std::uint64_t bytes) { m_script.split.bytes = bytes; });
        options.flag("--zstd", "Compress, as an output name that ends in .zst does too", m_compressed);
        options.output("Write here, and not to stdout");
    }

    void check(const Arguments& arguments) const override {
        if (m_redo == m_undo) {
            throw UsageError("give either --redo or --undo");
        }
        if (m_script.split.isWanted() && arguments.outputFile.empty()) {
            throw UsageError("a split script needs -o, from which its files take their names");
        }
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
        if (const auto fault = checkOutput(job)) {
            return job.fail(*fault);
        }
        if (job.index().progress().state != IndexState::Complete) {
            return job.fail("no script was written");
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
        const auto paths = arguments.outputFile.empty() ? print(job, *script) : save(job, *script);
        job.showProgress("", 0, 0);
        if (!paths || (paths->empty() && !arguments.outputFile.empty())) {
            return job.fail(paths ? "interrupted; no script was written" : paths.error().message());
        }
        return sumUp(job, script->report(), *paths);
    }

private:
    using Paths = std::vector<std::string>;

    /// Before the long work, rather than after it.
    std::optional<std::string> checkOutput(Job& job) const {
        const std::string& path = job.arguments().outputFile;
        if (path.empty()) {
            return m_compressed && job.output().isTerminal() ? std::optional("zstd is not for a terminal; give -o")
                                                             : std::nullopt;
        }
        // Opening a pipe only to close it would end its reader.
        std::error_code ignored;
        const auto allowed = std::filesystem::is_other(path, ignored)
                                 ? Result<void>()
                                 : job.createOutputFile().map([](const auto& /*draft*/) {});
        return allowed ? std::nullopt : std::optional(allowed.error().message());
    }

    Result<Paths> print(Job& job, const PreparedScript& script) const {
        const auto packer = m_compressed ? zstdOutput(job.output(), "standard output") : nullptr;
        const auto written = script.write(0, packer != nullptr ? *packer : job.output());
        // Job::finish() reports what goes wrong with the stream itself.
        if (const auto packed = written && packer != nullptr ? packer->finish() : written;
            !packed && !job.output().failed()) {
            return tl::unexpected(packed.error());
        }
        return Paths{};
    }

    Result<Paths> save(Job& job, const PreparedScript& script) const {
        return saveScript(script,
                          {job.arguments().outputFile, m_compressed,
                           [&](const std::string& path) { return job.session().mayWrite(path); },
                           [&](std::uint64_t done, std::uint64_t total) { job.showProgress("saving", done, total); }},
                          job.stopToken());
    }

    static ExitStatus sumUp(Job& job, const ScriptReport& report, const Paths& paths) {
        if (job.finish() == ExitStatus::Failed) {
            return ExitStatus::Failed;
        }
        if (report.selectsNothing) {
            explainEmptyResult(job);
        }
        std::string outcome = msgN("wrote {0} {0|statement|statements} of {1} {1|transaction|transactions}",
                                   report.statements, report.transactions)
                                  .english();
        if (!paths.empty()) {
            outcome += paths.size() == 1 ? " to " + paths.front()
                                         : fmt::format(" to {} files, from {}", paths.size(), paths.front());
        }
        return sayVerdict(job, report, outcome + "; read its header before you run it");
    }

    ScriptOptions m_script;
    bool m_redo = false;
    bool m_undo = false;
    bool m_compressed = false;
};

} // namespace

void addScriptCommands(Commands& commands) {
    commands.push_back(std::make_unique<ScriptCommand>());
}

} // namespace redoscope::cli
