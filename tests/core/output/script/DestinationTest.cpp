// Whether a script reaches the right database, table and column.

#include "core/model/ddl/LearnedDictionary.h"
#include "core/synthetic/DataDictionary.h"
#include "tests/core/output/script/Scripted.h"
#include "tests/support/CommandLine.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;
using testing::StartsWith;

Mined petsInTwoContainers() {
    Pets pets({.pluggableDatabases = {"PROD", "TEST"}});
    const ContainerId second{4};
    synthetic::Table& twin = pets.db.createTable("ZOO", "PETS", {{"ID"}}, {"ID"}, {.container = second});
    synthetic::Session& other = pets.db.connect({.user = "ANN", .container = second});
    pets.insertRows(1, 1);
    other.insert(twin, {2});
    other.commit();
    const auto logs = pets.db.finish();
    Dictionary dictionary = dictionaryOf(logs);
    dictionary.add({.origin = {.container = second, .containerName = "TEST"}});
    return Mined(catalogueOf(logs.files), dictionary);
}

TEST(Destination, ChangesOfTwoContainersAreRefused) {
    const auto script = petsInTwoContainers().script(plainUndo);
    ASSERT_EQ(reasonsOf(script), "several_containers");
    EXPECT_THAT(script.report.verdict.reasons.front().message(), HasSubstr("con_id = 3, TEST (con_id = 4)"));
}

TEST(Destination, IsNamedAndCheckedBeforeAnyStatement) {
    const Mined mined = petsInTwoContainers();
    EXPECT_THAT(mined.script({}, where("con_id = 3")).text, HasSubstr("and sys_context('userenv', 'con_id') = '3'"));
    const std::string text = mined.script({}, where("con_id = 4")).text;
    EXPECT_THAT(text, AllOf(HasSubstr("Database:   SYNTH"), HasSubstr("Container:  TEST (CON_ID 4)")));
    EXPECT_THAT(text.substr(0, text.find("insert into")),
                AllOf(HasSubstr("'db_name'))) = 'SYNTH'"),
                      HasSubstr("and upper(sys_context('userenv', 'con_name')) = 'TEST'")));
    EXPECT_THAT(mined.script({.target = "Copy/o'pdb"}, where("con_id = 4")).text,
                AllOf(HasSubstr("= 'COPY'"), HasSubstr("= 'O''PDB'"), Not(HasSubstr("= 'SYNTH'"))));
}

TEST(Destination, WithoutContainersAsksNothingThatOracle11Lacks) {
    Pets pets;
    pets.insertRows(1, 1);
    const Mined mined(pets.db.finish());
    EXPECT_THAT(mined.script({}).text, AllOf(HasSubstr("if upper(sys_context('userenv', 'db_name')) = 'SYNTH' then"),
                                             Not(HasSubstr("con_name"))));
    EXPECT_THAT(mined.script({.target = "copy"}).text, HasSubstr("'db_name')) = 'COPY' then"));
}

