#include "core/model/ddl/LearnedDictionary.h"
#include "core/synthetic/DataDictionary.h"
#include "tests/core/output/script/Scripted.h"
#include "tests/support/CommandLine.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::HasSubstr;

/// The verdict on a redo script, the number of its statements, and its reasons.
std::string judgementOf(const Mined& mined, std::string_view filter, const ScriptOptions& options = plainRedo) {
    const auto script = mined.script(options, where(filter));
    std::string text =
        std::string(toString(script.report.verdict.kind())) + ' ' + std::to_string(script.report.statements);
    for (const Problem& reason : script.report.verdict.reasons) {
        text += reason.kind->code == "rest_left" ? "" : ' ' + std::string(reason.kind->code);
    }
    return text;
}

/// Ann deletes one pet and takes a leg from another. A session without a program adds a toy.
synthetic::SyntheticLogs petsAndOneToy() {
    Pets pets({.supplementalLogging = synthetic::SupplementalLogging::PrimaryKey});
    pets.ann.remove(pets.table.preload({1, "Tom", 4}));
    pets.ann.update(pets.table.preload({2, "Rex", 4}), {{"LEGS", 3}});
    pets.ann.commit();
    synthetic::Session& bob = pets.db.connect({.user = "BOB", .program = ""});
    bob.insert(pets.db.createTable("ZOO", "TOYS", {{"ID"}}, {"ID"}), {7});
    bob.commit();
    return pets.db.finish();
}

/// Undoes an export of two deletes. `first` and `second` are the values of `columns` in their transactions.
ProcessResult undoTwoExported(const std::string& columns, const std::string& first, const std::string& second,
                              const std::string& option, const std::string& value) {
    const auto transaction = [](const std::string& start, const std::string& amount) {
        return start + R"(,DELETE,"delete from ""APP"".""T"" where ""AMT"" = ')" + amount +
               R"(';","insert into ""APP"".""T""(""AMT"") values (')" + amount + "');\"\n" + start +
               ",COMMIT,commit;,\n";
    };
    const TemporaryFolder folder;
    const std::string text = columns + ",XID,OPERATION,SQL_REDO,SQL_UNDO\n" + transaction(first + ",1.1.1", "9,5") +
                             transaction(second + ",1.2.1", "1000,5");
    return runCli({"script", "--undo", "--dialect", "plain", "--no-cache", option, value, folder.write("a.csv", text)});
}

TEST(FilterVerdict, RefusesToSelectByWhatAnExportLacks) {
    const auto byDays = [](const std::string& option, const std::string& value) {
        return undoTwoExported("SCN,TIMESTAMP", "1,19-MAR-26", "2,20-MAR-26", option, value);
    };
    EXPECT_THAT(byDays("--end-time", "2026-03-19T10:00").errors, HasSubstr("no time of day"));
    EXPECT_EQ(byDays("--filter", "time < '2026-03-19 10:00'").status, 1);
    EXPECT_THAT(byDays("--end-time", "2026-03-19").errors, HasSubstr("exact; wrote 1 statement"));
    EXPECT_THAT(byDays("--filter", "time >= '2026-03-20'").errors, HasSubstr("exact; wrote 1 statement"));
    EXPECT_THAT(undoTwoExported("SCN", "1", "2", "--end-time", "2026-03-19").errors, HasSubstr("has no times to"));
    EXPECT_THAT(undoTwoExported("TIMESTAMP", "19-MAR-26", "20-MAR-26", "--end-scn", "5").errors,
                HasSubstr("has no exact SCNs"));
}

TEST(FilterVerdict, RefusesToOrderInferredTextByANumber) {
    for (const char* filter : {"old.AMT > 500", "old.AMT > '500'", "old.AMT between '1,5' and '20,5'"}) {
        const ProcessResult result = undoTwoExported("SCN", "1", "2", "--filter", filter);
        EXPECT_EQ(result.status, 2) << filter;
        EXPECT_THAT(result.errors, HasSubstr("numbers or text")) << filter;
    }
    EXPECT_THAT(undoTwoExported("SCN", "1", "2", "--filter", "old.AMT = '9,5'").errors, HasSubstr("wrote 1 statement"));
}

