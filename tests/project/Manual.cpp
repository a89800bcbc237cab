#include "tests/project/Manual.h"

#include "core/base/Text.h"
#include "tests/support/TestFiles.h"

#include <algorithm>
#include <cctype>
#include <filesystem>

namespace redoscope::test {
namespace {

std::string anchorOf(std::string_view heading) {
    std::string anchor;
    for (const char character : trim(heading.substr(heading.find(' ')))) {
        const auto byte = static_cast<unsigned char>(character);
        if (character == ' ' || character == '-') {
            anchor += '-';
        } else if (std::isalnum(byte) != 0 || character == '_' || byte >= 0x80) {
            anchor += static_cast<char>(std::tolower(byte));
        }
    }
    return anchor;
}

void readInlines(const Excerpt& paragraph, ManualPage& page) {
    const auto parts = split(paragraph.text, '`');
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const std::string_view part = parts[i];
        if (i % 2 == 1) {
            page.codeSpans.push_back({paragraph.place, std::string(part)});
            continue;
        }
        for (auto start = part.find("]("); start != std::string_view::npos; start = part.find("](", start + 1)) {
            const std::string_view rest = part.substr(start + 2);
            page.links.push_back({paragraph.place, std::string(rest.substr(0, rest.find(')')))});
        }
    }
}

} // namespace

ManualPage ManualPage::read(const std::string& path) {
    ManualPage page{.path = path};
    const std::string text = readFile(sourcePath(path));
    bool inBlock = false;
    bool inParagraph = false;
    std::size_t number = 0;
    for (const std::string_view whole : split(text, '\n')) {
        const std::string place = path + ':' + std::to_string(++number);
        const std::string line(trim(whole));
        if (line.starts_with("```")) {
            if (!inBlock) {
                page.blocks.push_back({place, line.substr(3)});
            }
            inBlock = !inBlock;
            inParagraph = false;
        } else if (inBlock) {
            page.blocks.back().lines.emplace_back(whole);
        } else if (line.empty()) {
            inParagraph = false;
        } else if (inParagraph && !line.starts_with('|')) {
            page.paragraphs.back().text += ' ' + line;
        } else {
            page.paragraphs.push_back({place, line});
            inParagraph = true;
        }
    }
    for (const Excerpt& paragraph : page.paragraphs) {
        if (paragraph.text.starts_with('#')) {
            page.anchors.insert(anchorOf(paragraph.text));
        }
        readInlines(paragraph, page);
    }
    return page;
}

std::vector<std::string> projectFiles(const std::string& folder, std::string_view suffix) {
    const std::filesystem::path start = sourcePath(folder);
    std::vector<std::string> paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(start)) {
        if (entry.is_regular_file() && entry.path().string().ends_with(suffix)) {
            paths.push_back(folder + '/' + entry.path().lexically_relative(start).string());
        }
    }
    std::ranges::sort(paths);
    return paths;
}

std::vector<std::string> manualPaths() {
    std::vector<std::string> paths = projectFiles("docs", ".md");
    paths.insert(paths.begin(), "README.md");
    return paths;
}

std::string ManualPageTest::nameOf(const testing::TestParamInfo<std::string>& info) {
    std::string name = std::filesystem::path(info.param).stem().string();
    std::ranges::replace(name, '-', '_');
    return name;
}

} // namespace redoscope::test
