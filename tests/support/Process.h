#pragma once

#include <string>
#include <vector>

namespace redoscope::test {

struct ProcessResult {
    /// 128 plus the signal if the process was killed.
    int status = 0;
    std::string output;
    std::string errors;

    /// The output, line by line.
    std::vector<std::string> lines() const;
};

/// Runs a program from PATH, with no shell and no input, and waits for it. Throws if it cannot be started.
ProcessResult runProcess(std::vector<std::string> arguments);

} // namespace redoscope::test
