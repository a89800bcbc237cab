#include "tests/core/dictionary/DictionarySamples.h"
#include "tests/support/TestFiles.h"

#include <gtest/gtest.h>

#include <map>

namespace redoscope::test {
namespace {

constexpr std::uint64_t hidden = 0x20;
constexpr std::uint64_t generated = 0x100;

/// Writes a checkpoint of container 3, in which user 7 is APP.
class Checkpoint {
public:
    explicit Checkpoint(int scn = 100) : m_scn(scn) { add("sys-user", R"("user":7,"name":"APP")"); }

    Checkpoint& add(const std::string& array, std::string_view members) {
        m_arrays[array] += fmt::format("{}\n{{{}}}", m_arrays[array].empty() ? "" : ",", members);
        return *this;
    }

    Checkpoint& object(int id, int segment, std::string_view name) {
        return add("sys-obj", fmt::format(R"("owner":7,"obj":{},"data-obj":{},"name":"{}")", id, segment, name));
    }

    /// With a first column, ID. The columns added next belong to this table.
    Checkpoint& table(int id, int segment, std::string_view name, std::uint64_t property = 0, int clusterKeys = 0) {
        m_table = id;
        m_internalNumber = 0;
        add("sys-tab", fmt::format(R"("obj":{},"data-obj":{},"clu-cols":{},"property":[{},18446744073709551615])", id,
                                   segment, clusterKeys, property));
        return object(id, segment, name).column(1, 1, "ID", 2);
    }

    Checkpoint& column(int position, int stored, std::string_view name, int type, std::uint64_t property = 0,
                       std::string_view sizes = R"("precision":-1,"scale":-1,"charset-form":0,"charset-id":0)") {
        return add(
            "sys-col",
            fmt::format(
                R"("obj":{},"col":{},"seg-col":{},"int-col":{},"name":"{}","type":{},"length":20,{},"property":[{},0])",
                m_table, position, stored, ++m_internalNumber, name, type, sizes, property));
    }

    Checkpoint& constraint(int id, int type, std::initializer_list<int> internalNumbers) {
        for (const int number : internalNumbers) {
            add("sys-ccol", fmt::format(R"("con":{},"int-col":{})", id, number));
        }
        return add("sys-cdef", fmt::format(R"("con":{},"obj":{},"type":{})", id, m_table, type));
    }

