// What an undo does about later work on its data.

#include "tests/core/output/script/Scripted.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using synthetic::Row;
using synthetic::SupplementalLogging;
using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

/// Ann inserts two rows. Bob changes the first, and adds a third, which Cy changes.
synthetic::SyntheticLogs aChain() {
    Pets pets;
    synthetic::Session& bob = pets.db.connect({.user = "BOB"});
    synthetic::Session& cy = pets.db.connect({.user = "CY"});
    const Row first = pets.ann.insert(pets.table, {1, "Tom"});
    pets.ann.insert(pets.table, {2, "Rex"});
    pets.ann.commit();
    const Row third = bob.insert(pets.table, {3, "Kit"});
    bob.update(first, {{"LEGS", 4}});
    bob.commit();
    cy.update(third, {{"LEGS", 3}});
    cy.commit();
    cy.insert(pets.table, {4});
    cy.commit();
    return pets.db.finish();
}

testing::Matcher<std::string> deletesPet(int id) {
    return StartsWith(R"(delete from "ZOO"."PETS" where "ID" = )" + std::to_string(id) + ' ');
}

TEST(Conflicts, RefuseTheScriptByDefault) {
    const Mined mined(aChain());
    const auto stopped = mined.script(plainUndo, annsWork);
    EXPECT_EQ(reasonsOf(stopped), "conflicts");
    EXPECT_TRUE(stopped.report.verdict.isRefused());
    EXPECT_EQ(stopped.text, "");
    ASSERT_EQ(stopped.report.conflictCount, 1U);
    EXPECT_THAT(stopped.report.conflicts.at(0).describe().english(),
                AllOf(HasSubstr("by BOB"), EndsWith("1 change to ZOO.PETS")));
}

TEST(Conflicts, WithNoneTheScriptSaysUpToWhichScn) {
    const Mined mined(aChain());
    const auto script = mined.script(plainUndo);
    const Scn last{toNumber(mined.index().catalogue().logs().back().header.nextScn) - 1};
    EXPECT_EQ(script.report.statements, 6U);
    EXPECT_EQ(script.report.verdict.checkedUntil, last);
    EXPECT_THAT(script.text, AllOf(HasSubstr("Verdict: EXACT"), HasSubstr("no conflicts up to SCN " + toString(last))));
}

TEST(Conflicts, WarnMarksStatementsThatStillTestTheLoggedValues) {
    const auto script = Mined(aChain()).script(undoWith(ConflictPolicy::Warn), annsWork);
    EXPECT_EQ(reasonsOf(script), "conflicts_remain");
    EXPECT_THAT(script.statements(),
                ElementsAre(deletesPet(2), EndsWith(R"("ID" = 1 and "NAME" = 'Tom' and "LEGS" is null;)")));
    EXPECT_THAT(script.text, AllOf(HasSubstr("Verdict: INCOMPLETE"), HasSubstr("-- CONFLICT:")));
}

TEST(Conflicts, SkipLeavesThoseRowsAlone) {
    const auto script = Mined(aChain()).script(undoWith(ConflictPolicy::Skip), annsWork);
    EXPECT_THAT(script.statements(), ElementsAre(deletesPet(2)));
    EXPECT_EQ(script.report.leftOut.at(0).changes, 1U);
}

TEST(Conflicts, UndoingThemTooGoesDownTheChain) {
    const auto script = Mined(aChain()).script(undoWith(ConflictPolicy::UndoToo), annsWork);
    EXPECT_EQ(reasonsOf(script), "conflicts_undone");
    EXPECT_EQ(script.report.conflictCount, 2U);
    EXPECT_THAT(script.statements(),
                ElementsAre(EndsWith(R"("ID" = 3 and "LEGS" = 3;)"), EndsWith(R"("ID" = 1 and "LEGS" = 4;)"),
                            deletesPet(3), deletesPet(2), deletesPet(1)));
}

