#include "core/analysis/filter/ObjectSample.h"
#include "core/analysis/filter/TableOutline.h"
#include "core/analysis/filter/TypeGuesser.h"
#include "core/analysis/filter/TypedNames.h"
#include "core/analysis/filter/UnnamedObjects.h"
#include "core/dictionary/loader/DictionaryLoader.h"
#include "core/dictionary/native/DictionaryFile.h"
#include "core/output/script/LogMinerText.h"
#include "core/types/TypeNames.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string guessFrom(const std::vector<std::string_view>& values, CharacterSetId set = CharacterSetId::Unknown) {
    TypeGuesser guesser(set);
    for (const std::string_view value : values) {
        guesser.see(hex(value));
    }
    return typeName(guesser.guess());
}

ObjectKey busiestObject(const Mined& mined) {
    return findUnnamedObjects(mined.index(), mined.dictionary()).at(0).key;
}

std::vector<std::string> typesOf(const TableDefinition& table) {
    std::vector<std::string> types;
    types.reserve(table.columns.size());
    for (const ColumnDefinition& column : table.columns) {
        types.push_back(typeName(column.type));
    }
    return types;
}

std::shared_ptr<const TableDefinition> tableWith(const std::string& name, const std::string& column) {
    return std::make_shared<TableDefinition>(TableDefinition{"ZOO", name, {{1, column}}});
}

TEST(TypeGuesser, TellsTheCommonTypes) {
    EXPECT_EQ(guessFrom({}), "UNKNOWN");
    EXPECT_EQ(guessFrom({"c102", "80", "3e6466", "c033"}), "NUMBER");
    EXPECT_EQ(guessFrom({"546f6d", "c3a9", "610a62"}), "VARCHAR2");
    EXPECT_EQ(guessFrom({"0054006f006d"}), "NVARCHAR2");
    EXPECT_EQ(guessFrom({"787e0307022d27"}), "DATE");
    EXPECT_EQ(guessFrom({"787e0307022d27", "787e0307022d27075bcd15"}), "TIMESTAMP");
    EXPECT_EQ(guessFrom({"787e0307022d27075bcd15163c"}), "TIMESTAMP WITH TIME ZONE");
    EXPECT_EQ(guessFrom({"800000013e"}), "INTERVAL YEAR TO MONTH");
    EXPECT_EQ(guessFrom({"deadbeef01"}), "RAW");
}

TEST(TypeGuesser, OneValueThatDoesNotFitRulesATypeOut) {
    constexpr CharacterSetId gbk{852};
    EXPECT_EQ(guessFrom({"c241"}, gbk), "NUMBER");
    EXPECT_EQ(guessFrom({"c241", "d6d0"}, gbk), "VARCHAR2");
    EXPECT_EQ(guessFrom({"c102", "787e0307022d27"}), "RAW");
}

TEST(TypeGuesser, TextThatHappensToBeANumberOrAnIntervalIsText) {
    EXPECT_EQ(guessFrom({toHex(asBytes("pet 1"))}), "VARCHAR2");
    EXPECT_EQ(guessFrom({toHex(asBytes("Sef"))}), "VARCHAR2");
    EXPECT_EQ(guessFrom({toHex(asBytes("400123456789012345678"))}), "VARCHAR2");
}

TEST(UnnamedObjects, AreCountedBusiestFirstUntilADictionaryNamesThem) {
    Pets pets;
    synthetic::Table& toys = pets.db.createTable("ZOO", "TOYS", {{"ID", DataType::Number}});
    pets.insertRows(1, 2);
    pets.ann.lock(pets.ann.insertMany(toys, {{1}, {2}, {3}}).front());
    pets.ann.commit();
    const auto logs = pets.db.finish();
    const Mined mined(catalogueOf(logs.files));

    const auto objects = findUnnamedObjects(mined.index(), mined.dictionary());
    ASSERT_EQ(objects.size(), 2U);
    EXPECT_EQ(objects[0].changes, 3U);
    EXPECT_EQ(objects[1].changes, 2U);
    EXPECT_FALSE(objects[0].isSystem);
    const Dictionary named = dictionaryOf(logs);
    EXPECT_EQ(named.table(objects[0].key.container, objects[0].key.object, Scn{})->name, "TOYS");
    EXPECT_THAT(findUnnamedObjects(mined.index(), named), IsEmpty());
}

TEST(UnnamedObjects, SystemObjectsComeLast) {
    Pets pets;
    synthetic::Table& own =
        pets.db.createTable("SYS", "SEG$", {{"ID", DataType::Number}}, {}, {.objectId = ObjectId{14}});
    pets.ann.insertMany(own, {{1}, {2}, {3}});
    pets.insertRows(1, 1);
    const Mined mined(catalogueOf(pets.db.finish().files));

    const auto objects = findUnnamedObjects(mined.index(), mined.dictionary());
    ASSERT_EQ(objects.size(), 2U);
    EXPECT_EQ(objects[1].key.object, ObjectId{14});
    EXPECT_TRUE(objects[1].isSystem);
}

