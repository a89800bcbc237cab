#include "tests/support/CommandLine.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

TEST(DictionaryGuard, KeepsTheHalfOfAPairThatWasNotNamed) {
    const TemporaryFolder folder;
    Pets pets;
    pets.insertRows(1, 1);
    ASSERT_TRUE(pets.db.finish().save(folder.path("logs")));
    const std::string objects =
        folder.write("objects.csv", "OWNER,OBJECT_NAME,OBJECT_ID,OBJECT_TYPE\nAPP,PARTS,100,TABLE\n");
    const std::string columns = folder.write(
        "tab_cols.csv", "OWNER,TABLE_NAME,COLUMN_NAME,DATA_TYPE,SEGMENT_COLUMN_ID\nAPP,PARTS,ID,NUMBER,1\n");
    for (const auto& [given, target] : {std::pair(objects, columns), std::pair(columns, objects)}) {
        for (std::vector<std::string> command : {std::vector<std::string>{"script", "--undo"},
                                                 {"changes"},
                                                 {"changes", "--follow", "--idle-timeout", "0"}}) {
            const auto before = readFile(target);
            command.insert(command.end(), {"--dictionary", given, "-o", target, folder.path("logs")});
            EXPECT_THAT(runCli(command).errors, testing::HasSubstr("it is the dictionary"));
            EXPECT_EQ(readFile(target), before);
        }
    }
    // A report beside them can be written again.
    for (int run = 0; run < 2; ++run) {
        const ProcessResult result = runCli(
            {"changes", "--format", "csv", "--dictionary", objects, "-o", folder.path("a.csv"), folder.path("logs")});
        EXPECT_EQ(result.status, 0) << result.errors;
    }
}

} // namespace
} // namespace redoscope::test