TEST(Conflicts, ALaterChangeOfOtherColumnsIsNoneAtAnyLevelOfLogging) {
    for (const auto level :
         {SupplementalLogging::Minimal, SupplementalLogging::PrimaryKey, SupplementalLogging::AllColumns}) {
        PetsWithToys pets({.supplementalLogging = level});
        const Row row = pets.table.preload({1, "Tom", 4});
        pets.ann.update(row, {{"NAME", "oops"}});
        pets.ann.commit();
        pets.bob.update(row, {{"ID", 7}, {"NAME", "oops"}, {"LEGS", 3}});
        pets.bob.commit();
        const auto script = pets.mine()->script(plainUndo, annsWork);
        EXPECT_EQ(reasonsOf(script), "no_conflicts");
        EXPECT_THAT(script.statements(),
                    ElementsAre(R"(update "ZOO"."PETS" set "NAME" = 'Tom' where "ID" = 7 and "NAME" = 'oops';)"));
    }
}

TEST(Conflicts, ARowWithoutAKeyIsFoundByWhatItHoldsNow) {
    Pets pets({.supplementalLogging = SupplementalLogging::AllColumns}, {});
    synthetic::Session& bob = pets.db.connect({.user = "BOB"});
    const Row row = pets.table.preload({1, "Tom", 4});
    pets.ann.update(row, {{"NAME", "oops"}});
    pets.ann.commit();
    bob.update(row, {{"LEGS", 3}});
    bob.commit();
    EXPECT_THAT(Mined(pets.db.finish()).script(plainUndo, annsWork).statements(),
                ElementsAre(EndsWith(R"(where "ID" = 1 and "NAME" = 'oops' and "LEGS" = 3 and rownum = 1;)")));
}

TEST(Conflicts, AValueThatWasChangedAndSetBackIsOne) {
    PetsWithToys pets;
    const Row row = pets.table.preload({1, "Tom", 4});
    pets.ann.update(row, {{"LEGS", 0}});
    pets.ann.commit();
    for (const int legs : {2, 0}) {
        pets.bob.update(row, {{"LEGS", legs}});
        pets.bob.commit();
    }
    EXPECT_EQ(pets.mine()->script(plainUndo, annsWork).report.conflictCount, 2U);
}

TEST(Conflicts, AnUpdateThatChangesNothingIsNone) {
    PetsWithToys pets;
    const Row row = pets.ann.insert(pets.table, {1, "Tom"});
    pets.ann.commit();
    pets.bob.update(row, {{"NAME", "Tom"}});
    pets.bob.commit();
    EXPECT_EQ(reasonsOf(pets.mine()->script(plainUndo, annsWork)), "no_conflicts");
}

