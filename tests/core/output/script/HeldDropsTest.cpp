#include "core/base/Text.h"
#include "tests/core/output/script/Scripted.h"
#include "tests/support/H2Replay.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const ScriptOptions redoWithDdl{.dialect = ScriptDialect::Plain, .includeDdl = true};
const ScriptOptions redoWithDrops{.dialect = ScriptDialect::Plain, .includeDdl = true, .includeDrops = true};
constexpr const char* createPets = "create table pets (id number primary key, name varchar2(20), legs number)";

/// Without those that set the schema, which H2 does not know.
std::vector<std::string> workOf(const Mined::Script& script) {
    std::vector<std::string> statements = script.statements();
    std::erase_if(statements, [](const std::string& line) { return line.starts_with("alter session"); });
    return statements;
}

TEST(HeldDrops, ATableThatIsRebuiltIsNotDroppedAgainUnlessAsked) {
    Pets pets;
    runDdl(pets, createPets);
    pets.insertRows(1, 1);
    runDdl(pets, "drop table pets");
    runDdl(pets, "purge recyclebin");
    const Mined mined(pets.db.finish());
    const auto script = mined.script(redoWithDdl);
    EXPECT_THAT(workOf(script), ElementsAre(StartsWith("create"), StartsWith("insert")));
    EXPECT_EQ(reasonsOf(script), "drop_held_back");
    EXPECT_EQ(script.report.verdict.kind(), Verdict::Kind::Exact);
    EXPECT_THAT(script.text, AllOf(HasSubstr("only with --include-drops: drop table pets"), HasSubstr("HELD BACK"),
                                   HasSubstr("\n-- drop table pets\n")));
    EXPECT_THAT(workOf(mined.script(redoWithDrops)),
                ElementsAre(StartsWith("create"), StartsWith("insert"), "drop table pets;", "purge recyclebin;"));
}

TEST(HeldDrops, EachKindIsHeldBackOnlyAfterRowsAndTheTableThenStaysAsItWas) {
    for (const std::string ddl :
         {"drop table pets purge", "truncate table zoo.pets", "alter table pets drop partition p1",
          "alter table pets truncate subpartition p1", "alter table pets drop column fur",
          "alter table pets set unused (fur)", "drop user zoo cascade", "drop tablespace users including contents"}) {
        Pets pets;
        pets.insertRows(1, 1);
        const Scn afterRows = pets.db.markScn();
        runDdl(pets, ddl);
        pets.insertRows(2, 2);
        runDdl(pets, "create index i on pets (name)");
        const Mined mined(pets.db.finish());
        ScriptOptions options = redoWithDdl;
        options.confirmedTables = {"PETS"};

        const auto script = mined.script(options);
        EXPECT_THAT(workOf(script), ElementsAre(HasSubstr("values (1,"))) << ddl;
        EXPECT_EQ(reasonsOf(script), "removal_held_back left_out") << ddl;
        EXPECT_THAT(script.report.leftOut.at(0).reason.english(),
                    AllOf(HasSubstr("--end-scn"), HasSubstr("--include-drops"), HasSubstr("restore")));
        EXPECT_EQ(workOf(mined.script(options, {.range = {.firstScn = afterRows}})).size(), 3U) << ddl;
        options.includeDrops = true;
        EXPECT_EQ(workOf(mined.script(options)).size(), 4U) << ddl;
        EXPECT_EQ(reasonsOf(mined.script(options)), "") << ddl;
    }
}

TEST(HeldDrops, FollowsAnEmptyTableThroughARenameAndSparesOtherTables) {
    Pets pets;
    const auto run = [&](const char* text, const char* object) {
        pets.ann.executeDdl({.text = text, .owner = "ZOO", .objectName = object});
    };
    run("create table a (id number)", "A");
    run("rename a to b", "A");
    run("drop table b", "B");
    run("create table c as select * from b", "C");
    run("create index i on c (id)", "I");
    run("drop index i", "I");
    run("drop table a", "A");
    pets.insertRows(1, 1);
    run("alter table pets exchange partition p with table d", "PETS");
    run("truncate table d", "D");
    EXPECT_THAT(workOf(Mined(pets.db.finish()).script(redoWithDdl)),
                ElementsAre(StartsWith("create table a"), "rename a to b;", "drop table a;", StartsWith("insert"),
                            HasSubstr("exchange")));
}