TEST(Destination, ATableThatWasAlteredAfterTheLogsWaitsForConfirmation) {
    Pets pets;
    const RedoTime start = pets.db.now();
    pets.ann.remove(pets.table.preload({1, "Tom"}));
    pets.ann.commit();
    const auto logs = pets.db.finish();
    const auto undo = [&](RedoTime altered, const std::vector<std::string>& confirmed) {
        ScriptOptions options = plainUndo;
        options.confirmedTables = confirmed;
        return Mined(catalogueOf(logs.files),
                     dictionaryWith(logs, [&](TableDefinition& table) { table.alteredAt = altered; }))
            .script(options);
    };
    const RedoTime nextDay = *fromWallClockSeconds(wallClockSeconds(start) + 86'400);
    EXPECT_THAT(undo(start, {}).statements(), SizeIs(1));
    EXPECT_THAT(undo(nextDay, {"toys"}).statements(), IsEmpty());
    EXPECT_THAT(undo(nextDay, {}).report.unconfirmedTables, ElementsAre("ZOO.PETS"));
    EXPECT_EQ(reasonsOf(undo(nextDay, {"pets"})), "no_conflicts");
}

TEST(Destination, ADropColumnThatTheDictionaryMissesLeavesOutTheOtherSide) {
    for (const bool isDictionaryOlder : {true, false}) {
        Pets pets;
        pets.insertRows(1, 1);
        runDdl(pets, isDictionaryOlder ? "alter table pets drop column name" : "alter table pets drop column fur");
        pets.insertRows(2, 2);
        EXPECT_THAT(Mined(pets.db.finish()).script(plainRedo, annsWork).statements(),
                    ElementsAre(HasSubstr(isDictionaryOlder ? "(1," : "(2,")));
    }
}

TEST(Destination, ARedoAcrossARenameNeedsItsDdl) {
    Pets pets;
    synthetic::DataDictionary catalog(pets.db);
    catalog.preload(pets.table);
    pets.insertRows(1, 1);
    catalog.renameColumn(pets.ann, pets.table, "LEGS", "PAWS");
    pets.insertRows(2, 2);
    const auto logs = pets.db.finish();
    const Mined first(logs);
    const Mined mined(catalogueOf(logs.files), learnFromLogs(first.index(), first.dictionary()).dictionary);
    EXPECT_EQ(reasonsOf(mined.script(plainRedo)), "shape_changes");
    EXPECT_EQ(reasonsOf(mined.script({.includeDdl = true})), "");
    EXPECT_EQ(reasonsOf(mined.script(plainRedo, where("new.ID = 2"))), "");
}

TEST(Destination, ADictionaryWithoutTheStoredOrderWaitsForConfirmation) {
    Pets pets;
    pets.insertRows(1, 1);
    const TemporaryFolder logs;
    pets.db.finish().save(logs.path()).value();
    const TemporaryFolder names;
    names.write("objects.csv", "OWNER,OBJECT_NAME,OBJECT_ID,OBJECT_TYPE\nZOO,PETS," +
                                   std::to_string(toNumber(pets.table.schema().objectId)) + ",TABLE\n");
    names.write("columns.csv", "OWNER,TABLE_NAME,COLUMN_NAME,DATA_TYPE,COLUMN_ID\nZOO,PETS,ID,NUMBER,1\nZOO,PETS,NAME,"
                               "VARCHAR2,2\nZOO,PETS,LEGS,NUMBER,3\n");
    EXPECT_THAT(runCli({"script", "--redo", "--dictionary", names.path(), logs.path()}).output,
                Not(HasSubstr("insert into")));
    EXPECT_THAT(
        runCli({"script", "--redo", "--confirm-table", "pets", "--dictionary", names.path(), logs.path()}).output,
        HasSubstr("insert into"));
}

TEST(Destination, ADictionaryOfAnotherDatabaseWaitsForConfirmation) {
    Pets pets;
    pets.insertRows(1, 1);
    Pets stranger({.dbid = 99, .resetlogsId = 77});
    const Mined mined(catalogueOf(pets.db.finish().files), dictionaryOf(stranger.db.finish()));
    EXPECT_THAT(mined.script(plainRedo).statements(), IsEmpty());
    EXPECT_THAT(mined.script({.dialect = ScriptDialect::Plain, .confirmedTables = {"ZOO.PETS"}}).statements(),
                SizeIs(1));
}

TEST(Destination, AFilterThatDoesNotFitTheTablesIsRefused) {
    Pets pets;
    pets.insertRows(1, 1);
    EXPECT_EQ(reasonsOf(Mined(pets.db.finish()).script(plainUndo, where("new.ID < 'banana'"))), "unfit_filter");
}

TEST(Destination, ARedoSaysWhichIdentityColumnsStayBehind) {
    Pets pets;
    pets.insertRows(1, 1);
    const auto logs = pets.db.finish();
    const Mined mined(catalogueOf(logs.files),
                      dictionaryWith(logs, [](TableDefinition& table) { table.columns.front().identity = true; }));
    EXPECT_THAT(mined.script(plainRedo).report.caveats,
                Contains(testing::Property(&Message::english, StartsWith("Identity column ZOO.PETS.ID stays behind"))));
    EXPECT_THAT(mined.script(plainUndo).text, Not(HasSubstr("stays behind")));
}

TEST(Destination, DamengGetsATrialRunUnlessItIsToCommit) {
    Pets pets;
    pets.insertRows(1, 1);
    const Mined mined(pets.db.finish());
    const auto trial = mined.script({.flavor = SqlFlavor::Dameng});
    EXPECT_THAT(trial.text,
                AllOf(HasSubstr("-- TRIAL RUN"), HasSubstr(");\n\nrollback;\nprompt That was a trial run")));
    const auto kept = mined.script({.commit = true, .flavor = SqlFlavor::Dameng});
    EXPECT_EQ(kept.statements().back(), "commit;");
    EXPECT_THAT(kept.text, Not(HasSubstr("TRIAL")));
}

TEST(Destination, DamengTakesIdentityValuesOneTableAtATime) {
    PetsWithToys pets;
    runDdl(pets, "create table pets (id int identity(1, 1))");
    pets.ann.insert(pets.table, {1});
    pets.ann.insert(pets.toys, {10});
    pets.ann.commit();
    const auto mined = pets.mine();
    ScriptOptions options{.dialect = ScriptDialect::Plain, .flavor = SqlFlavor::Dameng};
    EXPECT_THAT(mined->script(options).statements(), SizeIs(4));
    options.identityTables = {"toys"};
    EXPECT_THAT(mined->script(options).statements(),
                ElementsAre(R"(set identity_insert "ZOO"."PETS" on;)", StartsWith("insert"),
                            R"(set identity_insert "ZOO"."PETS" off;)", R"(set identity_insert "ZOO"."TOYS" on;)",
                            StartsWith("insert"), R"(set identity_insert "ZOO"."TOYS" off;)"));
}

} // namespace
} // namespace redoscope::test
