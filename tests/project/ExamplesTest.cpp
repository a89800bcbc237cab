#include "core/base/Text.h"
#include "tests/project/Manual.h"
#include "tests/project/ReaderShell.h"
#include "tests/support/CommandLine.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <iostream>
#include <map>
#include <optional>
#include <regex>
#include <span>

namespace redoscope::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

/// Programs, and kinds of block, that a test cannot run. Whatever is neither run nor listed here fails.
const std::map<std::string, std::string, std::less<>> beyondTests{
    {"asmcmd", "needs Oracle"},       {"sql oracle", "needs Oracle"}, {"text rman", "needs Oracle"},
    {"rsync", "needs a server"},      {"sudo", "needs root"},         {"cmake", "builds a project"},
    {"text diagram", "is a picture"},
};

struct ShownCommand {
    std::string text;
    std::optional<std::vector<std::string>> output;
};

/// A `console` block has `$ ` before each command, and its output below it.
std::vector<ShownCommand> commandsOf(const CodeBlock& block) {
    std::vector<ShownCommand> commands;
    for (const std::string& line : block.lines) {
        if (!commands.empty() && commands.back().text.ends_with('\\')) {
            commands.back().text += '\n' + line;
        } else if (block.kind == "sh") {
            commands.push_back({std::string(trim(line))});
        } else if (line.starts_with("$ ")) {
            commands.push_back({line.substr(2), std::vector<std::string>()});
        } else {
            commands.at(commands.size() - 1).output.value().push_back(line);
        }
    }
    std::erase_if(commands, [](const ShownCommand& command) { return command.text.empty() || command.text[0] == '#'; });
    return commands;
}

/// A line of `...` stands for any number of lines.
bool outputFits(std::span<const std::string> shown, std::span<const std::string> printed) {
    if (shown.empty()) {
        return printed.empty();
    }
    if (shown.front() != "...") {
        return !printed.empty() && shown.front() == printed.front() && outputFits(shown.subspan(1), printed.subspan(1));
    }
    for (std::size_t skipped = 0; skipped <= printed.size(); ++skipped) {
        if (outputFits(shown.subspan(1), printed.subspan(skipped))) {
            return true;
        }
    }
    return false;
}

/// Up to a comment.
std::vector<std::string> wordsOf(std::string_view command) {
    std::vector<std::string> words;
    for (const std::string_view word : split(command.substr(0, command.find(" #")), ' ')) {
        if (!word.empty()) {
            words.emplace_back(word);
        }
    }
    return words;
}

std::string shellWord(std::string_view text) {
    return "'" + std::regex_replace(std::string(text), std::regex("'"), R"('\'')") + "'";
}

std::string withoutBlanks(std::string text) {
    std::erase_if(text, [](char character) { return character == ' ' || character == '\n'; });
    return text;
}

class ManualExamples : public ManualPageTest {
protected:
    void checkBlock(const CodeBlock& block) {
        const std::string text = join(block.lines, "\n");
        if (block.kind == "sh" || block.kind == "console") {
            for (const ShownCommand& command : commandsOf(block)) {
                checkCommand(command);
            }
        } else if (block.kind == "sql filter") {
            for (const std::string& filter : block.lines) {
                checkCommand({"redoscope-cli changes --dictionary names.txt arch --filter " + shellWord(filter)});
            }
        } else if (block.kind == "sql query") {
            checkCommand({"redoscope-cli query --dictionary names.txt arch --sql " + shellWord(text)});
        } else if (block.kind == "text dictionary") {
            run({"echo " + shellWord(text) + " >shown.txt && redoscope-cli dictionary shown.txt"});
        } else if (block.kind == "cpp") {
            checkIsCompiled(text);
        } else {
            skip(block.kind, text);
        }
    }

    /// In a sentence, a command may be a mere name with options, or have PLACEHOLDERS.
    void checkSpan(const std::string& span) {
        const std::vector<std::string> words = wordsOf(span);
        if (words.size() < 2) {
            return;
        }
        if (words[0] == "./dev" || words[0] == "redoscope") {
            checkCommand({span});
        } else if (words[0] == "redoscope-cli") {
            const bool hasPlaceholder = std::regex_search(span, std::regex(R"( \[?[A-Z]{3,}\b)"));
            if (words.size() > 2 && !words.back().starts_with('-') && !hasPlaceholder) {
                checkCommand({span});
            } else if (words[1] != "COMMAND") {
                checkIsInHelp(words);
            }
        }
    }

private:
    void checkCommand(const ShownCommand& command) {
        SCOPED_TRACE(command.text);
        const std::vector<std::string> words = wordsOf(command.text);
        const std::string& program = words.front();
        if (program == "redoscope-cli" || program == "tar") {
            run(command);
        } else if (program == "redoscope") {
            checkWindowOptions(words);
        } else if (program == "./dev") {
            EXPECT_THAT(runProcess({sourcePath("dev"), "help"}).output, HasSubstr("\n  " + words.at(1) + ' '));
        } else {
            skip(program, command.text);
        }
    }

