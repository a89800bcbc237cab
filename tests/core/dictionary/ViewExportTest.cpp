#include "core/dictionary/views/SheetNumber.h"
#include "tests/core/dictionary/DictionarySamples.h"
#include "tests/support/TestFiles.h"

#include <gtest/gtest.h>

namespace redoscope::test {
namespace {

constexpr std::string_view exportedOrders =
    "SHOP.ORDERS: 1 ID NUMBER(12), 2 SYS_C00002_26030701:44:38$ DATE internal, 3 NOTE VARCHAR2(4000)";

class ViewExport : public testing::Test {
protected:
    static LoadedDictionary load(std::string_view objectRows, std::string_view columnRows) {
        const TemporaryFolder folder;
        folder.write("o", objectRows);
        folder.write("c", columnRows);
        return loadDictionary({folder.path()});
    }

    static void expectTheSample(const LoadedDictionary& loaded) {
        EXPECT_EQ(problemsOf(loaded), "");
        EXPECT_EQ(outline(loaded, 73012), exportedOrders);
        EXPECT_EQ(outline(loaded, 73013), exportedOrders);
        EXPECT_EQ(outline(loaded, 73014), "unknown");
        EXPECT_EQ(outline(loaded, 73021), "SHOP.LINES: 1 ID NUMBER, 2 ITEM VARCHAR2(30)");
        EXPECT_EQ(outline(loaded, 73030), "unknown");
    }

