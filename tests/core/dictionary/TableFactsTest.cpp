#include "core/dictionary/OracleNames.h"
#include "core/dictionary/catalog/AlterationTime.h"
#include "core/dictionary/catalog/CatalogRows.h"
#include "core/model/ddl/LearnedDictionary.h"
#include "core/model/ddl/Sequences.h"
#include "core/synthetic/DictionaryBuild.h"
#include "core/synthetic/DictionaryFacts.h"
#include "core/types/TimeLiteral.h"
#include "tests/core/dictionary/DictionarySamples.h"
#include "tests/core/model/import/Imported.h"
#include "tests/support/Pets.h"

#include <gtest/gtest.h>

namespace redoscope::test {
namespace {

std::string alteredText(const TableDefinition* table) {
    if (table == nullptr || !table->alteredAt) {
        return table == nullptr ? "no table" : "not told";
    }
    return table->alteredAt == unreadableAlterationTime() ? "unreadable" : toString(*table->alteredAt, ' ');
}

/// A table for each row, with ids from 100.
LoadedDictionary loadObjectFacts(const std::string& headers, const std::vector<std::string>& rows) {
    std::string text = "OWNER,TABLE_NAME,OBJECT_ID,COLUMN_NAME,DATA_TYPE,SEGMENT_COLUMN_ID," + headers + '\n';
    for (std::size_t i = 0; i < rows.size(); ++i) {
        text += fmt::format("APP,T{0},{0},ID,NUMBER,1,{1}\n", 100 + i, rows[i]);
    }
    return loadText(text);
}

LoadedDictionary loadWrittenFiles(const std::vector<synthetic::TextFile>& files) {
    const TemporaryFolder folder;
    for (const synthetic::TextFile& file : files) {
        folder.write(file.name, file.text);
    }
    return loadDictionary({folder.path()});
}

TEST(AlteredAt, CoarseOrAmbiguousDateGetsItsLatestReading) {
    for (const auto& [text, expected] :
         std::vector<std::pair<std::string, std::string>>{{"2026-03-09:10:00:00", "2026-03-09 10:00:00"},
                                                          {"2026-03-09:00:00:00", "2026-03-09 00:00:00"},
                                                          {"2026-03-09 00:00:00", "2026-03-09 23:59:59"},
                                                          {"09-MAR-26", "2026-03-09 23:59:59"},
                                                          {"09-MAR-26 01.30.00.000000 PM", "2026-03-09 13:30:00"},
                                                          {"09.03.2026 10:15", "2026-03-09 10:15:59"},
                                                          {"3/9/2026 10:15:07", "2026-09-03 10:15:07"},
                                                          {"2026-03-09T10:00:00Z", "2026-03-10 12:00:00"},
                                                          {"(null)", "not told"}}) {
        const auto loaded = loadObjectFacts("LAST_DDL_TIME", {text});
        EXPECT_EQ(problemsOf(loaded), "") << text;
        EXPECT_EQ(alteredText(tableOf(loaded, 100)), expected) << text;
    }
}

TEST(AlteredAt, OtherDatesOfTheSameFormatSettleTheOrder) {
    EXPECT_EQ(alteredText(tableOf(loadObjectFacts("LAST_DDL_TIME", {"3/9/2026", "1/31/2026"}), 100)),
              "2026-03-09 23:59:59");
    EXPECT_EQ(alteredText(tableOf(loadObjectFacts("LAST_DDL_TIME", {"05/03/26", "2026-01-31"}), 100)),
              "2026-05-03 23:59:59");
}

TEST(AlteredAt, TimestampGoesBeforeLastDdlTime) {
    const auto loaded =
        loadObjectFacts("TIMESTAMP,LAST_DDL_TIME", {"2025-01-02:03:04:05,09-MAR-26", "####,09-MAR-26", ",09-MAR-26"});
    EXPECT_EQ(problemsOf(loaded), "");
    EXPECT_EQ(alteredText(tableOf(loaded, 100)), "2025-01-02 03:04:05");
    EXPECT_EQ(alteredText(tableOf(loaded, 101)), "2026-03-09 23:59:59");
    EXPECT_EQ(alteredText(tableOf(loaded, 102)), "2026-03-09 23:59:59");
}

TEST(AlteredAt, UnreadableDateCountsAsLaterThanAnyLog) {
    for (const char* text : {"46090.42", "09-XÛZ-26", "31-FEB-26", "1900-01-01"}) {
        const auto loaded = loadObjectFacts("LAST_DDL_TIME", {"09-MAR-26", text});
        EXPECT_EQ(problemsOf(loaded), "ddl-time-unreadable@d:3") << text;
        EXPECT_EQ(alteredText(tableOf(loaded, 101)), "unreadable") << text;
    }
}

TEST(AlteredAt, NewPartitionDoesNotAlterItsTable) {
    const auto loaded =
        loadText("OWNER,OBJECT_NAME,SUBOBJECT_NAME,OBJECT_ID,COLUMN_NAME,DATA_TYPE,SEGMENT_COLUMN_ID,TIMESTAMP\n"
                 "APP,T,,100,ID,NUMBER,1,2025-01-02:03:04:05\nAPP,T,P1,101,ID,NUMBER,1,2026-01-02:03:04:05");
    EXPECT_EQ(problemsOf(loaded), "");
    EXPECT_EQ(alteredText(tableOf(loaded, 101)), "2025-01-02 03:04:05");
}

TEST(TableFacts, FlatFileHasTimesFlagsAndSequences) {
    const auto object = [](int id, const char* name, int type, const char* time, int flags) {
        return fmt::format("INSERT_INTO OBJ$_TABLE VALUES ({},,36,'{}',1,'',{},,,to_date('{}', 'MM/DD/YYYY "
                           "HH24:MI:SS'),1,'','',{},,6,1,36,'','', );\n",
                           id, name, type, time, flags);
    };
    std::string text = "CREATE_TABLE USER$_TABLE (USER# NUMBER, NAME VARCHAR2(30));\n"
                       "INSERT_INTO USER$_TABLE VALUES (36,'APP');\n"
                       "CREATE_TABLE TAB$_TABLE (OBJ# NUMBER, DATAOBJ# NUMBER, CLUCOLS NUMBER, PROPERTY NUMBER);\n" +
                       object(100, "A", 2, "03/09/2026 14:11:23", 0) + object(101, "B", 2, "soon", 16) +
                       object(102, "IDS", 6, "03/09/2026 14:11:23", 0);
    for (const int id : {100, 101}) {
        text += fmt::format(
            "INSERT_INTO TAB$_TABLE VALUES ({0},{0},,0);\n"
            "INSERT_INTO COL$_TABLE VALUES ({0},1,1,22,0,'ID',2,22,0,,,0,,'',1,274877906944,0,0,0,0,0,'','', );\n",
            id);
    }
    const auto loaded = loadText(text);
    ASSERT_EQ(problemsOf(loaded), "ddl-time-unreadable@d");
    EXPECT_EQ(alteredText(tableOf(loaded, 100)), "2026-03-09 14:11:23");
    EXPECT_EQ(alteredText(tableOf(loaded, 101)), "unreadable");
    EXPECT_FALSE(tableOf(loaded, 100)->oracleMaintained);
    EXPECT_TRUE(tableOf(loaded, 101)->oracleMaintained);
    EXPECT_TRUE(tableOf(loaded, 100)->column(1)->identity);
    EXPECT_EQ(loaded.dictionary.sources().front()->objects.at(ObjectId{102}),
              (NamedObject{ObjectKind::Sequence, "APP", "IDS"}));
}

TEST(TableFacts, SurviveTheWritersFilesAndSaving) {
    synthetic::Database db;
    const auto create = [&](const char* name, std::uint32_t id) {
        db.createTable("APP", name, {{"ID"}, {"ORA_ARCHIVE_STATE", DataType::Varchar2}, {"N"}}, {},
                       {.objectId = ObjectId{id}});
    };
    create("A", 100);
    create("B", 101);
    create("C", 102);
    const synthetic::DictionaryFacts facts{.tables = {{"A",
                                                       {.alteredAt = parseRedoTime("2026-04-01 10:00:00"),
                                                        .identityColumns = {"ID"},
                                                        .hiddenColumns = {"ORA_ARCHIVE_STATE"}}},
                                                      {"B", {.oracleMaintained = true}},
                                                      {"C", {.secondary = true}}},
                                           .sequences = {{"APP", "IDS", ObjectId{200}}}};
    const synthetic::Schema schema = db.finish().schema;
    for (const bool views : {true, false}) {
        const auto first = loadWrittenFiles(views ? synthetic::viewExportFiles(schema, facts)
                                                  : synthetic::checkpointFiles(schema, facts));
        ASSERT_EQ(problemsOf(first), "");
        const auto loaded = loadText(savedText(first.dictionary));
        const DictionarySource& source = *loaded.dictionary.sources().at(0);
        const TableDefinition& table = *source.tables.at(ObjectId{100});
        EXPECT_EQ(alteredText(&table), views ? "2026-04-01 10:00:00" : "not told");
        EXPECT_TRUE(table.column(1)->identity);
        EXPECT_FALSE(table.column(1)->identityAlways);
        EXPECT_FALSE(table.column(2)->internal);
        EXPECT_EQ(table.column(2)->position, 0);
        EXPECT_FALSE(table.column(3)->identity);
        EXPECT_FALSE(table.oracleMaintained);
        EXPECT_TRUE(source.tables.at(ObjectId{101})->oracleMaintained);
        EXPECT_TRUE(source.tables.at(ObjectId{102})->oracleMaintained);
        EXPECT_EQ(source.objects.at(ObjectId{200}), (NamedObject{ObjectKind::Sequence, "APP", "IDS"}));
    }
}

// Files of version 2 are stored by users: the sample must keep loading, and never change.
TEST(TableFacts, SavedFileOfVersion2) {
    const auto loaded = loadText(sampleText("saved-v2.txt"));
    ASSERT_EQ(problemsOf(loaded), "");
    EXPECT_EQ(alteredText(tableOf(loaded, 501)), "2026-03-07 00:00:00");
    EXPECT_EQ(alteredText(tableOf(loaded, 502)), "unreadable");
    EXPECT_EQ(savedText(loaded.dictionary), replaced(sampleText("saved-v2.txt"), "dictionary,2", "dictionary,3"));
    EXPECT_EQ(problemsOf(loadText(replaced(sampleText("saved-v2.txt"), "unknown", "later"))), "bad-field@d:12");
}

TEST(TableFacts, ExportOfVersion2) {
    const auto loaded = loadText(replaced(sampleText("exported-v1.txt"), "dba-invisible-column",
                                          "dba-table,SHOP,ORDERS,2026-03-07:01:44:38,N,N\ndba-table,SHOP,LINES,,N,Y\n"
                                          "dba-default-identity-column,SHOP,LINES,LINE\n"
                                          "dba-object,530,,SEQUENCE,SHOP,IDS,\ndba-invisible-column"));
    ASSERT_EQ(problemsOf(loaded), "");
    EXPECT_EQ(alteredText(tableOf(loaded, 502)), "2026-03-07 01:44:38");
    EXPECT_FALSE(tableOf(loaded, 501)->oracleMaintained);
    EXPECT_TRUE(tableOf(loaded, 501)->column(1)->identity);
    EXPECT_TRUE(tableOf(loaded, 510)->oracleMaintained);
    EXPECT_TRUE(tableOf(loaded, 510)->column(2)->identity);
    EXPECT_FALSE(tableOf(loaded, 510)->column(2)->identityAlways);
    EXPECT_EQ(loaded.dictionary.sources().front()->objects.at(ObjectId{530}).kind, ObjectKind::Sequence);
}

TEST(HiddenColumns, FilesOfVersion1KeepThoseThatApplicationsSet) {
    const auto saved = loadText(replaced(sampleText("saved-v1.txt"), "SYS_NC00006$", "ORA_ARCHIVE_STATE"));
    EXPECT_FALSE(tableOf(saved, 510)->column(6)->internal);
    EXPECT_TRUE(tableOf(loadText(sampleText("saved-v1.txt")), 510)->column(6)->internal);
    for (const auto& [name, internal] :
         {std::pair{"ORA_ARCHIVE_STATE", false}, {"VALID_START", false}, {"ORABCTAB_HASH$", true}}) {
        const auto loaded = loadText(replaced(sampleText("exported-v1.txt"), "SYS_NC00008$", name));
        EXPECT_EQ(tableOf(loaded, 501)->column(6)->internal, internal) << name;
    }
}

TEST(HiddenColumns, RowArchivalInTheLogsAddsAColumnThatIsKept) {
    Pets pets;
    const ObjectId id = pets.table.schema().objectId;
    synthetic::Table& columnRows = pets.db.createTable(
        "SYS", "COL$", synthetic::systemColumns("OBJ# COL# SEGCOL# A B $NAME TYPE# C D E F G H I INTCOL# PROPERTY"), {},
        {.objectId = ObjectId{21}, .dataObjectId = DataObjectId{2}, .cluster = "C_OBJ#"});
    pets.ann.executeDdl({.text = "alter table pets row archival", .objectId = id}, [&] {
        pets.ann.insert(columnRows, {toNumber(id), 0, 4, 0, 0, "ORA_ARCHIVE_STATE", 1, 0, 0, 0, 0, 0, 0, 0, 4, 0x120});
    });
    const Mined mined(pets.db.finish());
    const Dictionary learned = learnFromLogs(mined.index(), mined.dictionary()).dictionary;
    const ColumnDefinition* added = learned.table(pets.table.schema().container, id, Scn{9'000'000})->column(4);
    ASSERT_NE(added, nullptr);
    EXPECT_EQ(added->name, "ORA_ARCHIVE_STATE");
    EXPECT_FALSE(added->internal);
}

TEST(AlteredAt, FollowedVersionsKeepItUnlessTheLogsCreateTheTable) {
    for (const bool created : {false, true}) {
        Pets pets;
        synthetic::DataDictionary dictionary(pets.db);
        if (created) {
            dictionary.createTable(pets.ann, pets.table);
        } else {
            dictionary.preload(pets.table);
        }
        const Scn before = pets.db.markScn();
        dictionary.renameColumn(pets.ann, pets.table, "LEGS", "PAWS");
        const auto logs = pets.db.finish();
        const auto loaded = loadWrittenFiles(
            synthetic::viewExportFiles(logs.schema, {{{"PETS", {parseRedoTime("2026-04-01 10:00:00")}}}}));
        const Dictionary learned = learnFromLogs(Mined(logs).index(), loaded.dictionary).dictionary;
        for (const Scn scn : {before, Scn{9'000'000}}) {
            const TableDefinition* table =
                learned.table(pets.table.schema().container, pets.table.schema().objectId, scn);
            EXPECT_EQ(table->column(3)->name, scn == before ? "LEGS" : "PAWS");
            EXPECT_EQ(alteredText(table), created ? "not told" : "2026-04-01 10:00:00");
        }
    }
}

TEST(AlteredAt, BuildInTheRedoHasIt) {
    for (const bool seed : {true, false}) {
        Pets pets;
        synthetic::DataDictionary dictionary(pets.db);
        dictionary.preload(pets.table);
        synthetic::DictionaryBuild(pets.db, {.seed = seed}).write(pets.ann, dictionary.entries());
        const Mined mined(catalogueOf(pets.db.finish().files));
        const Dictionary learned = learnFromLogs(mined.index(), {}).dictionary;
        EXPECT_EQ(alteredText(learned.table(pets.table.schema().container, pets.table.schema().objectId, infiniteScn)),
                  "2026-03-09 08:00:00");
    }
}

TEST(OracleMaintained, NamesAreMatchedWhole) {
    for (const char* name : {"MLOG$_PARTS", "RUPD$_PARTS", "DR$NOTES_IX$I", "DR#NOTES_IX0001$K", "MDRT_1A2B$",
                             "SYS_FBA_HIST_73012", "SYS_JOURNAL_73012", "SYS_EXPORT_SCHEMA_01", "AQ$_ORDERS_QT_H"}) {
        EXPECT_TRUE(isOracleTableName("APP", name)) << name;
        EXPECT_TRUE(isOracleTableName("", name)) << name;
    }
    for (const char* name : {"MLOG", "MLOG_PARTS", "MLOG$_", "DR$NOTES", "DR$NOTES$ITEMS", "MDRT_ROUTES$", "MDRT_12",
                             "SYS_FBA_NOTES", "SYS_FBA_HIST_73012_COPY", "SYS_USERS", "SYS_JOURNAL", "ERR$_PARTS",
                             "BIN$a1==$0", "SYS_IOT_OVER_73012", "AUD$", "LOGMNR_COL$", "AQ$_NOTES", "AQ$_Q_H_COPY"}) {
        EXPECT_FALSE(isOracleTableName("APP", name)) << name;
    }
    for (const char* owner : {"SYS", "AUDSYS", "CTXSYS", "XDB", "MDSYS", "APEX_230200", "FLOWS_030000", "DVF"}) {
        EXPECT_TRUE(isOracleTableName(owner, "PARTS")) << owner;
    }
    for (const char* owner : {"SYSTEM", "SYSADM", "SYSDBA", "APEX_APP", "APEX_1", "FLOWS_2024", "PAYSYS"}) {
        EXPECT_FALSE(isOracleTableName(owner, "PARTS")) << owner;
    }
    EXPECT_TRUE(isOracleTableName("SYSTEM", "LOGMNR_COL$"));
    EXPECT_FALSE(isOracleTableName("SYSTEM", "LOGMNR_RESULTS"));
}

TEST(OracleMaintained, OnlyTheUsersChangesAreSelected) {
    Pets pets;
    for (const auto& [owner, name] :
         {std::pair{"ZOO", "MLOG$_PETS"}, {"ZOO", "TOKENS"}, {"AUDSYS", "AUD$UNIFIED"}, {"SYSTEM", "NOTES"}}) {
        synthetic::Table& table = pets.db.createTable(owner, name, {{"ID"}});
        pets.ann.insert(table, {1});
        pets.ann.executeDdl({.text = "alter table", .objectId = table.schema().objectId});
    }
    pets.db.connect({.user = "SYS", .recursive = true})
        .executeDdl({.text = "alter table", .objectId = pets.table.schema().objectId});
    const auto logs = pets.db.finish();
    auto files = synthetic::viewExportFiles(logs.schema, {{{"TOKENS", {.secondary = true}}}});
    // It is usual to export all objects, but only the columns that matter.
    files[1].text = replaced(files[1].text, "\"AUDSYS\"", "# ");
    Mined mined(catalogueOf(logs.files), loadWrittenFiles(files).dictionary);
    std::vector<std::string> selected;
    for (const NamedChange& change : mined.changes({.includeSystemChanges = false})) {
        selected.push_back(fmt::format("{} {}", toString(change.raw.entry.operation), change.table.display()));
    }
    EXPECT_EQ(selected, (std::vector<std::string>{"INSERT SYSTEM.NOTES", "DDL SYSTEM.NOTES", "DDL ZOO.PETS"}));
}

/// SYS.SEQ$, changed as Oracle does it.
struct SequenceScene : Pets {
    explicit SequenceScene(synthetic::SupplementalLogging logging)
        : Pets({.supplementalLogging = logging}),
          sequences(db.createTable(
              "SYS", "SEQ$",
              synthetic::systemColumns("OBJ# INCREMENT$ MINVALUE MAXVALUE CYCLE# ORDER$ CACHE HIGHWATER $AUDIT$"),
              {"OBJ#"}, {.objectId = ObjectId{100}})),
          oracle(db.connect({.user = "SYS", .recursive = true})) {}

