#include "core/output/script/ScriptText.h"

#include "core/base/Text.h"
#include "core/base/TextBuilding.h"
#include "core/base/io/FileSystem.h"
#include "core/output/script/ScriptDestination.h"

#include <fmt/core.h>

#include <algorithm>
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
        fmt::format("{} chosen transaction(s)", selection.pickedTransactions.size()));
    add(!selection.pickedChanges.empty(), fmt::format("{} chosen change(s)", selection.pickedChanges.size()));
    return parts.empty() ? "all changes in the logs" : join(parts, ", ");
}

/// `count` can be more than there are items.
std::string section(std::string_view title, const std::vector<std::string>& items, std::uint64_t count = 0) {
    std::string text = items.empty() ? "" : fmt::format("\n{}\n", title);
    for (const std::string& item : items) {
        text += "  * " + printable(item) + '\n';
    }
    return text + (count > items.size() ? fmt::format("  * and {} more\n", count - items.size()) : "");
}

std::string shortSection(std::string_view title, std::vector<std::string> items, std::uint64_t count = 0) {
    count = std::max<std::uint64_t>(count, items.size());
    items.resize(std::min(items.size(), namedAtMost));
    return section(title, items, count);
}

std::string commands(std::string_view title, const std::vector<std::string>& statements) {
    return statements.empty() ? "" : fmt::format("\n{}\n    {}\n", title, join(statements, "\n    "));
}

std::string describeChoices(const ScriptOptions& options) {
    std::string text;
    for (const KeyChoice& key : options.keys) {
        text += fmt::format("Key:        {}\n", printable(key.table + " by " + join(key.columns, ", ")));
    }
    for (const SchemaRemap& remap : options.remaps) {
        text += fmt::format("Schema:     {}\n", printable(remap.from + " is written as " + remap.to));
    }
    for (const std::string& table : options.confirmedTables) {
        text += fmt::format("Confirmed:  the definition of {}\n", printable(table));
    }
    return text;
}

std::vector<std::string> messagesOf(const Problems& problems) {
    std::vector<std::string> messages;
    std::ranges::transform(problems, std::back_inserter(messages), &Problem::message);
    return messages;
}

std::string describeVerdict(const Verdict& verdict) {
    const std::string title =
        verdict.kind() == Verdict::Kind::Exact
            ? "Verdict: EXACT. It does all that was asked, and nothing in the logs speaks against running it."
            : "Verdict: INCOMPLETE. Something that was asked for is left out, or may lie in redo that is missing.";
    return verdict.reasons.empty() ? '\n' + title + '\n' : shortSection(title, messagesOf(verdict.reasons));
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

std::string scriptHeader(const Planning& planning, const Selection& selection, const ScriptReport& report) {
    const Index& index = planning.index;
    const Dictionary& dictionary = planning.dictionary;
    const ScriptOptions& options = planning.options;
    const ScriptDestination destination(planning);
    std::string text = options.isUndo() ? "Redoscope undo script: it takes back the work below, newest first.\n"
                                        : "Redoscope redo script: it repeats the work below, in commit order.\n";
    if (isTrialRun(options)) {
        text += "TRIAL RUN: it ends in ROLLBACK, since disql would commit at its end. To keep the result, make it "
                "again with --commit.\n";
    }
    text += describeVerdict(report.verdict) + '\n' + destination.describe();
    text += describeLogs(index.source());
    for (const auto& source : dictionary.sources()) {
        if (source->precedence != Precedence::BuiltIn) {
            const std::string file = source->file.empty() ? "" : fmt::format(" ({})", fileName(source->file));
            text += fmt::format("Dictionary: {}\n", printable(source->kind + file));
        }
    }
    text += fmt::format("Selection:  {}\n", describeSelection(selection));
    text += fmt::format("Holds:      {} statement(s) of {} transaction(s)\n", report.statements, report.transactions);
    if (const auto& range = report.range) {
        text += fmt::format("Range:      SCN {} to {}, {} to {}\n", toString(range->firstScn), toString(range->lastScn),
                            toString(range->firstTime, ' '), toString(range->lastTime, ' '));
    }
    text += describeChoices(options);

    std::vector<std::string> conflicts;
    conflicts.reserve(report.conflicts.size());
    for (const Conflict& conflict : report.conflicts) {
        conflicts.push_back(conflict.describe().english());
    }
    text += shortSection("PROBLEMS in the logs or dictionaries:", messagesOf(planning.plan.inputProblems));
    text += shortSection("CONFLICTS; these changed the same data later:", conflicts, report.conflictCount);
    text += section(options.isUndo() ? "DDL that this script cannot reverse:" : "DDL that this script does not repeat:",
                    report.ddl, report.ddlCount);
    text += section("Before you run it:", report.caveats);
    text += commands("To take those out of the way, run this first:", report.runBefore);
    text += commands("Afterwards, and only after COMMIT or ROLLBACK, since DDL commits:", report.runAfter);
    return commentLines(text) + std::string(setUp(options)) + destination.check();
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
