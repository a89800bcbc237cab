#include "core/output/script/ScriptText.h"

#include "core/base/Text.h"
#include "core/base/TextBuilding.h"
#include "core/base/io/FileSystem.h"
#include "core/model/index/ChangeSource.h"
#include "core/output/script/TextExpression.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <set>

namespace redoscope {
namespace {

constexpr std::size_t namedAtMost = 50;

constexpr std::string_view sqlPlusSetUp = R"(
set define off
set autocommit off
set exitcommit off
set sqlblanklines on
set escape off
set sqlcase mixed
whenever sqlerror exit failure rollback
whenever oserror exit failure rollback
alter session set nls_comp = binary;
)";

constexpr std::string_view disqlSetUp = R"(
set define off
set autocommit off
set char_code utf8
whenever sqlerror exit failure rollback
)";

std::string_view setUp(const ScriptOptions& options) {
    if (options.dialect == ScriptDialect::Plain) {
        return "";
    }
    return options.flavor == SqlFlavor::Dameng ? disqlSetUp : sqlPlusSetUp;
}

/// Within a pluggable database, later releases give its own name for DB_NAME. Oracle 11.2 knows neither of the others.
constexpr std::string_view nameOfDatabase = "sys_context('userenv', 'db_name')";
constexpr std::string_view nameOfCdb = "nvl(sys_context('userenv', 'cdb_name'), sys_context('userenv', 'db_name'))";
constexpr std::string_view nameOfContainer = "sys_context('userenv', 'con_name')";

std::string isNamed(std::string_view expression, std::string_view name) {
    return fmt::format("upper({}) = {}", expression,
                       stringExpression(toUpper(printable(name)), CharacterForm::Database));
}

std::string both(const std::string& left, const std::string& right) {
    return left.empty() || right.empty() ? left + right : left + "\n     and " + right;
}

/// The database and container in which a script has to run: those of its changes, or the copy that the user names.
class ScriptDestination {
public:
    ScriptDestination(const Planning& planning, const ScriptOptions& options)
        : m_options(options), m_containerName(containerName(planning.plan.container, planning.dictionary)) {
        m_container = isPlaceholder(planning.plan.container) ? ContainerId{} : planning.plan.container;
        if (const Catalogue& catalogue = planning.index.catalogue();
            planning.index.has(Capability::LogHeaders) && !catalogue.databases().empty()) {
            m_database = trim(catalogue.databases().front().name);
            m_databaseId = catalogue.databases().front().id;
            // A dictionary of a database without containers can have its name in that place.
            m_containerName = m_container != ContainerId{} ? m_containerName : "";
        }
    }

    /// Lines for the header.
    std::string describe() const {
        std::string text =
            m_database.empty() ? "" : fmt::format("Database:   {} (DBID {})\n", printable(m_database), m_databaseId);
        if (m_container != ContainerId{} || !m_containerName.empty()) {
            const std::string number =
                m_container != ContainerId{} ? fmt::format("CON_ID {}", toNumber(m_container)) : "";
            const bool hasBoth = !number.empty() && !m_containerName.empty();
            text +=
                fmt::format("Container:  {}{}\n", printable(m_containerName), hasBoth ? " (" + number + ')' : number);
        }
        if (!m_options.target.empty()) {
            text += fmt::format("Target:     {}\n", printable(m_options.target));
        }
        return check().empty() ? text + "Runs in:    any session; make sure yourself that it is the right database\n"
                               : text;
    }

    /// A block that stops the script in any other place. Empty where the dialect has no means, or nothing is known.
    std::string check() const {
        const std::string condition = m_options.target.empty() ? sourceCondition() : targetCondition();
        if (condition.empty() || m_options.dialect != ScriptDialect::SqlPlus || m_options.flavor == SqlFlavor::Dameng) {
            return {};
        }
        // The ELSE also takes a condition that comes out NULL.
        return fmt::format("\nbegin\n  if {} then\n    null;\n  else\n    raise_application_error(-20002, 'Wrong "
                           "database or container: "
                           "see the header. For a copy, make the script with --target.');\n  end if;\nend;\n/\n",
                           condition);
    }

private:
    std::string containerCondition() const {
        if (!m_containerName.empty()) {
            return isNamed(nameOfContainer, m_containerName);
        }
        return m_container != ContainerId{}
                   ? fmt::format("sys_context('userenv', 'con_id') = '{}'", toNumber(m_container))
                   : "";
    }

