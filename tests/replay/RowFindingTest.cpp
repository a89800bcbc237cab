// How statements find their rows, and what an undo does about later work on them.

#include "tests/replay/Scripted.h"
#include "tests/support/Pets.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;
using writer::Row;
using writer::SupplementalLogging;

const Selection updates = where("operation = 'UPDATE'");
const Selection annsWork = where("user = 'ANN'");

ScriptOptions undoWith(ConflictPolicy policy) {
    ScriptOptions options = plainUndo;
    options.conflicts = policy;
    return options;
}

TEST(RowFinding, TakesTheKeyFromAnEarlierChangeThatIsNotSelected) {
    Pets pets;
    const Row row = pets.ann.insert(pets.table, {1, "Tom"});
    pets.ann.update(row, {{"ID", 2}});
    const auto savepoint = pets.ann.savepoint();
    pets.ann.update(row, {{"ID", 3}});
    pets.ann.rollbackTo(savepoint);
    pets.ann.update(row, {{"LEGS", 4}});
    pets.ann.commit();
    const Mined mined(pets.db.finish());
    const Selection legs = where("operation = 'UPDATE' and new.LEGS = 4");
    EXPECT_THAT(mined.script(plainRedo, legs).statements(), ElementsAre(EndsWith(R"("ID" = 2 and "LEGS" is null;)")));
    EXPECT_THAT(mined.script(plainUndo, legs).statements(), ElementsAre(EndsWith(R"("ID" = 2 and "LEGS" = 4;)")));
}

TEST(RowFinding, FollowsABusyRowInBothDirections) {
    Pets pets;
    const Row row = pets.ann.insert(pets.table, {0, "Tom"});
    for (int step = 1; step <= 20; ++step) {
        pets.ann.update(row, {{step % 2 == 0 ? "ID" : "LEGS", step}});
    }
    pets.ann.commit();
    const Mined mined(pets.db.finish());
    const auto redo = mined.script(plainRedo, updates).statements();
    const auto undo = mined.script(plainUndo, updates).statements();
    for (std::size_t step = 1; step <= 20; step += 2) {
        const std::string key = R"(where "ID" = )" + std::to_string(step - 1) + ' ';
        EXPECT_THAT(redo.at(step - 1), HasSubstr(key));
        EXPECT_THAT(undo.at(20 - step), HasSubstr(key));
    }
}

TEST(RowFinding, TakesNoKeyFromTheRowThatHadTheRowIdBefore) {
    Pets pets;
    const Row first = pets.ann.insert(pets.table, {1, "Tom"});
    const auto rowId = first.rowId();
    pets.ann.remove(first);
    pets.ann.commit();
    pets.table.reuse(*rowId);
    const Row second = pets.table.preload({2, "Rex"});
    ASSERT_EQ(second.rowId(), rowId);
    pets.ann.update(second, {{"NAME", "Rexy"}});
    pets.ann.commit();
    EXPECT_THAT(Mined(pets.db.finish()).script(plainRedo, updates).statements(),
                ElementsAre(HasSubstr(R"(where "NAME" = 'Rex' and ROWID = )")));
}

TEST(RowFinding, TakesNoKeyAcrossAGap) {
    Pets pets;
    const Row row = pets.ann.insert(pets.table, {1, "Tom"});
    pets.ann.commit();
    pets.db.switchLog();
    pets.ann.update(row, {{"ID", 2}});
    pets.ann.commit();
    pets.db.switchLog();
    pets.ann.update(row, {{"NAME", "Thomas"}});
    pets.ann.commit();
    auto logs = pets.db.finish();
    logs.files.erase(logs.files.begin() + 1);
    EXPECT_THAT(Mined(logs).script(plainUndo, updates).statements(),
                ElementsAre(HasSubstr(R"(where "NAME" = 'Thomas' and ROWID = )")));
    const auto redo = Mined(logs).script(plainRedo);
    EXPECT_THAT(redo.statements(), ElementsAre(StartsWith("insert"))) << "nor from a row that the script inserts";
    EXPECT_EQ(redo.report.leftOut.size(), 1U);
}

