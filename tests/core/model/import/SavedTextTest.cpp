// What a client's language, prompt, code page and line ends do to the text of an export or a dictionary.

#include "core/dictionary/loader/DictionaryLoader.h"
#include "tests/core/model/import/Imported.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string savedInsertOf(std::string_view value) {
    return fmt::format(R"(insert into "A"."T"("C") values ('{}');)", value);
}

std::string savedCsvOf(std::string_view value) {
    return csv({{"SCN", "SQL_REDO"}, {"1", savedInsertOf(value)}});
}

std::string savedOnWindows(std::string_view text) {
    std::string converted;
    for (const char byte : text) {
        converted += byte == '\n' ? "\r\n" : std::string(1, byte);
    }
    return converted;
}

const std::string savedSpoolHeadings = "SCN SQL_REDO\n--- " + std::string(40, '-') + '\n';
const std::string savedDictionaryCsv = "OWNER,TABLE_NAME,OBJECT_ID,COLUMN_NAME,DATA_TYPE,SEGMENT_COLUMN_ID\n";

Problems problemsOfSavedDictionary(const std::string& text, const std::string& encoding = {}) {
    const TemporaryFolder folder;
    return loadDictionary({folder.write("d.lst", text)}, {.encoding = encoding}).problems;
}

TEST(SavedText, FootersAndPromptsAreKnownByTheirShape) {
    const std::string spool = savedSpoolHeadings + "  1 " + savedInsertOf("a") + '\n';
    const std::string ruled = "OWNER TABLE_NAME OBJECT_ID COLUMN_NAME DATA_TYPE SEGMENT_COLUMN_ID\n"
                              "----- ---------- --------- ----------- --------- -----------------\n"
                              "A     T                  7 C           DATE                      1\n";
    for (const std::string end : {"\n1 Zeile wurde ausgewählt.\n", "\n已选择 1 行。\n", "\n1行が選択されました。\n",
                                  "\nВыбрано строк: 1.\n", "\nAbgelaufen: 00:00:00.01\n", "\nSYS@orcl> spool off\n",
                                  "10:15:00 SQL> spool off\n", "PROD > exit\n", "SYS AS SYSDBA@orcl>\n"}) {
        for (const std::string& rows : {savedCsvOf("a"), spool}) {
            const Imported imported(rows + end);
            EXPECT_THAT(imported.lines(), ElementsAre("INSERT T C=a")) << rows << end;
            EXPECT_THAT(imported.faults(), IsEmpty()) << rows << end;
        }
        for (const std::string& rows : {savedDictionaryCsv + "A,T,7,C,DATE,1\n", ruled}) {
            EXPECT_FALSE(affectsResult(problemsOfSavedDictionary(rows + end))) << rows << end;
        }
    }
    EXPECT_THAT(Imported(spool + "\n已选择 3 行。\n").faults(), ElementsAre(HasSubstr("3 rows were selected")));
    EXPECT_TRUE(affectsResult(problemsOfSavedDictionary(ruled + "\n3 Zeilen ausgewählt.\n")));
}

TEST(SavedText, AnyPromptCanShowTheQuery) {
    const Imported imported("10:15:00 SYS@orcl> select scn,\n10:15:01   2  sql_redo from v$logmnr_contents;\n" +
                            csv({{"1", savedInsertOf("a")}}));
    EXPECT_THAT(imported.lines(), ElementsAre("INSERT T C=a"));
}

TEST(SavedText, AStatementCanLookLikeAFooterOrAPrompt) {
    const Imported imported("SQL_REDO\n" + std::string(60, '-') + "\ncreate view v as select /*\n\nAt most 1 row.\n\n" +
                            "*/ a from t where\na > b and\nb >\n1;\n\n" + savedInsertOf("a") + '\n');
    EXPECT_THAT(imported.lines(), ElementsAre(HasSubstr("DDL"), "INSERT T C=a"));
    EXPECT_THAT(imported.changes().front().statement, AllOf(HasSubstr("At most 1 row."), HasSubstr("b >\n1")));
}

TEST(SavedText, JoinedFilesCanKeepTheirMarks) {
    const std::string mark = "\xEF\xBB\xBF";
    const Imported imported(mark + savedCsvOf("a") + mark + csv({{"SCN", "SQL_REDO"}, {"2", savedInsertOf("b")}}));
    EXPECT_THAT(imported.lines(), ElementsAre("INSERT T C=a", "INSERT T C=b"));
    EXPECT_THAT(imported.faults(), IsEmpty());
    EXPECT_FALSE(affectsResult(problemsOfSavedDictionary(mark + savedDictionaryCsv + "A,T,7,C,DATE,1\n" + mark +
                                                         savedDictionaryCsv + "A,U,8,C,DATE,1\n")));
}

