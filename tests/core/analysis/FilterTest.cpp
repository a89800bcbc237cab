#include "core/analysis/filter/FilterEvaluator.h"
#include "core/analysis/filter/Spelling.h"
#include "tests/support/Pets.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

synthetic::SyntheticLogs aMorning() {
    Pets pets({.supplementalLogging = synthetic::SupplementalLogging::PrimaryKey});
    const synthetic::Row tom = pets.ann.insert(pets.table, {9, "Tom's cat", 4});
    pets.ann.insert(pets.table, {10, "Polly"});
    pets.ann.commit();
    pets.db.switchLog();
    pets.db.advanceTime(std::chrono::hours(24));
    synthetic::Session& bob = pets.db.connect({.user = "BOB"});
    bob.update(tom, {{"LEGS", 3}});
    bob.commit();
    bob.remove(tom);
    bob.rollback();
    return pets.db.finish();
}

TEST(Filter, SelectsWhatItSays) {
    Mined mined(aMorning());
    const std::string all = "INSERT 9, INSERT 10, UPDATE 9, xDELETE 9, -INSERT 9";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", all},
        {"table = 'pets' and owner = ZOO and table like 'ZOO.P_T%'", all},
        {"operation in ('UPDATE', 'delete') and old.ID = 9", "UPDATE 9, xDELETE 9"},
        {"new.id > 9", "INSERT 10"},
        {"new.\"LEGS\" between 2.5 and 3.0", "UPDATE 9, -INSERT 9"},
        {"new.LEGS is null", "INSERT 10"},
        {"new.NAME != 'Polly'", "INSERT 9, -INSERT 9"},
        {"new.NAME = 'Tom''s cat' and not rollback", "INSERT 9"},
        {"user = 'BOB' and (undone or outcome = 'committed')", "UPDATE 9, xDELETE 9"},
        {"time = '2026-03-09'", "INSERT 9, INSERT 10"},
        {"time > '2026-03-09' sequence = 101 operation not in (INSERT, DELETE)", "UPDATE 9"},
        {"polly", "INSERT 10"},
        {"xid = '" + toString(mined.transactions().at(1).xid) + "'", "UPDATE 9"},
        {"rowid = '" + toString(*mined.changes().at(1).raw.rowId) + "'", "INSERT 10"},
        {"scn < 5 or con_id = 3", ""}};
    for (const auto& [filter, story] : cases) {
        EXPECT_EQ(storyOf(mined.where(filter)), story) << filter;
    }
}

TEST(Filter, SaysWhatIsWrongAndWhere) {
    const std::vector<std::tuple<std::string, std::size_t, std::string>> cases{
        {"table = ", 8, "expected a value, found the end"},
        {"table = 'A", 8, "never closed"},
        {"scn = 12x", 6, "a whole number"},
        {"time > '07/03/2026'", 7, "a time like"},
        {"operation = 'MERGE'", 12, "an operation such as"},
        {"(scn = 1", 8, "expected ')'"},
        {"scn = 1)", 7, "'and', 'or' or the end"},
        {"id = 42", 0, "write old.id or new.id"},
        {std::string(500, '('), 101, "nested more than"}};
    for (const auto& [text, offset, message] : cases) {
        const auto filter = Filter::parse(text);
        ASSERT_FALSE(filter) << text;
        EXPECT_EQ(filter.error().offset, offset) << text;
        EXPECT_THAT(filter.error().message.english(), testing::HasSubstr(message));
    }
}

TEST(Filter, ErrorsAreTranslatedWithTheirParts) {
    const auto bracketed = [](const std::string& id, std::optional<std::uint64_t>) { return '[' + id + ']'; };
    EXPECT_EQ(Filter::parse("table = ").error().message.translated(bracketed), "[expected [a value], found [the end]]");
    EXPECT_EQ(Filter::parse("scn = x").error().message.translated(bracketed), "[expected [a whole number], found 'x']");
    const Message fault = Filter::parse("a && b").error().message;
    EXPECT_EQ(withSuggestion(fault, "ORDRS", {"ORDERS"}).translated(bracketed),
              "[['&&' is not supported; write 'and'] (did you mean ORDERS?)]");
}

TEST(Filter, EachFieldDeclaresWhatItsTypeAndScopeNeed) {
    for (const FilterField& field : FilterField::all()) {
        SCOPED_TRACE(field.name);
        EXPECT_EQ(FilterField::find(field.name), &field);
        EXPECT_EQ(FilterField::find(field.alias), field.alias.empty() ? nullptr : &field);
        EXPECT_TRUE(field.value.test != nullptr);
        EXPECT_EQ(field.value.ofSession != nullptr, field.scope == FieldScope::Session);
        EXPECT_EQ(field.value.ofTable != nullptr, field.scope == FieldScope::Table);
        EXPECT_EQ(field.choices != nullptr, field.type == FieldType::Choice);
        EXPECT_TRUE(field.value.narrow == nullptr || !field.takesLike());
    }
}

TEST(Filter, LikeCountsCharactersAndNotBytes) {
    EXPECT_TRUE(isLike("Zo\xc3\xab", "Zo_"));
    EXPECT_TRUE(isLike("abcabd", "%ab_"));
    EXPECT_FALSE(isLike("abc", "%b"));
}

TEST(Selection, TellsSystemChangesFromTheUsers) {
    Pets pets;
    synthetic::Table& sys = pets.db.createTable("SYS", "SEQ$", {{"ID"}});
    synthetic::Session& oracle = pets.db.connect({.user = "SYS", .recursive = true});
    pets.ann.insert(sys, {1});
    pets.ann.commit();
    oracle.insert(pets.table, {2});
    oracle.commit();
    const auto logs = pets.db.finish();
    // With names, the owner decides. Without, the transaction does.
    EXPECT_EQ(storyOf(Mined(logs).changes({.includeSystemChanges = false})), "INSERT 2");
    EXPECT_EQ(storyOf(Mined(catalogueOf(logs.files)).changes({.includeSystemChanges = false})), "INSERT c102");
}

} // namespace
} // namespace redoscope::test
