#include "tests/core/dictionary/DictionarySamples.h"
#include "tests/support/TestFiles.h"

#include <gtest/gtest.h>

namespace redoscope::test {
namespace {

constexpr std::string_view tables = "1,501,ORDERS,P1\n1,502,ORDERS,P2\n2,600,NOTES,\n";
constexpr std::string_view columns = "1,1,ID,NUMBER(10,2)\n1,3,AT,TIMESTAMP(6) WITH TIME ZONE\n2,1,BODY,VARCHAR2\n";
constexpr std::string_view listedOrders = "ORDERS: 1 ID NUMBER(10,2), 3 AT TIMESTAMP(6) WITH TIME ZONE";

LoadedDictionary load(std::string_view tableList, std::string_view columnList) {
    const TemporaryFolder folder;
    folder.write("LOGTAB.TXT", tableList);
    folder.write("LOGCOL.TXT", columnList);
    return loadDictionary({folder.path()});
}

void expectTheSample(const LoadedDictionary& loaded) {
    EXPECT_EQ(problemsOf(loaded), "");
    EXPECT_EQ(loaded.dictionary.sources().size(), 1U);
    EXPECT_EQ(outline(loaded, 501), listedOrders);
    EXPECT_EQ(outline(loaded, 502), listedOrders);
    EXPECT_EQ(outline(loaded, 600), "NOTES: 1 BODY VARCHAR2");
    EXPECT_EQ(outline(loaded, 1), "unknown");
}

TEST(MyLog, FoundByContentHoweverItIsNamed) {
    const TemporaryFolder folder;
    const std::string tableList = folder.write("b.csv", tables);
    const std::string columnList = folder.write("a", columns);
    const std::string log = folder.write("log.arc", hex("0022 0000 0000 c0ff"));
    folder.write("notes.txt", "1, 2, and so on\nare numbers\nof tables\n");
    const std::vector<std::vector<std::string>> ways{
        {folder.path()}, {tableList, columnList},    {columnList, tableList}, {tableList},
        {columnList},    {folder.path(), columnList}};
    for (const auto& paths : ways) {
        SCOPED_TRACE(paths.front());
        expectTheSample(loadDictionary(paths));
    }
    EXPECT_TRUE(looksLikeDictionary(tableList));
    EXPECT_FALSE(looksLikeDictionary(log));
}

TEST(MyLog, ListsInTwoFolders) {
    const TemporaryFolder one;
    const TemporaryFolder other;
    const std::string tableList = one.write("logtab.txt", tables);
    const std::string columnList = other.write("logcol.txt", columns);
    expectTheSample(loadDictionary({columnList, tableList}));
    EXPECT_EQ(problemsOf(loadDictionary({tableList})), "no-column-list@logtab.txt");
    EXPECT_EQ(problemsOf(loadDictionary({other.path()})), "no-table-list@logcol.txt");
}

TEST(MyLog, SeveralListsArePairedByNameAndNeverByGuess) {
    const TemporaryFolder folder;
    folder.write("prod-logtab.txt", tables);
    folder.write("PROD-LOGCOL.TXT", columns);
    folder.write("sales.csv", "2025,12,widget\n");
    expectTheSample(loadDictionary({folder.path()}));

    const std::string columnList = folder.write("columns.txt", "1,1,X,DATE\n");
    folder.write("stock.csv", "1,7,gadget\n");
    EXPECT_EQ(problemsOf(loadDictionary({columnList})), "no-table-list@columns.txt");
}

TEST(MyLog, SavedInOtherWays) {
    using Edit = std::string (*)(std::string_view);
    const std::vector<Edit> edits{
        [](std::string_view text) { return "\xEF\xBB\xBF" + replaced(text, "\n", "\r\n\r\n"); },
        [](std::string_view text) { return replaced(text, "\n", "\r"); },
        [](std::string_view text) { return "# a comment\n" + replaced(text, "1,", "1.0,"); },
        [](std::string_view text) { return inUtf16(text, true); },
        [](std::string_view text) { return inUtf16(text, false); },
        [](std::string_view text) { return std::string(text.substr(0, text.size() - 1)); },
        [](std::string_view text) { return replaced(replaced(text, ",", ";"), "10;2", "10,2"); },
        [](std::string_view text) { return replaced(replaced(text, ",", "\t"), "10\t2", "10,2"); },
        [](std::string_view text) { return "\t " + replaced(replaced(text, ",", "\t , "), "\n", "   \n  "); },
        [](std::string_view text) {
            const std::string inner =
                replaced(replaced(text.substr(0, text.size() - 1), ",", "\",\""), "10\",\"2", "10,2");
            return '"' + replaced(inner, "\n", "\"\n\"") + "\"\n";
        },
        [](std::string_view text) {
            return "Export of 7 March, 2026\n,,,\nTAB,ID,NAME,MORE\n" + replaced(text, "\n", ",,\n");
        },
        [](std::string_view text) {
            return "SQL> select a, b\n  2  from c;\n\nLINE\n----\n" + replaced(text, "\n2,", "\n\nLINE\n----\n2,") +
                   "\n3 rows selected.\n\nSQL> spool off\n";
        },
    };
    for (const Edit edit : edits) {
        SCOPED_TRACE(edit(columns));
        expectTheSample(load(edit(tables), edit(columns)));
    }
}

TEST(MyLog, ColumnsThatAreNotPlain) {
    const auto loaded = load(
        "1,501,T\n", "1,1,ID,number\n1,,VIRTUAL,NUMBER\n1,2,SYS_C00002_25052819:22:53$,DATE\n1,3,SYS_NC00004$,RAW\n"
                     "1,4,SYS_NC00005$,CLOB\n1,5,SHAPE,SDO_GEOMETRY");
    EXPECT_EQ(outline(loaded, 501),
              "T: 1 ID NUMBER, 2 SYS_C00002_25052819:22:53$ DATE internal, 3 SYS_NC00004$ RAW internal, "
              "4 SYS_NC00005$ UNKNOWN, 5 SHAPE UNKNOWN");
    EXPECT_EQ(problemsOf(loaded), "unknown-type-name@LOGCOL.TXT:6");
}

TEST(MyLog, OneBadLineFailsTheListAndIsNamed) {
    const std::vector<std::pair<LoadedDictionary, std::string_view>> cases{
        {load(replaced(tables, "502", "5.02E+02"), columns), "bad-table-line@LOGTAB.TXT:2"},
        {load(tables, replaced(columns, "1,1,ID", "l,1,ID")), "bad-column-line@LOGCOL.TXT:1"},
        {load(tables, replaced(columns, "1,1,ID", "#N/A,1,ID")), "bad-column-line@LOGCOL.TXT:1"},
        {load("1,\"1,501\",ORDERS,\n", columns), "bad-table-line@LOGTAB.TXT:1"},
        {load(tables, replaced(columns, "1,3,", "1,70000,")), "bad-column-line@LOGCOL.TXT:2"},
        {load(tables, replaced(columns, "BODY", "\xD6\xD0")), "dictionary-not-utf8@LOGCOL.TXT:3"},
        {load(tables, replaced(columns, "1,3,", "1,1,")), "contradicting-line@LOGCOL.TXT:2"},
        {load(replaced(tables, "600", "501"), columns), "contradicting-line@LOGTAB.TXT:3"},
        {load(replaced(tables, "2,600", "1,600"), columns), "contradicting-line@LOGTAB.TXT:3"},
        {load(tables, std::string(columns) + "4 rows selected.\n"), "wrong-row-count@LOGCOL.TXT:4"},
        {load(tables, columns.substr(0, columns.size() - 4)), "dictionary-cut@LOGCOL.TXT:3"},
        {load(tables.substr(0, tables.size() - 4), columns), "dictionary-cut@LOGTAB.TXT:3"},
    };
    for (const auto& [loaded, problem] : cases) {
        EXPECT_EQ(problemsOf(loaded), problem);
        EXPECT_TRUE(loaded.dictionary.sources().empty()) << problem;
    }
}

TEST(MyLog, ListCutBetweenLinesShowsInTheOther) {
    const auto fewColumns = load(tables, columns.substr(0, columns.find("2,1,")));
    EXPECT_EQ(problemsOf(fewColumns), "table-without-columns@LOGCOL.TXT");
    EXPECT_EQ(outline(fewColumns, 501), listedOrders);
    EXPECT_EQ(outline(fewColumns, 600), "unknown");
    EXPECT_EQ(problemsOf(load(tables.substr(0, tables.find("2,600")), columns)), "columns-without-table@LOGCOL.TXT:3");
}

TEST(DictionaryLoader, PathWithoutADictionaryIsAnError) {
    const TemporaryFolder folder;
    const std::string empty = folder.write("empty.txt", "");
    EXPECT_EQ(problemsOf(loadDictionary({empty, folder.path("missing")})), "empty_file@empty.txt unreadable@missing");
    const auto loaded = loadDictionary({folder.path()});
    ASSERT_EQ(loaded.problems.size(), 1U);
    EXPECT_EQ(loaded.problems[0].kind->code, "no-dictionary");
    EXPECT_EQ(loaded.problems[0].kind->severity, Severity::Error);
    EXPECT_EQ(loaded.problems[0].file, folder.path());
}

} // namespace
} // namespace redoscope::test
