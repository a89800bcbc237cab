#include "core/model/ddl/LearnedDictionary.h"

#include "core/base/Text.h"
#include "core/output/script/LogMinerText.h"
#include "core/synthetic/DictionaryBuild.h"
#include "core/synthetic/Sample.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using synthetic::DataDictionary;
using synthetic::SupplementalLogging;
using testing::ElementsAre;
using testing::HasSubstr;

/// An index together with all that its logs teach.
struct Learned {
    explicit Learned(Catalogue catalogue, const Dictionary& loaded = {})
        : mined(std::move(catalogue)), learned(learnFromLogs(mined.index(), loaded)) {}

    /// Each insert by a user, as TABLE(COLUMN=value ...).
    std::vector<std::string> inserts() const {
        std::vector<std::string> texts;
        ChangeReader reader(mined.index(), learned.dictionary);
        forEachSelected({.filter = Filter::parse("operation = INSERT").value(), .includeSystemChanges = false}, reader,
                        [&](ChangeId id) {
                            const NamedChange change = readNamed(reader, id);
                            std::vector<std::string> columns;
                            columns.reserve(change.columns.size());
                            for (const NamedColumn& column : change.columns) {
                                columns.push_back(column.name + '=' + column.after.value.text);
                            }
                            texts.push_back(change.table.display() + '(' + join(columns, " ") + ')');
                            return true;
                        });
        return texts;
    }

    Mined mined;
    LearnedDictionary learned;
};

Dictionary snapshot(ObjectId id, TableDefinition table, std::optional<Scn> taken) {
    DictionarySource source{.origin = {.scn = taken}};
    source.tables[id] = std::make_shared<const TableDefinition>(std::move(table));
    Dictionary dictionary;
    dictionary.add(std::move(source));
    return dictionary;
}

TableDefinition definition(std::string name, const std::vector<synthetic::Column>& columns) {
    TableDefinition table{"ZOO", std::move(name)};
    for (const synthetic::Column& column : columns) {
        const auto number = static_cast<ColumnNumber>(table.columns.size() + 1);
        const bool unused = column.name.starts_with("SYS_C");
        table.columns.push_back({number, column.name, {column.type}, unused ? std::uint16_t{} : number, unused});
    }
    return table;
}

/// PETS, in a database whose dictionary is logged.
struct Zoo : Pets {
    explicit Zoo(SupplementalLogging logging = SupplementalLogging::Minimal,
                 DataDictionary::Updates updates = DataDictionary::Updates::ListAllColumns)
        : Pets({.supplementalLogging = logging}), dictionary(db, updates) {}

    /// Writes a row of whatever shape the table has by now.
    void insert(const synthetic::ColumnValues& values, std::optional<ObjectId> partition = {}) {
        const DataDictionary::Entry entry = dictionary.entries().at(0);
        ann.insert(db.createTable("ZOO", entry.name, entry.columns, {}, {.objectId = partition.value_or(entry.id)}),
                   values);
        ann.commit();
    }

    Dictionary takeSnapshot(bool dated) {
        const DataDictionary::Entry entry = dictionary.entries().at(0);
        return snapshot(entry.id, definition(entry.name, entry.columns),
                        dated ? std::optional(db.markScn()) : std::nullopt);
    }

    DataDictionary dictionary;
};

