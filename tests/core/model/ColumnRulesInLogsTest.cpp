// Sizes, NOT NULL, defaults and keys, as the changes to the data dictionary in the logs give them.

#include "core/model/ddl/LearnedDictionary.h"
#include "core/model/ddl/TableEdit.h"
#include "core/synthetic/DictionaryBuild.h"
#include "core/types/TypeNames.h"
#include "tests/core/dictionary/ColumnRules.h"
#include "tests/support/Pets.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using Updates = synthetic::DataDictionary::Updates;

/// PETS (ID, NAME, LEGS), in a database whose dictionary is logged.
struct RuledPets : Pets {
    explicit RuledPets(Updates updates = Updates::ListAllColumns) : dictionary(db, updates) {}

    /// Returns an SCN after it.
    Scn modifyName(std::uint32_t length, bool notNull) {
        dictionary.modifyColumn(ann, table,
                                {.name = "NAME", .type = DataType::Varchar2, .length = length, .notNull = notNull});
        return db.markScn();
    }

    /// A dictionary without keys.
    Dictionary snapshot(std::uint32_t length, std::optional<bool> notNull, std::optional<Scn> taken) const {
        TableDefinition pets{"ZOO", "PETS"};
        pets.columns = {{1, "ID", {.dataType = DataType::Number, .length = 22}, 1},
                        {2, "NAME", {.dataType = DataType::Varchar2, .length = length}, 2},
                        {3, "LEGS", {.dataType = DataType::Number, .length = 22}, 3}};
        pets.columns[0].notNull = true;
        pets.columns[1].notNull = notNull;
        DictionarySource source{.origin = {.scn = taken}};
        source.tables[id] = std::make_shared<const TableDefinition>(std::move(pets));
        Dictionary loaded;
        loaded.add(std::move(source));
        return loaded;
    }

    void learn(const Dictionary& loaded = {}) {
        if (!mined) {
            mined.emplace(catalogueOf(db.finish().files));
        }
        learned = learnFromLogs(mined->index(), loaded);
        EXPECT_EQ(codesOf(learned.problems), "");
    }

    const TableDefinition* at(Scn scn) const { return learned.dictionary.table({}, id, scn); }

    /// Such as "VARCHAR2(9) not null", with a ? if that is not known.
    std::string nameAt(Scn scn) const {
        const ColumnDefinition& column = at(scn)->columns.at(1);
        const char* rule = column.notNull.value_or(false) ? " not null" : "";
        return typeName(column.type) + (column.notNull.has_value() ? rule : " ?");
    }

    synthetic::DataDictionary dictionary;
    ObjectId id = table.schema().objectId;
    std::optional<Mined> mined;
    LearnedDictionary learned;
};

constexpr std::string_view rulesOfPets = "ID not-null no-default, NAME null no-default byte, LEGS null no-default";

TEST(ColumnRulesInLogs, ModifyIsFollowedInBothDirectionsWhereverTheDictionaryWasTaken) {
    RuledPets pets;
    pets.dictionary.preload(pets.table);
    const std::vector<std::pair<std::uint32_t, bool>> states{{4000, false}, {4000, true}, {30, true}, {30, false}};
    std::vector<Scn> points{pets.db.markScn()};
    points.reserve(states.size());
    for (std::size_t i = 1; i < states.size(); ++i) {
        points.push_back(pets.modifyName(states[i].first, states[i].second));
    }
    for (std::size_t i = 0; i < states.size(); ++i) {
        for (const std::optional<Scn> taken : {std::optional(points[i]), std::optional<Scn>()}) {
            pets.learn(pets.snapshot(states[i].first, states[i].second, taken));
            std::vector<std::string> found(points.size());
            std::ranges::transform(points, found.begin(), [&](Scn point) { return pets.nameAt(point); });
            EXPECT_THAT(found, testing::ElementsAre("VARCHAR2(4000)", "VARCHAR2(4000) not null",
                                                    "VARCHAR2(30) not null", "VARCHAR2(30)"))
                << "snapshot " << i << ", dated " << taken.has_value();
        }
    }
}

TEST(ColumnRulesInLogs, AModifyThatNamesNoColumnMakesUnknownWhatItMayHaveChanged) {
    RuledPets pets(Updates::ListChangedColumns);
    pets.dictionary.preload(pets.table);
    const Scn start = pets.db.markScn();
    const Scn notNull = pets.modifyName(4000, true);
    const Scn shorter = pets.modifyName(30, true);
    pets.learn(pets.snapshot(4000, false, start));
    EXPECT_EQ(pets.nameAt(start), "VARCHAR2(4000)");
    EXPECT_EQ(pets.nameAt(notNull), "VARCHAR2(4000) ?");
    EXPECT_EQ(pets.nameAt(shorter), "VARCHAR2 ?");
    EXPECT_EQ(pets.at(shorter)->columns.front().notNull, true) << "it has another type";
}

TEST(ColumnRulesInLogs, NotNullAloneCostsNoTableItsNamesAndNoFollowerItsDictionary) {
    RuledPets pets;
    pets.dictionary.preload(pets.table);
    const Scn start = pets.db.markScn();
    const Scn end = pets.modifyName(4000, true);
    DictionarySource renamed = *pets.snapshot(4000, true, end).sources().front();
    editTables(renamed, [](ObjectId, TableDefinition table) {
        table.columns[1].name = "CALLED";
        return std::optional(std::move(table));
    });
    Dictionary later;
    later.add(std::move(renamed));
    pets.learn(later);
    EXPECT_EQ(pets.at(start)->columns.at(1).name, "CALLED");
    EXPECT_EQ(pets.nameAt(start), "VARCHAR2(4000) ?");

    const std::vector<TableVersion>& versions = pets.learned.dictionary.sources().back()->versions.at(pets.id);
    EXPECT_TRUE(differOnlyInRules(versions.at(0), versions.at(1)));
    EXPECT_FALSE(
        differOnlyInRules(versions.at(0), {.table = pets.snapshot(4000, true, end).given(0).tables.at(pets.id)}));
}

TEST(ColumnRulesInLogs, ACreatedOrDroppedTableHasItsRulesAndKeyWhateverADictionarySays) {
    for (const bool creates : {true, false}) {
        RuledPets pets;
        if (creates) {
            pets.dictionary.createTable(pets.ann, pets.table);
        } else {
            pets.dictionary.preload(pets.table);
        }
        const Scn alive = pets.db.markScn();
        if (!creates) {
            pets.dictionary.dropTable(pets.ann, pets.table);
        }
        for (const Dictionary& loaded : {Dictionary(), pets.snapshot(9, true, alive)}) {
            pets.learn(loaded);
            ASSERT_EQ(rulesOf(pets.at(alive)), rulesOfPets);
            EXPECT_EQ(pets.nameAt(alive), "VARCHAR2(4000)");
            EXPECT_EQ(pets.at(alive)->primaryKey, ColumnNumbers{1});
        }
    }
}

TEST(ColumnRulesInLogs, ABuildTellsNotNullButNoDefaults) {
    for (const bool seed : {true, false}) {
        RuledPets pets;
        pets.dictionary.preload(pets.table);
        synthetic::DictionaryBuild(pets.db, {false, seed}).write(pets.ann, pets.dictionary.entries(), [](const auto&) {
        });
        pets.learn();
        EXPECT_EQ(rulesOf(pets.at(Scn{1})), "ID not-null, NAME null byte, LEGS null");
    }
}

} // namespace
} // namespace redoscope::test
