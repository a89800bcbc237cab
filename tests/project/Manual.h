#pragma once

#include <gtest/gtest.h>

#include <set>
#include <string>
#include <vector>

namespace redoscope::test {

struct Excerpt {
    /// Like docs/jobs.md:12
    std::string place;
    std::string text;
};

struct CodeBlock {
    std::string place;
    /// What follows the opening fence, such as "sh" or "sql filter".
    std::string kind;
    std::vector<std::string> lines;
};

/// A page, read as the plain Markdown that the manual keeps to: fenced blocks, # headings and inline links.
struct ManualPage {
    /// From the project's folder.
    std::string path;
    std::vector<CodeBlock> blocks;
    /// Each on one line.
    std::vector<Excerpt> paragraphs;
    std::vector<Excerpt> codeSpans;
    /// The targets of links and images.
    std::vector<Excerpt> links;
    /// As GitHub makes them of the headings.
    std::set<std::string> anchors;

    static ManualPage read(const std::string& path);
};

/// The files below a folder of the project that end in the suffix, sorted, as paths from the project's folder.
std::vector<std::string> projectFiles(const std::string& folder, std::string_view suffix);

/// The README, then the pages in docs/.
std::vector<std::string> manualPaths();

/// A test that runs once for each page.
class ManualPageTest : public testing::TestWithParam<std::string> {
public:
    static std::string nameOf(const testing::TestParamInfo<std::string>& info);

protected:
    const ManualPage& page() const { return m_page; }

private:
    ManualPage m_page = ManualPage::read(GetParam());
};

} // namespace redoscope::test