TEST(ThroughTime, EachRowHasTheDefinitionOfItsScnWhereverTheDictionaryWasTaken) {
    for (const auto logging : {SupplementalLogging::Minimal, SupplementalLogging::Off}) {
        for (const bool dated : {true, false}) {
            Zoo zoo(logging);
            zoo.dictionary.preload(zoo.table);
            std::vector<Dictionary> snapshots;
            const auto step = [&](const synthetic::ColumnValues& values) {
                zoo.insert(values);
                snapshots.push_back(zoo.takeSnapshot(dated));
            };
            step({1, "Tom", 4});
            zoo.dictionary.renameColumn(zoo.ann, zoo.table, "NAME", "CALLED");
            step({2, "Rex", 4});
            zoo.dictionary.addColumn(zoo.ann, zoo.table, {"FOOD", DataType::Varchar2, 20});
            step({3, "Bo", 2, "seed"});
            zoo.dictionary.dropColumn(zoo.ann, zoo.table, "CALLED");
            step({4, 8, "flies"});
            zoo.dictionary.modifyColumn(zoo.ann, zoo.table, {"LEGS", DataType::Varchar2, 10});
            zoo.dictionary.renameTable(zoo.ann, zoo.table, "ANIMALS");
            step({5, "many", "leaves"});
            zoo.dictionary.setUnused(zoo.ann, zoo.table, "LEGS");
            step({6, std::nullopt, "hay"});
            const auto logs = zoo.db.finish();

            for (const Dictionary& loaded : snapshots) {
                SCOPED_TRACE(testing::Message() << "snapshot " << &loaded - snapshots.data() << ", dated " << dated);
                const Learned zooLogs(catalogueOf(logs.files), loaded);
                EXPECT_THAT(zooLogs.inserts(),
                            ElementsAre("ZOO.PETS(ID=1 NAME=Tom LEGS=4)", "ZOO.PETS(ID=2 CALLED=Rex LEGS=4)",
                                        "ZOO.PETS(ID=3 CALLED=Bo LEGS=2 FOOD=seed)", "ZOO.PETS(ID=4 LEGS=8 FOOD=flies)",
                                        "ZOO.ANIMALS(ID=5 LEGS=many FOOD=leaves)", "ZOO.ANIMALS(ID=6 FOOD=hay)"));
                EXPECT_EQ(codesOf(zooLogs.learned.problems), "");
            }
        }
    }
}

TEST(ThroughTime, UpdatesThatListOnlyWhatChangedAreFollowedToo) {
    Zoo zoo(SupplementalLogging::Minimal, DataDictionary::Updates::ListChangedColumns);
    zoo.dictionary.preload(zoo.table);
    zoo.insert({1, "Tom", 4});
    zoo.dictionary.dropColumn(zoo.ann, zoo.table, "NAME");
    zoo.dictionary.renameColumn(zoo.ann, zoo.table, "LEGS", "PAWS");
    zoo.dictionary.renameTable(zoo.ann, zoo.table, "CATS");
    zoo.insert({2, 4});
    const Dictionary newer = zoo.takeSnapshot(true);
    EXPECT_THAT(Learned(catalogueOf(zoo.db.finish().files), newer).inserts(),
                ElementsAre("ZOO.PETS(ID=1 NAME=Tom LEGS=4)", "ZOO.CATS(ID=2 PAWS=4)"));
}

TEST(ThroughTime, DdlThatCannotBePlacedLeavesColumnsUnnamedAndSaysSo) {
    Zoo zoo(SupplementalLogging::Minimal, DataDictionary::Updates::ListChangedColumns);
    zoo.dictionary.preload(zoo.table);
    zoo.insert({1, "Tom", 4});
    zoo.dictionary.modifyColumn(zoo.ann, zoo.table, {"LEGS", DataType::Varchar2, 10});
    zoo.insert({2, "Rex", "four"});
    const Dictionary newer = zoo.takeSnapshot(true);
    const Learned zooLogs(catalogueOf(zoo.db.finish().files), newer);
    EXPECT_THAT(zooLogs.inserts(),
                ElementsAre("ZOO.PETS(COL 1=c102 COL 2=546f6d COL 3=c105)", "ZOO.PETS(ID=2 NAME=Rex LEGS=four)"));
    ASSERT_EQ(codesOf(zooLogs.learned.problems), "definition_unknown");
    EXPECT_THAT(zooLogs.learned.problems[0].message(), HasSubstr("DDL on ZOO.PETS"));
}

TEST(ThroughTime, DdlThatWasRolledBackChangesNothing) {
    Zoo zoo;
    zoo.dictionary.preload(zoo.table);
    const Dictionary older = zoo.takeSnapshot(true);
    synthetic::Table& columns =
        zoo.db.createTable("SYS", "COL$", synthetic::systemColumns("OBJ# COL# SEGCOL# A B $NAME TYPE#"), {},
                           {.objectId = ObjectId{21}, .cluster = "C_OBJ#"});
    zoo.ann.executeDdl({.text = "alter table pets add age number", .succeeds = false},
                       [&] { zoo.ann.insert(columns, {toNumber(zoo.table.schema().objectId), 4, 4, 0, 0, "AGE", 2}); });
    zoo.insert({1, "Tom", 4});
    EXPECT_THAT(Learned(catalogueOf(zoo.db.finish().files), older).inserts(),
                ElementsAre("ZOO.PETS(ID=1 NAME=Tom LEGS=4)"));
}