    /// It has to succeed, unless a comment gives its exit status, and to find something in the sample.
    void run(const ShownCommand& command) {
        std::smatch status;
        const bool givesStatus = std::regex_search(command.text, status, std::regex(R"(# .*exit status (\d))"));
        const ProcessResult result = m_shell.run(command.text);
        EXPECT_EQ(result.status, givesStatus ? std::stoi(status[1]) : 0) << result.errors;
        EXPECT_THAT(result.errors, Not(HasSubstr("nothing matches")));
        if (command.output) {
            EXPECT_TRUE(outputFits(*command.output, result.lines())) << "It prints:\n" << result.output;
        } else if (!givesStatus && result.output.empty()) {
            EXPECT_THAT(command.text, ContainsRegex(" (>|-o|--export|-c[a-z]*f) ")) << "It prints nothing.";
        }
    }

    static void checkIsInHelp(const std::vector<std::string>& words) {
        const ProcessResult help = runCli({words[1], "--help"});
        for (const std::string& word : words) {
            if (word == words[1] || word.starts_with('-')) {
                EXPECT_THAT(help.output, ContainsRegex("[ ,]" + word + "[ ,\n]"));
            }
        }
    }

    /// The window's own tests open it; this executable has no Qt.
    static void checkWindowOptions(const std::vector<std::string>& words) {
        const std::string source = readFile(sourcePath("app/window/main.cpp"));
        for (const std::string& word : words) {
            if (std::smatch option; std::regex_search(word, option, std::regex("--([a-z-]+)"))) {
                EXPECT_THAT(source, HasSubstr('"' + option.str(1) + '"'));
            }
        }
    }

    static void checkIsCompiled(const std::string& code) {
        const auto holdsCode = [wanted = withoutBlanks(code)](const std::string& path) {
            return withoutBlanks(readFile(sourcePath(path))).find(wanted) != std::string::npos;
        };
        EXPECT_TRUE(std::ranges::any_of(projectFiles("tests/project", ".cpp"), holdsCode) ||
                    std::ranges::any_of(projectFiles("packaging/examples", ".cpp"), holdsCode))
            << "No file in packaging/examples/ or tests/project/ has this code.";
    }

    static void skip(const std::string& what, const std::string& text) {
        const auto reason = beyondTests.find(what);
        ASSERT_NE(reason, beyondTests.end()) << "'" << what << "' is neither run nor known to be beyond the tests.";
        EXPECT_THAT(text, Not(ContainsRegex("(^|[\n ])redoscope-cli [a-z]"))) << "Give it a line that is run.";
        std::cout << "Not run, as it " << reason->second << ": " << text.substr(0, text.find('\n')) << '\n';
    }

    ReaderShell m_shell;
};

TEST_P(ManualExamples, WorkAsShown) {
    for (const CodeBlock& block : page().blocks) {
        SCOPED_TRACE(block.place);
        checkBlock(block);
    }
    for (const Excerpt& span : page().codeSpans) {
        SCOPED_TRACE(span.place);
        checkSpan(span.text);
    }
}

INSTANTIATE_TEST_SUITE_P(Page, ManualExamples, testing::ValuesIn(manualPaths()), ManualPageTest::nameOf);

TEST(ManualOutput, FitsOnlyWhatIsShown) {
    using Lines = std::vector<std::string>;
    const Lines printed{"a", "b", "c"};
    EXPECT_TRUE(outputFits(printed, printed));
    EXPECT_TRUE(outputFits(Lines{"a", "...", "c"}, printed));
    EXPECT_FALSE(outputFits(Lines{"a", "b"}, printed));
    EXPECT_FALSE(outputFits(Lines{"b", "..."}, printed));
    EXPECT_FALSE(outputFits(Lines{"...", "c", "...", "a"}, printed));
}

} // namespace
} // namespace redoscope::test