    synthetic::Row add(int id) { return sequences.preload({id, 1, 1, 9999, 0, 0, 20, 1, std::string(32, '-')}); }

    void advance(const synthetic::Row& row, int highWater) {
        oracle.update(row, {{"INCREMENT$", 1},
                            {"MINVALUE", 1},
                            {"MAXVALUE", 9999},
                            {"CYCLE#", 0},
                            {"ORDER$", 0},
                            {"CACHE", 20},
                            {"HIGHWATER", highWater},
                            {"AUDIT$", std::string(32, '-')}});
        oracle.commit();
    }

    synthetic::Table& sequences;
    synthetic::Session& oracle;
};

using SequenceAdvances = std::vector<SequenceAdvance>;

TEST(SequencesAdvanced, GivesTheLastHighWaterOfEachUsersSequence) {
    SequenceScene scene(synthetic::SupplementalLogging::PrimaryKey);
    const synthetic::Row named = scene.add(7001);
    scene.advance(scene.add(7000), 21);
    const Scn first = scene.db.markScn();
    scene.advance(named, 21);
    scene.advance(named, 41);
    scene.advance(scene.add(7002), 61);
    scene.advance(scene.add(7003), 1);
    scene.advance(scene.add(360), 81);
    const Scn last = scene.db.markScn();
    scene.advance(named, 61);
    const auto logs = scene.db.finish();
    const ContainerId container = scene.table.schema().container;
    const synthetic::DictionaryFacts facts{
        .sequences = {{"ZOO", "PET_IDS", ObjectId{7001}}, {"SYS", "AUDSES$", ObjectId{360}}}};

    Mined known(catalogueOf(logs.files), loadWrittenFiles(synthetic::viewExportFiles(logs.schema, facts)).dictionary);
    EXPECT_EQ(sequencesAdvanced(known.reader(), container, first, last),
              (SequenceAdvances{{"OBJ# 7002", "61"}, {"ZOO.PET_IDS", "41"}}));
    EXPECT_EQ(sequencesAdvanced(known.reader(), ContainerId{9}, first, last), SequenceAdvances{});
    Mined unknown(catalogueOf(logs.files));
    EXPECT_EQ(sequencesAdvanced(unknown.reader(), container, first, last),
              (SequenceAdvances{{"OBJ# 360", "81"}, {"OBJ# 7001", "41"}, {"OBJ# 7002", "61"}}));
}

TEST(SequencesAdvanced, WithoutKeyLoggingOnlyANewSequenceHasAName) {
    SequenceScene scene(synthetic::SupplementalLogging::Off);
    const synthetic::Row old = scene.add(7000);
    synthetic::Table& objects = scene.db.createTable(
        "SYS", "OBJ$", synthetic::systemColumns("OBJ# DATAOBJ# OWNER# $NAME NAMESPACE $SUBNAME TYPE#"), {},
        {.objectId = ObjectId{18}});
    scene.ann.insert(objects, {7001, {}, scene.db.userId("ZOO"), "PET_IDS", 1, {}, 6});
    const synthetic::Row created =
        scene.ann.insert(scene.sequences, {7001, 1, 1, 9999, 0, 0, 20, 1, std::string(32, '-')});
    scene.ann.commit();
    scene.advance(created, 21);
    scene.advance(old, 41);
    const Message oldName = msg("SYS.SEQ$ row {0}", toString(old.rowId().value()));
    const Mined mined(scene.db.finish());
    const Dictionary learned = learnFromLogs(mined.index(), mined.dictionary()).dictionary;
    ChangeReader reader(mined.index(), learned);
    EXPECT_EQ(sequencesAdvanced(reader, scene.table.schema().container, Scn{}, infiniteScn),
              (SequenceAdvances{{oldName, "41"}, {"ZOO.PET_IDS", "21"}}));
}

TEST(SequencesAdvanced, InAnExport) {
    const Imported imported(csv(
        {{"SCN", "OPERATION", "SEG_OWNER", "TABLE_NAME", "SQL_REDO"},
         {"1001", "UPDATE", "SYS", "SEQ$",
          R"(update "SYS"."SEQ$" set "CACHE" = '20', "HIGHWATER" = '41' where "OBJ#" = '7001' and "CACHE" = '20' and "HIGHWATER" = '21' and ROWID = 'AAAABkAABAAAAR5AAA';)"}}));
    const Dictionary learned = learnFromLogs(imported.index(), {}).dictionary;
    ChangeReader reader(imported.index(), learned);
    EXPECT_EQ(sequencesAdvanced(reader, ContainerId{}, Scn{}, infiniteScn), (SequenceAdvances{{"OBJ# 7001", "41"}}));
}

} // namespace
} // namespace redoscope::test
