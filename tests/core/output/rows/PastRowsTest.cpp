#include "core/base/Text.h"
#include "core/output/rows/RowRecovery.h"
#include "core/output/rows/RowsProblems.h"
#include "tests/support/Pets.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Each row as its values with blanks between them; ? is not logged.
std::vector<std::string> textsOf(const PastRows& rows) {
    std::vector<std::string> texts;
    rows.forEach([&](const PastRow& row) {
        std::vector<std::string> values;
        values.reserve(row.cells.size());
        for (const PastCell& known : row.cells) {
            const std::string text = known.cell.state == Cell::State::Null ? "NULL" : known.cell.value.text;
            values.push_back(known.cell.isLogged() ? text : "?");
        }
        texts.push_back(join(values, " "));
        return true;
    });
    return texts;
}

class PastPets : public testing::Test {
protected:
    void ddl(const std::string& text, synthetic::DdlCommand command) {
        m_pets.ann.executeDdl({text, command, "ZOO", "PETS", m_pets.table.schema().objectId});
    }

    /// Ends the scenario. The log at that place is lost.
    void mine(std::optional<std::ptrdiff_t> lost = {}) {
        synthetic::SyntheticLogs logs = m_pets.db.finish();
        if (lost) {
            logs.files.erase(logs.files.begin() + *lost);
        }
        m_mined = std::make_unique<Mined>(logs);
        m_recovery = std::make_unique<RowRecovery>(m_mined->index(), m_mined->dictionary());
    }

    PastRows select(RowsRequest request = {}) const {
        request.table = request.table.empty() ? "pets" : request.table;
        return m_recovery->select(request);
    }
    std::vector<std::string> asOf(PointInTime point) const { return textsOf(select({.asOf = point})); }

    Pets m_pets;
    synthetic::Database& m_db = m_pets.db;
    synthetic::Session& m_ann = m_pets.ann;
    std::unique_ptr<Mined> m_mined;
    std::unique_ptr<RowRecovery> m_recovery;
};

TEST_F(PastPets, LaterChangesTellWhatARowHeldEarlier) {
    const synthetic::Row cat = m_pets.table.preload({1, "Tom", 4});
    const synthetic::Row hen = m_pets.table.preload({2, "Berta", 2});
    m_pets.table.preload({3, "Untouched", 0});
    const Scn start = m_db.markScn();
    m_ann.update(cat, {{"NAME", "Thomas"}});
    m_ann.update(hen, {{"NAME", "Bertha"}});
    const Scn uncommitted = m_db.markScn();
    m_ann.commit();
    const Scn renamed = m_db.markScn();
    m_ann.remove(cat);
    m_ann.commit();
    mine();

    EXPECT_THAT(asOf(start), ElementsAre("1 Tom 4", "? Berta ?"));
    EXPECT_THAT(asOf(uncommitted), ElementsAre("1 Tom 4", "? Berta ?"));
    EXPECT_THAT(asOf(renamed), ElementsAre("1 Thomas 4", "? Bertha ?"));
    EXPECT_THAT(textsOf(select()), ElementsAre("? Bertha ?"));
    EXPECT_THAT(textsOf(select({.kind = RowsRequest::Kind::Deleted})), ElementsAre("1 Thomas 4"));
    EXPECT_TRUE(select().verdict().has(problems::lifeNotWhole));
    EXPECT_EQ(select({.kind = RowsRequest::Kind::Deleted}).verdict().kind(), Verdict::Kind::Exact);
}

TEST_F(PastPets, ARollbackTellsWhatItFoundButNotWhatItWrote) {
    const synthetic::Row cat = m_pets.table.preload({1, "Tom", 4});
    m_ann.update(cat, {{"NAME", "Wrong"}});
    m_ann.remove(cat);
    m_ann.insert(m_pets.table, {2, "Never", 2});
    m_ann.rollback();
    mine();

    EXPECT_THAT(textsOf(select()), ElementsAre("1 Tom 4"));
}