TEST(Conflicts, NoRowIsTakenByItsValuesIfALaterChangeCanHaveBeenToIt) {
    Pets pets({}, {});
    synthetic::Table& moved = sameTableIn(pets, DataObjectId{90'000});
    synthetic::Session& bob = pets.db.connect({.user = "BOB"});
    pets.insertRows(1, 1);
    runDdl(pets, "alter table pets move");
    bob.update(moved.preload({1, "pet 1", 4}), {{"LEGS", 3}});
    bob.commit();
    const auto script = minedWithoutTwin(pets.db.finish()).script(plainUndo, annsWork);
    EXPECT_THAT(script.statements(), IsEmpty());
    EXPECT_EQ(reasonsOf(script), "unchecked_changes left_out no_conflicts");
}

TEST(Conflicts, AReusedKeyIsOneButAReusedRowIdIsNot) {
    for (const int key : {1, 2}) {
        PetsWithToys pets;
        const Row deleted = pets.table.preload({1, "Tom"});
        const auto rowId = deleted.rowId();
        pets.ann.remove(deleted);
        pets.ann.commit();
        pets.table.reuse(*rowId);
        const Row next = pets.bob.insert(pets.table, {key, "Rex"});
        ASSERT_EQ(next.rowId(), rowId);
        pets.bob.update(next, {{"LEGS", 4}});
        pets.bob.commit();
        EXPECT_EQ(pets.mine()->script(plainUndo, annsWork).report.conflictCount, key == 1 ? 1U : 0U);
    }
}

TEST(Conflicts, WorkThatIsRolledBackIsNoneAndOpenWorkIsADoubt) {
    for (const bool staysOpen : {false, true}) {
        PetsWithToys pets;
        const Row row = pets.ann.insert(pets.table, {1, "Tom"});
        pets.ann.commit();
        pets.bob.remove(row);
        if (!staysOpen) {
            pets.bob.rollback();
        }
        const auto script = pets.mine()->script(plainUndo, annsWork);
        EXPECT_EQ(reasonsOf(script), staysOpen ? "pending_conflicts no_conflicts" : "no_conflicts");
        EXPECT_THAT(script.statements().at(0), deletesPet(1));
    }
}

TEST(Conflicts, WorkThatMayHaveCommittedInAGapIsOneThatCannotBeUndone) {
    PetsWithToys pets;
    const Row row = pets.ann.insert(pets.table, {1, "Tom"});
    pets.ann.commit();
    pets.bob.update(row, {{"LEGS", 4}});
    pets.db.switchLog();
    pets.bob.commit();
    pets.db.switchLog();
    auto logs = pets.db.finish();
    logs.files.erase(logs.files.begin() + 1);
    EXPECT_EQ(reasonsOf(Mined(logs).script(undoWith(ConflictPolicy::UndoToo), annsWork)),
              "lasting_conflicts faulty_input");
}

TEST(Conflicts, AChangeAfterAMoveIsTiedToItsRowByTheKeyOrElseIsADoubt) {
    for (const auto level : {SupplementalLogging::PrimaryKey, SupplementalLogging::Minimal}) {
        PetsWithToys pets({.supplementalLogging = level});
        synthetic::Table& moved = sameTableIn(pets, DataObjectId{90'000});
        pets.ann.insert(pets.table, {1, "Tom"});
        pets.ann.commit();
        runDdl(pets, "alter table pets move");
        pets.bob.update(moved.preload({1, "Tom"}), {{"LEGS", 4}});
        pets.bob.commit();
        EXPECT_EQ(reasonsOf(minedWithoutTwin(pets.db.finish()).script(plainUndo, annsWork)),
                  level == SupplementalLogging::PrimaryKey ? "conflicts" : "unchecked_changes no_conflicts");
    }
}

TEST(Conflicts, DdlThatReplacesTheRowsIsOne) {
    for (const char* ddl :
         {"truncate table pets", "DROP TABLE \"ZOO\".\"PETS\" cascade constraints", "rename pets to old_pets",
          "alter table pets drop partition p1", "alter table other exchange partition p with table zoo.pets"}) {
        Pets pets;
        pets.ann.remove(pets.table.preload({1, "Tom"}));
        pets.insertRows(2, 2);
        runDdl(pets, ddl);
        const Mined mined(pets.db.finish());
        const auto script = mined.script(plainUndo, annsWork);
        EXPECT_EQ(reasonsOf(script), "table_replaced") << ddl;
        EXPECT_EQ(script.report.conflicts.at(0).statement, ddl);
        EXPECT_TRUE(mined.script(undoWith(ConflictPolicy::UndoToo), annsWork).report.verdict.isRefused());
        EXPECT_THAT(mined.script(undoWith(ConflictPolicy::Skip), annsWork).statements(), IsEmpty());
    }
}

TEST(Conflicts, AfterATruncateWarnOnlyBringsDeletedRowsBack) {
    Pets pets;
    pets.ann.remove(pets.table.preload({1, "Tom"}));
    pets.insertRows(2, 2);
    runDdl(pets, "truncate table pets");
    EXPECT_THAT(Mined(pets.db.finish()).script(undoWith(ConflictPolicy::Warn), annsWork).statements(),
                ElementsAre(StartsWith("insert")));
}

TEST(Conflicts, ATruncateThatCascadesIsOneForTheChildren) {
    for (const bool cascades : {true, false}) {
        PetsWithToys pets;
        pets.ann.remove(pets.toys.preload({10, 1}));
        pets.ann.commit();
        runDdl(pets, cascades ? "truncate table pets cascade" : "truncate table pets");
        EXPECT_EQ(reasonsOf(pets.mine()->script(plainUndo, annsWork)), cascades ? "table_replaced" : "no_conflicts");
    }
}

TEST(Conflicts, EvenWarnSparesARowThatHasReplacedItsOwn) {
    PetsWithToys pets({.supplementalLogging = SupplementalLogging::PrimaryKey});
    const Row row = pets.table.preload({1, "Tom", 4});
    pets.ann.update(row, {{"LEGS", 0}});
    pets.ann.commit();
    pets.bob.remove(row);
    pets.bob.insert(pets.table, {1, "Snake", 0});
    pets.bob.commit();
    EXPECT_THAT(pets.mine()->script(undoWith(ConflictPolicy::Warn), annsWork).statements(), IsEmpty());
}

TEST(Conflicts, KeysThatAreOnlyPartlyLoggedAreADoubt) {
    Pets pets({}, {"ID", "LEGS"});
    synthetic::Session& bob = pets.db.connect({.user = "BOB"});
    pets.ann.update(pets.table.preload({1, "Tom", 4}), {{"LEGS", 3}});
    pets.ann.commit();
    bob.update(pets.table.preload({2, "Rex", 4}), {{"ID", 1}});
    bob.commit();
    EXPECT_EQ(reasonsOf(Mined(pets.db.finish()).script(plainUndo, annsWork)), "unchecked_changes no_conflicts");
}

TEST(Conflicts, ADropThatWasFlashedBackIsNone) {
    Pets pets;
    pets.insertRows(1, 1);
    runDdl(pets, "ALTER TABLE \"ZOO\".\"PETS\" RENAME TO \"BIN$abc==$0\"");
    runDdl(pets, "drop table pets AS \"BIN$abc==$0\"");
    runDdl(pets, "flashback table pets to before drop");
    EXPECT_EQ(reasonsOf(Mined(pets.db.finish()).script(plainUndo, annsWork)), "no_conflicts");
}

/// Ann adds pet 1 and changes pet 2. Bob gives each a toy.
std::unique_ptr<Mined> laterChildren(DeleteRule rule) {
    PetsWithToys pets({.supplementalLogging = SupplementalLogging::PrimaryKey});
    pets.ann.insert(pets.table, {1, "Tom"});
    pets.ann.update(pets.table.preload({2, "Rex"}), {{"LEGS", 4}});
    pets.ann.commit();
    for (const int pet : {1, 2}) {
        pets.bob.insert(pets.toys, {10 + pet, pet});
        pets.bob.commit();
    }
    return pets.mine(rule);
}

TEST(Conflicts, ALaterChildOfAnInsertedParentIsOne) {
    const auto mined = laterChildren(DeleteRule::NoAction);
    EXPECT_EQ(reasonsOf(mined->script(plainUndo, annsWork)), "conflicts");
    EXPECT_THAT(mined->script(undoWith(ConflictPolicy::Skip), annsWork).statements(),
                ElementsAre(StartsWith("update")));
    EXPECT_THAT(mined->script(undoWith(ConflictPolicy::UndoToo), annsWork).statements(),
                ElementsAre(HasSubstr(R"("TOYS" where "ID" = 11 )"), StartsWith("update"), deletesPet(1)));
}

TEST(Conflicts, EvenWarnLeavesOutADeleteThatWouldCascade) {
    const auto script = laterChildren(DeleteRule::Cascade)->script(undoWith(ConflictPolicy::Warn), annsWork);
    EXPECT_THAT(script.statements(), ElementsAre(StartsWith("update")));
    EXPECT_THAT(script.report.leftOut.at(0).reason.english(), HasSubstr("would cascade"));
}

TEST(Conflicts, ADeleteSparesChildrenFromAfterTheLogs) {
    PetsWithToys pets;
    pets.insertRows(1, 1);
    EXPECT_THAT(pets.mine(DeleteRule::SetNull)->script(plainUndo).statements(),
                ElementsAre(deletesPet(1), R"(    and not exists (select 1 from "ZOO"."TOYS" where "PET" = 1);)"));
}

TEST(Conflicts, SkipAlsoLeavesTheChildrenOfAParentThatStaysAway) {
    PetsWithToys pets;
    pets.ann.remove(pets.toys.preload({10, 1}));
    pets.ann.remove(pets.table.preload({1, "Tom"}));
    pets.ann.remove(pets.toys.preload({20, 2}));
    pets.ann.commit();
    pets.bob.insert(pets.table, {1, "Rex"});
    pets.bob.commit();
    EXPECT_THAT(pets.mine()->script(undoWith(ConflictPolicy::Skip), annsWork).statements(),
                ElementsAre(EndsWith("values (20,2);")));
}

TEST(Conflicts, TheUnselectedRestOfATransactionCanBeOne) {
    PetsWithToys pets;
    pets.ann.remove(pets.table.preload({1, "Tom"}));
    pets.ann.remove(pets.toys.preload({10, 1}));
    pets.ann.commit();
    EXPECT_EQ(reasonsOf(pets.mine()->script(plainUndo, where("table = 'TOYS'"))), "own_rest_conflicts rest_left");
}

} // namespace
} // namespace redoscope::test
