#include "app/cli/Arguments.h"

#include "app/cli/Commands.h"
#include "core/base/Text.h"

#include <CLI/CLI.hpp>

namespace redoscope::cli {
namespace {

constexpr const char* exitStatuses = R"(Exit status:
  0  done
  1  nothing could be done
  2  wrong usage
  3  done, but the logs have gaps, damage or vectors that are not decoded, or a script left out a user's change)";

/// An option whose text `parse` turns into an optional value, which goes to `store`.
template <typename Parse, typename Store>
CLI::Option* addParsed(CLI::App& app, const std::string& name, const std::string& form, const std::string& help,
                       const Parse& parse, const Store& store) {
    const auto take = [=](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            auto value = parse(text);
            if (!value) {
                throw CLI::ValidationError(name, "expected " + form + ", found '" + printable(text) + "'");
            }
            store(std::move(*value));
        }
        return true;
    };
    return app.add_option(name, CLI::callback_t(take), help)->type_name(form);
}

template <typename Value>
void addChoice(CLI::App& app, const std::string& name, const std::string& help,
               const std::vector<std::pair<std::string, Value>>& choices, Value& target) {
    std::string form;
    for (const auto& choice : choices) {
        form += (form.empty() ? "" : "|") + choice.first;
    }
    const auto parse = [choices](const std::string& text) {
        const auto found =
            std::ranges::find_if(choices, [&](const auto& choice) { return equalsIgnoringCase(choice.first, text); });
        return found != choices.end() ? std::optional(found->second) : std::nullopt;
    };
    addParsed(app, name, form, help, parse, [&target](Value value) { target = value; });
}

CLI::Option* repeatable(CLI::Option* option) {
    return option->allow_extra_args(false)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void addSelectionOptions(CLI::App& app, Selection& selection) {
    RedoRange& range = selection.range;
    const auto scn = [](const std::string& text) { return parseInteger<std::uint64_t>(text); };
    addParsed(app, "--start-scn", "SCN", "From this SCN on", scn,
              [&](std::uint64_t value) { range.firstScn = Scn{value}; });
    addParsed(app, "--end-scn", "SCN", "Up to and including this SCN", scn,
              [&](std::uint64_t value) { range.lastScn = Scn{value}; });
    const std::string time = "YYYY-MM-DD[THH:MM[:SS]]";
    addParsed(
        app, "--start-time", time, "From this time on, by the server's clock",
        [](const std::string& text) { return parseRedoTime(text); }, [&](RedoTime value) { range.firstTime = value; });
    addParsed(
        app, "--end-time", time, "Up to and including this time",
        [](const std::string& text) { return parseRedoTime(text, MissingParts::Latest); },
        [&](RedoTime value) { range.lastTime = value; });
    const auto filter = [](const std::string& text) {
        auto parsed = Filter::parse(text);
        if (!parsed) {
            throw CLI::ValidationError("--filter", "at character " + std::to_string(parsed.error().offset + 1) + ": " +
                                                       printable(parsed.error().message));
        }
        return parsed;
    };
    addParsed(app, "--filter", "EXPR", "A condition on changes, like \"table = 'ORDERS' and old.ID = 42\"", filter,
              [&](Filter value) { selection.filter = std::move(value); });
    app.add_flag("--committed-only", selection.committedOnly, "Only the net effect of committed work, in commit order");
}

void addInputOptions(CLI::App& app, Arguments& arguments) {
    repeatable(
        app.add_option("--dictionary", arguments.dictionaries, "A file or folder with names and types; repeatable")
            ->type_name("PATH"));
    const auto id = [](const std::string& text) { return parseInteger<std::uint32_t>(text); };
    addParsed(app, "--dbid", "DBID", "The database to read, if the logs are of several", id,
              [&](std::uint32_t value) { arguments.history.databaseId = value; });
    addParsed(app, "--incarnation", "RESETLOGS_ID", "The incarnation to read; by default the newest", id,
              [&](std::uint32_t value) { arguments.history.resetlogsId = value; });
    addChoice<Format>(app, "--format", "How to print; by default a table",
                      {{"table", Format::Table}, {"csv", Format::Csv}, {"jsonl", Format::JsonLines}}, arguments.format);
    app.add_flag("--no-cache")->description("Index from the logs, and keep nothing between runs");
}

void addCommonOptions(CLI::App& app, Arguments& arguments) {
    app.add_option("PATH", arguments.paths, "Logs, or folders that hold them")->required();
    addInputOptions(app, arguments);
    repeatable(addParsed(app, "--key", "TABLE=COL,...", "Find this table's rows by these columns; repeatable",
                         &KeyChoice::parse, [&](KeyChoice key) { arguments.script.keys.push_back(std::move(key)); }));
    addSelectionOptions(app, arguments.selection);
}

CLI::Option* addRba(CLI::App& app, Arguments& arguments, const std::string& help) {
    return addParsed(app, "--rba", "0xSEQUENCE.BLOCK.OFFSET", help, &parseRba,
                     [&](Rba value) { arguments.rba = value; });
}

void addScriptOptions(CLI::App& app, Arguments& arguments) {
    ScriptOptions& script = arguments.script;
    CLI::Option* redo = app.add_flag("--redo")->description("Repeat the work, in commit order");
    CLI::Option* undo =
        app.add_flag_callback("--undo", [&] { script.direction = ScriptDirection::Undo; }, "Take the work back");
    app.final_callback([redo, undo] {
        if ((redo->count() > 0) == (undo->count() > 0)) {
            throw CLI::ValidationError("script", "give either --redo or --undo");
        }
    });
    addChoice<ScriptDialect>(app, "--dialect", "By default sqlplus, which stops at the first surprise",
                             {{"sqlplus", ScriptDialect::SqlPlus}, {"plain", ScriptDialect::Plain}}, script.dialect);
    app.add_flag("--include-open", script.includeOpen, "Also transactions whose end is not in the logs");
    app.add_flag("--include-incomplete", script.includeIncomplete, "Also transactions that span a gap or damage");
    app.add_flag("--commit", script.commit, "End with COMMIT");
    app.add_option("-o,--output", arguments.outputFile, "Write here, and not to stdout")->type_name("FILE");
}

void addDictionaryOptions(CLI::App& app, Arguments& arguments) {
    CLI::Option* paths = app.add_option("PATH", arguments.unsortedPaths, "Dictionaries, logs, or folders of either");
    addInputOptions(app, arguments);
    CLI::Option* columns = app.add_flag("--columns", arguments.byColumn, "One row for each column");
    CLI::Option* builtIn =
        app.add_flag("--built-in", arguments.builtIn, "Also the built-in layouts of Oracle's tables");
    app.add_flag("--script", arguments.exportScript, "Print the SQL*Plus script that exports a dictionary")
        ->excludes(paths, columns, builtIn, "--dictionary");
    app.add_option("-o,--output", arguments.outputFile, "Save all as one dictionary file, or save the script")
        ->type_name("FILE")
        ->excludes(columns, builtIn);
    app.final_callback([&arguments] {
        if (!arguments.exportScript && arguments.unsortedPaths.empty() && arguments.dictionaries.empty()) {
            throw CLI::ValidationError("dictionary", "give a PATH, or --script");
        }
    });
}

void addCommands(CLI::App& app, Arguments& arguments) {
    const auto addBare = [&](const char* name, ExitStatus (*command)(Job&), const char* help) -> CLI::App& {
        return *app.add_subcommand(name, help)->preparse_callback([&arguments, command](std::size_t) {
            arguments.command = command;
        });
    };
    const auto add = [&](const char* name, ExitStatus (*command)(Job&), const char* help) -> CLI::App& {
        CLI::App& added = addBare(name, command, help);
        addCommonOptions(added, arguments);
        return added;
    };
    add("logs", listLogs, "List the logs, from their headers alone")
        .add_flag("--scan", arguments.scan, "Read them too, to show where a dictionary begins and ends");
    add("verify", verifyLogs, "Check every block and vector, and list the problems");
    add("records", listRecords, "List every record, in file order");

    CLI::App& dump = add("dump", dumpRecords, "Show records field by field");
    addRba(dump, arguments, "Only the record at this address");
    dump.add_flag("--hex", arguments.hex, "Also their bytes");

    add("transactions", listTransactions, "List the transactions");

    CLI::App& changes = add("changes", listChanges, "List row changes and DDL, with their SQL");
    changes.add_flag("--raw", arguments.raw, "Columns by number and in hex, as they are stored");
    changes.add_flag("--locks", arguments.selection.includeLocks, "Also row locks (SELECT FOR UPDATE)");

    addScriptOptions(add("script", exportScript, "Write a SQL script that repeats or undoes the changes"), arguments);

    CLI::App& lob = add("lob", exportLob, "Save the value of a LOB, whatever its size");
    addRba(lob, arguments, "The change that holds it")->required();
    lob.add_option("--column", arguments.lobColumn, "Its name or number")->required();
    lob.add_flag("--old", arguments.oldLob, "The value before the change");
    lob.add_option("-o,--output", arguments.outputFile, "Write here")->type_name("FILE")->required();

    addDictionaryOptions(
        addBare("dictionary", listDictionary, "List or convert names and types, or print the script that exports them"),
        arguments);

    addBare("sample", exportSample, "Write the synthetic sample logs and their dictionary")
        .add_option("FOLDER", arguments.outputFile, "It is created if need be")
        ->required();
}

} // namespace

std::variant<Arguments, ExitStatus> parseArguments(int count, const char* const* values) {
    Arguments arguments;
    CLI::App app("Reads Oracle redo and archive logs offline.", "redoscope-cli");
    app.set_version_flag("--version", "redoscope-cli " REDOSCOPE_VERSION);
    app.footer(exitStatuses);
    app.require_subcommand(0, 1);
    addCommands(app, arguments);
    try {
        app.parse(count, values);
        const RedoRange& range = arguments.selection.range;
        if (range.firstScn > range.lastScn || range.firstTime > range.lastTime) {
            throw CLI::ValidationError("the range ends before it starts");
        }
        if (arguments.command == nullptr) {
            throw CLI::RequiredError("A command");
        }
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitStatus::Done : ExitStatus::WrongUsage;
    }
    return arguments;
}

} // namespace redoscope::cli
