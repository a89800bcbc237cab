#include "core/model/ddl/LearnedDictionary.h"
#include "core/synthetic/DataDictionary.h"
#include "tests/core/output/script/Scripted.h"
#include "tests/support/H2Replay.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

ScriptOptions remapping(ScriptOptions options, std::initializer_list<std::string_view> remaps) {
    std::ranges::transform(remaps, std::back_inserter(options.tableRemaps),
                           [](std::string_view text) { return TableRemap::parse(text).value(); });
    return options;
}

/// Ann adds a pet with a toy.
std::unique_ptr<Mined> petWithToy() {
    PetsWithToys pets;
    pets.db.createTable("FARM", "TOYS", {{"ID"}});
    pets.db.createTable("FARM", "HENS", {{"ID"}});
    pets.db.createTable("YARD", "HENS", {{"ID"}});
    pets.ann.insert(pets.table, {1, "Tom"});
    pets.ann.insert(pets.toys, {7, 1});
    pets.ann.commit();
    const auto logs = pets.db.finish();
    return std::make_unique<Mined>(catalogueOf(logs.files), dictionaryWith(logs, [](TableDefinition& table) {
                                       if (table.displayName() == "ZOO.TOYS") {
                                           table.foreignKeys = {
                                               {"FK", {2}, "ZOO", "PETS", {"ID"}, DeleteRule::Cascade}};
                                       }
                                   }));
}

TEST(RemapTable, TakesNamesAsSqlDoes) {
    const auto remap = TableRemap::parse(R"( zoo."a=b" = farm."Old:1" )").value();
    EXPECT_EQ(remap.from, R"(zoo."a=b")");
    EXPECT_EQ(remap.to, (QualifiedName{"FARM", "Old:1"}));
    for (const char* malformed : {"PETS", "PETS=", "=A", "A=B=C", "A=B.C.D", "A.B.C=D", "A=B\"C", "A=B\nC"}) {
        EXPECT_FALSE(TableRemap::parse(malformed)) << malformed;
    }
}

TEST(RemapTable, GoesWithARemappedSchema) {
    const auto mined = petWithToy();
    ScriptOptions options = plainRedo;
    options.remaps = {{"ZOO", "COPY"}};
    const auto script = mined->script(remapping(options, {"pets=old", "zoo.toys=zoo.games"}));
    EXPECT_THAT(script.statements(),
                ElementsAre(StartsWith(R"(insert into "COPY"."OLD"()"), StartsWith(R"(insert into "ZOO"."GAMES"()")));
    EXPECT_THAT(script.text, HasSubstr("Table:      ZOO.PETS is written as COPY.OLD"));
    EXPECT_EQ(reasonsOf(script), "");
    EXPECT_EQ(reasonsOf(mined->script(remapping(options, {"PETS=TOYS"}))), "remap_clash");
}

TEST(RemapTable, RefusesWhatIsUnknownOrAmbiguousOrWouldMixTables) {
    const auto mined = petWithToy();
    const auto reasons = [&](std::initializer_list<std::string_view> remaps) {
        return reasonsOf(mined->script(remapping(plainRedo, remaps)));
    };
    EXPECT_THAT(mined->script(remapping(plainRedo, {"PEST=A"})).report.verdict.reasons.at(0).message(),
                HasSubstr("PEST (did you mean PETS?)"));
    EXPECT_EQ(reasons({R"("pets"=A)"}), "unknown_table");
    EXPECT_EQ(reasons({"HENS=A"}), "ambiguous_table");
    EXPECT_EQ(reasons({"FARM.HENS=A"}), "remap_unused");
    EXPECT_EQ(reasons({"PETS=A", "ZOO.PETS=B"}), "remapped_twice");
    EXPECT_EQ(reasons({"PETS=A", "TOYS=A"}), "remap_clash");
    EXPECT_EQ(reasons({"PETS=TOYS"}), "remap_clash");
    EXPECT_EQ(reasons({"PETS=TOYS", "TOYS=A"}), "remap_clash");
    EXPECT_EQ(reasons({"PETS=A", "TOYS=B", "pets=a"}), "");
}

TEST(RemapTable, NoForeignKeyLeadsToTheOriginal) {
    const auto mined = petWithToy();
    EXPECT_THAT(mined->script(remapping(plainUndo, {"PETS=A", "TOYS=B"})).text,
                HasSubstr(R"(not exists (select 1 from "ZOO"."B" where)"));

    const auto parent = mined->script(remapping(plainUndo, {"PETS=A"}));
    EXPECT_THAT(parent.text, Not(HasSubstr("not exists")));
    EXPECT_EQ(reasonsOf(parent), "parent_remapped no_conflicts");

    const auto child = mined->script(remapping(plainUndo, {"TOYS=B"}));
    EXPECT_THAT(child.statements(), ElementsAre(StartsWith(R"(delete from "ZOO"."B")")));
    EXPECT_THAT(child.report.leftOut.at(0).reason.english(), HasSubstr("could reach the original of ZOO.TOYS"));
}

