// What H2 cannot check: the header, DDL, and the commands for SQL*Plus and disql.

#include "core/base/Text.h"
#include "core/model/ddl/LearnedDictionary.h"
#include "core/synthetic/DataDictionary.h"
#include "core/synthetic/SeededRandom.h"
#include "tests/core/output/script/Scripted.h"
#include "tests/support/Pets.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using synthetic::SupplementalLogging;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(ScriptFrame, AnUndoUsesTodaysNamesAndWarnsOfTheDdl) {
    Pets pets({.supplementalLogging = SupplementalLogging::PrimaryKey});
    synthetic::DataDictionary catalog(pets.db);
    synthetic::Session& dba = pets.db.connect({.user = "DBA"});
    catalog.createTable(dba, pets.table);
    pets.ann.remove(pets.table.preload({1, "Tom", 4}));
    pets.ann.update(pets.table.preload({2, "Rex", 4}), {{"LEGS", 3}});
    pets.ann.commit();
    catalog.renameColumn(dba, pets.table, "LEGS", "PAWS");
    catalog.dropColumn(dba, pets.table, "NAME");
    catalog.renameTable(dba, pets.table, "ANIMALS");
    dba.executeDdl({.text = "truncate table other", .owner = "ZOO", .objectName = "OTHER"});
    const auto logs = pets.db.finish();
    const Mined first(logs);
    const Mined mined(catalogueOf(logs.files), learnFromLogs(first.index(), first.dictionary()).dictionary);

    const auto undo = mined.script(plainUndo, where("user = 'ANN'"));
    EXPECT_THAT(undo.statements(),
                ElementsAre(R"(update "ZOO"."ANIMALS" set "PAWS" = 4 where "ID" = 2 and "PAWS" = 3;)",
                            R"(insert into "ZOO"."ANIMALS"("ID","PAWS") values (1,4);)"));
    EXPECT_THAT(undo.text, AllOf(HasSubstr("NAME has been dropped since"), HasSubstr("LEGS is now PAWS")));
    EXPECT_EQ(undo.report.ddlCount, 3U);
    EXPECT_THAT(mined.script(plainRedo, where("user = 'ANN'")).statements().at(1), HasSubstr(R"("PETS" set "LEGS")"));
}

TEST(ScriptFrame, AHeaderListsOnlyTheDdlOnItsTables) {
    Pets pets;
    pets.insertRows(1, 1);
    pets.ann.executeDdl({.text = "truncate table other", .owner = "ZOO", .objectName = "OTHER"});
    runDdl(pets, "alter table pets add constraint c check (id > 0)");
    pets.insertRows(2, 2);
    const auto undo = Mined(pets.db.finish()).script(plainUndo, where("operation = 'INSERT'"));
    EXPECT_THAT(undo.report.ddl, ElementsAre(HasSubstr("add constraint c")));
    EXPECT_THAT(undo.text, AllOf(HasSubstr("DDL that this script cannot reverse"), Not(HasSubstr("truncate"))));
}

TEST(ScriptFrame, RunsDdlOnRequestAndThenTrustsNoRowId) {
    Pets pets;
    const synthetic::Row row = pets.table.preload({1, "Tom"});
    pets.ann.executeDdl({.text = "alter table zoo.pets move", .owner = "ZOO", .objectName = "PETS"});
    pets.ann.executeDdl({.text = "create procedure p as begin\n\nnull; end;\n/", .owner = "ZOO", .objectName = "P"});
    pets.ann.update(row, {{"LEGS", 4}});
    pets.ann.commit();
    const Mined mined(pets.db.finish());

    const auto plain = mined.script({.dialect = ScriptDialect::Plain, .includeDdl = true});
    EXPECT_THAT(plain.statements(),
                ElementsAre(R"(alter session set current_schema = "ZOO";)", "alter table zoo.pets move;"));
    EXPECT_EQ(plain.report.leftOut.size(), 2U);
    const auto lines = mined.script({.includeDdl = true, .remaps = {{"ZOO", "FARM"}}}).statements();
    EXPECT_THAT(lines, Contains(HasSubstr(R"('alter session set current_schema = "FARM"')")));
    EXPECT_THAT(lines, Contains(HasSubstr("'null; end;' || CHR(10) || '/';")));
    EXPECT_THAT(lines, Not(Contains(HasSubstr("zoo.pets")))) << "it would run in the schema that is to be spared";
}

