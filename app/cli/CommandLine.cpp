#include "app/cli/Commands.h"
#include "core/analysis/filter/Spelling.h"
#include "core/base/Text.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <iostream>

// All that touches CLI11.
namespace redoscope::cli {
namespace {

constexpr const char* exitStatuses = R"(Exit status:
  0  done
  1  nothing could be done
  2  wrong usage
  3  done, but the logs have gaps, damage or vectors that are not decoded, or a script left out a user's change)";

constexpr const char* firstSteps = R"(To try it on synthetic logs:
  redoscope-cli sample arch
  redoscope-cli transactions arch
  redoscope-cli changes --help

)";

/// CLI11 would only list all the words as unexpected.
void checkCommandName(const std::string& word, const Commands& commands) {
    std::set<std::string> names;
    for (const auto& command : commands) {
        names.emplace(command->name());
    }
    if (!word.starts_with('-') && !names.contains(word)) {
        throw CLI::ValidationError(
            withSuggestion("A command comes first, and '" + printable(word) + "' is none", word, names).english());
    }
}

std::set<std::string> optionsGivenTo(const CLI::App& command) {
    std::set<std::string> names;
    for (const CLI::Option* option : command.parse_order()) {
        for (const std::string& name : option->get_lnames()) {
            names.insert("--" + name);
        }
    }
    return names;
}

/// CLI11 would only call such an option unexpected, or take its value for a path and stumble over that.
std::optional<std::string> findRefusedOption(const CLI::App& command, const Refusals& refusals) {
    for (const std::string& word : command.remaining()) {
        if (const auto found = refusals.find(word.substr(0, word.find('='))); found != refusals.end()) {
            return doesNotApply(found->first, found->second);
        }
    }
    return std::nullopt;
}

void checkArguments(const Command& command, Arguments& arguments) {
    // An unset shell variable must not have a script undo or restore everything.
    const std::string_view name = command.name();
    if ((name == "script" || name == "restore") && arguments.has("--filter") && arguments.selection.filter.isEmpty()) {
        throw UsageError("--filter is empty; to select all changes, leave the option out");
    }
    settleFormat(arguments);
    command.check(arguments);
}

} // namespace

Option Option::required() const {
    return Option(m_option->required());
}

Option Option::repeatable() const {
    return Option(m_option->allow_extra_args(false)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll));
}

Option Option::excludes(const std::string& name) const {
    return Option(m_option->excludes(name));
}

Option Option::needs(const std::string& name) const {
    return Option(m_option->needs(name));
}

Option Options::flag(const std::string& name, const std::string& help, bool& target) {
    return Option(m_app.add_flag(name, target, help));
}

Option Options::texts(const std::string& name, const std::string& help, std::vector<std::string>& target) {
    return Option(m_app.add_option(name, target, help));
}

Option Options::taken(const std::string& name, const std::string& form, const std::string& help,
                      const std::function<void(const std::string&)>& take) {
    const auto takeAll = [name, take](const std::vector<std::string>& given) {
        try {
            std::ranges::for_each(given, take);
        } catch (const UsageError& error) {
            throw CLI::ValidationError(name, error.what());
        }
        return true;
    };
    return Option(m_app.add_option(name, CLI::callback_t(takeAll), help)->type_name(form));
}

std::variant<Command*, ExitStatus> parseCommandLine(int count, const char* const* values, const Commands& commands,
                                                    Arguments& arguments) {
    CLI::App app("Reads Oracle redo and archive logs offline.", "redoscope-cli");
    app.set_version_flag("--version", "redoscope-cli " REDOSCOPE_VERSION);
    app.footer(exitStatuses);
    app.require_subcommand(0, 1);
    Command* chosen = nullptr;
    std::map<const Command*, Refusals> refusals;
    for (const auto& command : commands) {
        CLI::App& added = *app.add_subcommand(command->name(), command->help());
        added.preparse_callback([&](std::size_t) { chosen = command.get(); });
        Options options(added, arguments, refusals[command.get()] = commonRefusals());
        command->declare(options);
    }
    // Only now, since the commands inherit it.
    app.footer(std::string(firstSteps) + exitStatuses);
    try {
        if (count > 1) {
            checkCommandName(values[1], commands);
        }
        app.parse(count, values);
        const RedoRange& range = arguments.selection.range;
        if (range.firstScn > range.lastScn || range.firstTime > range.lastTime) {
            throw CLI::ValidationError("the range ends before it starts");
        }
        if (chosen == nullptr) {
            std::cerr << app.help();
            return ExitStatus::WrongUsage;
        }
        arguments.given = optionsGivenTo(*app.get_subcommand(chosen->name()));
        checkArguments(*chosen, arguments);
    } catch (const UsageError& error) {
        app.exit(CLI::ValidationError(chosen->name(), error.what()));
        return ExitStatus::WrongUsage;
    } catch (const CLI::ParseError& error) {
        const auto refusal = chosen != nullptr && error.get_exit_code() != 0
                                 ? findRefusedOption(*app.get_subcommand(chosen->name()), refusals[chosen])
                                 : std::nullopt;
        const int code = refusal ? app.exit(CLI::ValidationError(chosen->name(), *refusal)) : app.exit(error);
        return code == 0 ? ExitStatus::Done : ExitStatus::WrongUsage;
    }
    return chosen;
}

} // namespace redoscope::cli
