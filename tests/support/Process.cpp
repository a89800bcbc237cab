#include "tests/support/Process.h"

#include "core/base/Text.h"
#include "tests/support/TestFiles.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <stdexcept>

namespace redoscope::test {

std::vector<std::string> ProcessResult::lines() const {
    const auto parts = split(output, '\n');
    return {parts.begin(), parts.end() - (parts.back().empty() ? 1 : 0)};
}

ProcessResult runProcess(std::vector<std::string> arguments) {
    const TemporaryFolder folder;
    const std::string output = folder.path("output");
    const std::string errors = folder.path("errors");

    std::vector<char*> pointers;
    pointers.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) {
        pointers.push_back(argument.data());
    }
    pointers.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors.c_str(), O_WRONLY | O_CREAT, 0600);
    pid_t child = 0;
    const int error = posix_spawnp(&child, pointers.front(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);

    int status = 0;
    if (error != 0 || waitpid(child, &status, 0) != child) {
        throw std::runtime_error("cannot run " + arguments.front());
    }
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), readFile(output), readFile(errors)};
}

} // namespace redoscope::test
