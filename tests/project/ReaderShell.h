#pragma once

#include "tests/support/Process.h"
#include "tests/support/TestFiles.h"

namespace redoscope::test {

/// Bash in a folder of its own, with the files that the manual's commands name.
class ReaderShell {
public:
    /// `redoscope-cli` is that of this build. It stops following once it has caught up.
    ProcessResult run(const std::string& command);

private:
    void makeFiles();

    TemporaryFolder m_folder;
    bool m_hasFiles = false;
};

} // namespace redoscope::test
