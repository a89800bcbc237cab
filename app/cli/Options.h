#pragma once

#include "app/cli/Arguments.h"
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
    Options(CLI::App& app, Arguments& arguments) : m_app(app), m_arguments(arguments) {}

    Arguments& arguments() const { return m_arguments; }

    Option flag(const std::string& name, const std::string& help, bool& target);
    /// `form` is what the help shows for the value.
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

    /// Adds --dictionary and the options about it, --format, and the choice of a database.
    void addInputs();
    /// Calls addInputs(), and adds PATH, --key, the selection and the options for exports.
    void addCommon();

private:
    void addDictionaryChoices();
    void addSelection();
    void addImport();

    CLI::App& m_app;
    Arguments& m_arguments;
};

} // namespace redoscope::cli