TEST(RemapTable, NothingAroundTheStatementsNamesTheOriginal) {
    PetsWithToys pets({.supplementalLogging = synthetic::SupplementalLogging::Minimal});
    pets.ann.insert(pets.table, {1, "Tom"});
    pets.ann.update(pets.table.preload({2, "Rex"}), {{"LEGS", 4}});
    pets.ann.remove(pets.table.preload({3}));
    pets.ann.commit();
    const auto logs = pets.db.finish();
    const Mined mined(catalogueOf(logs.files), dictionaryWith(logs, [](TableDefinition& table) {
                          if (table.name == "PETS") {
                              table.triggers = {{"ZOO", "AUDITOR", "AFTER", "INSERT"}};
                              table.columns.front().identityAlways = true;
                          } else {
                              table.foreignKeys = {{"FK", {2}, "ZOO", "PETS", {"ID"}, DeleteRule::Cascade}};
                          }
                      }));
    EXPECT_EQ(mined.script(plainRedo).report.runBefore.size(), 3U);
    ScriptOptions options = remapping(plainRedo, {"PETS=OLD"});
    const auto script = mined.script(options);
    EXPECT_THAT(script.report.runBefore, ElementsAre(StartsWith(R"(alter table "ZOO"."OLD" modify)")));
    EXPECT_THAT(script.report.runAfter, ElementsAre(StartsWith(R"(alter table "ZOO"."OLD" modify)")));
    EXPECT_THAT(script.report.leftOut.at(0).reason.english(), HasSubstr("nor a ROWID that would hold"));

    options.flavor = SqlFlavor::Dameng;
    EXPECT_THAT(mined.script(options).statements(),
                AllOf(Contains(R"(set identity_insert "ZOO"."OLD" on;)"), Not(Contains(HasSubstr("PETS")))));

    options.split.byTable = true;
    const auto split = PreparedScript::prepare(mined.index(), mined.dictionary(), {}, options).value();
    ASSERT_EQ(split.partCount(), 1U);
    EXPECT_EQ(split.pathOf(0, "redo.sql"), "redo.001.ZOO.OLD.sql");
}

TEST(RemapTable, RunsNoDdlThatMayAlterEitherTable) {
    Pets pets;
    pets.insertRows(1, 1);
    for (const char* text :
         {"comment on table pets is 'x'", "drop table old", "drop index i", "drop user zoo cascade"}) {
        pets.ann.executeDdl({.text = text, .owner = "ZOO", .objectName = "X"});
    }
    pets.ann.executeDdl({.text = "create table farm.pets_2 (a number)", .owner = "FARM", .objectName = "PETS_2"});
    pets.insertRows(2, 2);
    const auto script =
        Mined(pets.db.finish())
            .script(
                remapping({.dialect = ScriptDialect::Plain, .includeDdl = true, .includeDrops = true}, {"PETS=OLD"}));
    EXPECT_THAT(script.statements(), ElementsAre(HasSubstr("values (1,"), HasSubstr("FARM"), HasSubstr("pets_2")));
    EXPECT_THAT(script.text, HasSubstr("which removes data and is left out; end before it with --end-scn"));
}

TEST(RemapTable, TakesARenamedTableByEitherName) {
    Pets pets;
    synthetic::DataDictionary catalog(pets.db);
    catalog.preload(pets.table);
    pets.insertRows(1, 1);
    catalog.renameTable(pets.db.connect({.user = "DBA"}), pets.table, "BEASTS");
    pets.insertRows(2, 2);
    const auto logs = pets.db.finish();
    const Mined first(logs);
    const Mined mined(catalogueOf(logs.files), learnFromLogs(first.index(), first.dictionary()).dictionary);
    for (const ScriptOptions& options : {plainRedo, plainUndo}) {
        for (const char* remap : {"PETS=OLD", "BEASTS=OLD"}) {
            const auto script = mined.script(remapping(options, {remap}), annsWork);
            EXPECT_THAT(script.statements(), ElementsAre(HasSubstr(R"("ZOO"."OLD")"), HasSubstr(R"("ZOO"."OLD")")));
            EXPECT_EQ(script.report.verdict.kind(), Verdict::Kind::Exact) << reasonsOf(script);
        }
    }
}

TEST(RemapTable, OnH2TheSideTableChangesAndTheOriginalStays) {
    if (maySkipH2()) {
        GTEST_SKIP() << "needs H2 (libh2-java)";
    }
    Pets pets({.supplementalLogging = synthetic::SupplementalLogging::PrimaryKey});
    pets.db.createTable("FARM", "OLD", {{"ID"}, {"NAME", DataType::Varchar2}, {"LEGS"}}, {"ID"});
    pets.ann.update(pets.table.preload({1, "Tom", 4}), {{"ID", 5}, {"LEGS", 3}});
    pets.ann.remove(pets.table.preload({2, "Rex", 4}));
    pets.insertRows(2, 3);
    const auto logs = pets.db.finish();
    const Mined mined(logs);
    const auto first = logs.ledger.tables.front().initialRows;
    const auto last = logs.ledger.tables.front().committedRows;
    H2Replay h2;
    h2.start(logs.schema, {{"PETS", last}, {"OLD", last}});
    h2.run(mined.script(remapping(plainUndo, {"PETS=FARM.OLD"})).text);
    h2.expect("undo", {{"PETS", last}, {"OLD", first}});
    h2.run(mined.script(remapping(plainRedo, {"PETS=FARM.OLD"})).text);
    h2.expect("redo", {{"PETS", last}, {"OLD", last}});
    EXPECT_EQ(h2.finish(), "");
}

} // namespace
} // namespace redoscope::test
