#pragma once

#include "app/cli/Job.h"
#include "app/cli/Options.h"

namespace redoscope::cli {

class Command {
public:
    Command(const char* name, const char* help) : m_name(name), m_help(help) {}
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;
    virtual ~Command() = default;

    const char* name() const { return m_name; }
    const char* help() const { return m_help; }

    virtual void declare(Options& options) = 0;
    /// Once all options are taken. Throws UsageError.
    virtual void check(const Arguments& /*arguments*/) const {}
    /// Sets what this command has no choice about.
    virtual void insist(Arguments& /*arguments*/) const {}
    /// Otherwise the logs of PATH are open when run() is called.
    virtual bool opensInputsItself() const { return false; }
    virtual ExitStatus run(Job& job) = 0;

private:
    const char* m_name;
    const char* m_help;
};

using Commands = std::vector<std::unique_ptr<Command>>;

inline CsvGuard csvGuardOf(const Arguments& arguments) {
    return arguments.exactCsv ? CsvGuard::None : CsvGuard::Apostrophe;
}

/// Prints to the job's output, as --format and --exact-csv say.
inline RowPrinter printerOf(Job& job) {
    return {job.arguments().format, job.output(), csvGuardOf(job.arguments())};
}

void addLogCommands(Commands& commands);
void addRecordCommands(Commands& commands);
void addChangeCommands(Commands& commands);
void addAnswerCommands(Commands& commands);
void addScriptCommands(Commands& commands);
void addRowsCommand(Commands& commands);
void addRestoreCommand(Commands& commands);
void addQueryCommands(Commands& commands);
void addLobCommands(Commands& commands);
void addExportCommands(Commands& commands);
void addDictionaryCommands(Commands& commands);
void addBugReportCommand(Commands& commands);

/// Prints help, the version or what is wrong by itself, and then returns the status to exit with.
std::variant<Command*, ExitStatus> parseCommandLine(int count, const char* const* values, const Commands& commands,
                                                    Arguments& arguments);

} // namespace redoscope::cli
