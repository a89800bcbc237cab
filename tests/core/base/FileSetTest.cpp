#include "core/base/io/FileSet.h"

#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

#include <filesystem>
#include <map>

namespace redoscope::test {
namespace {

/// Saves "a" to "d", where an earlier save has left all but "b".
class FileSetOverEarlierFiles : public testing::Test {
protected:
    using Contents = std::map<std::string, std::string>;

    void SetUp() override {
        for (const auto& [name, text] : earlier) {
            folder.write(name, text);
        }
        for (const std::string name : {"a", "b", "c", "d"}) {
            const auto file = files->create(folder.path(name)).value();
            file->write("new " + name);
            ASSERT_TRUE(file->finish());
        }
    }

    Contents contentsAtEnd() {
        files.reset();
        Contents found;
        for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
            found[entry.path().filename()] = entry.is_directory() ? "a folder" : readFile(entry.path());
        }
        return found;
    }

    TemporaryFolder folder;
    Contents earlier{{"a", "old a"}, {"c", "old c"}, {"d", "old d"}};
    std::unique_ptr<FileSet> files = std::make_unique<FileSet>();
};

TEST_F(FileSetOverEarlierFiles, ReplacesThemAndLeavesNothingElse) {
    ASSERT_TRUE(files->publish());
    EXPECT_EQ(contentsAtEnd(), (Contents{{"a", "new a"}, {"b", "new b"}, {"c", "new c"}, {"d", "new d"}}));
}

TEST_F(FileSetOverEarlierFiles, KeepsThemIfNothingIsPublished) {
    EXPECT_EQ(contentsAtEnd(), earlier);
}

TEST_F(FileSetOverEarlierFiles, KeepsThemIfOneCannotBeReplaced) {
    std::filesystem::remove(folder.path("d"));
    std::filesystem::create_directory(folder.path("d"));
    earlier["d"] = "a folder";
    EXPECT_EQ(files->publish().error().file, folder.path("d"));
    EXPECT_EQ(contentsAtEnd(), earlier);
}

TEST_F(FileSetOverEarlierFiles, BringsThemBackIfALaterFileCannotGetItsName) {
    for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
        if (readFile(entry.path()) == "new c") {
            std::filesystem::remove(entry.path());
        }
    }
    EXPECT_EQ(files->publish().error().file, folder.path("c"));
    EXPECT_EQ(contentsAtEnd(), earlier);
}

} // namespace
} // namespace redoscope::test
