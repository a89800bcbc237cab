#include "core/model/ddl/LearnedDictionary.h"
#include "core/output/plan/GivenNames.h"
#include "core/synthetic/DataDictionary.h"
#include "core/synthetic/SeededRandom.h"
#include "tests/core/output/script/Scripted.h"
#include "tests/support/CommandLine.h"
#include "tests/support/H2Replay.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

ScriptOptions only(ScriptOptions options, std::vector<std::string> columns) {
    options.onlyColumns = std::move(columns);
    return options;
}

std::string firstReasonOf(const Mined::Script& script) {
    return script.report.verdict.reasons.at(0).message();
}

TEST(OnlyColumns, SetsThoseAndMindsOnlyLaterWorkOnThem) {
    PetsWithToys pets;
    const synthetic::Row tom = pets.table.preload({1, "Tom", 4});
    pets.ann.update(tom, {{"NAME", "x"}, {"LEGS", 0}});
    pets.ann.update(pets.table.preload({2, "Rex", 4}), {{"NAME", "x"}});
    pets.ann.insert(pets.toys, {1});
    pets.ann.commit();
    pets.bob.update(tom, {{"NAME", "Thomas"}});
    pets.bob.commit();
    const auto mined = pets.mine();

    const auto legs = mined->script(only(plainUndo, {"legs"}), annsWork);
    EXPECT_THAT(legs.statements(),
                ElementsAre(testing::StartsWith(R"(update "ZOO"."PETS" set "LEGS" = 4 where "LEGS" = 0 and ROWID)")));
    EXPECT_EQ(legs.report.verdict.kind(), Verdict::Kind::Exact);
    EXPECT_THAT(legs.text, testing::AllOf(HasSubstr("Columns:    only legs"), Not(HasSubstr("LEFT OUT")),
                                          HasSubstr("1 update of ZOO.PETS sets other columns too"),
                                          HasSubstr("1 change to ZOO.TOYS sets no column")));
    EXPECT_THAT(reasonsOf(mined->script(only(plainUndo, {"NAME"}), annsWork)), testing::StartsWith("conflicts "));
}

TEST(OnlyColumns, LeavesOutInsertsAndDeletesAndWhatNeedsThem) {
    Pets pets;
    const synthetic::Row tom = pets.table.preload({1, "Tom", 4});
    pets.ann.update(tom, {{"LEGS", 3}});
    pets.ann.remove(tom);
    pets.ann.update(pets.ann.insert(pets.table, {2, "Rex", 4}), {{"LEGS", 5}});
    pets.ann.commit();
    const Mined mined(pets.db.finish());

    const auto undo = mined.script(only(plainUndo, {"LEGS"}));
    EXPECT_THAT(undo.statements(), ElementsAre(EndsWith(R"(set "LEGS" = 4 where "ID" = 2 and "LEGS" = 5;)")));
    EXPECT_EQ(undo.report.verdict.kind(), Verdict::Kind::Incomplete);
    EXPECT_THAT(firstReasonOf(undo), HasSubstr("left out 2 changes to ZOO.PETS: an INSERT or DELETE cannot be cut"));
    EXPECT_THAT(mined.script(only(plainRedo, {"LEGS"})).statements(), ElementsAre(HasSubstr(R"(set "LEGS" = 3 )")));
}

TEST(OnlyColumns, UndoesConflictsOnlyAsFarAsTheColumnsGo) {
    PetsWithToys pets;
    const synthetic::Row tom = pets.table.preload({1, "Tom", 4});
    const synthetic::Row rex = pets.table.preload({2, "Rex", 4});
    pets.ann.update(tom, {{"LEGS", 0}});
    pets.ann.commit();
    pets.bob.update(tom, {{"LEGS", 1}, {"NAME", "Tim"}});
    pets.bob.commit();
    pets.bob.update(tom, {{"NAME", "Tam"}}); // It conflicts only with a column that stays.
    pets.bob.update(rex, {{"LEGS", 3}});
    pets.bob.commit();
    const auto undo = pets.mine()->script(only(undoWith(ConflictPolicy::UndoToo), {"LEGS"}), annsWork);
    EXPECT_THAT(undo.statements(),
                ElementsAre(HasSubstr(R"(set "LEGS" = 0 where)"), HasSubstr(R"(set "LEGS" = 4 where)")));
    EXPECT_EQ(undo.report.conflictCount, 1U);
}