TEST_F(PastPets, NothingIsCarriedAcrossAGap) {
    const synthetic::Row cat = m_ann.insert(m_pets.table, {1, "Tom", 4});
    const synthetic::Row hen = m_ann.insert(m_pets.table, {2, "Berta", 2});
    m_ann.commit();
    const Scn before = m_db.markScn();
    m_db.advanceTime(std::chrono::minutes(5));
    m_db.switchLog();
    m_ann.update(cat, {{"NAME", "Lost"}});
    m_ann.update(hen, {{"NAME", "Lost"}});
    m_ann.commit();
    m_db.advanceTime(std::chrono::minutes(5));
    const RedoTime within = m_db.now();
    m_db.advanceTime(std::chrono::minutes(5));
    m_db.switchLog();
    m_ann.update(cat, {{"LEGS", 3}});
    m_ann.commit();
    mine(1);

    EXPECT_THAT(asOf(before), ElementsAre("1 Tom 4", "2 Berta 2"));
    EXPECT_THAT(asOf(within), IsEmpty());
    EXPECT_THAT(textsOf(select()), ElementsAre("? ? 3"));
    EXPECT_TRUE(select().verdict().has(problems::uncertainRows));
    EXPECT_THAT(textsOf(select({.includeIncomplete = true})), ElementsAre("? ? 3", "2 Berta 2"));
}

TEST_F(PastPets, WorkFromBeforeTheLogsThatCommitsLaterIsNotTakenForCommitted) {
    const synthetic::Row cat = m_pets.table.preload({1, "Tom", 4});
    m_ann.update(cat, {{"NAME", "Not yet"}});
    m_db.switchLog();
    const Scn open = m_db.markScn();
    m_ann.insert(m_pets.table, {2, "Berta", 2});
    m_ann.commit();
    const Scn committed = m_db.markScn();
    m_ann.remove(cat);
    m_ann.commit();
    mine(0);

    EXPECT_THAT(asOf(open), IsEmpty());
    EXPECT_THAT(asOf(committed), ElementsAre("2 Berta 2", "1 Not yet 4"));
}

TEST_F(PastPets, TheDefaultIsBeforeTheTruncateThatFoundRows) {
    ddl("create table PETS (ID number)", synthetic::DdlCommand::CreateTable);
    m_pets.insertRows(1, 2);
    ddl("truncate table PETS", synthetic::DdlCommand::TruncateTable);
    const Scn emptied = m_db.markScn();
    ddl("truncate table PETS", synthetic::DdlCommand::TruncateTable);
    mine();

    const PastRows rows = select();
    EXPECT_THAT(textsOf(rows), ElementsAre("1 pet 1 4", "2 pet 2 4"));
    EXPECT_EQ(rows.verdict().kind(), Verdict::Kind::Exact);
    EXPECT_THAT(rows.describe().english(), HasSubstr("just before it was truncated"));
    EXPECT_THAT(asOf(emptied), IsEmpty());
    EXPECT_EQ(codesOf(rows.objectionsToOwnTable(false)), "");
    EXPECT_EQ(codesOf(rows.objectionsToOwnTable(true)), "own_table_exists");
}

TEST_F(PastPets, ATableWhosePartitionsHaveNoNameIsNotTakenForEmpty) {
    ddl("truncate table PETS", synthetic::DdlCommand::TruncateTable);
    m_ann.insert(m_db.createTable("ZOO", "PARTITION_OF_PETS", {{"ID"}}), {1});
    m_ann.commit();
    const Scn filled = m_db.markScn();
    synthetic::SyntheticLogs logs = m_db.finish();
    logs.schema.tables.pop_back();
    const Mined mined(logs);

    const PastRows rows = RowRecovery(mined.index(), mined.dictionary()).select({.table = "PETS", .asOf = filled});
    EXPECT_FALSE(rows.facts().hasWholeLife);
    EXPECT_TRUE(rows.verdict().has(problems::unattributedChanges));
}