TEST(FilterVerdict, RefusesSlipsThatWouldWidenAScript) {
    const Mined mined(petsAndOneToy());
    for (const char* filter : {"table != 'PET'", "table = 'PETZ'", "table not in ('PETS, TOYS')", "owner != 'ZO'",
                               "table = 'FARM.PETS'", "user != 'ANNE'", "not host = 'desk8'"}) {
        EXPECT_EQ(judgementOf(mined, filter), "refused 0 unknown_name") << filter;
    }
    for (const char* filter :
         {R"(table != '"ZOO"."PETS"')", R"(table != "ZOO"."PETS")", "user not in ('ann', 'SYS')"}) {
        EXPECT_EQ(judgementOf(mined, filter), "exact 1") << filter;
    }
    EXPECT_EQ(judgementOf(Mined(catalogueOf(petsAndOneToy().files)), "table = 'PETS'"),
              "refused 0 name_needs_dictionary");
    EXPECT_THAT(Filter::parse("seg_owner = 'ZOO'").error().message.english(), HasSubstr("write 'owner'"));
    EXPECT_EQ(undoTwoExported("SCN", "1", "2", "--filter", " ").status, 2);
}

TEST(FilterVerdict, CountsWhatTheFilterCannotJudge) {
    const Mined mined(petsAndOneToy());
    EXPECT_EQ(judgementOf(mined, "old.NAME = 'Tom'"), "incomplete 1 unjudged_value");
    EXPECT_EQ(judgementOf(mined, "old.NAME = 'Tom' and old.ID = 1"), "exact 1");
    EXPECT_EQ(judgementOf(mined, "old.NAME = 'Tom' or old.ID = 2"), "exact 2");
    EXPECT_EQ(judgementOf(mined, "new.NAME = 'Rex' or table = 'TOYS'"), "exact 1 column_not_set");
    EXPECT_EQ(judgementOf(mined, "program = 'sqlplus'"), "incomplete 2 unjudged_session");
    EXPECT_EQ(judgementOf(mined, "program = 'sqlplus' and table = 'PETS'"), "exact 2");

    const Mined withoutToys = minedWithoutTwin(petsAndOneToy());
    EXPECT_EQ(judgementOf(withoutToys, "owner = 'ZOO'"), "incomplete 2 unjudged_table");
    EXPECT_EQ(judgementOf(withoutToys, "table = 'PETS'"), "exact 2 unnamed_not_selected");
    EXPECT_EQ(judgementOf(withoutToys, "table = 'PETS' and user = 'BOB'"), "incomplete 0 unjudged_table");
}

TEST(FilterVerdict, NoticesAColumnThatHadAnotherName) {
    Pets pets({.supplementalLogging = synthetic::SupplementalLogging::PrimaryKey});
    synthetic::DataDictionary catalog(pets.db);
    synthetic::Session& dba = pets.db.connect({.user = "DBA"});
    catalog.createTable(dba, pets.table);
    pets.ann.remove(pets.table.preload({1, "Tom", 4}));
    pets.ann.commit();
    catalog.renameColumn(dba, pets.table, "LEGS", "PAWS");
    const auto logs = pets.db.finish();
    const Mined first(logs);
    const Mined mined(catalogueOf(logs.files), learnFromLogs(first.index(), first.dictionary()).dictionary);
    EXPECT_EQ(judgementOf(mined, "old.PAWS = 4"), "incomplete 0 unjudged_renamed");
    EXPECT_EQ(judgementOf(mined, "old.PAWS = 3"), "exact 0");
    EXPECT_EQ(judgementOf(mined, "old.PAWS = 4 or old.LEGS = 4"), "exact 1");
}

TEST(FilterVerdict, TellsOfSystemTablesThatAreAskedFor) {
    const auto logs = petsAndOneToy();
    const Mined mined(catalogueOf(logs.files), dictionaryWith(logs, [](TableDefinition& table) {
                          table.oracleMaintained = table.name == "TOYS";
                      }));
    EXPECT_EQ(judgementOf(mined, "table in ('PETS', 'TOYS')"), "incomplete 2 marked_table_skipped");
    EXPECT_EQ(judgementOf(mined, "user = 'BOB'"), "incomplete 0 marked_table_skipped");
    EXPECT_EQ(judgementOf(mined, "owner = 'ZOO'"), "exact 2");
    EXPECT_EQ(judgementOf(mined, "user = 'BOB'", {.dialect = ScriptDialect::Plain, .confirmedTables = {"toys"}}),
              "exact 1");
}

} // namespace
} // namespace redoscope::test
