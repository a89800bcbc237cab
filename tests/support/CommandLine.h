#pragma once

#include "tests/support/Process.h"

#include <nlohmann/json_fwd.hpp>

namespace redoscope::test {

/// The redoscope-cli of this build.
std::string cliPath();
ProcessResult runCli(std::vector<std::string> arguments);

/// Runs a script with sh, in which $cli is that program and "$@" are the arguments.
ProcessResult runCliScript(const std::string& script, std::vector<std::string> arguments = {});

/// Each line of the output, parsed.
std::vector<nlohmann::json> jsonLines(const ProcessResult& result);

} // namespace redoscope::test
