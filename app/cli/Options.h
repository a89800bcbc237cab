#pragma once

#include "app/cli/IdleOptions.h"
#include "core/base/Text.h"

#include <algorithm>
#include <functional>
#include <stdexcept>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace redoscope::cli {

/// Thrown while options are taken or checked.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Option {
public:
    explicit Option(CLI::Option* option) : m_option(option) {}

    Option required() const;
    Option repeatable() const;
    Option excludes(const std::string& name) const;
    Option needs(const std::string& name) const;

private:
    CLI::Option* m_option;
};

/// The options of one command. It hides CLI11, whose header takes longer to compile than any of the commands.
class Options {
public:
    Options(CLI::App& app, Arguments& arguments, Refusals& refusals)
        : m_app(app), m_arguments(arguments), m_refusals(refusals) {}

    Arguments& arguments() const { return m_arguments; }

    Option flag(const std::string& name, const std::string& help, bool& target);
    /// `form` is what the help shows for the value, which may not be empty.
    Option text(const std::string& name, const std::string& form, const std::string& help, std::string& target);
    Option texts(const std::string& name, const std::string& help, std::vector<std::string>& target);
    Option taken(const std::string& name, const std::string& form, const std::string& help,
                 const std::function<void(const std::string&)>& take);

    /// An option whose text `parse` turns into an optional value, which goes to `store`.
    template <typename Parse, typename Store>
    Option parsed(const std::string& name, const std::string& form, const std::string& help, const Parse& parse,
                  const Store& store) {
        return taken(name, form, help, [=](const std::string& given) {
            auto value = parse(given);
            if (!value) {
                throw UsageError("expected " + form + ", found '" + printable(given) + "'");
            }
            store(std::move(*value));
        });
    }

    template <typename Integer>
    Option number(const std::string& name, const std::string& form, const std::string& help, Integer& target) {
        return parsed(
            name, form, help, [](const std::string& given) { return parseInteger<Integer>(given); },
            [&target](Integer value) { target = value; });
    }

    /// An option that takes one of some names, in any case. The target can be a std::optional.
    template <typename Value, typename Target>
    Option choice(const std::string& name, const std::string& help,
                  const std::vector<std::pair<std::string, Value>>& choices, Target& target) {
        std::string form;
        for (const auto& named : choices) {
            form += (form.empty() ? "" : "|") + named.first;
        }
        const auto parse = [choices](const std::string& given) {
            const auto found = std::ranges::find_if(
                choices, [&](const auto& named) { return equalsIgnoringCase(named.first, given); });
            return found != choices.end() ? std::optional(found->second) : std::nullopt;
        };
        return parsed(name, form, help, parse, [&target](Value value) { target = value; });
    }

    Option rba(const std::string& help, std::optional<Rba>& target);
    /// Adds -o, which sets Arguments::outputFile.
    Option output(const std::string& help);

    // A command adds only the groups that it heeds. Whoever gives it another's option is told why that does not apply.

    /// Adds --dictionary and the options about it, the choice of a database, and --no-cache.
    void addInputs();
    /// Adds PATH and calls addInputs(), for a command that needs the bytes of redo logs.
    void addLogs();
    /// The same for a command that also reads an export, with the options for that.
    void addLogsOrExport();
    void addKeys();
    /// Adds the bounds by SCN and by time.
    void addBounds();
    /// Calls addBounds(), and adds --filter and --committed-only.
    void addSelection();
    /// Calls addLogsOrExport(), addKeys() and addSelection().
    void addCommon();

    /// Adds --format and --exact-csv.
    void addFormat();
    /// Calls addFormat() and adds -o, which it returns. Job::output() then is that file.
    Option addTableOutput(const std::string& help = "Save the table in this file, whose suffix chooses the format");

    /// Gives a better reason than the common one why the command does not take these options.
    void refuse(const OptionNames& names, const std::string& why);

private:
    void addDictionaryChoices();
    void addImport();

    CLI::App& m_app;
    Arguments& m_arguments;
    Refusals& m_refusals;
};

} // namespace redoscope::cli
