#include "tests/core/dictionary/DictionarySamples.h"

#include <gtest/gtest.h>

namespace redoscope::test {
namespace {

const std::string& sample() {
    static const std::string text = sampleText("flat-file.ora");
    return text;
}

constexpr std::string_view flatOrders =
    "SHOP.ORDERS: 1 ID NUMBER(12), 2 SYS_C00002_26030701:44:38$ DATE internal, 3 NOTE VARCHAR2(40)";

TEST(FlatFile, MapsByDeclaredNames) {
    const auto loaded = loadText(sample());
    ASSERT_EQ(problemsOf(loaded), "");
    ASSERT_EQ(outline(loaded, 501), flatOrders);
    EXPECT_EQ(outline(loaded, 502), flatOrders);
    EXPECT_EQ(tableOf(loaded, 501)->primaryKey, ColumnNumbers{1});
    EXPECT_TRUE(tableOf(loaded, 501)->uniqueKeys.empty()) << "it is disabled";
    ASSERT_EQ(outline(loaded, 510), "SHOP.O'HARA, (1): 1 ID NUMBER");
    EXPECT_TRUE(tableOf(loaded, 510)->indexOrganized) << "its property is 2^95 + 0x40";

    const DictionarySource& source = *loaded.dictionary.sources().front();
    EXPECT_EQ(source.origin.databaseId, 1497016494U);
    EXPECT_EQ(source.origin.characterSet, CharacterSetId{178});
    EXPECT_EQ(source.segments.at(DataObjectId{602}), ObjectId{502});
    EXPECT_EQ(source.objects.at(ObjectId{502}).partition, "P2026");
}

TEST(FlatFile, FallsBackOnPositions) {
    const auto row = [](std::string_view table, std::string values, std::size_t more) {
        return fmt::format("INSERT_INTO {}$_TABLE VALUES ({} );\n", table, values.append(more, ','));
    };
    const std::string rows = row("OBJ", "900,901,36,'PETS',1,'',2", 14) + row("USER", "36,'VET'", 23) +
                             row("TAB", "900,901,4,9,146,,,1,,10,40,1,255,1,'--',,,,,,,,,,,,,1,1,536870912", 8) +
                             row("COL", "900,1,1,10,0,'\xD6\xD0',1,10,0,,,0,,'',1,0,852,1", 6);
    for (const std::string& text : {rows, "CREATE_TABLE TAB$_TABLE (OBJ# NUMBER(22));\n" + rows}) {
        const auto loaded = loadText(text);
        EXPECT_EQ(problemsOf(loaded), "");
        EXPECT_EQ(outline(loaded, 900), "VET.PETS: 1 中 VARCHAR2(10)");
        EXPECT_EQ(loaded.dictionary.characterSet(ContainerId{}), CharacterSetId{852});
    }
}

TEST(FlatFile, DefaultsCanHoldAnything) {
    for (const char* text : {"''none''", "'it's, (odd'", "'one\n-- two\n'", "'to_date('1,2', 'MM,DD') '"}) {
        const auto loaded = loadText(replaced(sample(), "'''none'''", text));
        EXPECT_EQ(problemsOf(loaded), "") << text;
        EXPECT_EQ(outline(loaded, 501), flatOrders);
    }
}

TEST(FlatFile, DamageCostsOnlyItsTableAndIsCounted) {
    const auto loaded = loadText(replaced(replaced(sample(), "'ID',2,22,12,0,'',1,0,0,0);", "'ID"), "32800", "3.2E4"));
    ASSERT_EQ(problemsOf(loaded), "flat-file-skipped@d:22 table-incomplete@d");
    EXPECT_EQ(loaded.problems.front().occurrences, 2U);
    EXPECT_EQ(outline(loaded, 501), "unknown");
    EXPECT_NE(tableOf(loaded, 510), nullptr);
}

TEST(FlatFile, NamesAreInTheDatabaseCharacterSet) {
    EXPECT_EQ(outline(loadText(replaced(sample(), "O''HARA, (1)", "\x80\xE4")), 510), "SHOP.€ä: 1 ID NUMBER");

    const auto converted = loadText("\xEF\xBB\xBF" + replaced(sample(), "O''HARA, (1)", "€ä"));
    EXPECT_EQ(problemsOf(converted), "");
    EXPECT_EQ(outline(converted, 510), "SHOP.€ä: 1 ID NUMBER");

    const auto broken = loadText(replaced(replaced(sample(), "WE8MSWIN1252", "AL32UTF8"), "'NOTE'", "'\xE4'"));
    EXPECT_EQ(problemsOf(broken), "name-not-text@d");
    EXPECT_EQ(outline(broken, 501), "unknown");
}

TEST(FlatFile, EveryCutIsNoticed) {
    for (std::size_t size = 0; size + 1 < sample().size(); ++size) {
        const auto loaded = loadText(sample().substr(0, size));
        ASSERT_TRUE(affectsResult(loaded.problems)) << size;
        ASSERT_EQ(outline(loaded, 501), "unknown") << size;
    }
}

TEST(FlatFile, PasswordHashesNeverComeOut) {
    const std::size_t start = sample().find("CREATE_TABLE USER$");
    const std::size_t end = sample().find("CREATE_TABLE OBJ$");
    for (std::size_t at = start; at < end; ++at) {
        for (const std::string& text : {sample().substr(0, at), sample().substr(at), std::string(sample()).erase(at, 1),
                                        std::string(sample()).insert(at, "\n"), std::string(sample()).insert(at, ","),
                                        std::string(sample()).insert(at, "'")}) {
            const auto loaded = loadText(text);
            std::string shown = savedText(loaded.dictionary);
            for (const Problem& problem : loaded.problems) {
                shown += problem.message();
            }
            ASSERT_EQ(shown.find("F00D"), std::string::npos) << shown;
        }
    }
}

TEST(FlatFile, AsPeopleSaveIt) {
    for (const std::string& text : {inUtf16(sample(), false), "\xEF\xBB\xBF" + replaced(sample(), "\n", "\r\n\r\n"),
                                    "Dictionary\n" + sample(), replaced(sample(), "INSERT_INTO", "  insert_into "),
                                    replaced(sample(), "),", "),\n  "), replaced(sample(), "VALUES (", "VALUES\n( ")}) {
        const auto loaded = loadText(text);
        EXPECT_EQ(problemsOf(loaded), "") << text.substr(0, 200);
        EXPECT_EQ(outline(loaded, 502), flatOrders);
    }
}

} // namespace
} // namespace redoscope::test
