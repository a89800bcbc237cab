#include "tests/project/ReaderShell.h"

#include "tests/support/CommandLine.h"

#include <stdexcept>
#include <utility>

namespace redoscope::test {
namespace {

constexpr std::string_view prologue = R"(
set -e -o pipefail
cd "$1"
cli=$2 project=$3
export HOME=$PWD XDG_CACHE_HOME=$PWD/.cache
redoscope-cli() {
    if [[ " $* " == *" --follow "* && " $* " != *" --idle-timeout "* ]]; then
        set -- "$@" --idle-timeout 0
    fi
    "$cli" "$@"
}
)";

constexpr std::string_view files = R"(
redoscope-cli sample arch
mkdir exports online
cp arch/*.json exports/
cp arch/*.log online/
redoscope-cli dictionary arch -o names.txt
redoscope-cli query --start-time 2026-03-09T20:00 --export mined.csv arch
cp "$project/tests/core/dictionary/samples/flat-file.ora" dictionary.ora
cp "$project/tests/core/dictionary/samples/exported-v1.txt" export.txt
)";

ProcessResult runIn(const TemporaryFolder& folder, std::string_view commands) {
    return runProcess(
        {"bash", "-c", std::string(prologue).append(commands), "bash", folder.path(), cliPath(), sourcePath("")});
}

} // namespace

ProcessResult ReaderShell::run(const std::string& command) {
    if (!std::exchange(m_hasFiles, true)) {
        makeFiles();
    }
    return runIn(m_folder, command);
}

void ReaderShell::makeFiles() {
    if (const ProcessResult made = runIn(m_folder, files); made.status != 0) {
        throw std::runtime_error("cannot make the files of the manual: " + made.errors);
    }
}

} // namespace redoscope::test
