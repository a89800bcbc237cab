#include "core/analysis/history/RowHistory.h"

#include "tests/support/Mined.h"
#include "tests/support/Pets.h"

#include <gtest/gtest.h>

namespace redoscope::test {
namespace {

using Source = VersionCell::Source;

/// One line for each version: its row, then each value. A star marks a changed one, brackets a carried one.
std::string gridOf(const TracedRows& history) {
    std::string grid;
    for (const RowVersion& version : history.versions) {
        grid += std::to_string(version.row) + (version.followsLoss ? "!" : ":");
        for (const VersionCell& cell : version.cells) {
            const std::string text = cell.source == Source::Unknown ? "?" : cell.text.value_or("NULL");
            grid += cell.source == Source::Carried ? " (" + text + ')'
                                                   : (cell.source == Source::Changed ? " *" : " ") + text;
        }
        grid += '\n';
    }
    return grid;
}

std::string trace(const Mined& mined, std::string_view table, std::string_view row) {
    const auto rows = rowFilter(table, row, mined.dictionary());
    return rows ? gridOf(traceRows({mined.index(), mined.dictionary()}, *rows)) : rows.error().english();
}

TEST(RowHistory, KeyFindsAlsoTheUpdatesThatDoNotLogIt) {
    Pets pets;
    const synthetic::Row cat = pets.ann.insert(pets.table, {1, "Tom", 4});
    const synthetic::Row dog = pets.ann.insert(pets.table, {2, "Rex", 4});
    pets.ann.update(cat, {{"LEGS", 3}});
    pets.ann.update(dog, {{"LEGS", 5}});
    pets.ann.update(cat, {{"ID", 9}});
    pets.ann.remove(cat);
    pets.ann.commit();
    const Mined mined(pets.db.finish());
    const std::string grid = "1: *1 *Tom *4\n1: (1) (Tom) *3\n1: *9 (Tom) (3)\n1: 9 Tom 3\n";
    EXPECT_EQ(trace(mined, "pets", "ID=1"), grid);
    EXPECT_EQ(trace(mined, "ZOO.PETS", "9"), grid);
    EXPECT_EQ(trace(mined, "PETS", "id = 1 and NAME = 'Tom'"), grid);
    EXPECT_EQ(trace(mined, "PETS", "7"), "");
}

TEST(RowHistory, AReusedRowIdIsAnotherRow) {
    Pets pets;
    const synthetic::Row cat = pets.ann.insert(pets.table, {1, "Tom", 4});
    const RowId address = *cat.rowId();
    pets.ann.rollback();
    const synthetic::Row bird = pets.ann.insert(pets.table, {2, "Tweety", 2});
    ASSERT_EQ(bird.rowId(), address);
    pets.ann.update(bird, {{"NAME", "Polly"}});
    pets.ann.commit();
    Mined mined(pets.db.finish());
    EXPECT_EQ(trace(mined, "", toString(address)), "1: *1 *Tom *4\n1: 1 Tom 4\n2: *2 *Tweety *2\n2: (2) *Polly (2)\n");
    EXPECT_EQ(trace(mined, "PETS", "1"), "1: *1 *Tom *4\n1: 1 Tom 4\n");
    EXPECT_EQ(gridOf(traceRowOf({mined.index(), mined.dictionary()}, mined.changes().back().raw.id)),
              "1: *2 *Tweety *2\n1: (2) *Polly (2)\n");
}

TEST(RowHistory, ARolledBackDeleteLeavesTheSameRow) {
    Pets pets;
    const synthetic::Row cat = pets.table.preload({1, "Tom", 4});
    const std::string address = toString(*cat.rowId());
    pets.ann.update(cat, {{"LEGS", 3}});
    pets.ann.commit();
    pets.ann.remove(cat);
    pets.ann.rollback();
    pets.ann.update(cat, {{"NAME", std::nullopt}});
    pets.ann.commit();
    const Mined mined(pets.db.finish());
    EXPECT_EQ(trace(mined, "", address), "1: ? ? 4\n1: ? ? *3\n1: 1 Tom 3\n1: *1 *Tom *3\n1: (1) *NULL (3)\n");
    const Inquiry net{mined.index(), mined.dictionary(), {.committedOnly = true}};
    EXPECT_EQ(traceRows(net, *rowFilter("", address, mined.dictionary())).versions.size(), 3U);
}

TEST(RowHistory, AViewGetsWhatFitsItsMemoryAndIsToldOfTheRest) {
    Pets pets;
    pets.insertRows(1, 50);
    const Mined mined(pets.db.finish());
    const Inquiry inquiry{mined.index(), mined.dictionary()};
    const TracedRows all = traceRows(inquiry, Filter());
    const TracedRows some = traceRows(inquiry, Filter(), 2000);
    EXPECT_EQ(all.rows, 50U);
    EXPECT_FALSE(all.cutShort);
    EXPECT_TRUE(some.cutShort);
    EXPECT_TRUE(some.rows > 0 && some.rows < all.rows) << some.rows;
    EXPECT_TRUE(gridOf(all).starts_with(gridOf(some)));
}

TEST(RowHistory, NothingIsCarriedAcrossAMissingLog) {
    Pets pets;
    const synthetic::Row cat = pets.ann.insert(pets.table, {1, "Tom", 4});
    pets.ann.commit();
    for (const synthetic::Assignments& change :
         {synthetic::Assignments{{"NAME", "Lost"}}, synthetic::Assignments{{"LEGS", 3}}}) {
        pets.db.switchLog();
        pets.ann.update(cat, change);
        pets.ann.commit();
    }
    synthetic::SyntheticLogs logs = pets.db.finish();
    logs.files.erase(logs.files.begin() + 1);
    EXPECT_EQ(trace(Mined(logs), "PETS", "1"), "1: *1 *Tom *4\n1! ? ? *3\n");
}

TEST(RowHistory, RowsOfAnIndexOrganizedTableAreToldApartByKey) {
    Pets pets;
    synthetic::Table& tags = pets.db.createTable(
        "ZOO", "TAGS", {{"ID", DataType::Number}, {"TEXT", DataType::Varchar2}}, {"ID"}, {.indexOrganized = true});
    const synthetic::Row first = pets.ann.insert(tags, {1, "a"});
    pets.ann.update(pets.ann.insert(tags, {2, "b"}), {{"TEXT", "c"}});
    pets.ann.update(first, {{"TEXT", "d"}});
    pets.ann.commit();
    EXPECT_EQ(trace(Mined(pets.db.finish()), "TAGS", "1"), "1: *1 *a\n1: 1 *d\n");
}

TEST(RowHistory, AQuestionThatNamesNoRowSaysWhy) {
    Pets pets;
    pets.insertRows(1, 1);
    const Mined mined(pets.db.finish());
    EXPECT_EQ(trace(mined, "CATS", "1"), "no dictionary has a table CATS");
    EXPECT_EQ(trace(mined, "PETS", "TAIL=1"), "PETS has no column TAIL");
    EXPECT_EQ(trace(mined, "PETS", "1,2"), "the values do not make up a primary key of PETS; write COLUMN=VALUE");
    EXPECT_EQ(trace(mined, "PETS", "ID="), "expected a value");
    EXPECT_EQ(trace(mined, "", "42"), "expected a ROWID of 18 characters, or a table and a key");
}

} // namespace

} // namespace redoscope::test
