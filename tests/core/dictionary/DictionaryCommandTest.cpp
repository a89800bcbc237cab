#include "core/dictionary/native/DictionaryFile.h"
#include "tests/core/dictionary/DictionarySamples.h"
#include "tests/support/CommandLine.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::StartsWith;

TEST(DictionaryCommand, PrintsTheScript) {
    const auto result = runCli({"dictionary", "--script"});
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.output, dictionaryExportScript());
}

TEST(DictionaryCommand, ListsEachVersionWithoutLogs) {
    const auto result = runCli({"dictionary", "--format", "jsonl", "--dictionary", samplePath("saved-v1.txt")});
    EXPECT_EQ(result.status, 0);
    const auto lines = result.lines();
    ASSERT_EQ(lines.size(), 4U);
    EXPECT_THAT(lines[0], StartsWith(R"({"con_id":null,"object_id":700,"owner":null,"table":"NOTES",)"));
    EXPECT_THAT(lines[1], HasSubstr(R"("other_object_ids":[511],"key":["ORDER_ID",)"));
    EXPECT_THAT(lines[2], HasSubstr(R"("table":"PETS","from_scn":null,"until_scn":1000,)"));
    EXPECT_THAT(lines[3], HasSubstr(R"("table":"PETS","from_scn":1000,"until_scn":null,)"));
    EXPECT_THAT(lines[3], HasSubstr(R"("columns":["COL22"])"));
}

TEST(DictionaryCommand, ListsColumns) {
    const auto result = runCli({"dictionary", "--columns", "--format", "csv", samplePath("flat-file.ora")});
    EXPECT_THAT(result.lines(), Contains(HasSubstr(",3,2,NOTE,VARCHAR2(40),false,false,false,false")));
}

TEST(DictionaryCommand, TakesAFolderOfLogsAndDictionaries) {
    const TemporaryFolder folder;
    ASSERT_EQ(runCli({"sample", folder.path()}).status, 0);
    const auto result = runCli({"dictionary", folder.path()});
    EXPECT_EQ(result.status, 0) << result.errors;
    EXPECT_THAT(result.output, HasSubstr("ORDERS"));
}

TEST(DictionaryCommand, ConvertsButNeverOverItsInput) {
    const TemporaryFolder folder;
    const std::string input = folder.write("in.ora", sampleText("flat-file.ora"));
    EXPECT_EQ(runCli({"dictionary", input, "-o", folder.path("out")}).status, 0);
    EXPECT_EQ(readFile(folder.path("out")), savedText(loadDictionary({input}).dictionary));
    EXPECT_EQ(runCli({"dictionary", input, "-o", input}).status, 1);
    EXPECT_EQ(readFile(input), sampleText("flat-file.ora"));
}

TEST(DictionaryCommand, ExitStatuses) {
    const TemporaryFolder folder;
    const std::string junk = folder.write("junk", "hello\n");
    EXPECT_EQ(runCli({"dictionary"}).status, 2);
    EXPECT_EQ(runCli({"dictionary", "--script", junk}).status, 2);
    EXPECT_EQ(runCli({"dictionary", junk}).status, 1);
    EXPECT_EQ(runCli({"dictionary", junk, samplePath("saved-v1.txt")}).status, 3);
}

} // namespace
} // namespace redoscope::test
