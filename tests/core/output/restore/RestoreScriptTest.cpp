#include "core/base/Text.h"
#include "tests/core/output/restore/Restored.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Ann deletes two pets that were there before the logs.
class RestoreOfPets : public testing::Test {
protected:
    RestoreOfPets() {
        deleteOldPet({1, "Tom", 4});
        deleteOldPet({2, "O'Rex", std::nullopt});
    }

    void deleteOldPet(const synthetic::ColumnValues& values) {
        m_pets.ann.remove(m_pets.table.preload(values));
        m_pets.ann.commit();
    }

    /// Ends the scenario on the first call. `edit` alters each definition of the dictionary.
    const Mined& mine(const std::function<void(TableDefinition&)>& edit = [](TableDefinition&) {}) {
        if (!m_logs) {
            m_logs = m_pets.db.finish();
        }
        m_mined = std::make_unique<Mined>(catalogueOf(m_logs->files), dictionaryWith(*m_logs, edit));
        return *m_mined;
    }

    static RestoreOptions into(std::string owner, std::string name, bool create = false) {
        return {.into = QualifiedName{std::move(owner), std::move(name)}, .create = create, .script = plainRedo};
    }

    static std::string refusalOf(const Mined::Script& script) {
        EXPECT_TRUE(script.report.verdict.isRefused());
        EXPECT_EQ(script.text, "");
        return script.report.verdict.isRefused() ? script.report.verdict.reasons.front().message() : "";
    }

    Pets m_pets;
    std::optional<synthetic::SyntheticLogs> m_logs;
    std::unique_ptr<Mined> m_mined;
};

TEST_F(RestoreOfPets, InsertsDeletedRowsIntoTheirOwnTable) {
    const auto script = restoreScriptOf(deletedRowsOf(mine()), intoOwnTable);
    EXPECT_EQ(script.report.verdict.kind(), Verdict::Kind::Exact) << reasonsOf(script);
    EXPECT_EQ(script.report.statements, 2U);
    EXPECT_THAT(script.statements(),
                ElementsAre(R"(insert into "ZOO"."PETS"("ID","NAME","LEGS") values (1,'Tom',4);)",
                            R"(insert into "ZOO"."PETS"("ID","NAME","LEGS") values (2,'O''Rex',NULL);)"));
    EXPECT_THAT(script.text,
                AllOf(HasSubstr("Verdict: EXACT"), HasSubstr("the deleted rows of ZOO.PETS"),
                      HasSubstr("2 whole, 0 partial"), Not(HasSubstr("whole life")),
                      HasSubstr("ZOO.PETS, the table itself"), HasSubstr("as of scn"), Not(HasSubstr("; ."))));
}

TEST_F(RestoreOfPets, CreatesASideTableInTheSchemaOfTheRowsAndOnlyInTheFirstPart) {
    RestoreOptions options = intoNewTable;
    options.script = {.commitEvery = 1, .split = {.byTable = true, .bytes = 1}, .target = "TEST"};
    const RestoreScript restore = prepareRestore(deletedRowsOf(mine()), options).value();
    EXPECT_EQ(restore.report.target.display(), "ZOO.COPY");
    EXPECT_EQ(restore.report.restored, 2U);
    EXPECT_EQ(restore.script.report().statements, 3U);
    ASSERT_EQ(restore.script.partCount(), 2U);
    StringOutput first;
    StringOutput second;
    EXPECT_TRUE(restore.script.write(0, first).has_value());
    EXPECT_TRUE(restore.script.write(1, second).has_value());
    const std::string& text = first.text();
    EXPECT_LT(text.find("= 'TEST'"), text.find("\ncreate table \"ZOO\".\"COPY\""));
    EXPECT_LT(text.find("\ncreate table"), text.find("\ninsert into \"ZOO\".\"COPY\""));
    EXPECT_THAT(text, AllOf(HasSubstr("primary key"), HasSubstr("CREATE TABLE commits"), HasSubstr("cannot tell"),
                            HasSubstr("4);\ncommit;\n")));
    EXPECT_THAT(second.text(), AllOf(HasSubstr("= 'TEST'"), HasSubstr("O''Rex"), Not(HasSubstr("\ncreate table"))));
}

TEST_F(RestoreOfPets, NeverCreatesATableThatExists) {
    m_pets.db.createTable("ZOO", "COPY", {{"ID"}});
    m_pets.db.createTable("ZOO", "GONE", {{"ID"}});
    m_pets.ann.executeDdl({.text = "drop table gone", .owner = "ZOO", .objectName = "GONE"});
    m_pets.ann.executeDdl({.text = "create table fresh (a number)", .owner = "ZOO", .objectName = "FRESH"});
    const PastRows rows = deletedRowsOf(mine());
    for (const char* name : {"PETS", "COPY", "FRESH"}) {
        EXPECT_THAT(refusalOf(restoreScriptOf(rows, into("", name, true))), HasSubstr("exists at the end of the logs"));
    }
    for (const RestoreOptions& options : {into("", "GONE", true), into("DBA", "COPY", true), into("", "copy", true)}) {
        EXPECT_EQ(restoreScriptOf(rows, options).report.statements, 3U) << options.into->display();
    }
}