    std::string sourceCondition() const {
        const std::string container = containerCondition();
        return both(m_database.empty() ? "" : isNamed(container.empty() ? nameOfDatabase : nameOfCdb, m_database),
                    container);
    }

    std::string targetCondition() const {
        const std::string_view target = m_options.target;
        if (const auto slash = target.find('/');
            slash != std::string_view::npos && slash > 0 && slash + 1 < target.size()) {
            return both(isNamed(nameOfCdb, target.substr(0, slash)),
                        isNamed(nameOfContainer, target.substr(slash + 1)));
        }
        const std::string container = containerCondition();
        if (container.empty()) {
            return isNamed(nameOfDatabase, target);
        }
        // One name is that of another PDB, or of another database that has the same PDB.
        return fmt::format("{}\n     or ({})", isNamed(nameOfContainer, target),
                           both(isNamed(nameOfCdb, target), container));
    }

    const ScriptOptions& m_options;
    // These are empty or 0 where the logs and dictionaries do not tell.
    std::string m_database;
    std::uint32_t m_databaseId = 0;
    ContainerId m_container{};
    std::string m_containerName;
};

std::string commentLine(std::string_view line) {
    // To SQL*Plus a final hyphen joins the next line on, and some clients take a final semicolon for a terminator.
    line = line.substr(0, line.find_last_not_of(' ') + 1);
    return concat(line.empty() ? "--" : "-- ", line, line.ends_with('-') || line.ends_with(';') ? " .\n" : "\n");
}

std::string describeLogs(const ChangeSource& source) {
    const Catalogue& catalogue = source.catalogue();
    if (!source.has(Capability::LogHeaders)) {
        std::set<std::string> files;
        for (const LogFile& log : catalogue.logs()) {
            files.emplace(fileName(log.name()));
        }
        return fmt::format("Export:     {}\n", printable(join({files.begin(), files.end()}, ", ")));
    }
    std::string text;
    for (const ThreadLogs& thread : catalogue.threads()) {
        const LogFile& first = catalogue.log(thread.entries.front().log);
        const LogFile& last = catalogue.log(thread.entries.back().log);
        text += fmt::format("Logs:       {} of thread {}, from sequence {} ({}) to {} ({})\n", thread.entries.size(),
                            thread.thread, first.header.sequence, printable(fileName(first.name())),
                            last.header.sequence, printable(fileName(last.name())));
    }
    return text;
}

std::string shortSection(std::string_view title, std::vector<std::string> items, std::uint64_t count = 0) {
    count = std::max<std::uint64_t>(count, items.size());
    items.resize(std::min(items.size(), namedAtMost));
    return headerSection(title, items, count);
}

std::string describeChoices(const ScriptOptions& options, const ScriptPlan& plan) {
    std::string text;
    for (const KeyChoice& key : options.keys) {
        text += fmt::format("Key:        {}\n", printable(key.table + " by " + join(key.columns, ", ")));
    }
    for (const SchemaRemap& remap : options.remaps) {
        text += fmt::format("Schema:     {}\n", printable(remap.from + " is written as " + remap.to));
    }
    for (const RemappedTables::Table& table : plan.remapped.tables) {
        text += fmt::format("Table:      {} is written as {}\n", printable(table.from.display()),
                            printable(table.to.display()));
    }
    if (!options.onlyColumns.empty()) {
        text += fmt::format("Columns:    only {}\n", printable(join(options.onlyColumns, ", ")));
    }
    for (const std::string& table : options.confirmedTables) {
        text += fmt::format("Confirmed:  the definition of {}\n", printable(table));
    }
    return text;
}

/// What `describe` makes of each item, in English.
std::vector<std::string> linesOf(const auto& items, const auto& describe) {
    std::vector<std::string> lines;
    lines.reserve(items.size());
    for (const auto& item : items) {
        lines.push_back(Message(std::invoke(describe, item)).english());
    }
    return lines;
}

std::string describeVerdict(const Verdict& verdict) {
    const std::string title =
        verdict.kind() == Verdict::Kind::Exact
            ? "Verdict: EXACT. It does all that was asked, and nothing in the logs speaks against running it."
            : "Verdict: INCOMPLETE. Something that was asked for is left out, or may lie in redo that is missing.";
    return verdict.reasons.empty() ? '\n' + title + '\n'
                                   : shortSection(title, linesOf(verdict.reasons, &Problem::message));
}