TEST(ObjectSample, GuessesEachColumn) {
    Pets pets;
    synthetic::Table& visits = pets.db.createTable("ZOO", "VISITS",
                                                   {{"ID", DataType::Number},
                                                    {"NEVER", DataType::Number},
                                                    {"DAY", DataType::Date},
                                                    {"NOTES", DataType::Clob},
                                                    {"SCAN", DataType::Blob}});
    pets.ann.insert(visits, {1, std::nullopt, CivilTime{2026, 3, 7}, "limps", hex("0102")});
    pets.ann.commit();
    Mined mined(catalogueOf(pets.db.finish().files));

    const ObjectSample sample = sampleObject(mined.reader(), busiestObject(mined));
    const TableDefinition table = sample.guessedTable();
    EXPECT_THAT(typesOf(table), ElementsAre("NUMBER", "UNKNOWN", "DATE", "CLOB", "BLOB"));
    EXPECT_TRUE(std::ranges::all_of(table.columns, &ColumnDefinition::guessed));
    EXPECT_EQ(sample.columns[0].misfits({DataType::Number}), 0U);
    EXPECT_EQ(sample.columns[0].misfits({DataType::Date}), 1U);
}

TEST(ObjectSample, IsBoundedYetReachesTheEndOfTheLogs) {
    Pets pets;
    constexpr int rows = 5000;
    for (int id = 0; id < rows; ++id) {
        pets.ann.insert(pets.table, {id, id < rows - 10 ? synthetic::ColumnValue(id) : "late text"});
    }
    pets.ann.commit();
    Mined mined(catalogueOf(pets.db.finish().files));

    const ObjectSample sample = sampleObject(mined.reader(), busiestObject(mined));
    EXPECT_EQ(sample.changeCount, 5000U);
    EXPECT_LE(sample.changes.size(), mostSampledChanges);
    EXPECT_EQ(sample.columns[0].examples.size(), 100U);
    EXPECT_THAT(typesOf(sample.guessedTable()), ElementsAre("NUMBER", "RAW"));
}

class TypedTable : public testing::Test {
protected:
    TypedTable() {
        Pets pets;
        pets.insertRows(1, 1);
        files = pets.db.finish().files;
        Mined unnamed(catalogueOf(files));
        key = busiestObject(unnamed);
        table = sampleObject(unnamed.reader(), key).guessedTable();
        table.name = "PETS";
        table.columns[0].name = "ID";
        table.columns[1].name = "NAME";
        table.columns[2].name = "LEGS";
    }

    Dictionary dictionary() const {
        return withTypedNames({}, {{key, std::make_shared<TableDefinition>(table)}}, catalogueOf(files));
    }
    Mined::Script script() const { return Mined(catalogueOf(files), dictionary()).script({}); }

    std::vector<synthetic::LogFile> files;
    ObjectKey key;
    TableDefinition table;
};

TEST_F(TypedTable, AGuessIsShownAsOneAndKeptOutOfScripts) {
    table.columns[0].guessed = table.columns[1].guessed = false;
    Mined mined(catalogueOf(files), dictionary());
    const NamedChange change = mined.changes().at(0);
    EXPECT_THAT(redoSql(change), HasSubstr("'pet 1'"));
    EXPECT_EQ(change.caveat().english(), "column types are guessed");
    EXPECT_EQ(script().report.statements, 0U);
    EXPECT_EQ(script().report.leftOut.at(0).reason.english(), "column types are guessed");

    table.columns[2].guessed = false;
    EXPECT_THAT(script().text, HasSubstr(R"(insert into "PETS"("ID","NAME","LEGS") values (1,'pet 1',4))"));
}

TEST_F(TypedTable, AColumnWithoutANameIsKeptOutOfScripts) {
    for (ColumnDefinition& column : table.columns) {
        column.guessed = false;
    }
    table.columns[1].name = placeholderName(2);
    EXPECT_EQ(script().report.leftOut.at(0).reason.english(), "column 2 has no name");
}

TEST_F(TypedTable, StaysAGuessInASavedFile) {
    StringOutput output;
    writeDictionaryFile(dictionary(), output);
    const TemporaryFolder folder;
    const LoadedDictionary loaded = loadDictionary({folder.write("names", output.text())});

    EXPECT_THAT(loaded.problems, IsEmpty());
    EXPECT_THAT(checkDictionary(loaded.dictionary, ChangeSource(catalogueOf(files))), IsEmpty());
    EXPECT_EQ(typedNamesIn(loaded.dictionary).at(key)->name, "PETS");
    EXPECT_EQ(Mined(catalogueOf(files), loaded.dictionary).changes().at(0).caveat().english(),
              "column types are guessed");
}