TEST_F(RestoreOfPets, KnowsItsOwnTableUnderAnySpelling) {
    m_pets.insertRows(5, 6);
    const PastRows rows = rowsToRestore(mine(), {.table = "pets"});
    for (const RestoreOptions& options : {intoOwnTable, into("", "PETS"), into("ZOO", "PETS")}) {
        EXPECT_THAT(refusalOf(restoreScriptOf(rows, options)), HasSubstr("may still have these rows"));
    }
    EXPECT_THAT(reasonsOf(restoreScriptOf(rows, into("DBA", "PETS"))), HasSubstr("target_not_known"));
}

TEST_F(RestoreOfPets, AppendsToAnotherTableOnlyIfItTakesTheValuesUnchanged) {
    m_pets.db.createTable("ZOO", "COPY", {{"LEGS"}, {"NAME", DataType::Varchar2}, {"ID"}, {"NOTE"}});
    const auto restoreWith = [&](const std::function<void(std::vector<ColumnDefinition>&)>& edit) {
        const Mined& mined = mine([&](TableDefinition& table) {
            if (table.name == "COPY") {
                edit(table.columns);
            }
        });
        return restoreScriptOf(deletedRowsOf(mined), into("", "COPY"));
    };
    EXPECT_EQ(restoreWith([](auto&) {}).statements().size(), 2U);
    EXPECT_THAT(refusalOf(restoreWith([](auto& columns) { columns[0].name = "legs"; })), HasSubstr("no column LEGS"));
    EXPECT_THAT(refusalOf(restoreWith([](auto& columns) { columns[0].type.scale = 0; })), HasSubstr("column LEGS is"));
    EXPECT_THAT(refusalOf(restoreWith([](auto& columns) { columns[1].type.length = 2; })), HasSubstr("VARCHAR2(2)"));
    EXPECT_THAT(refusalOf(restoreWith([](auto& columns) { columns[1].type.dataType = DataType::Char; })),
                HasSubstr("NAME is CHAR"));
    EXPECT_THAT(refusalOf(restoreWith([](auto& columns) { columns[0].notNull = true; })), HasSubstr("NULL in LEGS"));
    const auto needsNote = [](auto& columns) {
        columns[3].notNull = true;
        columns[3].hasDefault = false;
    };
    EXPECT_THAT(refusalOf(restoreWith(needsNote)), HasSubstr("NOTE is NOT NULL"));
}

TEST_F(RestoreOfPets, AKeyThatWasDeletedTwiceCostsTheSideTableItsKey) {
    const synthetic::Row again = m_pets.ann.insert(m_pets.table, {1, "Tom II", std::nullopt});
    m_pets.ann.commit();
    m_pets.ann.remove(again);
    m_pets.ann.commit();
    m_pets.db.createTable("ZOO", "OLD", {{"ID"}, {"NAME", DataType::Varchar2}, {"LEGS"}}, {"ID"});
    // Two rows have NULL in LEGS, which a unique key allows.
    const PastRows rows = deletedRowsOf(mine([](TableDefinition& table) { table.uniqueKeys = {{3}}; }));
    const auto script = restoreScriptOf(rows, intoNewTable);
    EXPECT_EQ(script.report.verdict.kind(), Verdict::Kind::Exact);
    EXPECT_EQ(script.report.statements, 4U);
    EXPECT_THAT(script.text, AllOf(HasSubstr("without the key (ID): 1 row has the same ID"),
                                   HasSubstr("unique (\"LEGS\")"), Not(HasSubstr("primary key"))));
    EXPECT_THAT(refusalOf(restoreScriptOf(rows, into("", "OLD"))), HasSubstr("1 row has the same ID"));
    EXPECT_TRUE(restoreScriptOf(rows, intoOwnTable).report.verdict.isRefused());
}

TEST_F(RestoreOfPets, NoConstraintOfANewTableRejectsANull) {
    const Mined& mined = mine([](TableDefinition& table) {
        table.columns[1].notNull = table.columns[2].notNull = true;
        table.primaryKey = {3};
    });
    const auto script = restoreScriptOf(deletedRowsOf(mined), intoNewTable);
    EXPECT_THAT(script.text, AllOf(HasSubstr("without NOT NULL on LEGS"), HasSubstr("without the key (LEGS)"),
                                   HasSubstr(") not null,\n  \"LEGS\" NUMBER\n);")));
}

