#include "tests/support/CommandLine.h"

#include <nlohmann/json.hpp>

namespace redoscope::test {

std::string cliPath() {
    return REDOSCOPE_CLI;
}

ProcessResult runCli(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), cliPath());
    return runProcess(std::move(arguments));
}

ProcessResult runCliScript(const std::string& script, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"sh", "-c", "cli=$0; " + script, REDOSCOPE_CLI});
    return runProcess(std::move(arguments));
}

std::vector<nlohmann::json> jsonLines(const ProcessResult& result) {
    std::vector<nlohmann::json> rows;
    for (const std::string& line : result.lines()) {
        rows.push_back(nlohmann::json::parse(line));
    }
    return rows;
}

} // namespace redoscope::test