TEST(RowFinding, TakesValuesThatRowsMayShareOnlyWithACheckOrOnRequest) {
    writer::Database db;
    writer::Table& notes = db.createTable("ZOO", "NOTES", {{"A"}, {"BODY", DataType::Clob}});
    writer::Session& ann = db.connect();
    ann.insert(notes, {1, "one"});
    ann.remove(ann.insert(notes, {1, "other"}));
    ann.commit();
    const Mined mined(db.finish());
    const auto deletes = testing::Contains(EndsWith(R"(where "A" = 1;)"));
    EXPECT_THAT(mined.script(plainRedo).statements(), testing::Not(deletes));
    EXPECT_THAT(mined.script(plainRedo).report.leftOut.at(0).reason, HasSubstr("other rows may share"));
    EXPECT_THAT(mined.script({}).statements(), deletes);
    EXPECT_THAT(mined.script({.dialect = ScriptDialect::Plain, .match = RowMatch::Columns}).statements(), deletes);
}

TEST(RowFinding, DoesNotTakeAnyOfEqualRowsWhereARowIdFollows) {
    Pets pets({}, {});
    const Row first = pets.table.preload({1, "Tom"});
    pets.ann.remove(pets.table.preload({1, "Tom"}));
    pets.ann.update(first, {{"LEGS", 4}});
    pets.ann.commit();
    const Mined mined(pets.db.finish());
    EXPECT_THAT(mined.script(plainRedo).statements(), AllOf(testing::SizeIs(2), Each(HasSubstr("ROWID = "))));
    EXPECT_THAT(mined.script(plainRedo, where("operation = 'DELETE'")).statements(),
                ElementsAre(EndsWith("rownum = 1;")));
}

TEST(RowFinding, GoesAsTheUserAsks) {
    Pets pets;
    pets.ann.remove(pets.table.preload({1, "Tom", 4}));
    pets.ann.update(pets.table.preload({2, "Rex"}), {{"NAME", "Rexy"}});
    pets.ann.commit();
    const Mined mined(pets.db.finish());
    const auto by = [&](RowMatch match) { return mined.script({.dialect = ScriptDialect::Plain, .match = match}); };
    EXPECT_THAT(by(RowMatch::RowId).statements(), Each(HasSubstr("ROWID = ")));
    EXPECT_THAT(by(RowMatch::Columns).statements(),
                ElementsAre(EndsWith(R"("LEGS" = 4 and rownum = 1;)"), EndsWith(R"(where "NAME" = 'Rex';)")));
    EXPECT_THAT(by(RowMatch::Columns).text, HasSubstr("1 statement(s) find their row by values that other rows may"));
    EXPECT_THAT(by(RowMatch::Key).statements(), ElementsAre(EndsWith(R"(where "ID" = 1;)")));
    EXPECT_EQ(by(RowMatch::Key).report.leftOut.at(0).reason, "the logs give no key of the row");

    const auto remapped = mined.script({.dialect = ScriptDialect::Plain, .remaps = {{"zoo", "FARM"}}});
    EXPECT_THAT(remapped.statements(), ElementsAre(StartsWith(R"(delete from "FARM"."PETS")")));
    EXPECT_THAT(remapped.report.leftOut.at(0).reason, HasSubstr("ROWID that would hold"));
}

