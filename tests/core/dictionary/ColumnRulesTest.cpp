// NOT NULL, defaults and lengths in characters, as each kind of dictionary file gives them.

#include "tests/core/dictionary/ColumnRules.h"

#include "tests/core/dictionary/DictionarySamples.h"
#include "tests/support/TestFiles.h"

#include <gtest/gtest.h>

namespace redoscope::test {
namespace {

// Files of version 3 are stored by users: the sample must keep loading, and never change.
TEST(ColumnRules, SavedFileOfVersion3) {
    const std::string text = sampleText("saved-v3.txt");
    const auto loaded = loadText(text);
    ASSERT_EQ(problemsOf(loaded), "");
    EXPECT_EQ(rulesOf(tableOf(loaded, 501)),
              "ID not-null default, NOTE null no-default char 1500, STATE not-null default byte, SEEN");
    EXPECT_EQ(savedText(loaded.dictionary), text);
    for (const char* wrong : {"characters=", "characters=-1", "characters", "not-null", "byte"}) {
        EXPECT_EQ(problemsOf(loadText(replaced(text, "characters=1500", wrong))), "bad-field@d:8") << wrong;
    }
}

TEST(ColumnRules, OlderFilesTellOnlyWhatTheyHave) {
    EXPECT_EQ(rulesOf(tableOf(loadText(sampleText("saved-v2.txt")), 501)), "ID, ORA_ARCHIVE_STATE");
    for (const char* version : {"dictionary,1", "dictionary,2"}) {
        const std::string spool = replaced(replaced(sampleText("exported-v1.txt"), "dictionary,1", version),
                                           R"("SYS",2000,,,Y)", R"("SYS",2000,,,N)");
        EXPECT_EQ(rulesOf(tableOf(loadText(spool), 501)),
                  "ID not-null no-default, SECRET null no-default char, NOTE null no-default, "
                  "DOC not-null no-default, SEEN null default");
    }
}

TEST(ColumnRules, CsvOfTheViews) {
    const std::string start = "OWNER,TABLE_NAME,OBJECT_ID,SEGMENT_COLUMN_ID,COLUMN_NAME,DATA_TYPE,DATA_LENGTH";
    const std::string full = start + ",NULLABLE,DEFAULT_LENGTH,CHAR_USED,CHAR_LENGTH\n"
                                     "A,T,7,1,ID,NUMBER,22,N,,,0\nA,T,7,2,NAME,VARCHAR2,40,Y,3,C,10\n"
                                     "A,T,7,3,CODE,CHAR,4,N,,B,4\nA,T,7,4,WIDE,NCHAR,6,Y,,C,3\n";
    EXPECT_EQ(rulesOf(tableOf(loadText(full), 7)), "ID not-null no-default, NAME null default char 10, "
                                                   "CODE not-null no-default byte, WIDE null no-default char 3");
    EXPECT_EQ(problemsOf(loadText(replaced(full, ",B,", ",X,"))), "bad-cell@d:4");
    EXPECT_EQ(rulesOf(tableOf(loadText(start + "\nA,T,7,1,CODE,CHAR,4\n"), 7)), "CODE");
}

TEST(ColumnRules, FlatFile) {
    EXPECT_EQ(rulesOf(tableOf(loadText(sampleText("flat-file.ora")), 501)), "ID, NOTE byte");

    const auto row = [](std::string_view table, std::string values, std::size_t more) {
        return fmt::format("INSERT_INTO {}$_TABLE VALUES ({} );\n", table, values.append(more, ','));
    };
    const auto loaded = loadText(row("OBJ", "900,901,36,'PETS',1,'',2", 14) + row("USER", "36,'VET'", 23) +
                                 row("TAB", "900,901,4,9,146,,,2,,10,40,1,255,1,'--',,,,,,,,,,,,,2,2,536870912", 8) +
                                 row("COL", "900,1,1,22,0,'ID',2,22,0,,,1,,'',1,0,0,0,0,0,0", 3) +
                                 row("COL", "900,2,2,20,0,'NAME',1,20,0,,,0,1,'7',2,8388608,852,1,0,0,10", 3));
    EXPECT_EQ(problemsOf(loaded), "");
    EXPECT_EQ(rulesOf(tableOf(loaded, 900)), "ID not-null no-default, NAME null default char 10");
}

TEST(ColumnRules, Lists) {
    const TemporaryFolder folder;
    folder.write("LOGTAB.TXT", "1,7,T,\n");
    folder.write("LOGCOL.TXT",
                 "1,1,A,VARCHAR2(9 char)\n1,2,B,CHAR(4 BYTE)\n1,3,C,NCHAR(3)\n1,4,D,CHAR(4)\n1,5,E,RAW(2)\n");
    EXPECT_EQ(rulesOf(tableOf(loadDictionary({folder.path()}), 7)), "A char 9, B byte, C char 3, D, E");
}

TEST(ColumnRules, RealCheckpoint) {
    SKIP_WITHOUT_SHARED_FILES();
    const auto loaded = loadDictionary({sharedPath("real/oracle-23")});
    EXPECT_EQ(rulesOf(tableOf(loaded, 72726)), "ID not-null, NAME null byte");
}

} // namespace
} // namespace redoscope::test