TEST(HeldDrops, ADropThatIsFlashedBackLeavesNothingOut) {
    Pets pets;
    pets.insertRows(1, 1);
    runDdl(pets, R"(alter table "ZOO"."PETS" RENAME TO "BIN$abc==$0")");
    runDdl(pets, R"(drop table pets AS "BIN$abc==$0")");
    runDdl(pets, "flashback table pets to before drop");
    pets.insertRows(2, 2);
    const auto script = Mined(pets.db.finish()).script(redoWithDdl);
    EXPECT_THAT(workOf(script), ElementsAre(StartsWith("insert"), StartsWith("insert")));
    EXPECT_EQ(reasonsOf(script), "drop_held_back");
}

TEST(HeldDrops, AnUndoPointsToRestore) {
    Pets pets;
    pets.insertRows(1, 1);
    runDdl(pets, "truncate table pets");
    const auto undo = Mined(pets.db.finish()).script(plainUndo);
    EXPECT_EQ(reasonsOf(undo), "table_replaced ddl_not_undone");
    for (const Problem& reason : undo.report.verdict.reasons) {
        EXPECT_THAT(reason.message(), HasSubstr("redoscope-cli restore"));
    }
}

TEST(HeldDrops, OnH2TheScriptRunsThroughAndMixesNoGenerations) {
    if (maySkipH2()) {
        GTEST_SKIP() << "needs H2 (libh2-java)";
    }
    H2Replay h2;
    for (const bool isDrop : {true, false}) {
        PetsWithToys pets;
        const synthetic::Row tom = pets.ann.insert(pets.table, {1, "Tom"});
        const synthetic::Row ball = pets.ann.insert(pets.toys, {7, 1});
        const TableRows rebuilt{{"PETS", {{{}, tom.values()}}}, {"TOYS", {{{}, ball.values()}}}};
        pets.ann.executeDdl(
            {.text = isDrop ? "drop table toys" : "truncate table toys", .owner = "ZOO", .objectName = "TOYS"});
        if (isDrop) {
            pets.ann.executeDdl({.text = "create table toys (id number primary key, pet number)",
                                 .owner = "ZOO",
                                 .objectName = "TOYS"});
        }
        pets.ann.remove(tom); // It would cascade into the toy that stays.
        const synthetic::Row other = pets.ann.insert(pets.toys, {7});
        const TableRows atEnd{{"PETS", {}}, {"TOYS", {{{}, other.values()}}}};
        pets.ann.commit();
        const auto logs = pets.db.finish();
        const Mined mined(catalogueOf(logs.files), dictionaryWith(logs, [](TableDefinition& table) {
                              if (table.name == "TOYS") {
                                  table.foreignKeys = {{"FK", {2}, "ZOO", "PETS", {"ID"}, DeleteRule::Cascade}};
                              }
                          }));
        for (const ScriptOptions& options : {redoWithDdl, redoWithDrops}) {
            const auto script = mined.script(options);
            EXPECT_EQ(script.report.verdict.kind(),
                      options.includeDrops ? Verdict::Kind::Exact : Verdict::Kind::Incomplete);
            h2.start(logs.schema, {{"PETS", {}}, {"TOYS", {}}}, {{"TOYS", "PET", "PETS"}});
            h2.run("set schema ZOO;\n" + join(workOf(script), "\n"));
            h2.expect(isDrop ? "drop" : "truncate", options.includeDrops ? atEnd : rebuilt);
        }
    }
    EXPECT_EQ(h2.finish(), "");
}

} // namespace
} // namespace redoscope::test
