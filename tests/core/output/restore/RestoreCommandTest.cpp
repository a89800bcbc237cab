#include "core/synthetic/Sample.h"
#include "core/synthetic/TableDdl.h"
#include "tests/core/output/restore/LoaderReader.h"
#include "tests/support/CommandLine.h"
#include "tests/support/H2Replay.h"
#include "tests/support/Pets.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace redoscope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class RestoreCommand : public testing::Test {
protected:
    ProcessResult restore(std::vector<std::string> options) const {
        options.insert(options.begin(), {"restore", m_inputs.path(), "--no-cache"});
        return runCli(options);
    }

    /// Ann deletes a pet, adds one, and drops a column. Of the two rows that are left, the logs have the key of one.
    void writeLogs() {
        Pets pets;
        synthetic::DataDictionary dictionary(pets.db);
        dictionary.preload(pets.table);
        pets.ann.remove(pets.table.preload({1, "Tom", 4}));
        m_oldRowId = toString(pets.table.preload({2, "Rex", 3}).rowId().value());
        m_newRowId = toString(pets.ann.insert(pets.table, {3, "O'Max", 2}).rowId().value());
        pets.ann.commit();
        synthetic::TableDdl(dictionary, pets.ann).dropColumn(pets.table, "NAME");
        saveWithDictionary(pets.db.finish(), m_inputs.path());
    }

    static std::string lastLineOf(const std::string& text) {
        return text.substr(text.rfind('\n', text.size() - 2) + 1);
    }

    TemporaryFolder m_inputs;
    TemporaryFolder m_outputs;
    std::string m_oldRowId;
    std::string m_newRowId;
};

TEST_F(RestoreCommand, BringsTheSamplesDroppedTableBackOnH2) {
    if (maySkipH2()) {
        GTEST_SKIP() << "needs H2 (libh2-java)";
    }
    const synthetic::SyntheticLogs sample = synthetic::makeSample();
    synthetic::writeSample(m_inputs.path()).value();
    const ProcessResult result = restore({"--table", "promo_codes", "--create", "--dialect", "plain"});
    ASSERT_EQ(result.status, 0) << result.errors;
    EXPECT_THAT(result.errors, AllOf(HasSubstr("just before it was dropped"), Not(HasSubstr("recover table"))));
    EXPECT_THAT(lastLineOf(result.errors), HasSubstr("verdict: exact"));
    EXPECT_THAT(result.output, AllOf(HasSubstr("the logs hold the table's whole life"), HasSubstr("recover table")));

    // The rows that the writer inserted, with what it did to them since.
    const auto& table = *std::ranges::find(sample.schema.tables, "PROMO_CODES", &synthetic::TableSchema::name);
    std::map<RowId, synthetic::LedgerRow> rows;
    for (const synthetic::LedgerChange& change : sample.ledger.changes) {
        if (change.tableId == table.objectId && change.operation == synthetic::Operation::Delete) {
            rows.erase(change.rowId.value());
        } else if (change.tableId == table.objectId) {
            auto& values = rows[change.rowId.value()].values;
            values.resize(table.columns.size());
            for (const auto& [number, cell] : change.after) {
                values.at(number - 1U) = cell;
            }
        }
    }
    TableRows expected;
    for (const auto& [rowId, row] : rows) {
        expected["PROMO_CODES"].push_back(row);
    }
    ASSERT_GT(rows.size(), 1U);
    H2Replay h2;
    h2.start(sample.schema, {});
    h2.run("create schema SHOP;");
    h2.run(result.output);
    h2.expect("restored", expected);
    EXPECT_EQ(h2.finish(), "");

    const std::string folder = m_outputs.path("load");
    EXPECT_EQ(restore({"--table", "PROMO_CODES", "--create", "--loader", folder}).status, 0);
    EXPECT_EQ(LoadedTable::read(folder + "/load.ctl").rows.size(), rows.size());
    const ProcessResult again = restore({"--table", "PROMO_CODES", "--create", "--loader", folder});
    EXPECT_EQ(again.status, 1);
    EXPECT_THAT(again.errors, HasSubstr("the folder has files"));
}

TEST_F(RestoreCommand, ADroppedColumnGoesIntoASideTableWithTheWayBack) {
    writeLogs();
    const ProcessResult result =
        restore({"--table", "PETS", "--dropped-column", "name", "--into", "names", "--create"});
    EXPECT_EQ(result.status, 0) << result.errors;
    const std::string insert = R"(insert into "ZOO"."NAMES"("ROW_ID","ID","NAME") values (')";
    EXPECT_THAT(result.output,
                AllOf(HasSubstr(insert + m_oldRowId + "',NULL,'Rex');"),
                      HasSubstr(insert + m_newRowId + "',3,'O''Max');"), HasSubstr("the key of 1 row is not known"),
                      Not(HasSubstr("not null")), Not(HasSubstr("primary key")),
                      HasSubstr(R"(--     alter table "ZOO"."PETS" add ("NAME" VARCHAR2)"),
                      HasSubstr(R"(using "ZOO"."NAMES" s on (t."ID" = s."ID"))"),
                      HasSubstr(R"(where "ID" is null) s on (t.rowid = chartorowid(s."ROW_ID")))")));

    const std::string folder = m_outputs.path("load");
    EXPECT_EQ(restore({"--table", "PETS", "--dropped-column", "NAME", "--into", "N", "--loader", folder}).status, 0);
    EXPECT_THAT(LoadedTable::read(folder + "/load.ctl").rows,
                testing::Contains(LoadedTable::Row{{"ROW_ID", m_oldRowId}, {"ID", std::nullopt}, {"NAME", "Rex"}}));

    EXPECT_EQ(restore({"--table", "PETS", "--dropped-column", "NAME"}).status, 2);
    const ProcessResult own = restore({"--table", "PETS", "--dropped-column", "NAME", "--into", "zoo.pets"});
    EXPECT_EQ(own.status, 1);
    EXPECT_THAT(own.errors, HasSubstr("go into a side table"));
}

