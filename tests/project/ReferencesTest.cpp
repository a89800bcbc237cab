#include "tests/project/Manual.h"
#include "tests/support/CommandLine.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <regex>

namespace redoscope::test {
namespace {

std::vector<std::string> captures(const std::string& text, const std::string& pattern) {
    const std::regex expression(pattern);
    return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), {}};
}

/// As a path from the project's folder.
std::string fileOfLink(const ManualPage& page, const std::string& link) {
    const std::string file = link.substr(0, link.find('#'));
    return file.empty() ? page.path
                        : (std::filesystem::path(page.path).parent_path() / file).lexically_normal().string();
}

/// Without the marks that a menu adds to them.
const std::set<std::string>& windowTexts() {
    static const std::set<std::string> texts = [] {
        std::set<std::string> found;
        for (const std::string& path : projectFiles("ui", ".cpp")) {
            const std::string source = readFile(sourcePath(path));
            for (auto start = source.find("tr(\""); start != std::string::npos; start = source.find("tr(\"", start)) {
                start += 4;
                std::string text = source.substr(start, source.find('"', start) - start);
                std::erase(text, '&');
                found.insert(text.substr(0, std::min(text.find("…"), text.find('?'))));
            }
        }
        return found;
    }();
    return texts;
}

using ManualReferences = ManualPageTest;

TEST_P(ManualReferences, LinksAndImagesResolve) {
    for (const auto& [place, link] : page().links) {
        if (link.starts_with("https://")) {
            continue;
        }
        const std::string file = fileOfLink(page(), link);
        if (!std::filesystem::exists(sourcePath(file))) {
            ADD_FAILURE() << place << ": there is no " << file;
        } else if (const auto mark = link.find('#'); mark != std::string::npos) {
            EXPECT_THAT(ManualPage::read(file).anchors, testing::Contains(link.substr(mark + 1))) << place;
        }
    }
}

TEST_P(ManualReferences, FilesAndMenuEntriesExist) {
    const std::regex projectPath(R"((\.ci|app|core|packaging|tests|translations|ui)/[\w./-]*)");
    for (const auto& [place, span] : page().codeSpans) {
        if (std::regex_match(span, projectPath)) {
            EXPECT_TRUE(std::filesystem::exists(sourcePath(span))) << place << ": " << span;
        }
    }
    for (const auto& [place, text] : page().paragraphs) {
        std::string plain = text;
        std::erase(plain, '\\');
        // An entry runs to its last capitalised word.
        for (
            const std::string& entry : captures(
                plain,
                R"((?:File|View|Go|Answers|Dictionary|Help) > ([A-Z][\w*-]*(?:(?: the| for| a| as)* [A-Z][\w*-]*)*))")) {
            EXPECT_TRUE(windowTexts().contains(entry)) << place << ": the window has no '" << entry << "'";
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Page, ManualReferences, testing::ValuesIn(manualPaths()), ManualPageTest::nameOf);

TEST(Manual, ReadmeListsEveryPage) {
    std::vector<std::string> listed;
    for (const Excerpt& paragraph : ManualPage::read("README.md").paragraphs) {
        if (paragraph.text.starts_with("| [")) {
            std::ranges::copy(captures(paragraph.text, R"(\]\((docs/[^)#]*))"), std::back_inserter(listed));
        }
    }
    EXPECT_THAT(listed, testing::UnorderedElementsAreArray(projectFiles("docs", ".md")));
}

TEST(Manual, ShowsEveryImage) {
    std::set<std::string> linked;
    for (const std::string& path : manualPaths()) {
        const ManualPage page = ManualPage::read(path);
        for (const Excerpt& link : page.links) {
            linked.insert(fileOfLink(page, link.text));
        }
    }
    EXPECT_THAT(linked, testing::IsSupersetOf(projectFiles("docs/images", "")));
}

TEST(Manual, HasEveryCommandAndOption) {
    std::string manual;
    for (const std::string& path : manualPaths()) {
        manual += readFile(sourcePath(path));
    }
    const std::string table = readFile(sourcePath("docs/command-line.md"));
    const std::vector<std::string> commands = captures(runCli({"--help"}).output, R"(\n  ([a-z][a-z-]*)  )");
    ASSERT_THAT(commands, testing::Contains("changes"));
    for (const std::string& command : commands) {
        EXPECT_NE(table.find("| `" + command), std::string::npos) << command;
        for (const std::string& option : captures(runCli({command, "--help"}).output, R"(\n +(--[a-z-]+))")) {
            EXPECT_NE(manual.find(option), std::string::npos) << command << ' ' << option;
        }
    }
}

} // namespace
} // namespace redoscope::test