TEST(TypedNames, AreTakenAsSqlTakesThem) {
    EXPECT_EQ(parseTypedName(" pets ").value(), "PETS");
    EXPECT_EQ(parseTypedName("\"my.Pets\"").value(), "my.Pets");
    EXPECT_EQ(parseTypedName("\"\"").error(), NameFault::Empty);
    EXPECT_EQ(parseTypedName(std::string(129, 'A')).error(), NameFault::TooLong);
    for (const char* text : {"zoo.pets", "a\"b", "a\nb", "\""}) {
        EXPECT_EQ(parseTypedName(text).error(), NameFault::ForbiddenCharacter) << text;
    }
    EXPECT_EQ(asTyped("PETS"), "PETS");
    EXPECT_EQ(asTyped("Pets"), "\"Pets\"");
}

TEST(TypedNames, TextTypesGetTheCharacterSetOfTheirContainer) {
    Dictionary dictionary;
    dictionary.add({.origin = {.container = ContainerId{3}, .characterSet = CharacterSetId::Utf8}});
    EXPECT_EQ(parseTypedType("varchar2(9)", dictionary, ContainerId{3})->characterSet, CharacterSetId::Utf8);
    EXPECT_EQ(parseTypedType("varchar2(9)", dictionary, ContainerId{4})->characterSet, CharacterSetId::Unknown);
    EXPECT_FALSE(parseTypedType("varchar3", dictionary, ContainerId{3}));
}

TEST(TableOutline, ListsATableOnceWithThePeriodsInUse) {
    const auto partitioned = tableWith("FOOD", "KIND");
    Dictionary dictionary;
    dictionary.add(
        {.kind = "export",
         .tables = {{ObjectId{7}, tableWith("PETS", "NICK")}, {ObjectId{8}, partitioned}, {ObjectId{9}, partitioned}}});
    dictionary.add({.kind = "followed",
                    .versions = {{ObjectId{7},
                                  {{Scn{}, Scn{50}, tableWith("PETS", "NICK")},
                                   {Scn{50}, Scn{90}, tableWith("ANIMALS", "CALLED")},
                                   {Scn{90}, infiniteScn, nullptr}}}}});

    const auto tables = outlineTables(dictionary);
    ASSERT_EQ(tables.size(), 2U);
    EXPECT_EQ(tables[0].latest->name, "ANIMALS");
    EXPECT_EQ(tables[1].object, ObjectId{8});
    for (const char* text : {"zoo.pets", "nick", "Call", "7", ""}) {
        EXPECT_TRUE(tables[0].matches(text)) << text;
    }
    EXPECT_FALSE(tables[1].matches("nick"));

    const TableHistory history = historyOf(tables[0], dictionary);
    ASSERT_EQ(history.periods.size(), 2U);
    EXPECT_EQ(history.periods[0].until, Scn{50});
    EXPECT_EQ(history.periods[1].until, Scn{90});
    EXPECT_EQ(history.periods[1].source->kind, "followed");
    EXPECT_EQ(history.unusedSources.at(0)->kind, "export");
}

TEST(TableOutline, ATableForAllContainersIsNotListedBesideThoseOfEach) {
    Dictionary dictionary;
    dictionary.add({.tables = {{ObjectId{7}, tableWith("PETS", "A")}}});
    dictionary.add({.origin = {ContainerId{3}}, .tables = {{ObjectId{7}, tableWith("PETS", "B")}}});
    dictionary.add({.origin = {ContainerId{4}}, .tables = {{ObjectId{7}, tableWith("PETS", "C")}}});

    const auto tables = outlineTables(dictionary);
    ASSERT_EQ(tables.size(), 2U);
    EXPECT_EQ(tables[0].container, ContainerId{3});
    EXPECT_EQ(tables[1].container, ContainerId{4});
}

TEST(TableOutline, ALaterSnapshotTakesOverAtItsScn) {
    Dictionary dictionary;
    dictionary.add({.origin = {.scn = Scn{10}}, .tables = {{ObjectId{7}, tableWith("PETS", "A")}}});
    dictionary.add({.origin = {.scn = Scn{60}}, .tables = {{ObjectId{7}, tableWith("PETS", "B")}}});

    const TableHistory history = historyOf(outlineTables(dictionary).at(0), dictionary);
    ASSERT_EQ(history.periods.size(), 2U);
    EXPECT_EQ(history.periods[0].from, Scn{});
    EXPECT_EQ(history.periods[1].from, Scn{60});
    EXPECT_EQ(history.periods[1].until, infiniteScn);
}

} // namespace
} // namespace redoscope::test