TEST_F(RestoreCommand, SaysOraclesWaysWhereItFallsShortAndTheVerdictLast) {
    writeLogs();
    const std::string path = m_outputs.path("restore.sql");
    const ProcessResult refused = restore({"--table", "PETS", "--deleted", "-o", path});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.errors, AllOf(HasSubstr("the deleted rows of ZOO.PETS"), HasSubstr("recover table")));
    EXPECT_THAT(lastLineOf(refused.errors), HasSubstr("verdict: refused; nothing was written"));
    EXPECT_TRUE(std::filesystem::is_empty(m_outputs.path()));

    const ProcessResult incomplete = restore({"--table", "PETS", "--into", "\"Copy\"", "--create", "-o", path});
    EXPECT_EQ(incomplete.status, 3) << incomplete.errors;
    EXPECT_THAT(incomplete.errors, AllOf(HasSubstr("1 whole"), HasSubstr("as of scn")));
    EXPECT_THAT(lastLineOf(incomplete.errors), AllOf(HasSubstr("verdict: incomplete"), HasSubstr("ZOO.Copy")));
    EXPECT_THAT(readFile(path), HasSubstr(R"(insert into "ZOO"."Copy"("ID","LEGS") values (3,2);)"));
}

TEST_F(RestoreCommand, AnEmptyTableIsRestoredIfTheLogsShowThatItWasEmpty) {
    Pets pets;
    synthetic::DataDictionary dictionary(pets.db);
    dictionary.preload(pets.table);
    pets.insertRows(1, 2);
    synthetic::TableDdl(dictionary, pets.ann).truncate(pets.table);
    const std::string afterwards = toString(pets.db.markScn());
    pets.insertRows(3, 3);
    saveWithDictionary(pets.db.finish(), m_inputs.path());
    const ProcessResult result = restore({"--table", "PETS", "--as-of", afterwards, "--into", "COPY", "--create"});
    EXPECT_EQ(result.status, 0) << result.errors;
    EXPECT_THAT(result.output, AllOf(HasSubstr("\ncreate table"), Not(HasSubstr("insert into"))));
}

TEST_F(RestoreCommand, AFullDiskLeavesNoFolder) {
    writeLogs();
    const std::string folder = m_outputs.path("new/load");
    // The limit would hold for a file that takes stderr, too.
    const ProcessResult result = runCliScript(
        R"((ulimit -f 0; "$cli" "$@"; echo "status $?") 2>&1 | cat)",
        {"restore", m_inputs.path(), "--no-cache", "--table", "PETS", "--into", "COPY", "--loader", folder});
    EXPECT_THAT(result.output, AllOf(HasSubstr(folder + "/rows.dat: cannot be written"), HasSubstr("status 1"),
                                     Not(HasSubstr("unfinished"))));
    EXPECT_TRUE(std::filesystem::is_empty(m_outputs.path()));
}

TEST_F(RestoreCommand, RestoresAValueFromARealDropColumn) {
    SKIP_WITHOUT_SHARED_FILES();
    const ProcessResult result = runCli({"restore", sharedPath("real/oracle-19/drop-column.arc"), "--no-cache",
                                         "--dictionary", sharedPath("real/oracle-19/names.csv"), "--table", "T_DROP",
                                         "--dropped-column", "EXTRA", "--into", "X", "--create"});
    EXPECT_THAT(result.output, HasSubstr(R"(("ROW_ID","EXTRA") values ('AAATxiAAMAAAL8TAAA','extra-kept');)"))
        << result.errors;
}

TEST_F(RestoreCommand, RefusesOptionsThatDoNotApply) {
    const std::string folder = m_outputs.path("load");
    const std::vector<std::vector<std::string>> wrong{{"--loader", folder, "--dialect", "plain"},
                                                      {"--loader", folder, "--flavor", "oracle"},
                                                      {"--loader", folder, "--commit"},
                                                      {"--loader", folder, "--commit-every", "9"},
                                                      {"--loader", folder, "--ascii"},
                                                      {"--loader", folder, "--zstd"},
                                                      {"--loader", folder, "--split-size", "1M"},
                                                      {"--loader", folder, "--target", "COPY"},
                                                      {"--loader", folder, "-o", "a.sql"},
                                                      {"--loader", ""},
                                                      {"--into", ""},
                                                      {"--into", "A.B.C"},
                                                      {"--split-size", "1M"},
                                                      {"--format", "csv"},
                                                      {"--deleted", "--filter", ""}};
    for (std::vector<std::string> options : wrong) {
        options.insert(options.end(), {"--table", "PETS"});
        EXPECT_EQ(restore(options).status, 2) << testing::PrintToString(options);
    }
    EXPECT_TRUE(std::filesystem::is_empty(m_outputs.path()));
}

} // namespace
} // namespace redoscope::test
