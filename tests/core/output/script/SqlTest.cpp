#include "core/base/Text.h"
#include "core/output/script/LogMinerText.h"
#include "tests/core/output/script/Scripted.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace redoscope::test {
namespace {

using synthetic::SupplementalLogging;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// A row is inserted, updated and deleted.
synthetic::SyntheticLogs aLife(SupplementalLogging logging, const std::vector<std::string>& key = {"ID"}) {
    Pets pets({.supplementalLogging = logging}, key);
    const synthetic::Row row = pets.ann.insert(pets.table, {1, "Tom"});
    pets.ann.commit();
    pets.ann.update(row, {{"NAME", "O'Malley"}});
    pets.ann.remove(row);
    pets.ann.commit();
    return pets.db.finish();
}

TEST(LogMinerText, HasLogMinersShape) {
    Mined mined(aLife(SupplementalLogging::PrimaryKey));
    const auto changes = mined.changes();
    const std::string rowId = "ROWID = '" + toString(*changes.at(0).raw.rowId) + "';";
    EXPECT_EQ(redoSql(changes[0]), R"(insert into "ZOO"."PETS"("ID","NAME","LEGS") values ('1','Tom',NULL);)");
    EXPECT_EQ(undoSql(changes[0]),
              R"(delete from "ZOO"."PETS" where "ID" = '1' and "NAME" = 'Tom' and "LEGS" IS NULL and )" + rowId);
    EXPECT_EQ(redoSql(changes[1]),
              R"(update "ZOO"."PETS" set "NAME" = 'O''Malley' where "ID" = '1' and "NAME" = 'Tom' and )" + rowId);
    EXPECT_EQ(undoSql(changes[1]),
              R"(update "ZOO"."PETS" set "NAME" = 'Tom' where "ID" = '1' and "NAME" = 'O''Malley' and )" + rowId);
    EXPECT_EQ(undoSql(changes[2]), R"(insert into "ZOO"."PETS"("ID","NAME","LEGS") values ('1','O''Malley',NULL);)");
}

TEST(LogMinerText, WithoutADictionaryUsesNumbersAndHex) {
    Mined mined(catalogueOf(aLife(SupplementalLogging::Minimal).files));
    const NamedChange insert = mined.changes().at(0);
    EXPECT_EQ(redoSql(insert), "insert into \"UNKNOWN\".\"OBJ# " + std::to_string(toNumber(insert.raw.entry.object)) +
                                   R"x("("COL 1","COL 2") values (HEXTORAW('c102'),HEXTORAW('546f6d'));)x");
}

TEST(LogMinerText, ARowThatDoesNotFitItsDefinitionIsNotMisread) {
    auto logs = aLife(SupplementalLogging::Minimal);
    logs.schema.tables[0].columns[1].type = DataType::Date;
    Mined mined(logs);
    const NamedChange insert = mined.changes().at(0);
    EXPECT_TRUE(insert.mismatch);
    EXPECT_THAT(redoSql(insert), HasSubstr(R"x("ZOO"."PETS"("COL 1","COL 2") values (HEXTORAW('c102'))x"));
    EXPECT_EQ(mined.script(plainRedo).report.statements, 0U);
}

TEST(Script, FindsRowsByKeyAndUndoesInReverse) {
    const Mined mined(aLife(SupplementalLogging::PrimaryKey));
    EXPECT_THAT(mined.script(plainRedo).statements(),
                ElementsAre(R"(insert into "ZOO"."PETS"("ID","NAME","LEGS") values (1,'Tom',NULL);)",
                            R"(update "ZOO"."PETS" set "NAME" = 'O''Malley' where "ID" = 1 and "NAME" = 'Tom';)",
                            R"(delete from "ZOO"."PETS" where "ID" = 1;)"));
    EXPECT_THAT(mined.script(plainUndo).statements(),
                ElementsAre(R"(insert into "ZOO"."PETS"("ID","NAME","LEGS") values (1,'O''Malley',NULL);)",
                            R"(update "ZOO"."PETS" set "NAME" = 'Tom' where "ID" = 1 and "NAME" = 'O''Malley';)",
                            R"(delete from "ZOO"."PETS" where "ID" = 1 and "NAME" = 'Tom' and "LEGS" is null;)"));
}

TEST(Script, NeverUsesARowIdThatItHasMadeStale) {
    const Mined keyed(aLife(SupplementalLogging::Minimal));
    EXPECT_EQ(keyed.script(plainUndo).statements().at(1),
              R"(update "ZOO"."PETS" set "NAME" = 'Tom' where "ID" = 1 and "NAME" = 'O''Malley';)");
    const Mined keyless(aLife(SupplementalLogging::Minimal, {}));
    EXPECT_EQ(
        keyless.script(plainRedo).statements().at(1),
        R"(update "ZOO"."PETS" set "NAME" = 'O''Malley' where "ID" = 1 and "NAME" = 'Tom' and "LEGS" is null and rownum = 1;)");
}

TEST(Script, FallsBackToTheRowIdAndSaysSo) {
    Pets pets;
    pets.ann.update(pets.table.preload({1, "Tom"}), {{"NAME", "O'Malley"}});
    pets.ann.insert(pets.table, {2});
    pets.ann.commit();
    const auto script = Mined(pets.db.finish()).script(plainUndo, where("operation = 'UPDATE'"));
    EXPECT_THAT(script.statements(), ElementsAre(HasSubstr(R"(where "NAME" = 'O''Malley' and ROWID = 'AAA)")));
    EXPECT_THAT(script.text, testing::AllOf(HasSubstr("1 statement finds its row by ROWID"),
                                            HasSubstr("1 more change to ZOO.PETS")));
}

TEST(Script, TakesTheKeyThatTheUserNames) {
    const Mined mined(aLife(SupplementalLogging::AllColumns, {}));
    ScriptOptions options = plainRedo;
    options.keys = {KeyChoice::parse("zoo.pets = name").value()};
    EXPECT_EQ(options.keys[0].check(mined.dictionary()), std::nullopt);
    EXPECT_EQ(mined.script(options).statements().back(), R"(delete from "ZOO"."PETS" where "NAME" = 'O''Malley';)");
    EXPECT_EQ(KeyChoice::parse("PETS=AGE")->check(mined.dictionary()).value().english(),
              "table ZOO.PETS has no column AGE");
    EXPECT_FALSE(KeyChoice::parse("PETS="));
}

TEST(Script, HoldsTheNetEffectOfCommittedWorkInCommitOrder) {
    Pets pets;
    synthetic::Session& bob = pets.db.connect({.user = "BOB"});
    bob.insert(pets.table, {1});
    pets.ann.insert(pets.table, {2});
    const auto savepoint = pets.ann.savepoint();
    pets.ann.insert(pets.table, {3});
    pets.ann.rollbackTo(savepoint);
    pets.ann.commit();
    bob.commit();
    bob.insert(pets.table, {4});
    bob.rollback();
    bob.insert(pets.table, {5});
    const Mined mined(pets.db.finish());

    const auto script = mined.script(plainRedo);
    EXPECT_THAT(script.statements(), ElementsAre(HasSubstr("values (2,"), HasSubstr("values (1,")));
    EXPECT_THAT(script.text, HasSubstr("1 transaction is not included"));
    const auto withOpen = mined.script({.dialect = ScriptDialect::Plain, .includeOpen = true});
    EXPECT_THAT(withOpen.statements().back(), HasSubstr("values (5,"));
    EXPECT_THAT(withOpen.text, HasSubstr("by BOB, NOT COMMITTED"));
}

TEST(Script, ForSqlPlusChecksEachRowAndLeavesTheCommitToTheDba) {
    const Mined mined(aLife(SupplementalLogging::PrimaryKey));
    const auto lines = mined.script({}).statements();
    EXPECT_THAT(lines, testing::IsSupersetOf(
                           {"set define off", "set exitcommit off", "whenever sqlerror exit failure rollback"}));
    EXPECT_THAT(lines, testing::Contains(HasSubstr("if sql%rowcount != 1")).Times(2));
    EXPECT_THAT(lines, Not(testing::Contains("commit;")));
    EXPECT_EQ(mined.script({.commit = true}).statements().back(), "commit;");
}

TEST(Script, LeavesOutATransactionThatSpansAGap) {
    Pets pets;
    pets.ann.insert(pets.table, {1});
    pets.db.switchLog();
    pets.db.switchLog();
    pets.ann.commit();
    auto logs = pets.db.finish();
    logs.files.erase(logs.files.begin() + 1);
    const Mined mined(logs);
    const auto script = mined.script(plainRedo);
    EXPECT_TRUE(script.statements().empty());
    EXPECT_THAT(script.report.leftOut.at(0).reason.english(), HasSubstr("gap"));
    EXPECT_EQ(mined.script({.includeIncomplete = true}).report.statements, 1U);
}

TEST(Script, TextFromTheLogsCannotBreakOut) {
    const std::string attack = "x\n/\ndrop table t; -- &1 -\n";
    Pets pets;
    synthetic::Table& odd = pets.db.createTable("ZOO", attack, {{"ID"}});
    synthetic::Session& evil = pets.db.connect({.user = attack});
    evil.insert(pets.table, {1, attack});
    evil.insert(odd, {1});
    evil.executeDdl({.text = "alter table pets -\nadd x number;\n/"});
    const auto script = Mined(pets.db.finish()).script(plainRedo);

    ASSERT_THAT(script.statements(), ElementsAre(testing::StartsWith("insert into \"ZOO\".\"PETS\"")));
    EXPECT_THAT(script.statements()[0], Not(HasSubstr("&1")));
    EXPECT_THAT(script.text, HasSubstr("-- add x number; .\n-- /\n"));
    EXPECT_THAT(script.text, Not(HasSubstr("-\n-- add")));
    EXPECT_EQ(script.report.leftOut.size(), 1U);
}

TEST(Script, KeepsWideRowsWithinTheLineLimitOfSqlPlus) {
    synthetic::Database db;
    std::vector<synthetic::Column> columns;
    synthetic::ColumnValues values;
    for (int i = 0; i < 300; ++i) {
        columns.push_back({"COLUMN_NUMBER_" + std::to_string(i), DataType::Varchar2, 4000});
        values.emplace_back(std::string(i % 50 == 0 ? 3000 : 30, 'x'));
    }
    synthetic::Session& ann = db.connect();
    ann.remove(ann.insert(db.createTable("ZOO", "WIDE", columns), values));
    ann.commit();
    const auto script = Mined(db.finish()).script({});
    EXPECT_EQ(script.report.statements, 2U);
    for (const std::string_view line : split(script.text, '\n')) {
        EXPECT_LT(line.size(), 2499U);
    }
}

TEST(Script, LargerThanItsSpoolComesOutWhole) {
    Pets pets;
    for (int id = 0; id < 5000; ++id) {
        pets.ann.insert(pets.table, {id, std::string(1000, 'x')});
    }
    pets.ann.commit();
    const Mined mined(pets.db.finish());
    const auto lines = mined.script(plainRedo).statements();
    EXPECT_THAT(lines, testing::Contains(testing::StartsWith("insert into")).Times(5000));

    std::stop_source stop;
    stop.request_stop();
    StringOutput output;
    EXPECT_TRUE(writeScript(mined.index(), mined.dictionary(), {}, {}, output, stop.get_token())->cancelled);
    EXPECT_EQ(output.text(), "");
}

TEST(OutputFile, AppearsOnlyWhenFinished) {
    const TemporaryFolder folder;
    const std::string path = folder.write("script.sql", "old");
    createFile(path).value()->write("abandoned");
    EXPECT_EQ(readFile(path), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);

    const auto file = createFile(path).value();
    file->write("new");
    EXPECT_TRUE(file->finish());
    EXPECT_EQ(readFile(path), "new");

    const auto full = createFile("/dev/full").value();
    full->write("text");
    EXPECT_THAT(full->finish().error().message(), HasSubstr("/dev/full: cannot be written: No space"));
}

} // namespace
} // namespace redoscope::test
