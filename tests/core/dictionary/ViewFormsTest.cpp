#include "core/base/Text.h"
#include "tests/core/dictionary/DictionarySamples.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace redoscope::test {
namespace {

constexpr std::string_view userTabCols =
    "TABLE_NAME,COLUMN_NAME,DATA_TYPE,SEGMENT_COLUMN_ID,DATA_PRECISION,DATA_SCALE\n"
    "PETS,ID,NUMBER,1,[NULL],[NULL]\nPETS,NAME,VARCHAR2,2,[NULL],[NULL]\n"
    "PETS,AGE,NUMBER,3,[NULL],[NULL]\n";

TEST(ViewForms, TheUserViewsNameNoOwner) {
    Pets pets;
    pets.insertRows(1, 1);
    const TemporaryFolder folder;
    ASSERT_TRUE(pets.db.finish().save(folder.path("logs")));
    const std::string object =
        jsonLines(runCli({"changes", folder.path("logs"), "--format", "jsonl"})).at(0)["object_id"].dump();
    const std::string objects =
        folder.write("o", "OBJECT_NAME,SUBOBJECT_NAME,OBJECT_ID,OBJECT_TYPE\nPETS,[NULL]," + object + ",TABLE\n");
    folder.write("c", userTabCols);
    EXPECT_EQ(problemsOf(loadDictionary({objects})), "");
    EXPECT_THAT(runCli({"script", "--redo", "--dialect", "plain", folder.path("logs"), "--dictionary", objects}).output,
                testing::ContainsRegex(R"((insert into|INSERT INTO) "PETS" ?\("ID")"));

    // The columns of one schema must not be given to the table of another.
    folder.write("o", "OWNER,OBJECT_NAME,OBJECT_ID,OBJECT_TYPE\nOTHER,PETS,7,TABLE\n");
    EXPECT_EQ(problemsOf(loadDictionary({objects})), "missing-headers@c");
}

TEST(ViewForms, SpoolsWithUnderlinedHeadings) {
    const std::string heading = "   TABLE_NAME    OBJECT_ID    COLUMN_NAME    DATA_TYPE    SEGMENT_COLUMN_ID \n"
                                "_____________ ____________ ______________ ____________ ____________________ \n";
    const std::string spool = "SQL> select * from both;\n\n" + heading +
                              "T                        7 GRÖSSE, NETTO  NUMBER                          1 \n\n" +
                              heading +
                              "T\t\t\t 7 AT             DATE                            2\n\n2 rows selected.\n";
    for (const std::string& text : {spool, replaced(replaced(spool, "__", "--"), "-_", "--")}) {
        const auto loaded = loadText(text);
        EXPECT_EQ(problemsOf(loaded), "");
        EXPECT_EQ(outline(loaded, 7), "T: 1 GRÖSSE, NETTO NUMBER, 2 AT DATE");
    }
    EXPECT_EQ(problemsOf(loadText(replaced(spool, "NETTO  ", "NETTO"))), "wrong-field-count@d:5");
}

TEST(ViewForms, JsonOfSqlDeveloperAndDBeaver) {
    const std::string rows = R"([
{"owner":"A","table_name":"T","object_id":7,"column_name":"ID","data_type":"NUMBER","segment_column_id":1},
{"owner":"A","table_name":"T","object_id":7,"column_name":"N","data_type":"NUMBER","segment_column_id":2,
 "data_precision":5,"data_scale":2,"data_default":"\"x\"\n","data_length":null}
])";
    for (const std::string& text :
         {R"({"results":[{"columns":[{"name":"OWNER","type":"VARCHAR2"}],"items":)" + rows + "}]}",
          "{\n\"select * from both\": " + toUpper(replaced(replaced(rows, "null", "22"), "\\n", "")) + "}",
          "```json\n" + rows + "\n```\n"}) {
        const auto loaded = loadText(text);
        EXPECT_EQ(problemsOf(loaded), "") << text;
        EXPECT_EQ(outline(loaded, 7), "A.T: 1 ID NUMBER, 2 N NUMBER(5,2)");
    }
    EXPECT_EQ(problemsOf(loadText(replaced(rows, ":5", ":\"five\""))), "bad-cell@d:3");
    EXPECT_EQ(problemsOf(loadText(rows.substr(0, rows.size() - 2))), "dictionary-cut@d:4");
    EXPECT_EQ(problemsOf(loadText(replaced(rows, "\"owner\"", "\"seg_owner\""))), "not-dictionary@d");
}

} // namespace
} // namespace redoscope::test