TEST_F(PastPets, RowsDoNotGoBackIntoATableThatHasThemOrOthers) {
    m_pets.insertRows(1, 2);
    const Scn filled = m_db.markScn();
    ddl("truncate table PETS", synthetic::DdlCommand::TruncateTable);
    m_pets.insertRows(2, 3);
    const Scn refilled = m_db.markScn();
    mine();

    EXPECT_EQ(codesOf(select({.asOf = filled}).objectionsToOwnTable(false)), "own_table_refilled");
    EXPECT_EQ(codesOf(select({.asOf = refilled}).objectionsToOwnTable(false)), "own_table_has_rows");
}

TEST_F(PastPets, DeletedRowsDoNotGoBackOntoAKeyThatIsTakenAgain) {
    m_ann.remove(m_pets.table.preload({1, "Tom", 4}));
    m_ann.commit();
    m_pets.insertRows(1, 1);
    mine();

    EXPECT_EQ(codesOf(select({.kind = RowsRequest::Kind::Deleted}).objectionsToOwnTable(false)), "own_table_conflicts");
}

TEST_F(PastPets, APointWithoutTheTableOrOutsideTheLogsIsRefused) {
    const Scn early = m_db.markScn();
    ddl("create table PETS (ID number)", synthetic::DdlCommand::CreateTable);
    m_pets.insertRows(1, 1);
    ddl("drop table PETS", synthetic::DdlCommand::DropTable);
    const Scn late = m_db.markScn();
    mine();

    const auto refusalOf = [&](const RowsRequest& request) { return codesOf(select(request).verdict().reasons); };
    EXPECT_EQ(refusalOf({.asOf = early}), "table_not_yet");
    EXPECT_EQ(refusalOf({.asOf = late}), "table_no_more");
    EXPECT_EQ(refusalOf({.asOf = Scn{5}}), "point_outside_logs");
    EXPECT_EQ(refusalOf({.asOf = parsePointInTime("2030-01-01")}), "point_outside_logs");
    EXPECT_EQ(refusalOf({.kind = RowsRequest::Kind::Deleted, .selection = {.range = {.firstScn = Scn{9'000'000}}}}),
              "point_outside_logs");
    EXPECT_EQ(refusalOf({.table = "PEST"}), "unknown_name");
    EXPECT_EQ(codesOf(select().objectionsToOwnTable(true)), "");
    EXPECT_EQ(codesOf(select().objectionsToOwnTable(false)), "own_table_dropped");
}

TEST_F(PastPets, ANameOfTwoOwnersIsRefused) {
    m_pets.insertRows(1, 1);
    m_ann.insert(m_db.createTable("FARM", "PETS", {{"ID"}}), {7});
    m_ann.commit();
    mine();

    EXPECT_TRUE(select().verdict().has(problems::severalTables));
    EXPECT_THAT(textsOf(select({.table = "farm.pets"})), ElementsAre("7"));
}

TEST_F(PastPets, AFilterChoosesRowsByTheirChangesAndShownValuesByWhatTheyHeld) {
    const synthetic::Row cat = m_ann.insert(m_pets.table, {1, "Tom", 4});
    m_ann.insert(m_pets.table, {2, "Worm", 0});
    m_ann.commit();
    const Scn before = m_db.markScn();
    m_ann.update(cat, {{"LEGS", 0}});
    m_ann.commit();
    mine();

    const PastRows zeroed = select(
        {.asOf = before, .selection = {.filter = Filter::parse("operation = 'UPDATE' and new.LEGS = 0").value()}});
    EXPECT_THAT(textsOf(zeroed), ElementsAre("1 Tom 4"));
    EXPECT_EQ(zeroed.verdict().kind(), Verdict::Kind::Exact);
    EXPECT_THAT(textsOf(select({.asOf = before, .shownValues = Filter::parse("new.LEGS = 0").value()})),
                ElementsAre("2 Worm 0"));
}

TEST_F(PastPets, AStoppedQuestionLeavesNothingBehind) {
    m_pets.insertRows(1, 2);
    mine();
    const std::stop_source stop;
    stop.request_stop();

    EXPECT_EQ(m_recovery->select({.table = "PETS"}, stop.get_token()).size(), 0U);
    EXPECT_EQ(select().size(), 2U);
}

} // namespace
} // namespace redoscope::test