/// disql commits when a script ends, so there the choice cannot be left to the DBA.
bool isTrialRun(const ScriptOptions& options) {
    return options.flavor == SqlFlavor::Dameng && options.dialect == ScriptDialect::SqlPlus && !options.commit;
}

} // namespace

std::string commentLines(std::string_view text) {
    constexpr std::size_t longestLine = 400;
    text.remove_suffix(text.ends_with('\n') ? 1 : 0);
    std::string lines;
    for (const std::string_view line : split(text, '\n')) {
        const std::string safe = printable(line);
        std::string_view rest = safe;
        do {
            const std::string_view start = rest;
            rest.remove_prefix(rest.size() <= longestLine ? rest.size() : 0);
            while (!rest.empty() && start.size() - rest.size() < longestLine) {
                takeCodePoint(rest);
            }
            lines += commentLine(start.substr(0, start.size() - rest.size()));
        } while (!rest.empty());
    }
    return lines;
}

std::string headerSection(std::string_view title, const std::vector<std::string>& items, std::uint64_t count) {
    std::string text = items.empty() ? "" : fmt::format("\n{}\n", title);
    for (const std::string& item : items) {
        text += "  * " + printable(item) + '\n';
    }
    return text + (count > items.size() ? fmt::format("  * and {} more\n", count - items.size()) : "");
}

std::string headerCommands(std::string_view title, const std::vector<std::string>& statements) {
    return statements.empty() ? "" : fmt::format("\n{}\n    {}\n", title, join(statements, "\n    "));
}

std::string describeSelection(const Selection& selection) {
    const RedoRange all;
    const RedoRange& range = selection.hasPicks() ? all : selection.range;
    std::vector<std::string> parts;
    const auto add = [&](bool applies, std::string part) {
        if (applies) {
            parts.push_back(std::move(part));
        }
    };
    add(range.firstScn != all.firstScn, "committed from SCN " + toString(range.firstScn));
    add(range.lastScn != all.lastScn, "committed up to SCN " + toString(range.lastScn));
    add(range.firstTime != all.firstTime, "committed from " + toString(range.firstTime, ' '));
    add(range.lastTime != all.lastTime, "committed up to " + toString(range.lastTime, ' '));
    add(!selection.filter.isEmpty() && !selection.hasPicks(), "where " + printable(selection.filter.text()));
    add(!selection.pickedTransactions.empty(),
        msgN("{0} chosen {0|transaction|transactions}", selection.pickedTransactions.size()).english());
    add(!selection.pickedChanges.empty(),
        msgN("{0} chosen {0|change|changes}", selection.pickedChanges.size()).english());
    return parts.empty() ? "all changes in the logs" : join(parts, ", ");
}

std::string headerComment(const Planning& planning, const ScriptOptions& options, const ScriptReport& report,
                          const HeaderTexts& texts) {
    const Index& index = planning.index;
    const Dictionary& dictionary = planning.dictionary;
    const ScriptDestination destination(planning, options);
    std::string text = texts.title;
    if (isTrialRun(options)) {
        text += "TRIAL RUN: it ends in ROLLBACK, since disql would commit at its end. To keep the result, make it "
                "again with --commit.\n";
    }
    text += describeVerdict(report.verdict) + '\n' + destination.describe();
    text += describeLogs(index.source());
    for (const auto& source : dictionary.sources()) {
        if (source->precedence != Precedence::BuiltIn) {
            const std::string file = source->file.empty() ? "" : fmt::format(" ({})", fileName(source->file));
            text += fmt::format("Dictionary: {}\n", printable(source->kind.english() + file));
        }
    }
    text += texts.facts;
    text +=
        shortSection("PROBLEMS in the logs or dictionaries:", linesOf(planning.plan.inputProblems, &Problem::message));
    text +=
        shortSection("CONFLICTS; these changed the same data later:", linesOf(report.conflicts, &Conflict::describe),
                     report.conflictCount);
    text += headerSection(
        options.isUndo() ? "DDL that this script cannot reverse:" : "DDL that this script does not repeat:", report.ddl,
        report.ddlCount);
    text += headerSection("Before you run it:", linesOf(report.caveats, std::identity()));
    text += headerCommands("To take those out of the way, run this first:", report.runBefore);
    text += headerCommands("Afterwards, and only after COMMIT or ROLLBACK, since DDL commits:", report.runAfter);
    return commentLines(text + texts.closing);
}