    const std::string objects = sampleText("objects.csv");
    const std::string columns = sampleText("columns.csv");
};

TEST_F(ViewExport, TwoFilesFindEachOther) {
    expectTheSample(load(objects, columns));
    expectTheSample(loadDictionary({samplePath("columns.csv")}));
    EXPECT_EQ(problemsOf(loadText(objects)), "no-columns-export@d");
    EXPECT_EQ(problemsOf(loadText(columns)), "no-objects-export@d");
}

TEST_F(ViewExport, SeveralPairsAreMatchedByName) {
    const TemporaryFolder folder;
    folder.write("prod_objects.csv", objects);
    folder.write("prod_tab_cols.csv", columns);
    folder.write("test_objects.csv", replaced(objects, "730", "830"));
    folder.write("test_tab_cols.csv", replaced(columns, "ITEM", "THING"));
    folder.write("tickets.csv", "Owner,Object name,Due\nme,roof,soon\n");
    const auto loaded = loadDictionary({folder.path()});
    expectTheSample(loaded);
    EXPECT_EQ(outline(loaded, 83020), "SHOP.LINES: 1 ID NUMBER, 2 THING VARCHAR2(30)");
}

TEST_F(ViewExport, OneJoinedFileWithContainers) {
    const auto loaded = loadText("Object Id;data_type;Column_Name;con_id;table_name;owner;segment_column_id\n"
                                 "7;number;ID;3;T;A;1\n8;number;ID;3;T;A;1\n7;date;AT;4;U;B;1\n");
    ASSERT_EQ(problemsOf(loaded), "");
    EXPECT_EQ(outline(loaded, 7), "A.T: 1 ID NUMBER");
    EXPECT_EQ(outline(loaded, 8), "A.T: 1 ID NUMBER");
    EXPECT_EQ(loaded.dictionary.table(ContainerId{4}, ObjectId{7}, infiniteScn)->name, "U");
}

TEST_F(ViewExport, AsPeopleSaveIt) {
    const auto both = [&](const auto& change) { expectTheSample(load(change(objects), change(columns))); };
    both([](const std::string& text) { return inUtf16(replaced(text, ",", "\t"), true); });
    both([](const std::string& text) { return "\xEF\xBB\xBF" + replaced(text, "\n", "\r\n\r\n"); });
    both([](const std::string& text) { return "sep=;\nMy \"export;;\n;;\n" + replaced(text, ",", " ;  "); });
    both([](const std::string& text) {
        return "SQL> select\n  2  owner, object_name, object_id\n  3  from v;\n\n" + text +
               "\n6 rows selected.\n\nSQL> ";
    });
    expectTheSample(load(replaced(objects, "73012", "\"73,012\""), replaced(columns, "4000", "\"4,000\"")));
    expectTheSample(load(replaced(objects, "73012", "73012.0"), replaced(columns, ",,,", ",(null),NULL,")));
}

TEST_F(ViewExport, MissingHeadersAreNamed) {
    const auto loaded = load(replaced(replaced(objects, "\"OBJECT_ID", "\"ID"), "OBJECT_TYPE", "KIND"), columns);
    ASSERT_EQ(problemsOf(loaded), "missing-headers@o");
    EXPECT_EQ(loaded.problems.front().cause().english(),
              "is an export of DBA_OBJECTS, but its header row lacks OBJECT_TYPE, OBJECT_ID");
}

TEST_F(ViewExport, WithoutStoredOrderItWarnsAndLeavesOutWhatItKnowsToDiffer) {
    const auto loaded = load(objects + "SHOP,PLAIN,,9,9,TABLE,\nSHOP,OLD,,10,10,TABLE,\n",
                             replaced(columns, "SEGMENT_COLUMN_ID", "X") + "SHOP,PLAIN,A,DATE,7,,,1,,,NO\n" +
                                 "SHOP,OLD,A,LONG,0,,,1,,,NO\nSHOP,OLD,B,DATE,7,,,2,,,NO\n");
    ASSERT_EQ(problemsOf(loaded), "no-stored-order@c stored-order-unknown@c");
    EXPECT_EQ(loaded.problems.back().occurrences, 3U);
    EXPECT_EQ(outline(loaded, 9), "SHOP.PLAIN: 1 A DATE");
    EXPECT_EQ(loaded.dictionary.sources().front()->tables.size(), 1U);
}

TEST_F(ViewExport, WrongRowNamesItsLine) {
    EXPECT_EQ(problemsOf(load(replaced(objects, "73013", "7.3E+04"), columns)), "bad-cell@o:3");
    EXPECT_EQ(problemsOf(load(replaced(objects, "73013", "73,013"), columns)), "wrong-field-count@o:3");
    EXPECT_EQ(problemsOf(load(replaced(objects, "73014,73014", "73012,73014"), columns)), "contradicting-line@o:4");
    EXPECT_EQ(problemsOf(load(objects, replaced(columns, "ITEM", "\x1B[1mITEM"))), "bad-cell@c:6");
    EXPECT_EQ(problemsOf(load(objects, replaced(columns, "ITEM", "\xC4"))), "dictionary-not-utf8@c:6");
    EXPECT_EQ(problemsOf(load(objects, columns + "SHOP,LINES,X,DATE,7,,,3,,2,NO\n")), "contradicting-line@c:9");
    EXPECT_EQ(problemsOf(load("OWNER,OBJECT_NAME,OBJECT_TYPE,OBJECT_ID\nSHOP,LINES,TABLE,73.000\n", columns)),
              "ambiguous-number@o:2");
}

TEST_F(ViewExport, CutIsNoticed) {
    const auto cutAt = [&](std::string_view place) {
        return problemsOf(load(objects, columns.substr(0, columns.find(place))));
    };
    EXPECT_EQ(cutAt("ITEM"), "unclosed-quote@c:6");
    EXPECT_EQ(cutAt("30,"), "dictionary-cut@c:6");
    EXPECT_EQ(cutAt("\"SHOP\",\"LINES"), "table-without-columns@c");
    EXPECT_EQ(cutAt("\"SHOP\",\"LINES\",\"ID"), "columns-missing@c");
    EXPECT_EQ(problemsOf(load(objects + "7 rows selected.\n", columns)), "wrong-row-count@o:8");
    EXPECT_EQ(problemsOf(load("OWNER,OBJECT_NAME,OBJECT_TYPE,OBJECT_ID\nSHOP,LINES,TABLE,730", columns)),
              "last-line-unfinished@o:2 object-not-listed@o");
}

TEST(SheetNumber, TakesWholeNumbersOnly) {
    for (const char* text :
         {"1,234,567", "1.234.567,00", "1 234 567", "1'234'567", "12,34,567", "1234567.000", "1.2345670E+06"}) {
        const auto number = parseSheetNumber(text);
        EXPECT_TRUE(number && number->value == 1234567 && !number->ambiguous) << text;
    }
    for (const char* text : {"", "1.5", "1,23", "1234,567", "1,234.567", "1.2E+06", "#####", "-", "12a"}) {
        EXPECT_FALSE(parseSheetNumber(text)) << text;
    }
    EXPECT_EQ(parseSheetNumber("7E+00").value_or(SheetNumber{}).value, 7);
    EXPECT_TRUE(parseSheetNumber("4,000")->ambiguous);
}

} // namespace
} // namespace redoscope::test
