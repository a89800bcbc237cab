// How statements find their rows.

#include "tests/core/output/script/Scripted.h"
#include "tests/support/Pets.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using synthetic::Row;
using synthetic::SupplementalLogging;
using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

const Selection updates = where("operation = 'UPDATE'");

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
    synthetic::Database db;
    synthetic::Table& notes = db.createTable("ZOO", "NOTES", {{"A"}, {"BODY", DataType::Clob}});
    synthetic::Session& ann = db.connect();
    ann.insert(notes, {1, "one"});
    ann.remove(ann.insert(notes, {1, "other"}));
    ann.commit();
    const Mined mined(db.finish());
    const auto deletes = testing::Contains(EndsWith(R"(where "A" = 1;)"));
    EXPECT_THAT(mined.script(plainRedo).statements(), testing::Not(deletes));
    EXPECT_THAT(mined.script(plainRedo).report.leftOut.at(0).reason.english(), HasSubstr("other rows may share"));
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

TEST(RowFinding, IsNotExactIfAnInsertedRowMayEqualOneThatIsWantedByRowId) {
    for (const int legs : {4, 3}) {
        Pets pets({}, {});
        const Row twin = pets.table.preload({1, "Tom", 2});
        pets.ann.update(pets.table.preload({1, "Tom", 2}), {{"LEGS", legs}});
        pets.ann.update(twin, {{"LEGS", 4}});
        pets.ann.remove(twin);
        pets.ann.commit();
        EXPECT_EQ(reasonsOf(Mined(pets.db.finish()).script(plainUndo)),
                  legs == 4 ? "equal_rows no_conflicts" : "no_conflicts");
    }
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
    EXPECT_THAT(by(RowMatch::Columns).text, HasSubstr("1 statement finds its row by values that other rows may"));
    EXPECT_THAT(by(RowMatch::Key).statements(), ElementsAre(EndsWith(R"(where "ID" = 1;)")));
    EXPECT_EQ(by(RowMatch::Key).report.leftOut.at(0).reason.english(), "the logs give no key of the row");

    const auto remapped = mined.script({.dialect = ScriptDialect::Plain, .remaps = {{"zoo", "FARM"}}});
    EXPECT_THAT(remapped.statements(), ElementsAre(StartsWith(R"(delete from "FARM"."PETS")")));
    EXPECT_THAT(remapped.report.leftOut.at(0).reason.english(), HasSubstr("ROWID that would hold"));
}

TEST(RowFinding, TrustsNoRowIdAfterAMoveOrANewSegment) {
    for (const bool hasDdl : {true, false}) {
        Pets pets;
        synthetic::Table& moved = sameTableIn(pets, DataObjectId{90'000});
        pets.ann.update(pets.table.preload({1, "Tom"}), {{"LEGS", 4}});
        pets.ann.commit();
        if (hasDdl) {
            runDdl(pets, "alter table zoo.pets move online");
        } else {
            synthetic::Session& bob = pets.db.connect({.user = "BOB"});
            bob.insert(moved, {2, "Rex"});
            bob.commit();
        }
        const auto script = minedWithoutTwin(pets.db.finish()).script(plainUndo, annsWork);
        EXPECT_THAT(script.statements(), IsEmpty());
        EXPECT_THAT(script.report.leftOut.at(0).reason.english(), HasSubstr("another segment"));
    }
}

TEST(RowFinding, TrustsNoRowIdOfASegmentThatTheDictionaryHasReplaced) {
    Pets pets;
    pets.ann.update(pets.table.preload({1, "Tom"}), {{"LEGS", 4}});
    pets.ann.remove(pets.table.preload({2, "Rex"}));
    pets.ann.commit();
    const ObjectId object = pets.table.schema().objectId;
    const auto logs = pets.db.finish();
    Dictionary dictionary = dictionaryOf(logs);
    dictionary.add({.segments = {{DataObjectId{900'000}, object}}});
    const auto script = Mined(catalogueOf(logs.files), dictionary).script(plainUndo);
    EXPECT_THAT(script.statements(), ElementsAre(StartsWith("insert")));
    EXPECT_EQ(reasonsOf(script), "segment_replaced left_out no_conflicts");
}

TEST(RowFinding, TrustsNoRowIdFromBeforeAGapUnlessAsked) {
    Pets pets;
    pets.ann.update(pets.table.preload({1, "Tom"}), {{"LEGS", 4}});
    pets.ann.commit();
    pets.db.switchLog();
    pets.db.switchLog();
    auto logs = pets.db.finish();
    logs.files.erase(logs.files.begin() + 1);
    const Mined mined(logs);
    EXPECT_THAT(mined.script(plainUndo).statements(), IsEmpty());
    ScriptOptions daring = plainUndo;
    daring.includeIncomplete = true;
    EXPECT_THAT(mined.script(daring).statements(), ElementsAre(HasSubstr("ROWID = ")));
    EXPECT_EQ(mined.script(daring).report.verdict.checkedUntil, mined.index().catalogue().continuousUntil());
}

TEST(RowFinding, TakesNoRowForWholeIfTheRedoHasMoreColumnsThanTheDictionary) {
    Pets pets({}, {});
    pets.ann.update(pets.table.preload({1, "Tom", 4}), {{"ID", 2}, {"NAME", "Thomas"}});
    pets.ann.commit();
    const auto logs = pets.db.finish();
    const Mined mined(catalogueOf(logs.files),
                      dictionaryWith(logs, [](TableDefinition& table) { table.columns.pop_back(); }));
    EXPECT_THAT(mined.script(plainUndo).statements(),
                ElementsAre(AllOf(HasSubstr("ROWID = "), testing::Not(HasSubstr("rownum")))));
}

TEST(RowFinding, LeavesOutWhatNeedsAChangeThatIsLeftOut) {
    synthetic::Database db({.supplementalLogging = SupplementalLogging::PrimaryKey});
    synthetic::Table& notes = db.createTable("ZOO", "NOTES", {{"ID"}, {"N"}, {"BODY", DataType::Blob}}, {"ID"});
    synthetic::Session& ann = db.connect();
    const Row large = ann.insert(notes, {1, 1, ByteBuffer(3000, 7)});
    ann.update(large, {{"N", 2}});
    ann.update(notes.preload({2, 1}), {{"N", 2}});
    ann.commit();
    const auto script = Mined(db.finish()).script(plainRedo);
    EXPECT_THAT(script.statements(), ElementsAre(HasSubstr(R"("ID" = 2)")));
    EXPECT_THAT(script.text, HasSubstr("it depends on a change that is left out"));
}

} // namespace
} // namespace redoscope::test