TEST_F(RestoreOfPets, LeavesOutPartialRowsAndNamesTheFirst) {
    std::vector<std::string> rowIds;
    for (int id = 10; id < 110; ++id) {
        const synthetic::Row row = m_pets.table.preload({id, "old", 4});
        m_pets.ann.update(row, {{"LEGS", 3}});
        rowIds.push_back(toString(row.rowId().value()));
    }
    m_pets.insertRows(200, 200);
    const PastRows rows = rowsToRestore(mine(), {.table = "PETS"});
    const RestoreReport report = prepareRestore(rows, intoNewTable).value().report;
    EXPECT_EQ(report.verdict.kind(), Verdict::Kind::Incomplete);
    EXPECT_EQ(report.restored, 1U);
    EXPECT_EQ(report.leftOut, 100U);
    EXPECT_THAT(restoreScriptOf(rows, intoNewTable).text,
                AllOf(HasSubstr("left out 100 partial rows; the logs lack values of ID, NAME"),
                      HasSubstr("ROWID " + rowIds[0] + ": it lacks ID, NAME"), HasSubstr(rowIds[19]),
                      Not(HasSubstr(rowIds[20])), HasSubstr("and 80 more"),
                      HasSubstr("do not hold the table's whole life"), HasSubstr("values (200,")));
}

TEST_F(RestoreOfPets, CountsTheRowsThatNoStatementWritesExactly) {
    deleteOldPet({3, "Infinite", ByteBuffer{0xFF, 0x65}});
    deleteOldPet({4, ByteBuffer{0xFF, 0xFE}, 4});
    const auto script = restoreScriptOf(deletedRowsOf(mine()), intoNewTable);
    EXPECT_EQ(script.report.verdict.kind(), Verdict::Kind::Incomplete);
    EXPECT_EQ(script.report.statements, 3U);
    EXPECT_THAT(script.text, AllOf(HasSubstr("left out 1 row: no SQL literal gives the value of LEGS"),
                                   HasSubstr("left out 1 row: NAME is not decoded"), Not(HasSubstr("Infinite"))));
}

TEST_F(RestoreOfPets, RefusesToWriteAnEmptyScript) {
    m_pets.ann.update(m_pets.table.preload({7, "old", 4}), {{"LEGS", 3}});
    m_pets.ann.commit();
    const Mined& mined = mine();
    const auto onlyPartial = restoreScriptOf(rowsToRestore(mined, {.table = "PETS"}), intoNewTable);
    EXPECT_THAT(refusalOf(onlyPartial), HasSubstr("no row of ZOO.PETS"));
    EXPECT_THAT(reasonsOf(onlyPartial), HasSubstr("partial_rows_left_out"));
    const RowsRequest none{.table = "PETS", .kind = RowsRequest::Kind::Deleted, .selection = where("old.ID = 99")};
    EXPECT_THAT(refusalOf(restoreScriptOf(rowsToRestore(mined, none), intoNewTable)), HasSubstr("no row of"));
}

TEST_F(RestoreOfPets, RefusesGuessedTypesAndNamesThatCouldBreakOut) {
    EXPECT_THAT(refusalOf(restoreScriptOf(deletedRowsOf(mine()), into("", "A\";\ndrop table B", true))),
                HasSubstr("cannot hold safely"));
    const Mined& guessed = mine([](TableDefinition& table) { table.columns[2].guessed = true; });
    EXPECT_THAT(refusalOf(restoreScriptOf(deletedRowsOf(guessed), intoNewTable)), HasSubstr("not known for certain"));
}

TEST_F(RestoreOfPets, WarnsOfWhatActsOnTheTableItself) {
    const PastRows rows = deletedRowsOf(mine([](TableDefinition& table) {
        table.triggers = {{"ZOO", "AUDIT_PETS", "BEFORE EACH ROW", "INSERT"}};
        table.foreignKeys = {{"FK_MOTHER", {3}, "ZOO", "PETS", {"ID"}}, {"FK_HOME", {2}, "ZOO", "HOMES", {"NAME"}}};
        table.columns[0].identity = table.columns[0].identityAlways = true;
    }));
    EXPECT_THAT(restoreScriptOf(rows, intoOwnTable).text,
                AllOf(HasSubstr(R"(alter trigger "ZOO"."AUDIT_PETS" disable)"), HasSubstr("generated by default"),
                      HasSubstr(R"(disable constraint "FK_MOTHER")"), HasSubstr("parent rows in ZOO.HOMES")));
    EXPECT_THAT(restoreScriptOf(rows, intoNewTable).text, Not(HasSubstr("alter trigger")));
    EXPECT_THAT(restoreScriptOf(rows, {.script = {.flavor = SqlFlavor::Dameng}}).text,
                AllOf(HasSubstr("TRIAL RUN"), HasSubstr("set identity_insert \"ZOO\".\"PETS\" on;\ninsert"),
                      HasSubstr("\nrollback;"), Not(HasSubstr("generated by default"))));
}

TEST_F(RestoreOfPets, HasNoScriptOnceItIsCancelled) {
    std::stop_source stop;
    RestoreOptions options = intoNewTable;
    options.script.onProgress = [&stop](std::uint32_t, std::uint32_t) { stop.request_stop(); };
    const RestoreScript restore = prepareRestore(deletedRowsOf(mine()), options, stop.get_token()).value();
    EXPECT_TRUE(restore.report.cancelled);
    EXPECT_TRUE(restore.script.report().cancelled);
    EXPECT_EQ(restore.script.partCount(), 0U);
}

} // namespace
} // namespace redoscope::test