TEST(OnlyColumns, TheColumnsOfAKeyGoTogether) {
    Pets pets({}, {"ID", "NAME"});
    pets.ann.update(pets.table.preload({1, "Tom", 4}), {{"ID", 2}, {"NAME", "Rex"}, {"LEGS", 0}});
    pets.ann.commit();
    const auto undo = Mined(pets.db.finish()).script(only(plainUndo, {"NAME"}));
    EXPECT_THAT(undo.statements(),
                ElementsAre(EndsWith(R"(set "ID" = 1, "NAME" = 'Tom' where "ID" = 2 and "NAME" = 'Rex';)")));
    EXPECT_THAT(undo.text, HasSubstr("column ID of ZOO.PETS is set too"));
}

TEST(OnlyColumns, KeysThatAreNotSetNeedNoOrder) {
    Pets pets;
    pets.ann.update(pets.table.preload({1, "Tom", 4}), {{"ID", 2}, {"LEGS", 0}});
    pets.ann.update(pets.table.preload({2, "Rex", 3}), {{"ID", 1}, {"LEGS", 0}});
    pets.ann.commit();
    const Mined mined(pets.db.finish());
    EXPECT_THAT(mined.script(only(plainUndo, {"LEGS"})).statements(),
                ElementsAre(EndsWith(R"("LEGS" = 3 where "ID" = 1 and "LEGS" = 0;)"),
                            EndsWith(R"("LEGS" = 4 where "ID" = 2 and "LEGS" = 0;)")));
    EXPECT_THAT(mined.script(only(plainUndo, {"ID"})).text,
                testing::AllOf(HasSubstr("they trade their keys"), Not(HasSubstr(R"("LEGS")"))));
}

TEST(OnlyColumns, AChildGetsNoKeyThatItsParentDoesNot) {
    PetsWithToys pets;
    pets.ann.update(pets.table.preload({1, "Tom", 4}), {{"ID", 2}, {"LEGS", 0}});
    pets.ann.update(pets.toys.preload({7, 1}), {{"PET", 2}});
    pets.ann.commit();
    const auto mined = pets.mine();
    for (const ScriptOptions& options : {plainUndo, plainRedo}) {
        const auto script = mined->script(only(options, {"LEGS", "PET"}));
        EXPECT_THAT(script.statements(), ElementsAre(HasSubstr(R"("PETS" set "LEGS")")));
        EXPECT_THAT(firstReasonOf(script), HasSubstr("ZOO.TOYS: it depends on a change to a key"));
        EXPECT_THAT(mined->script(only(options, {"PET"})).statements(), IsEmpty());
    }
}

TEST(OnlyColumns, TakesQualifiedAndQuotedNamesAndRefusesOthers) {
    PetsWithToys pets;
    synthetic::Table& odd = pets.db.createTable("ZOO", "ODD", {{"a,b"}, {"Legs"}, {"LEGS"}});
    pets.ann.update(odd.preload({1, 1, 1}), {{"a,b", 2}, {"Legs", 2}, {"LEGS", 2}});
    pets.ann.update(pets.table.preload({1, "Tom", 4}), {{"LEGS", 0}});
    pets.ann.commit();
    const auto mined = pets.mine();
    const auto undo = [&](std::string_view list) {
        return mined->script(only(plainUndo, parseColumnList(list).value()));
    };

    EXPECT_THAT(undo(R"("a,b", odd."Legs")").statements(),
                ElementsAre(HasSubstr(R"(set "a,b" = 1, "Legs" = 1 where)")));
    EXPECT_THAT(undo("zoo.odd.legs").statements(), ElementsAre(HasSubstr(R"("ODD" set "LEGS" = 1 where)")));
    EXPECT_EQ(reasonsOf(undo(R"("legs")")), "unknown_column");
    EXPECT_EQ(reasonsOf(undo("PET")), "unknown_column") << "no change to the toys is selected";
    EXPECT_THAT(firstReasonOf(undo("LEGS,NAMME")), EndsWith("NAMME (did you mean NAME?)"));
    EXPECT_THAT(firstReasonOf(undo("PET.NAME")), EndsWith("(did you mean PETS.NAME?)"));
    EXPECT_EQ(reasonsOf(mined->script(only({.includeDdl = true}, {"LEGS"}))), "columns_with_ddl");
    for (const char* malformed : {"", "A,", "A.B.C.D", "\"A", "A..B"}) {
        EXPECT_FALSE(parseColumnList(malformed)) << malformed;
    }
}

