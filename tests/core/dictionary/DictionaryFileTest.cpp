#include "tests/core/dictionary/DictionarySamples.h"
#include "tests/support/TestFiles.h"

#include <gtest/gtest.h>

namespace redoscope::test {
namespace {

// Files of version 1 are out in the world: the two samples must keep loading, and never change.
const std::string& exported() {
    static const std::string text = sampleText("exported-v1.txt");
    return text;
}

constexpr std::string_view ordersFile =
    "SHOP.ORDERS: 1 ID NUMBER(12), 2 SYS_C00002_26030701:44:38$ DATE internal, 3 SECRET NVARCHAR2(10), "
    "4 NOTE VARCHAR2(32767), 5 DOC XMLTYPE, 6 SYS_NC00008$ RAW(126) internal, "
    "7 SEEN TIMESTAMP(3) WITH LOCAL TIME ZONE";

TEST(DictionaryFile, ExportGivesStoredColumns) {
    const auto loaded = loadText(exported());
    EXPECT_EQ(problemsOf(loaded), "");
    ASSERT_EQ(outline(loaded, 501), ordersFile);
    ASSERT_EQ(outline(loaded, 510), "SHOP.LINES: 1 ORDER_ID NUMBER, 2 LINE NUMBER(5,-1), 3 ITEM UNKNOWN");
    EXPECT_EQ(outline(loaded, 521), "SHOP.Städte, 🏙: 1 ZIP CHAR(5)");

    const TableDefinition& table = *tableOf(loaded, 501);
    EXPECT_TRUE(table.column(1)->identityAlways);
    EXPECT_TRUE(table.column(3)->type.encrypted);
    EXPECT_EQ(table.column(3)->type.characterSet, CharacterSetId::Al16Utf16);
    EXPECT_EQ(table.column(4)->type.characterSet, CharacterSetId{178});
    EXPECT_TRUE(table.column(4)->type.storedAsLob);
    EXPECT_FALSE(table.column(4)->defaultNotStored);
    EXPECT_TRUE(table.column(7)->defaultNotStored);
    EXPECT_EQ(table.column(7)->type.databaseZone, "+02:00");
    EXPECT_TRUE(tableOf(loaded, 510)->column(2)->defaultNotStored);
}

TEST(DictionaryFile, ExportGivesOnlyKeysThatIdentifyARow) {
    const auto loaded = loadText(exported());
    ASSERT_EQ(problemsOf(loaded), "");
    EXPECT_EQ(tableOf(loaded, 501)->primaryKey, ColumnNumbers{1});
    EXPECT_EQ(tableOf(loaded, 501)->uniqueKeys, std::vector<ColumnNumbers>{{7}});
    EXPECT_EQ(tableOf(loaded, 510)->primaryKey, (ColumnNumbers{1, 2}));
    EXPECT_EQ(tableOf(loaded, 510)->foreignKeys,
              (std::vector<ForeignKey>{{"LINES_FK", {1}, "SHOP", "ORDERS", {"ID"}, DeleteRule::Cascade}}));
    EXPECT_EQ(tableOf(loaded, 501)->triggers,
              (std::vector<Trigger>{{"AUDITOR", "STAMP", "BEFORE EACH ROW", "INSERT OR UPDATE"}}));
}

TEST(DictionaryFile, ExportTiesSegmentsToTables) {
    const auto loaded = loadText(exported());
    ASSERT_EQ(problemsOf(loaded), "");
    EXPECT_EQ(tableOf(loaded, 502), tableOf(loaded, 501));
    EXPECT_EQ(tableOf(loaded, 503), nullptr) << "an index with the name of its table";
    EXPECT_TRUE(tableOf(loaded, 510)->indexOrganized);
    EXPECT_EQ(tableOf(loaded, 511), tableOf(loaded, 510));
    EXPECT_EQ(tableOf(loaded, 512), tableOf(loaded, 510));
    EXPECT_EQ(tableOf(loaded, 521)->clusterKeyColumns, 1);

    const DictionarySource& source = *loaded.dictionary.sources().front();
    EXPECT_EQ(source.segments.at(DataObjectId{602}), ObjectId{502});
    EXPECT_FALSE(source.segments.contains(DataObjectId{520}));
    EXPECT_EQ(source.objects.at(ObjectId{502}).partition, "P2026");
    EXPECT_EQ(source.objects.at(ObjectId{504}),
              (NamedObject{ObjectKind::Lob, "SHOP", "SYS_LOB0000000501C00005$$", "", ObjectId{501}, 4}));
    EXPECT_EQ(source.origin.scn, Scn{9007199254740993});
    EXPECT_EQ(loaded.dictionary.table(ContainerId{4}, ObjectId{501}, infiniteScn), nullptr);
}

TEST(DictionaryFile, SavedFileKeepsVersionsAndGuesses) {
    const auto loaded = loadText(sampleText("saved-v1.txt"));
    ASSERT_EQ(problemsOf(loaded), "");
    const auto columnAt = [&](std::uint64_t scn) {
        return loaded.dictionary.table(ContainerId{3}, ObjectId{600}, Scn{scn})->columns.front().name;
    };
    EXPECT_EQ(columnAt(999), "COL2");
    EXPECT_EQ(columnAt(1000), "COL22");
    EXPECT_EQ(tableOf(loaded, 511)->column(2)->name, "a\"b\\\nä🏙");
    EXPECT_TRUE(tableOf(loaded, 700)->columns.front().guessed);
    EXPECT_EQ(loaded.dictionary.sources().back()->precedence, Precedence::User);
}

TEST(DictionaryFile, SavingLosesNothingButBuiltInSources) {
    auto loaded = loadText(sampleText("saved-v1.txt"));
    loaded.dictionary.add({.precedence = Precedence::BuiltIn, .users = {{0, "SYS"}}});
    const std::string upgraded = replaced(replaced(sampleText("saved-v1.txt"), "dictionary,1", "dictionary,3"),
                                          "identity-always", "identity identity-always");
    EXPECT_EQ(savedText(loaded.dictionary), upgraded);

    const std::string converted = savedText(loadText(exported()).dictionary);
    EXPECT_EQ(outline(loadText(converted), 502), ordersFile);
    EXPECT_EQ(savedText(loadText(converted).dictionary), converted);
}

TEST(DictionaryFile, EveryCutIsNoticed) {
    for (const std::string& text : {exported(), sampleText("saved-v1.txt")}) {
        for (std::size_t size = text.find('\n'); size + 1 < text.size(); ++size) {
            const auto loaded = loadText(text.substr(0, size));
            ASSERT_EQ(problemsOf(loaded), "dictionary-cut@d") << size;
            ASSERT_TRUE(loaded.dictionary.sources().empty());
        }
    }
}

TEST(DictionaryFile, NewerVersionIsRefused) {
    const auto loaded = loadText("redoscope-dictionary,4,more\nwhatever\n");
    ASSERT_EQ(problemsOf(loaded), "dictionary-too-new@d");
    EXPECT_EQ(loaded.problems.front().arguments, (Messages{4, 3}));
}

TEST(DictionaryFile, FailedExportIsRefused) {
    const auto failed = loadText(replaced(exported(), "user,110,\"SHOP\"\ndone",
                                          "  from dba_users\n       *\nERROR at line 4:\nORA-00942: no such view"));
    EXPECT_EQ(problemsOf(failed), "export-failed@d:13");
    EXPECT_EQ(problemsOf(loadText(replaced(exported(), "done\ndone\n", "done\n"))), "export-interrupted@d");
}

TEST(DictionaryFile, TableWithDdlDuringTheExportStaysUnnamed) {
    const auto loaded = loadText(replaced(exported(), "done\nend", "dba-changed,\"SHOP\",\"ORDERS\"\ndone\nend"));
    EXPECT_EQ(problemsOf(loaded), "changed-during-export@d");
    EXPECT_EQ(outline(loaded, 502), "unknown");
    EXPECT_NE(tableOf(loaded, 510), nullptr);
}

TEST(DictionaryFile, ColumnOfAnUnlistedTableIsReported) {
    EXPECT_EQ(problemsOf(loadText(replaced(exported(), R"("LINES","ITEM")", R"("LINE","ITEM")"))),
              "object-not-listed@d");
}

TEST(DictionaryFile, DamageNamesItsLine) {
    const std::string saved = sampleText("saved-v1.txt");
    const auto after = [&](const char* from, const char* to) {
        return problemsOf(loadText(replaced(saved, from, to)));
    };
    EXPECT_EQ(after("user,110", "user,1.1E+2"), "bad-field@d:6");
    EXPECT_EQ(after("\\D83C\\DFD9", "\\D83C"), "bad-field@d:9");
    EXPECT_EQ(after("guessed", "gussed"), "bad-field@d:34");
    EXPECT_EQ(after("segment,711,511", "segment,711"), "wrong-field-count@d:27");
    EXPECT_EQ(after("segment,711", "segmant,711"), "unknown-record@d:27");
    EXPECT_EQ(after("column,4,", "column,2,"), "misplaced-record@d:10");
    EXPECT_EQ(after("600,1000,\n", "600,999,\n"), "misplaced-record@d:26");
    EXPECT_EQ(after("unique-key,4\n", ""), "wrong-record-count@d:35");
}

TEST(DictionaryFile, AsPeopleSaveIt) {
    const std::string plain = replaced(replaced(exported(), ", \\D83C\\DFD9", ""), "\\00E4", "ae");
    for (const std::string& text :
         {inUtf16(plain, true), "\xEF\xBB\xBF" + replaced(plain, "\n", "\r\n"), replaced(plain, "\n", "\r"),
          replaced(plain, ",", " ; "), replaced(plain, ",", "\t"), replaced(plain, "\n", "    \n\n"),
          replaced(replaced(plain, "\"", ""), "\n", ",,,\n"), replaced(plain, "dba-", "DBA-"),
          replaced(plain, " TIME ", "\u00A0TIME\u00A0"),
          "Export of \"PROD\nSQL> @export-dictionary\n" + plain + "SQL> spool off\n"}) {
        const auto loaded = loadText(text);
        EXPECT_EQ(problemsOf(loaded), "") << text.substr(0, 80);
        EXPECT_EQ(outline(loaded, 502), ordersFile);
    }
}

TEST(DictionaryFile, LargeFileKeepsItsRecordsAndLineNumbers) {
    std::string users;
    for (int id = 1000; id < 41000; ++id) {
        users += fmt::format("user,{0},\"USER_{0}\"\r\n", id);
    }
    const auto loaded = loadText(replaced(exported(), "user,110,\"SHOP\"\n", users));
    ASSERT_EQ(problemsOf(loaded), "");
    EXPECT_EQ(loaded.dictionary.sources().front()->users.size(), 40000U);
    EXPECT_EQ(problemsOf(loadText(replaced(exported(), "user,110", users + "user,x"))), "bad-field@d:40010");
}

TEST(DictionaryFile, JoinedExportsOfTwoContainers) {
    const auto loaded =
        loadText(exported() + replaced(replaced(exported(), "container,3", "container,4"), "SHOP", "HR"));
    ASSERT_EQ(problemsOf(loaded), "");
    EXPECT_EQ(tableOf(loaded, 501)->owner, "SHOP");
    EXPECT_EQ(loaded.dictionary.table(ContainerId{4}, ObjectId{501}, infiniteScn)->owner, "HR");
}

} // namespace
} // namespace redoscope::test