TEST(ScriptFrame, RunsNoBareDdlWhoseQuotesAClientMayFindOpen) {
    Pets pets;
    for (const char* literal : {"'it''s \"'", "q'[plain]'", "q'[say 'hi']'", "q'[it's]'", "n'open", "\"open"}) {
        pets.ann.executeDdl({.text = std::string("comment on table t is ") + literal});
    }
    const auto script = Mined(pets.db.finish()).script({.dialect = ScriptDialect::Plain, .includeDdl = true});
    EXPECT_THAT(script.statements(), ElementsAre(HasSubstr("it''s"), HasSubstr("plain"), HasSubstr("'hi'")));
    EXPECT_EQ(script.report.leftOut.at(0).changes, 3U);
}

TEST(ScriptFrame, ReportsInMessagesThatTheWindowCanTranslate) {
    Pets pets;
    pets.insertRows(1, 1);
    pets.ann.executeDdl({.text = "begin null; null; end;"});
    const ScriptReport report =
        Mined(pets.db.finish()).script({.dialect = ScriptDialect::Plain, .includeDdl = true}).report;
    EXPECT_EQ(report.leftOut.at(0).reason.kind(), Message::Kind::Id);
    EXPECT_THAT(report.caveats,
                AllOf(Not(testing::IsEmpty()), testing::Each(testing::Property(&Message::kind, Message::Kind::Id))));
}

TEST(ScriptFrame, RunsNoDdlThatHasARemappedSchemaAsAWord) {
    Pets pets;
    pets.ann.executeDdl({.text = "drop user zoo cascade"});
    pets.ann.executeDdl({.text = "drop user zoo_2 cascade"});
    const auto script = Mined(pets.db.finish()).script({.includeDdl = true, .remaps = {{"ZOO", "FARM"}}});
    EXPECT_THAT(script.statements(), AllOf(Contains(HasSubstr("zoo_2")), Not(Contains(HasSubstr("zoo cascade")))));
    EXPECT_THAT(script.text, AllOf(HasSubstr("Any DDL has committed"), Not(HasSubstr("Nothing is committed"))));
}

TEST(ScriptFrame, HasAPasswordOnlyInTheStatementThatItRuns) {
    Pets pets;
    pets.ann.executeDdl({.text = "alter user zoo identified by madeup"});
    const Mined mined(pets.db.finish());
    EXPECT_THAT(mined.script(plainRedo).text, AllOf(HasSubstr("alter user zoo"), Not(HasSubstr("madeup"))));
    EXPECT_THAT(mined.script({.dialect = ScriptDialect::Plain, .includeDdl = true}).statements(),
                ElementsAre("alter user zoo identified by madeup;"));
}

TEST(ScriptFrame, OverridesSettingsThatWouldChangeText) {
    Pets pets;
    pets.insertRows(1, 1);
    EXPECT_THAT(Mined(pets.db.finish()).script({}).statements(),
                testing::IsSupersetOf({"set escape off", "set sqlcase mixed", "alter session set nls_comp = binary;"}));
}

TEST(ScriptFrame, AnUndoOfATablesWholeLifeNeedsNoStatement) {
    Pets pets;
    synthetic::DataDictionary catalog(pets.db);
    synthetic::Session& dba = pets.db.connect({.user = "DBA"});
    catalog.createTable(dba, pets.table);
    pets.insertRows(1, 2);
    catalog.dropTable(dba, pets.table);
    const Mined mined(pets.db.finish());
    const auto whole = mined.script(plainUndo);
    EXPECT_EQ(reasonsOf(whole), "table_came_and_went");
    EXPECT_EQ(whole.report.statements, 0U);
    EXPECT_EQ(reasonsOf(mined.script(plainUndo, annsWork)), "table_replaced");
}

