#include "core/dictionary/native/DictionaryFile.h"
#include "core/synthetic/DataDictionary.h"
#include "tests/core/dictionary/DictionarySamples.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Pets.h"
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
    EXPECT_EQ(runCli({"dictionary", input, "-o", folder.path("out.csv")}).status, 0);
    EXPECT_EQ(readFile(folder.path("out.csv")), readFile(folder.path("out")));
    EXPECT_EQ(readFile(folder.path("out")), savedText(loadDictionary({input}).dictionary));
    EXPECT_EQ(runCli({"dictionary", input, "-o", input}).status, 1);
    EXPECT_EQ(readFile(input), sampleText("flat-file.ora"));
}

TEST(DictionaryCommand, PrintsCreateTable) {
    const auto result = runCli({"dictionary", "--ddl", samplePath("saved-v3.txt")});
    EXPECT_EQ(result.status, 0) << result.errors;
    EXPECT_THAT(result.output, StartsWith("-- SHOP.ORDERS, object 501 in container 3\n-- NOT NULL is not known"));
    EXPECT_THAT(result.output, testing::EndsWith(R"sql(.
create table "SHOP"."ORDERS" (
  "ID" NUMBER(12) not null,
  "NOTE" VARCHAR2(1500 CHAR),
  "STATE" CHAR(4 BYTE) not null,
  "SEEN" DATE,
  primary key ("ID")
);
)sql"));

    const TemporaryFolder folder;
    const std::string input = folder.write("names", replaced(sampleText("saved-v3.txt"), "NOTE", "R&D"));
    EXPECT_EQ(runCli({"dictionary", "--ddl", input, "-o", folder.path("out.sql")}).status, 0);
    EXPECT_THAT(readFile(folder.path("out.sql")), StartsWith("set define off\n-- SHOP.ORDERS"));
}

TEST(DictionaryCommand, ATableWithoutAStatementGetsACommentAndAWarning) {
    const auto result = runCli({"dictionary", "--ddl", samplePath("saved-v1.txt")});
    EXPECT_EQ(result.status, 3);
    EXPECT_THAT(result.output,
                HasSubstr("-- NOTES, object 700\n-- No statement: the type of column BODY is only a guess"));
    EXPECT_THAT(result.output, HasSubstr("create table \"SHOP\".\"PETS\" (\n  \"COL22\" VARCHAR2(10 BYTE)\n);"));
    EXPECT_THAT(result.errors, HasSubstr("there is no CREATE TABLE for NOTES"));
    EXPECT_EQ(runCli({"dictionary", "--ddl", "--table", "shop.pets", samplePath("saved-v1.txt")}).status, 0);
}

TEST(DictionaryCommand, DdlOfWhatOracleMaintainsIsPrintedOnlyByName) {
    const std::string path = samplePath("saved-v2.txt");
    EXPECT_THAT(runCli({"dictionary", "--ddl", path}).output, testing::Not(HasSubstr("ORDERS_LOG")));
    EXPECT_THAT(runCli({"dictionary", "--ddl", "--table", "ORDERS_LOG", path}).output,
                StartsWith("-- SHOP.ORDERS_LOG"));
    EXPECT_EQ(runCli({"dictionary", "--ddl", "--table", "NONE", path}).status, 1);
    EXPECT_EQ(runCli({"dictionary", "--table", "ORDERS", path}).status, 2);
    EXPECT_EQ(runCli({"dictionary", "--ddl", "--format", "csv", path}).status, 2);
    EXPECT_EQ(runCli({"dictionary", "--ddl", "-o", TemporaryFolder().path("t.xlsx"), path}).status, 2);
}

TEST(DictionaryCommand, ADroppedTableIsPrintedAsItLastWas) {
    enum class Drop : std::uint8_t { Purge, IntoBin, TextOnly, Undone };
    for (const Drop drop : {Drop::Purge, Drop::IntoBin, Drop::TextOnly, Drop::Undone}) {
        Pets pets;
        synthetic::DataDictionary dictionary(pets.db);
        dictionary.preload(pets.table);
        dictionary.renameColumn(pets.ann, pets.table, "LEGS", "PAWS");
        const auto run = [&](const char* text) {
            pets.ann.executeDdl({text, synthetic::DdlCommand::DropTable, "ZOO", "PETS", pets.table.schema().objectId});
        };
        if (drop == Drop::Purge) {
            dictionary.dropTable(pets.ann, pets.table);
        } else if (drop == Drop::IntoBin) {
            dictionary.renameTable(pets.ann, pets.table, "BIN$abc==$0");
        } else {
            run("drop table pets");
        }
        if (drop == Drop::Undone) {
            run("flashback table pets to before drop");
        }
        const TemporaryFolder folder;
        saveWithDictionary(pets.db.finish(), folder.path());
        const auto result = runCli({"dictionary", "--ddl", "--table", "pets", folder.path()});
        SCOPED_TRACE(result.output + result.errors);
        EXPECT_EQ(result.status, 0);
        EXPECT_EQ(result.output.find("DROPPED at SCN ") == std::string::npos, drop == Drop::Undone);
        EXPECT_THAT(result.lines(), Contains(R"(create table "ZOO"."PETS" ()").Times(1));
        EXPECT_THAT(result.output, HasSubstr(R"("PAWS" NUMBER)"));
    }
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