TEST(FromTheLogs, ACreatedTableIsKnownWithItsKeyAndPartitions) {
    for (const auto logging : {SupplementalLogging::Minimal, SupplementalLogging::Off}) {
        Zoo zoo(logging);
        zoo.dictionary.createTable(zoo.ann, zoo.table);
        zoo.insert({1, "Tom", 4});
        zoo.dictionary.addPartition(zoo.ann, zoo.table, "P2", ObjectId{90'000});
        zoo.dictionary.truncate(zoo.ann, zoo.table, DataObjectId{90'001});
        zoo.dictionary.renameColumn(zoo.ann, zoo.table, "LEGS", "PAWS");
        zoo.insert({2, "Rex", 4}, ObjectId{90'000});
        const ObjectId id = zoo.table.schema().objectId;

        const Learned zooLogs(catalogueOf(zoo.db.finish().files));
        EXPECT_THAT(zooLogs.inserts(), ElementsAre("ZOO.PETS(ID=1 NAME=Tom LEGS=4)", "ZOO.PETS(ID=2 NAME=Rex PAWS=4)"));
        EXPECT_THAT(zooLogs.learned.dictionary.table({}, id, Scn{1})->primaryKey, ElementsAre(1));
        EXPECT_EQ(zooLogs.learned.dictionary.objectOfSegment({}, DataObjectId{90'001}, infiniteScn), id);
    }
}

TEST(FromTheLogs, ADroppedTableIsRecoveredFromTheUndo) {
    for (const auto logging : {SupplementalLogging::Minimal, SupplementalLogging::Off}) {
        Zoo zoo(logging);
        zoo.dictionary.preload(zoo.table);
        zoo.insert({1, "Tom", 4});
        zoo.dictionary.renameTable(zoo.ann, zoo.table, "BIN$abc==$0");
        zoo.dictionary.dropTable(zoo.ann, zoo.table);
        const Scn afterDrop = zoo.db.markScn();
        const Learned zooLogs(catalogueOf(zoo.db.finish().files));
        EXPECT_THAT(zooLogs.inserts(), ElementsAre("ZOO.PETS(ID=1 NAME=Tom LEGS=4)"));
        EXPECT_EQ(zooLogs.learned.dictionary.table({}, zoo.table.schema().objectId, afterDrop), nullptr);
    }
}

TEST(FromTheLogs, SystemTablesAreNamedInRealLogs) {
    SKIP_WITHOUT_SHARED_FILES();
    const Learned real(Catalogue::open({sharedPath("real/oracle-23")}));
    ChangeReader reader(real.mined.index(), real.learned.dictionary);
    std::map<std::string, std::string> statements;
    forEachSelected({}, reader, [&](ChangeId id) {
        const NamedChange change = readNamed(reader, id);
        EXPECT_FALSE(change.mismatch);
        statements[change.table.display()] = redoSql(change);
        return true;
    });
    EXPECT_THAT(statements["SYS.TAB$"],
                HasSubstr(R"(set "DATAOBJ#" = '72726', "TS#" = '6', "FILE#" = '24', "BLOCK#" = '10')"));
    EXPECT_THAT(statements["SYS.IND$"], HasSubstr(R"(where "BO#" = '72726' and "OBJ#" = '72727')"));
    EXPECT_THAT(statements["SYS.SEG$"], HasSubstr(R"("HWMINCR" = '72727')"));
    EXPECT_THAT(statements["SYS.USER$"], HasSubstr(R"(where "USER#" = '136')"));
    EXPECT_TRUE(real.learned.problems.empty());
}

/// An insert, a build over three logs, and a rename with another insert.
synthetic::SyntheticLogs logsWithBuild(synthetic::DictionaryBuild::Options options) {
    Zoo zoo;
    zoo.dictionary.preload(zoo.table);
    zoo.insert({1, "Tom", 4});
    zoo.dictionary.renameColumn(zoo.ann, zoo.table, "NAME", "CALLED");
    zoo.db.switchLog();
    synthetic::DictionaryBuild(zoo.db, options)
        .write(zoo.ann, zoo.dictionary.entries(), [&](const std::string& filled) {
            if (filled == "DICTIONARY$" || filled == "TAB$") {
                zoo.db.switchLog();
            }
        });
    zoo.db.switchLog();
    zoo.insert({2, "Rex", 4});
    return zoo.db.finish();
}

TEST(DictionaryBuild, IsFoundWithNoHelpInEveryLayout) {
    for (const bool seed : {true, false}) {
        for (const bool laterLayout : {true, false}) {
            const auto logs = logsWithBuild({laterLayout, seed});
            const Learned zooLogs(catalogueOf(logs.files));
            EXPECT_THAT(zooLogs.inserts(),
                        ElementsAre("ZOO.PETS(ID=1 NAME=Tom LEGS=4)", "ZOO.PETS(ID=2 CALLED=Rex LEGS=4)"));
            const DictionaryBuild build = zooLogs.learned.builds.at(0);
            EXPECT_EQ(std::tuple(build.beginLog, build.endLog, build.complete), std::tuple(LogId{1}, LogId{3}, true));
            EXPECT_THAT(zooLogs.learned.dictionary.table({}, logs.schema.tables[0].objectId, build.lastScn)->primaryKey,
                        ElementsAre(1));
        }
    }
}

TEST(DictionaryBuild, ThatIsIncompleteSaysWhichLogsItLacks) {
    const auto files = logsWithBuild({}).files;
    const std::vector<std::pair<std::vector<synthetic::LogFile>, std::string>> cases{
        {{files[2], files[3], files[4]}, "lacks its beginning, in sequence 101 or earlier"},
        {{files[1], files[3], files[4]}, "lacks sequence 102"},
        {{files[0], files[1], files[2]}, "lacks its end, in sequence 103 or later"}};
    for (const auto& [present, message] : cases) {
        const Learned zooLogs(catalogueOf(present));
        EXPECT_FALSE(zooLogs.learned.builds.at(0).complete);
        EXPECT_THAT(zooLogs.learned.problems.at(0).message(), HasSubstr(message));
        EXPECT_THAT(zooLogs.inserts(), ElementsAre(HasSubstr("UNKNOWN.OBJ#")));
    }
}

TEST(DictionaryBuild, TheSampleNamesItselfThroughARenameAndADrop) {
    const Learned sample(catalogueOf(synthetic::makeSample().files));
    EXPECT_TRUE(sample.learned.builds.at(0).complete);
    EXPECT_TRUE(sample.learned.problems.empty());
    const auto inserts = sample.inserts();
    EXPECT_THAT(inserts, testing::Not(testing::Contains(HasSubstr("COL "))));
    for (const char* part : {" CITY=", " TOWN=", "SHOP.PROMO_CODES(CODE=TEATIME PERCENT=5"}) {
        EXPECT_THAT(inserts, testing::Contains(HasSubstr(part)));
    }
}

TEST(Dictionary, OfAnotherDatabaseOrContainerGetsAWarning) {
    const auto logsOf = [](synthetic::DatabaseOptions options) {
        Pets pets(std::move(options));
        pets.insertRows(1, 1);
        return pets.db.finish();
    };
    const auto logs = logsOf({});
    const auto warningsFor = [&](const synthetic::SyntheticLogs& other) {
        const Dictionary dictionary = dictionaryOf(other);
        const Learned learned(catalogueOf(logs.files), dictionary);
        return codesOf(checkDictionary(dictionary, learned.mined.index().source())) + codesOf(learned.learned.problems);
    };
    EXPECT_EQ(warningsFor(logs), "");
    EXPECT_EQ(warningsFor(logsOf({.seed = 2, .dbid = 7, .resetlogsId = 1'100'000'000})), "foreign_dictionary");
    EXPECT_EQ(warningsFor(logsOf({.pluggableDatabases = {"SALES"}})), "foreign_container");
}

} // namespace
} // namespace redoscope::test