std::string sessionSetUp(const Planning& planning, const ScriptOptions& options) {
    return std::string(setUp(options)) + ScriptDestination(planning, options).check();
}

std::string scriptHeader(const Planning& planning, const Selection& selection, const ScriptReport& report) {
    const ScriptOptions& options = planning.options;
    const std::string title = options.isUndo() ? "Redoscope undo script: it takes back the work below, newest first.\n"
                                               : "Redoscope redo script: it repeats the work below, in commit order.\n";
    std::string text = fmt::format("Selection:  {}\n", describeSelection(selection));
    text += fmt::format("Holds:      {} of {}\n", msgN("{0} {0|statement|statements}", report.statements).english(),
                        msgN("{0} {0|transaction|transactions}", report.transactions).english());
    if (const auto& range = report.range) {
        text += fmt::format("Range:      SCN {} to {}, {} to {}\n", toString(range->firstScn), toString(range->lastScn),
                            toString(range->firstTime, ' '), toString(range->lastTime, ' '));
    }
    text += describeChoices(options, planning.plan);
    return headerComment(planning, options, report, {.title = title, .facts = text}) + sessionSetUp(planning, options);
}

std::string scriptFooter(const ScriptOptions& options, std::size_t nextPart) {
    if (isTrialRun(options)) {
        return "\nrollback;\nprompt That was a trial run, and it is rolled back. To keep the result, make the script "
               "with --commit.\n";
    }
    if (nextPart > 0) {
        return '\n' + commentLines(fmt::format("Go on with part {}.", nextPart));
    }
    if (options.commit) {
        return "\ncommit;\n";
    }
    const std::string_view advice =
        options.includeDdl && !options.isUndo()
            ? "Any DDL has committed all before it. Check the result, then COMMIT or ROLLBACK the rest."
            : "Nothing is committed yet. Check the result, then COMMIT or ROLLBACK.";
    // While the DBA checks, a typing error must not throw the work away.
    return options.dialect == ScriptDialect::SqlPlus
               ? fmt::format("\nwhenever sqlerror continue none\nprompt {}\n", advice)
               : '\n' + commentLines("End of the script.");
}

std::string transactionComment(TransactionId unit, const Planning& planning) {
    const TransactionEntry entry = planning.units.entryOf(unit);
    const std::string user = userOf(entry, planning.index, planning.dictionary);
    std::string text = "Transaction " + toString(entry.xid);
    if (const std::size_t size = planning.units.sizeOf(unit); size > 1) {
        text += fmt::format(" with {} more of the same parallel statement,", size - 1);
    }
    text += user.empty() ? "" : " by " + printable(user);
    text += fmt::format(", {} {} (SCN {})\n",
                        entry.outcome == Outcome::Committed ? "committed" : "NOT COMMITTED in these logs; last seen",
                        toString(entry.lastTime, ' '), toString(entry.lastScn));
    if (!entry.flags.has(TransactionFlag::BeginSeen)) {
        text += "WARNING: its begin is not in the logs, so its first changes may be missing.\n";
    }
    if (entry.flags.has(TransactionFlag::LostRedo)) {
        text += "WARNING: it was open across a gap or damage, so changes or rollbacks may be missing.\n";
    }
    if (entry.flags.has(TransactionFlag::HasUndecoded)) {
        text += "WARNING: redo that is, or may be, part of it was not decoded.\n";
    }
    return '\n' + commentLines(text);
}

void appendRunnableText(std::string& text, const SafeStatement& statement, Scn scn, ScriptDialect dialect) {
    if (statement.rows == 0 || dialect == ScriptDialect::Plain) {
        appendTexts(text, statement.prologue, statement.text, ";\n", statement.epilogue);
        return;
    }
    const Digits rows(statement.rows);
    appendTexts(text, statement.prologue, "begin\n  ", statement.text, ";\n  if sql%rowcount != ", rows,
                " then raise_application_error(-20001, 'SCN ", Digits(toNumber(scn)), ": expected ", rows,
                statement.rows == 1 ? std::string_view(" row") : " rows",
                ", found ' || sql%rowcount); end if;\nend;\n/\n", statement.epilogue);
}

} // namespace redoscope