    std::string text() const {
        std::string json = fmt::format(R"({{"database":"DB","schema-scn":{},"con-id":3,"db-timezone":"+08:00")", m_scn);
        for (const auto& [name, rows] : m_arrays) {
            json += fmt::format(R"(,"{}":[{}])", name, rows);
        }
        return json + "}";
    }

private:
    int m_scn;
    int m_table = 0;
    int m_internalNumber = 0;
    std::map<std::string, std::string> m_arrays;
};

LoadedDictionary loadCheckpoint(std::string_view text) {
    const TemporaryFolder folder;
    return loadDictionary({folder.write("c.json", text)});
}

std::uint32_t ownerOfSegment(const LoadedDictionary& loaded, std::uint32_t segment) {
    return toNumber(
        loaded.dictionary.objectOfSegment(ContainerId{3}, DataObjectId{segment}, infiniteScn).value_or(ObjectId{}));
}

TEST(Checkpoint, RealFileOfOracle23) {
    SKIP_WITHOUT_SHARED_FILES();
    const auto loaded = loadDictionary({sharedPath("real/oracle-23")});
    EXPECT_EQ(problemsOf(loaded), "");
    ASSERT_EQ(outline(loaded, 72726), "OLR_TEST.TEST_CDC: 1 ID NUMBER, 2 NAME VARCHAR2(100)");
    EXPECT_EQ(tableOf(loaded, 72726)->primaryKey, ColumnNumbers{1});
    EXPECT_EQ(tableOf(loaded, 72726)->column(2)->type.characterSet, CharacterSetId::Al32Utf8);
    EXPECT_EQ(loaded.dictionary.userName(ContainerId{3}, 136, infiniteScn), "OLR_TEST");
    EXPECT_EQ(ownerOfSegment(loaded, 72726), 72726U);

    const TableDefinition& columns = *tableOf(loaded, 21);
    EXPECT_EQ(columns.displayName(), "SYS.COL$");
    EXPECT_EQ(columns.clusterKeyColumns, 1);
    EXPECT_EQ(columns.column(37)->name, "DEFAULT$");
    EXPECT_EQ(columns.column(37)->position, 14);
    EXPECT_EQ(ownerOfSegment(loaded, 10), 0U) << "a cluster";
    EXPECT_FALSE(tableOf(loaded, 26797)->columnNamed("SYS_NC00003$")) << "a virtual column";
    EXPECT_EQ(tableOf(loaded, 25889)->uniqueKeys.size(), 1U);

    const DictionaryOrigin& origin = loaded.dictionary.sources().at(0)->origin;
    EXPECT_EQ(origin.container, ContainerId{3});
    EXPECT_EQ(origin.databaseId, 1385559638U);
    EXPECT_EQ(origin.activationId, 1496992686U);
    EXPECT_EQ(origin.resetlogsId, 1224959854U);
    EXPECT_EQ(origin.scn, Scn{2266634});
    EXPECT_EQ(origin.characterSet, CharacterSetId::Al32Utf8);
}

TEST(Checkpoint, PartitionsLeadToTheirTable) {
    const auto loaded = loadCheckpoint(Checkpoint()
                                           .table(10, 0, "T", 0x20)
                                           .add("sys-tabpart", R"("obj":11,"data-obj":51,"bo":10)")
                                           .add("sys-tabsubpart", R"("obj":13,"data-obj":53,"p-obj":12)")
                                           .add("sys-tabcompart", R"("obj":12,"data-obj":0,"bo":10)")
                                           .add("sys-tabpart", R"("obj":14,"data-obj":54,"bo":99)")
                                           .text());
    EXPECT_EQ(outline(loaded, 11), "APP.T: 1 ID NUMBER");
    EXPECT_EQ(tableOf(loaded, 13), tableOf(loaded, 10));
    EXPECT_EQ(outline(loaded, 14), "unknown");
    EXPECT_EQ(ownerOfSegment(loaded, 51), 11U);
    EXPECT_EQ(ownerOfSegment(loaded, 53), 13U);
    EXPECT_EQ(ownerOfSegment(loaded, 0), 0U);
}

TEST(Checkpoint, IndexOrganizedTableOwnsItsIndexAndOverflow) {
    const auto loaded = loadCheckpoint(Checkpoint()
                                           .table(10, 0, "T", 0x40)
                                           .table(11, 11, "SYS_IOT_OVER_10", 0x200)
                                           .object(12, 52, "SYS_IOT_TOP_10")
                                           .table(20, 20, "HEAP")
                                           .object(21, 21, "SYS_IOT_TOP_20")
                                           .text());
    ASSERT_EQ(outline(loaded, 12), "APP.T: 1 ID NUMBER");
    EXPECT_TRUE(tableOf(loaded, 12)->indexOrganized);
    EXPECT_EQ(tableOf(loaded, 11), tableOf(loaded, 10));
    EXPECT_EQ(ownerOfSegment(loaded, 52), 12U);
    EXPECT_EQ(outline(loaded, 21), "unknown");
}

TEST(Checkpoint, ColumnProperties) {
    const auto loaded = loadCheckpoint(Checkpoint()
                                           .table(10, 10, "T")
                                           .column(2, 0, "VIRTUAL", 2, 0x10008)
                                           .column(0, 2, "SYS_C00003_25052819:22:53$", 2, hidden | 0x8000)
                                           .column(0, 3, "INVISIBLE", 2, hidden)
                                           .column(0, 4, "SYS_NC00005$", 23, hidden | 1ULL << 39)
                                           .column(3, 8, "EXTENDED", 1, 0x80)
                                           .column(4, 5, "SECRET", 2, 0x4000000)
                                           .column(5, 6, "ADDED", 2, 0x40000000)
                                           .column(6, 7, "SERIAL", 2, 1ULL << 37)
                                           .text());
    ASSERT_EQ(
        outline(loaded, 10),
        "APP.T: 1 ID NUMBER, 2 SYS_C00003_25052819:22:53$ NUMBER internal, 3 INVISIBLE NUMBER, "
        "4 SYS_NC00005$ RAW(20) internal, 5 SECRET NUMBER, 6 ADDED NUMBER, 7 SERIAL NUMBER, 8 EXTENDED VARCHAR2(20)");
    const TableDefinition& table = *tableOf(loaded, 10);
    EXPECT_TRUE(table.column(5)->type.encrypted);
    EXPECT_TRUE(table.column(6)->defaultNotStored);
    EXPECT_TRUE(table.column(7)->identityAlways);
    EXPECT_TRUE(table.column(8)->type.storedAsLob);
}

TEST(Checkpoint, SizesCharacterSetsAndZone) {
    const auto loaded =
        loadCheckpoint(Checkpoint()
                           .table(10, 10, "T")
                           .column(2, 2, "A", 2, 0, R"("precision":5,"scale":-2,"charset-form":0,"charset-id":0)")
                           .column(3, 3, "B", 2, 0, R"("precision":5,"scale":-1,"charset-form":0,"charset-id":0)")
                           .column(4, 4, "C", 2, 0, R"("precision":126,"scale":-1,"charset-form":0,"charset-id":0)")
                           .column(5, 5, "D", 1, 0, R"("precision":-1,"scale":-1,"charset-form":2,"charset-id":2000)")
                           .column(6, 6, "E", 231)
                           .text());
    ASSERT_EQ(outline(loaded, 10),
              "APP.T: 1 ID NUMBER, 2 A NUMBER(5,-2), 3 B NUMBER, 4 C FLOAT(126), 5 D NVARCHAR2(10), "
              "6 E TIMESTAMP WITH LOCAL TIME ZONE");
    EXPECT_EQ(tableOf(loaded, 10)->column(5)->type.characterSet, CharacterSetId::Al16Utf16);
    EXPECT_EQ(tableOf(loaded, 10)->column(6)->type.databaseZone, "+08:00");
}

TEST(Checkpoint, HiddenColumnsWithUserDataAreNotInternal) {
    const auto loaded = loadCheckpoint(Checkpoint()
                                           .table(10, 10, "T")
                                           .column(2, 0, "DOC", 58)
                                           .column(2, 2, "SYS_NC00003$", 112, hidden | generated | 0x80)
                                           .column(3, 0, "BINARY_DOC", 58)
                                           .column(0, 3, "SYS_NC00005$", 113, hidden | generated | 0x80)
                                           .column(4, 4, "ADDRESS", 121)
                                           .column(4, 5, "SYS_NC00007$", 1, hidden | generated)
                                           .text());
    ASSERT_EQ(outline(loaded, 10),
              "APP.T: 1 ID NUMBER, 2 DOC XMLTYPE, 3 BINARY_DOC XMLTYPE, 4 ADDRESS TYPE# 121, 5 SYS_NC00007$ UNKNOWN");
    EXPECT_EQ(tableOf(loaded, 10)->column(2)->position, 2);
}

TEST(Checkpoint, KeysAreInStoredNumbers) {
    const auto loaded = loadCheckpoint(Checkpoint()
                                           .table(10, 10, "T")
                                           .column(2, 0, "VIRTUAL", 2, 0x10008)
                                           .column(3, 2, "CODE", 1)
                                           .constraint(1, 2, {3, 1})
                                           .constraint(2, 3, {3})
                                           .constraint(3, 3, {1, 2})
                                           .constraint(4, 7, {1})
                                           .text());
    ASSERT_TRUE(tableOf(loaded, 10));
    EXPECT_EQ(tableOf(loaded, 10)->primaryKey, (ColumnNumbers{1, 2}));
    EXPECT_EQ(tableOf(loaded, 10)->uniqueKeys, std::vector<ColumnNumbers>{{2}});
}

TEST(Checkpoint, FolderGivesEveryCheckpointWithASchema) {
    const TemporaryFolder folder;
    const std::string bare =
        folder.write("DB-chkpt.json", R"({"database":"DB","scn":300,"resetlogs":1,"activation":2})");
    const std::string later = folder.write("DB-chkpt-300.json", R"({"database":"DB","scn":300,"schema-ref-scn":200})");
    EXPECT_EQ(problemsOf(loadDictionary({folder.path()})),
              "checkpoint-refers-back@DB-chkpt-300.json checkpoint-without-schema@DB-chkpt.json");

    const std::string first = folder.write("DB-chkpt-100.json", Checkpoint(100).table(10, 10, "OLD").text());
    folder.write("DB-chkpt-200.json", Checkpoint(200).table(10, 10, "NEW").text());
    folder.write("settings.json", R"({"version":"1.8.0"})");
    const auto loaded = loadDictionary({folder.path(), first});
    EXPECT_EQ(problemsOf(loaded), "");
    ASSERT_EQ(loaded.dictionary.sources().size(), 2U);
    EXPECT_EQ(loaded.dictionary.table(ContainerId{3}, ObjectId{10}, Scn{150})->name, "OLD");
    EXPECT_EQ(loaded.dictionary.table(ContainerId{3}, ObjectId{10}, Scn{250})->name, "NEW");
    EXPECT_EQ(problemsOf(loadDictionary({bare, first})), "checkpoint-without-schema@DB-chkpt.json");
    EXPECT_NE(loadDictionary({later}).problems.at(0).cause().english().find("SCN 200"), std::string::npos);
}

TEST(Checkpoint, SavedInOtherWays) {
    const std::string text = Checkpoint().table(10, 10, "T").text();
    for (const std::string& saved :
         {"\xEF\xBB\xBF" + text, inUtf16(text, true), inUtf16(text, false),
          "SQL> @gencfg\r\n\r\n" + text + "\r\n\r\nPL/SQL procedure successfully completed.\r\nSQL> spool off\r\n"}) {
        EXPECT_EQ(outline(loadCheckpoint(saved), 10), "APP.T: 1 ID NUMBER");
    }
}

TEST(Checkpoint, DamageIsNamed) {
    const std::string text = Checkpoint().table(10, 10, "T").text();
    const auto edited = [&](std::string_view from, std::string_view to) {
        return loadCheckpoint(std::string(text).replace(text.find(from), from.size(), to));
    };
    EXPECT_EQ(problemsOf(loadCheckpoint(text.substr(0, text.size() - 1))), "dictionary-cut@c.json:5");
    EXPECT_EQ(problemsOf(loadCheckpoint("title\n" + text.substr(0, text.find("ID") + 1))), "dictionary-cut@c.json:3");
    EXPECT_EQ(problemsOf(loadCheckpoint(inUtf16(text, true) + ' ')), "dictionary-not-utf8@c.json:5");
    EXPECT_EQ(problemsOf(edited(R"("ID")", "ID")), "checkpoint-not-json@c.json:2");
    EXPECT_EQ(problemsOf(edited("ID", "\xD6\xD0")), "dictionary-not-utf8@c.json:2");
    EXPECT_EQ(problemsOf(edited(":100", ":1e999")), "checkpoint-huge-number@c.json");
    EXPECT_EQ(problemsOf(edited(R"("obj":10,"col")", R"("obj":11,"col")")),
              "table-without-columns@c.json dictionary-empty@c.json");
    for (const char* wrong : {R"("seg-col":70000)", R"("seg-col":-1)", R"("seg-col":"1")", R"("other":1)"}) {
        EXPECT_EQ(edited(R"("seg-col":1)", wrong).problems.at(0).cause().english(),
                  "sys-col[0].seg-col is missing or has a wrong value");
    }
}

} // namespace
} // namespace redoscope::test
