#include "core/base/Text.h"
#include "tests/project/Manual.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

// The build keeps the layers of the core apart. These tests do the same for what lies within one target.

namespace redoscope::test {
namespace {

/// For each folder, the other folders from which it includes.
using FolderGraph = std::map<std::string, std::set<std::string>>;

FolderGraph includesBelow(const std::string& top) {
    const auto folderOf = [](std::string_view path) { return std::filesystem::path(path).parent_path().string(); };
    FolderGraph graph;
    for (const char* suffix : {".cpp", ".h"}) {
        for (const std::string& path : projectFiles(top, suffix)) {
            const std::string source = readFile(sourcePath(path));
            for (const std::string_view line : split(source, '\n')) {
                if (line.starts_with("#include \"" + top + '/')) {
                    graph[folderOf(path)].insert(folderOf(split(line, '"').at(1)));
                }
            }
            graph[folderOf(path)].erase(folderOf(path));
        }
    }
    return graph;
}

/// Takes away the folders that need none of the others, until only cycles and what builds on them are left.
FolderGraph cyclesOf(FolderGraph graph) {
    const auto isLeaf = [&](const auto& entry) {
        return std::ranges::none_of(entry.second, [&](const std::string& needed) { return graph.contains(needed); });
    };
    while (std::erase_if(graph, isLeaf) > 0) {
    }
    return graph;
}

TEST(Layers, NoFoldersIncludeEachOther) {
    ASSERT_THAT(cyclesOf({{"a", {"b"}}, {"b", {"a", "c"}}, {"c", {}}}), testing::SizeIs(2));
    for (const char* top : {"core", "ui"}) {
        const FolderGraph graph = includesBelow(top);
        ASSERT_GT(graph.size(), 20U);
        EXPECT_THAT(cyclesOf(graph), testing::IsEmpty());
    }
}

TEST(Layers, SharedPartsKnowNoViewAndViewsNoShellNorEachOther) {
    for (const auto& [folder, needs] : includesBelow("ui")) {
        for (const std::string& needed : needs) {
            // The dialog for bug reports shows a record as the record view does.
            const bool isException = folder == "ui/views/bugreport" && needed == "ui/views/record";
            EXPECT_TRUE(folder.starts_with("ui/shell/") || needed.starts_with("ui/shared/") || isException)
                << folder << " includes from " << needed;
        }
    }
}

TEST(Layers, TheArchitectureNamesEachFolder) {
    const std::string page = readFile(sourcePath("docs/architecture.md"));
    for (const char* top : {"core", "ui"}) {
        for (const auto& entry : includesBelow(top)) {
            const std::vector<std::string_view> parts = split(entry.first, '/');
            for (std::size_t depth = 1; depth < std::min<std::size_t>(parts.size(), 3); ++depth) {
                EXPECT_TRUE(parts[1] == "synthetic" ||
                            page.find('`' + std::string(parts[depth]) + '`') != std::string::npos)
                    << entry.first;
            }
        }
    }
}

} // namespace
} // namespace redoscope::test
