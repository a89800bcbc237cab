#include "core/base/Text.h"
#include "tests/support/CommandLine.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace redoscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;

/// The names that the real program's help lists, commands or options.
std::vector<std::string> namesInHelp(std::vector<std::string> command, bool options) {
    command.emplace_back("--help");
    std::vector<std::string> names;
    for (const std::string& line : runCli(command).lines()) {
        if (line.starts_with("To try it")) {
            break;
        }
        if (line.size() > 2 && line.starts_with("  ") && (options ? line[2] == '-' : std::islower(line[2]) != 0)) {
            const std::string first = line.substr(2, line.find(' ', 2) - 2);
            for (const std::string_view name : split(first, ',')) {
                names.emplace_back(name);
            }
        }
    }
    return names;
}

/// What Bash offers for the last of the words.
std::vector<std::string> completionsOf(const std::vector<std::string>& words) {
    const std::string asBashDoes = R"(source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _redoscope "$1" "${@: -1}" "${@: -2:1}"; for word in "${COMPREPLY[@]}"; do echo "$word"; done)";
    std::vector<std::string> arguments{"bash", "-c", asBashDoes, sourcePath("packaging/completion.sh"), cliPath()};
    arguments.insert(arguments.end(), words.begin(), words.end());
    const ProcessResult result = runProcess(arguments);
    EXPECT_EQ(result.errors, "");
    return result.lines();
}

TEST(BashCompletion, OffersEveryCommandAndOption) {
    const auto commands = namesInHelp({}, false);
    ASSERT_THAT(commands, IsSupersetOf({"logs", "export-script"}));
    EXPECT_EQ(completionsOf({""}), commands);
    for (const std::string& command : commands) {
        EXPECT_EQ(completionsOf({command, "-"}), namesInHelp({command}, true)) << command;
    }
}

TEST(BashCompletion, OffersTheValuesOfAChoice) {
    EXPECT_THAT(completionsOf({"changes", "--format", ""}), ElementsAre("table", "csv", "jsonl", "xlsx"));
    EXPECT_THAT(completionsOf({"changes", "--format", "=", "j"}), ElementsAre("jsonl"));
    EXPECT_THAT(completionsOf({"script", "--conflicts", "s"}), ElementsAre("stop", "skip"));
    EXPECT_THAT(completionsOf({"script", "--undo", "--inc"}), testing::Contains("--include-open"));
    EXPECT_THAT(completionsOf({"export-script", ""}), ElementsAre("sqlplus", "disql"));
    EXPECT_THAT(completionsOf({"changes", "--filter", "-"}), IsEmpty());
}

TEST(ManPage, HasEveryCommandWithItsOptions) {
    const TemporaryFolder folder;
    const ProcessResult made = runProcess({sourcePath("packaging/man/make-page.sh"), cliPath(),
                                           sourcePath("packaging/man/redoscope-cli.1.in"), folder.path("page.gz")});
    ASSERT_EQ(made.status, 0) << made.errors;
    std::string page = runProcess({"zcat", folder.path("page.gz")}).output;
    std::erase(page, '\\');

    for (const std::string& command : namesInHelp({}, false)) {
        const std::size_t start = page.find(".SS &" + command + ' ');
        ASSERT_NE(start, std::string::npos) << command;
        const std::string section = page.substr(start, page.find("\n.S", start) - start);
        for (const std::string& option : namesInHelp({command}, true)) {
            EXPECT_TRUE(option == "-h" || option == "--help" || section.find(option) != std::string::npos)
                << command << ' ' << option;
        }
    }
    EXPECT_THAT(page, HasSubstr(".B &--conflicts stop|warn|skip|undo\n&If later"));
    EXPECT_THAT(page, HasSubstr(".B &--include-ddl\n&Run DDL"));
    EXPECT_THAT(page, HasSubstr(".B &2\n&wrong usage"));
}

} // namespace
} // namespace redoscope::test
