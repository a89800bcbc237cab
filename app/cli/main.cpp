#include "app/cli/Commands.h"
#include "app/cli/Hints.h"
#include "core/base/os/Process.h"
#include "core/base/os/Shortage.h"

#include <cstdio>

int main(int argc, char** argv) try {
    using namespace redoscope::cli;
    redoscope::os::surviveFileSizeLimit();
    Commands commands;
    for (const auto add : {addLogCommands, addRecordCommands, addChangeCommands, addAnswerCommands, addScriptCommands,
                           addRowsCommand, addRestoreCommand, addQueryCommands, addLobCommands, addExportCommands,
                           addDictionaryCommands, addBugReportCommand}) {
        add(commands);
    }
    Arguments arguments;
    const auto parsed = parseCommandLine(argc, argv, commands, arguments);
    if (const auto* status = std::get_if<ExitStatus>(&parsed)) {
        return static_cast<int>(*status);
    }
    Command& command = *std::get<Command*>(parsed);
    command.insist(arguments);
    Job job(std::move(arguments));
    std::optional<ExitStatus> refusal;
    if (!command.opensInputsItself()) {
        refusal = job.open();
        refusal = refusal ? refusal : refuseUnfitSelection(job);
    }
    return static_cast<int>(refusal ? *refusal : job.conclude(command.run(job)));
} catch (const std::exception& error) {
    std::fprintf(stderr, "redoscope-cli: error: %s\n", redoscope::os::causeOf(error));
    return static_cast<int>(redoscope::cli::ExitStatus::Failed);
}