TEST(SavedText, CodePagesAreThoseOfWindows) {
    const std::string ascii = "C:\\~.";
    for (const auto& [encoding, bytes, letters] :
         std::vector<std::tuple<std::string, std::string, std::string>>{{"cp949", "\x8C\x63", "똠"},
                                                                        {"949", "\x8C\x63", "똠"},
                                                                        {"CP950", "\xB3\x5C\xA3\xE1", "許€"},
                                                                        {"cp932", "\x95\x5C", "表"},
                                                                        {"cp866", "\x88", "И"},
                                                                        {"ZHS16GBK", "\xE9\x46", "镕"},
                                                                        {"cl8mswin1251", "\xC8", "И"},
                                                                        {"AL32UTF8", "И", "И"}}) {
        const Imported imported(savedCsvOf(bytes + ascii), {.encoding = encoding});
        ASSERT_EQ(imported.changes().size(), 1U) << encoding;
        EXPECT_EQ(imported.changes().front().columns.at(0).after.value.text, letters + ascii) << encoding;
    }
    EXPECT_FALSE(affectsResult(problemsOfSavedDictionary(savedDictionaryCsv + "A,T,7,\xC8,DATE,1\n", "CL8MSWIN1251")));
    // ICU has only a table that is like it.
    EXPECT_THAT(Imported(savedCsvOf("a"), {.encoding = "WE8DEC"}).faults(), ElementsAre(HasSubstr("no encoding")));
}

TEST(SavedText, ALineBreakAmongWindowsLinesIsNotGuessed) {
    const std::string text = savedOnWindows(savedCsvOf("a\nb") + csv({{"2", savedInsertOf("c")}}));
    for (const std::string& file : {text, savedOnWindows(text)}) {
        EXPECT_THAT(Imported(file).faults(), Contains(AllOf(HasSubstr("line 2"), HasSubstr("--line-breaks"))));
        EXPECT_THAT(Imported(file).undo(), ElementsAre(HasSubstr("'c'"), HasSubstr("LEFT OUT")));
    }
    for (const auto& [given, line] :
         {std::pair(LineBreak::Lf, "INSERT T C=a\nb"), std::pair(LineBreak::CrLf, "INSERT T C=a\r\nb")}) {
        const Imported imported(text, {.lineBreaks = given});
        EXPECT_THAT(imported.lines(), ElementsAre(line, "INSERT T C=c"));
        EXPECT_THAT(imported.faults(), IsEmpty());
    }
}

TEST(SavedText, AFileCanShowItsLineBreaks) {
    for (const std::string& text :
         {savedOnWindows(savedCsvOf("a\nb") + csv({{"2", savedInsertOf("c\r\nd")}})),
          savedOnWindows(savedCsvOf("a\nb") + csv({{"2", "insert into \"A\".\"T\"\n values\n    \"C\" = 'c';"}})),
          savedOnWindows(R"({"SCN":1,"SQL_REDO":"insert into \"A\".\"T\"(\"C\") values ('a\nb');"})"
                         "\n")}) {
        const Imported imported(text);
        EXPECT_THAT(imported.lines(), Contains("INSERT T C=a\nb")) << text;
        EXPECT_THAT(imported.faults(), IsEmpty()) << text;
    }
}

TEST(SavedText, ABlankInTheLastCellOfAFoldMayBeALineBreak) {
    const auto folded = [](std::string_view first, std::string_view second) {
        return Imported(savedSpoolHeadings +
                        "  1 delete from \"A\".\"T\" where \"A_LONG_COLUMN\n    _NAME\" = '1';\n\n" +
                        fmt::format("  2 {}\n    {}\n", first, second));
    };
    const Imported text = folded(R"(insert into "A"."T"("C") values ('Road,)", "Leeds');");
    EXPECT_THAT(text.faults(), ElementsAre(HasSubstr("folded_string")));
    EXPECT_THAT(text.undo(), Contains(HasSubstr("LEFT OUT")));

    const Imported date = folded("insert into \"A\".\"T\"(\"DAY_ON_WHICH_IT_WAS\n    "
                                 "_WRITTEN\") values  (TO_DATE('2024-02-01",
                                 "10:00:00', 'YYYY-MM-DD HH24:MI:SS'));");
    EXPECT_THAT(date.faults(), IsEmpty());
    EXPECT_THAT(date.lines(), Contains(HasSubstr("2024-02-01 10:00:00")));
}

} // namespace
} // namespace redoscope::test
