#pragma once

#include "app/cli/Arguments.h"

#include <functional>

namespace redoscope::cli {

/// One run of a command: its inputs, opened on demand, and the problems that decide its exit status.
class Job {
public:
    explicit Job(Arguments arguments);

    const Arguments& arguments() const { return m_arguments; }
    const Session& session() const { return m_session; }
    const Dictionary& dictionary() const { return m_session.dictionary(); }
    const ChangeSource& source() const { return m_session.index()->source(); }
    const Catalogue& catalogue() const { return source().catalogue(); }
    /// Standard output; or, once open() has been called, the file of a table.
    Output& output() { return m_table != nullptr ? *m_table : *m_output; }

    /// For a command that takes both kinds of path in one list, and then calls open() itself.
    void addLogs(std::string path) { m_arguments.paths.push_back(std::move(path)); }
    void addDictionary(std::string path) { m_arguments.dictionaries.push_back(std::move(path)); }

    /// Loads the dictionaries and reads the headers of the logs. Returns the status to exit with, if there is no
    /// going on.
    std::optional<ExitStatus> open();

    /// Builds the index on the first call, and fits the dictionary to it. Throws if memory runs out.
    const Index& index();
    bool isIndexed() const { return m_session.index()->progress().state != IndexState::Building; }
    /// Known once the index is built.
    const std::vector<DictionaryBuild>& dictionaryBuilds() const { return m_session.names().builds; }

    /// The file of --output, unless that is one of the inputs.
    Result<std::unique_ptr<Output>> createOutputFile() const { return m_session.createFile(m_arguments.outputFile); }
    /// Writes to that file, or else to output(), and finishes the job.
    ExitStatus writeAndFinish(const std::function<void(Output&)>& write);

    /// From here on, Ctrl-C requests a stop in place of ending the program, so that it can tidy up.
    void catchInterrupts();
    std::stop_token stopToken() const { return m_stop.get_token(); }
    /// Shows progress on a terminal, and is where an interrupt is noticed.
    void showProgress(std::string_view activity, std::uint64_t done, std::uint64_t total);

    void addProblem(Problem problem) { m_problems.push_back(std::move(problem)); }
    Problems problems() const;

    /// Prints a line to stderr.
    void say(std::string_view message);

    enum class Warnings : std::uint8_t { ToPrint, AlreadyPrinted };

    /// Flushes the output, prints the problems, and gives the status that they call for.
    ExitStatus finish(Warnings warnings = Warnings::ToPrint);
    /// As finish(), where nothing could be done for that reason.
    ExitStatus fail(std::string_view reason);
    /// The same for wrong usage that only the inputs show.
    ExitStatus refuse(std::string_view reason);
    /// For a command that needs redo bytes and was given an export. `wanted` is what it lacks.
    ExitStatus failWithoutBytes(std::string_view wanted);

    /// Takes the status of the command, and gives that of the program. The file of a table appears only here, and only
    /// if the command has a result.
    ExitStatus conclude(ExitStatus status);

private:
    std::optional<ExitStatus> openTable();

    Arguments m_arguments;
    std::unique_ptr<Output> m_output;
    /// Null unless the table goes to a file, or is a workbook.
    std::unique_ptr<Output> m_table;
    Session m_session;
    Problems m_problems;
    std::stop_source m_stop;
    std::string m_progressLine;
};

} // namespace redoscope::cli