TEST(OnlyColumns, FollowsAColumnThroughItsRenameAndKnowsOfItsDrop) {
    Pets pets;
    synthetic::DataDictionary catalog(pets.db);
    catalog.preload(pets.table);
    pets.ann.update(pets.table.preload({1, "Tom", 4}), {{"NAME", "x"}, {"LEGS", 0}});
    synthetic::Session& dba = pets.db.connect({.user = "DBA"});
    pets.ann.commit();
    catalog.renameColumn(dba, pets.table, "LEGS", "PAWS");
    catalog.dropColumn(dba, pets.table, "NAME");
    const auto logs = pets.db.finish();
    const Mined first(logs);
    const Mined mined(catalogueOf(logs.files), learnFromLogs(first.index(), first.dictionary()).dictionary);
    for (const char* name : {"LEGS", "PAWS"}) {
        EXPECT_THAT(mined.script(only(plainUndo, {name}), annsWork).statements(),
                    ElementsAre(HasSubstr(R"(set "PAWS" = 4 where)")));
        EXPECT_THAT(mined.script(only(plainRedo, {name}), annsWork).statements(),
                    ElementsAre(HasSubstr(R"(set "LEGS" = 0 where)")));
    }
    EXPECT_EQ(reasonsOf(mined.script(only(plainUndo, {"NAME"}), annsWork)), "chosen_column_dropped");
    EXPECT_THAT(mined.script(only(plainRedo, {"NAME"}), annsWork).statements(),
                ElementsAre(HasSubstr(R"(set "NAME" = 'x' where)")));
}

TEST(OnlyColumns, ARenameThatOnlyItsTextTellsIsNoSilentSkip) {
    const TemporaryFolder folder;
    const std::string path =
        folder.write("mined.csv", R"(SCN,XIDUSN,XIDSLT,XIDSQN,OPERATION,SEG_OWNER,TABLE_NAME,SQL_REDO
1,1,1,1,UPDATE,A,T,"update ""A"".""T"" set ""OLD"" = '2' where ""ID"" = '1' and ""OLD"" = '1';"
2,1,1,1,COMMIT,,,commit;
3,1,1,2,DDL,A,T,alter table t rename column old to new;
4,1,1,2,COMMIT,,,commit;
)");
    const ProcessResult undo = runCli({"script", "--undo", "--key", "T=ID", "--only-columns", "NEW", path});
    EXPECT_EQ(undo.status, 3) << undo.errors;
    EXPECT_THAT(undo.errors, HasSubstr("column OLD was renamed"));
}

/// Ann changes any columns, among them the key. Bob changes all but LEGS afterwards, if he is to.
synthetic::SyntheticLogs scrambledPets(std::uint64_t seed, bool withBob) {
    using synthetic::SupplementalLogging;
    const bool hasKey = seed % 2 == 0;
    Pets pets({.supplementalLogging = hasKey ? SupplementalLogging::PrimaryKey : SupplementalLogging::AllColumns},
              hasKey ? std::vector<std::string>{"ID"} : std::vector<std::string>{});
    synthetic::SeededRandom random(seed);
    int lastValue = 0;
    while (lastValue < 5) {
        pets.table.preload({++lastValue, "pet", 4});
    }
    const std::vector<synthetic::Row> rows = pets.table.rows();
    const auto scramble = [&](synthetic::Session& session, bool setsLegs) {
        for (int step = 0; step < 40; ++step) {
            const int lot = random.between(1, 7);
            synthetic::Assignments assignments{{"NAME", std::to_string(++lastValue)}};
            if (setsLegs && lot % 2 == 0) {
                assignments.resize(lot % 4 == 0 ? 0 : 1);
                assignments.push_back({"LEGS", lastValue});
            }
            if (random.percent(30)) {
                assignments.push_back({"ID", lastValue});
            }
            session.update(random.pick(rows), assignments);
            if (random.percent(30)) {
                session.commit();
            }
        }
        session.commit();
    };
    scramble(pets.ann, true);
    if (withBob) {
        scramble(pets.db.connect({.user = "BOB"}), false);
    }
    return pets.db.finish();
}

TEST(OnlyColumns, OnH2OneColumnChangesAndTheOthersStay) {
    if (maySkipH2()) {
        GTEST_SKIP() << "needs H2 (libh2-java)";
    }
    H2Replay h2;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const bool isUndo = seed > 4;
        const auto logs = scrambledPets(seed, isUndo && seed > 6);
        const TableRows first = rowsOf(logs, &synthetic::LedgerTable::initialRows);
        const TableRows last = rowsOf(logs, &synthetic::LedgerTable::committedRows);
        const auto script = Mined(logs).script(only(isUndo ? plainUndo : plainRedo, {"LEGS"}), annsWork);
        EXPECT_EQ(script.report.verdict.kind(), Verdict::Kind::Exact) << reasonsOf(script);

        TableRows expected = isUndo ? last : first;
        h2.start(logs.schema, expected);
        for (std::size_t row = 0; row < expected.at("PETS").size(); ++row) {
            expected.at("PETS")[row].values.at(2) = (isUndo ? first : last).at("PETS").at(row).values.at(2);
        }
        h2.run(script.text);
        h2.expect("seed " + std::to_string(seed), expected);
    }
    EXPECT_EQ(h2.finish(), "");
}

} // namespace
} // namespace redoscope::test