/// Ann inserts two rows. Bob changes the first, and adds a third, which Cy changes.
writer::SyntheticLogs aChain() {
    Pets pets;
    writer::Session& bob = pets.db.connect({.user = "BOB"});
    writer::Session& cy = pets.db.connect({.user = "CY"});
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

TEST(Conflicts, AreListedAndStopTheScriptOnRequest) {
    const Mined mined(aChain());
    const auto warned = mined.script(plainUndo, annsWork);
    ASSERT_EQ(warned.report.conflictCount, 1U);
    EXPECT_EQ(warned.report.conflicts.at(0).user, "BOB");
    EXPECT_THAT(warned.text, HasSubstr("1 change(s) to ZOO.PETS"));
    EXPECT_THAT(warned.statements(),
                ElementsAre(EndsWith(R"("ID" = 2;)"), EndsWith(R"("ID" = 1 and "NAME" = 'Tom' and "LEGS" is null;)")));

    const auto stopped = mined.script(undoWith(ConflictPolicy::Stop), annsWork);
    EXPECT_TRUE(stopped.report.verdict.isRefused());
    EXPECT_EQ(stopped.text, "");
    EXPECT_EQ(mined.script(undoWith(ConflictPolicy::Stop)).report.statements, 6U);
}

TEST(Conflicts, SkipLeavesThoseRowsAlone) {
    const auto script = Mined(aChain()).script(undoWith(ConflictPolicy::Skip), annsWork);
    EXPECT_THAT(script.statements(), ElementsAre(EndsWith(R"("ID" = 2;)")));
    EXPECT_EQ(script.report.leftOut.at(0).changes, 1U);
}

TEST(Conflicts, UndoingThemTooGoesDownTheChain) {
    const auto script = Mined(aChain()).script(undoWith(ConflictPolicy::UndoToo), annsWork);
    EXPECT_EQ(script.report.conflictCount, 2U);
    EXPECT_THAT(script.statements(),
                ElementsAre(EndsWith(R"("ID" = 3 and "LEGS" = 3;)"), EndsWith(R"("ID" = 1 and "LEGS" = 4;)"),
                            EndsWith(R"("ID" = 3;)"), EndsWith(R"("ID" = 2;)"), EndsWith(R"("ID" = 1;)")));
}

TEST(Conflicts, AReusedKeyIsOneButAReusedRowIdIsNot) {
    for (const int key : {1, 2}) {
        Pets pets;
        writer::Session& bob = pets.db.connect({.user = "BOB"});
        const Row deleted = pets.table.preload({1, "Tom"});
        const auto rowId = deleted.rowId();
        pets.ann.remove(deleted);
        pets.ann.commit();
        pets.table.reuse(*rowId);
        const Row next = bob.insert(pets.table, {key, "Rex"});
        ASSERT_EQ(next.rowId(), rowId);
        bob.update(next, {{"LEGS", 4}});
        bob.commit();
        EXPECT_EQ(Mined(pets.db.finish()).script(plainUndo, annsWork).report.conflictCount, key == 1 ? 1U : 0U);
    }
}

TEST(Conflicts, WorkThatIsRolledBackOrOpenIsNone) {
    Pets pets;
    writer::Session& bob = pets.db.connect({.user = "BOB"});
    const Row row = pets.ann.insert(pets.table, {1, "Tom"});
    pets.ann.commit();
    bob.remove(row);
    bob.rollback();
    bob.update(row, {{"LEGS", 4}});
    const auto script = Mined(pets.db.finish()).script(undoWith(ConflictPolicy::Stop), annsWork);
    EXPECT_THAT(script.report.conflicts, IsEmpty());
    EXPECT_THAT(script.text, HasSubstr("1 transaction(s) that did not end in these logs changed the same rows"));
}

TEST(Conflicts, ALaterChildOfAnInsertedParentIsOne) {
    Pets pets({.supplementalLogging = SupplementalLogging::PrimaryKey});
    writer::Table& toys = pets.db.createTable("ZOO", "TOYS", {{"ID"}, {"PET"}}, {"ID"});
    writer::Session& bob = pets.db.connect({.user = "BOB"});
    pets.ann.insert(pets.table, {1, "Tom"});
    pets.ann.update(pets.table.preload({2, "Rex"}), {{"LEGS", 4}});
    pets.ann.commit();
    for (const int pet : {1, 2}) {
        bob.insert(toys, {10 + pet, pet});
        bob.commit();
    }
    const auto logs = pets.db.finish();
    const Mined mined(catalogueOf(logs.files), dictionaryWith(logs, [](TableDefinition& table) {
                          if (table.name == "TOYS") {
                              table.foreignKeys = {{"FK", {2}, "ZOO", "PETS", {"ID"}, DeleteRule::Cascade}};
                          }
                      }));
    EXPECT_THAT(mined.script(undoWith(ConflictPolicy::Skip), annsWork).statements(), ElementsAre(StartsWith("update")));
    EXPECT_THAT(mined.script(undoWith(ConflictPolicy::UndoToo), annsWork).statements(),
                ElementsAre(EndsWith(R"("TOYS" where "ID" = 11;)"), StartsWith("update"), EndsWith(R"("ID" = 1;)")));
}

} // namespace
} // namespace redoscope::test