TEST(ScriptFrame, ListsTriggersCascadesAndIdentitiesWithTheirSwitches) {
    Pets pets;
    pets.db.createTable("ZOO", "TOYS", {{"ID"}, {"PET"}}, {"ID"});
    pets.ann.remove(pets.table.preload({1, "Tom"}));
    pets.ann.commit();
    const auto logs = pets.db.finish();
    const Mined mined(catalogueOf(logs.files), dictionaryWith(logs, [](TableDefinition& table) {
                          if (table.name == "TOYS") {
                              table.foreignKeys = {{"TOY_FK", {2}, "ZOO", "PETS", {"ID"}, DeleteRule::Cascade}};
                          } else if (table.name == "PETS") {
                              table.triggers = {{"ZOO", "STAMP", "BEFORE EACH ROW", "INSERT OR UPDATE"}};
                              table.columns.front().identityAlways = true;
                          }
                      }));
    const auto redo = mined.script(plainRedo);
    EXPECT_THAT(redo.report.runBefore, ElementsAre(R"(alter table "ZOO"."TOYS" disable constraint "TOY_FK")"));
    EXPECT_THAT(redo.text, HasSubstr(R"(--     alter table "ZOO"."TOYS" enable constraint "TOY_FK")"));
    const auto undo = mined.script(plainUndo);
    EXPECT_THAT(undo.report.runBefore,
                ElementsAre(R"(alter table "ZOO"."PETS" modify ("ID" generated by default as identity))",
                            R"(alter trigger "ZOO"."STAMP" disable)"));
    EXPECT_THAT(undo.report.runAfter, ElementsAre(HasSubstr("generated always"), HasSubstr("enable")));
    EXPECT_THAT(Mined(logs).script(plainUndo).text, HasSubstr("The dictionary names none"));
}

TEST(ScriptFrame, BuildsLargeLobsUpInVariables) {
    synthetic::Database db;
    synthetic::Table& files =
        db.createTable("ZOO", "FILES", {{"ID"}, {"SCAN", DataType::Blob}, {"BODY", DataType::Clob}});
    synthetic::SeededRandom random(1);
    const ByteBuffer scan = random.bytes(100'000);
    const std::string body = random.letters(1'100'000);
    synthetic::Session& ann = db.connect();
    ann.insert(files, {1, scan, body});
    ann.commit();
    const Mined mined(db.finish());

    const auto script = mined.script({});
    std::map<char, std::string> appended;
    char variable = 0;
    for (const std::string& line : script.statements()) {
        ASSERT_LT(line.size(), 2499U);
        variable = line.starts_with("variable ") ? line.at(9) : variable;
        const auto parts = split(line, '\'');
        for (std::size_t i = 1; i < parts.size() && variable != 0; i += 2) {
            appended[variable] += parts[i];
        }
    }
    EXPECT_TRUE(appended['b'] == toHex(scan));
    EXPECT_TRUE(appended['c'] == body);
    EXPECT_THAT(script.statements(), Contains(testing::EndsWith("values (1,:blob_2,:clob_3);")));
    EXPECT_THAT(mined.script(plainRedo).report.leftOut.at(0).reason.english(),
                HasSubstr("the sqlplus dialect can write it"));
}

TEST(ScriptFrame, CommitsEveryNStatements) {
    Pets pets;
    pets.insertRows(1, 3);
    const auto insert = StartsWith("insert");
    EXPECT_THAT(Mined(pets.db.finish()).script({.dialect = ScriptDialect::Plain, .commitEvery = 2}).statements(),
                ElementsAre(insert, insert, "commit;", insert, "commit;"));
}

TEST(ScriptFrame, ForDamengHasNoCommandThatOnlySqlPlusKnows) {
    Pets pets;
    pets.ann.insert(pets.table, {1, "猫"});
    pets.ann.update(pets.table.preload({2}), {{"LEGS", 4}});
    pets.ann.commit();
    const auto script = Mined(pets.db.finish()).script({.flavor = SqlFlavor::Dameng});
    EXPECT_THAT(script.statements(), AllOf(Contains("set char_code utf8"), Contains(HasSubstr("(1,'猫',NULL)"))));
    EXPECT_THAT(script.statements(), Not(Contains(testing::AnyOf(HasSubstr("exitcommit"), HasSubstr("ROWID")))));
}

} // namespace
} // namespace redoscope::test
