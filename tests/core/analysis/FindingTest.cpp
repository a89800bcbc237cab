#include "core/analysis/filter/FilterCompletion.h"
#include "core/analysis/filter/FilterText.h"
#include "core/analysis/filter/GoTo.h"
#include "core/base/Text.h"
#include "tests/support/Mined.h"
#include "tests/support/Pets.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace redoscope::test {
namespace {

synthetic::SyntheticLogs threeChanges() {
    Pets pets;
    const synthetic::Row cat = pets.ann.insert(pets.table, {1, "Tom", 4});
    pets.ann.commit();
    pets.db.advanceTime(std::chrono::hours(1));
    pets.ann.update(cat, {{"NAME", "opcode"}, {"LEGS", 3}});
    pets.ann.commit();
    pets.db.advanceTime(std::chrono::hours(1));
    pets.insertRows(2, 2);
    return pets.db.finish();
}

TEST(GoTo, TakesEverySpellingOfAPlace) {
    Mined mined(threeChanges());
    const Change update = mined.changes().at(1).raw;
    const auto find = [&](const std::string& text) { return findPlace({mined.index(), mined.dictionary()}, text); };
    const std::uint64_t scn = toNumber(update.entry.scn);
    for (const std::string& text :
         std::vector<std::string>{std::to_string(scn), fmt::format(" 0x{:x} ", scn), "2026-03-09 08:30", "8:30",
                                  "2026-03-09T09:00:00", toString(update.rba), toString(*update.rowId)}) {
        EXPECT_EQ(find(text), Place(update.id)) << text;
    }
    const Xid xid = mined.transactions().at(1).xid;
    const std::string raw =
        fmt::format("{:02X}00{:02X}00{:02X}{:02X}0000", xid.segment, xid.slot, xid.sequence & 0xFF, xid.sequence >> 8);
    for (const std::string& text :
         {toString(xid), raw, fmt::format("0x{:04x}.{:03x}.{:08x}", xid.segment, xid.slot, xid.sequence)}) {
        EXPECT_EQ(find(text), Place(update.entry.transaction)) << text;
    }
    for (const char* text :
         {"99999999999", "23:00", "99.99.99", "0x000064.00000002.0011", "AAARwWAAYAAAAAOAAA", "cat", ""}) {
        EXPECT_EQ(find(text), Place()) << text;
    }
}

TEST(Filter, FindsOpcodesAndChangedColumns) {
    Mined mined(threeChanges());
    EXPECT_EQ(storyOf(mined.where("opcode = '11.2'")), "INSERT 1, INSERT 2");
    EXPECT_EQ(mined.where("opcode not in (11.2, 11.3)").size(), 1U);
    EXPECT_EQ(mined.where("opcode like '11.%'").size(), 3U);
    EXPECT_EQ(mined.where("changed = 'name, legs'").size(), 1U);
    EXPECT_EQ(mined.where("changed like '%ID%'").size(), 0U);
    EXPECT_EQ(mined.where("opcode").size(), 1U); // A word to search for.
    EXPECT_FALSE(Filter::parse("opcode = 'insert'"));
}

TEST(FilterText, JoinsConditionsWithoutChangingThem) {
    EXPECT_EQ(bothConditions("a or b", "(c or d) and e = 'or'"), "(a or b) and (c or d) and e = 'or'");
    EXPECT_EQ(equalsCondition(columnField("old", "COL 1"), "it's"), R"(old."COL 1" = 'it''s')");
}

TEST(FilterCompletion, OffersWhatFitsAtTheCursor) {
    const Mined mined(threeChanges());
    const FilterVocabulary names = FilterVocabulary::of(mined.index(), mined.dictionary());
    const auto complete = [&](const std::string& typed) {
        const FilterCompletion completion = completeFilter(typed, names);
        return typed.substr(0, completion.choices.empty() ? 0 : completion.start) + join(completion.choices, "|");
    };
    EXPECT_EQ(complete("scn > 1 and ta"), "scn > 1 and table");
    EXPECT_EQ(complete("table = "), "table = 'PETS'");
    EXPECT_EQ(complete("user='a"), "user='ANN'");
    EXPECT_EQ(complete("operation not in ('INSERT', d"), "operation not in ('INSERT', 'DDL'|'DELETE'");
    EXPECT_EQ(complete("(NEW.l"), "(new.LEGS");
    for (const char* typed : {"", "table = 'PETS'", "table = 'PETS' ", "old.ID = t", "scn = 1 or", "'ta"}) {
        EXPECT_EQ(complete(typed), "") << typed;
    }
}

} // namespace

} // namespace redoscope::test
