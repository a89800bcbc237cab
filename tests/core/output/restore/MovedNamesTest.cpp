#include "core/analysis/history/RowHistory.h"
#include "core/model/ddl/LearnedDictionary.h"
#include "core/output/restore/ValueFit.h"
#include "core/output/rows/RowsProblems.h"
#include "core/synthetic/TableDdl.h"
#include "core/types/TypeNames.h"
#include "tests/core/model/import/Imported.h"
#include "tests/core/output/restore/Restored.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A table with two columns of one type, so that a value under the wrong name shows no fault.
class RestoreAfterDdl : public testing::Test {
protected:
    RestoreAfterDdl() { m_dictionary.preload(m_table); }

    void deleteRow(const synthetic::ColumnValues& values) {
        m_session.remove(m_table.preload(values));
        m_session.commit();
    }

    /// With the versions that the dictionary's changes in the logs give.
    static Dictionary followed(const Mined& mined) {
        return learnFromLogs(mined.index(), mined.dictionary()).dictionary;
    }

    synthetic::Database m_db;
    synthetic::Table& m_table = m_db.createTable(
        "APP", "T", {{"ID", DataType::Number}, {"A", DataType::Varchar2, 4}, {"B", DataType::Varchar2, 4}}, {"ID"});
    synthetic::Session& m_session = m_db.connect();
    synthetic::DataDictionary m_dictionary{m_db};
    synthetic::TableDdl m_ddl{m_dictionary, m_session};
};

TEST_F(RestoreAfterDdl, AValueDoesNotGoToANewColumnOfItsName) {
    deleteRow({1, "a1", "b1"});
    m_ddl.renameColumn(m_table, "A", "A_OLD");
    m_ddl.addColumn(m_table, {"A", DataType::Varchar2, 4});
    const Mined mined(m_db.finish());

    for (const Dictionary& dictionary : {mined.dictionary(), followed(mined)}) {
        const PastRows rows =
            RowRecovery(mined.index(), dictionary).select({.table = "T", .kind = RowsRequest::Kind::Deleted});
        EXPECT_TRUE(restoreScriptOf(rows, intoOwnTable).report.verdict.has(problems::ownTableReshaped));
        EXPECT_THAT(restoreScriptOf(rows, intoNewTable).text, HasSubstr(R"(("ID","A","B") values (1,'a1','b1'))"));
    }
}

TEST_F(RestoreAfterDdl, ADropColumnBeforeTheLogsNeedsTheDefinitionConfirmed) {
    m_ddl.dropColumn(m_table, "A");
    m_db.switchLog();
    deleteRow({2, "b2"});
    synthetic::SyntheticLogs logs = m_db.finish();
    logs.files.erase(logs.files.begin());
    const Mined mined(logs);

    const PastRows rows = deletedRowsOf(mined, "T");
    EXPECT_EQ(codesOf(rows.verdict().reasons), "columns_may_have_moved");
    EXPECT_TRUE(restoreScriptOf(rows, intoNewTable).report.verdict.isRefused());
    const RowsRequest confirmed{.table = "T", .kind = RowsRequest::Kind::Deleted, .confirmsDefinition = true};
    EXPECT_EQ(codesOf(rowsToRestore(mined, confirmed).verdict().reasons), "");
}

TEST_F(RestoreAfterDdl, ANameThatWasDroppedTwiceMentionsTheFirstDropAndIsNotMergedIntoAThird) {
    m_table.preload({1, "a1", "b1"});
    for (int round = 0; round < 2; ++round) {
        m_ddl.dropColumn(m_table, "A");
        m_ddl.addColumn(m_table, {"A", DataType::Varchar2, 4});
        m_session.update(m_table.rows().front(), {{"A", "new"}});
    }
    m_session.commit();
    const Mined mined(m_db.finish());

    const Dictionary dictionary = followed(mined);
    const PastRows rows = RowRecovery(mined.index(), dictionary)
                              .select({.table = "T", .kind = RowsRequest::Kind::DroppedColumn, .droppedColumn = "A"});
    EXPECT_TRUE(rows.verdict().has(problems::droppedBefore));
    const auto valueOf = [](const PastRows& dropped) {
        PastRow row;
        PastRows::Reader(dropped).read(0, row);
        return row.cells.back().cell.value.text;
    };
    EXPECT_EQ(valueOf(rows), "new");
    const RowRecovery recovery(mined.index(), dictionary);
    RowsRequest first = rows.request();
    first.before = recovery.tables().at(0).accidents.at(0).change;
    EXPECT_EQ(valueOf(recovery.select(first)), "a1");
    const std::string script = restoreScriptOf(rows, intoNewTable).text;
    EXPECT_THAT(script, HasSubstr("has another column A now"));
    EXPECT_THAT(script, Not(HasSubstr("merge into")));
}

TEST_F(RestoreAfterDdl, AColumnThatItsValuesOutgrowIsCreatedWider) {
    deleteRow({"1.75", "a1", "b1"});
    const synthetic::SyntheticLogs logs = m_db.finish();
    const Mined mined(catalogueOf(logs.files), dictionaryWith(logs, [](TableDefinition& table) {
                          table.columns.front().type = parseTypeName("NUMBER(10,0)").value();
                      }));

    EXPECT_THAT(restoreScriptOf(deletedRowsOf(mined, "T"), intoNewTable).text, HasSubstr(R"("ID" NUMBER not null)"));
}

TEST(ValueFit, GoesByDigitsLengthsAndFractions) {
    const auto fits = [](const char* text, const char* type) {
        return fitsDeclaredSize({text}, {.type = parseTypeName(type).value()});
    };
    EXPECT_TRUE(fits("-999.99", "NUMBER(5,2)"));
    EXPECT_FALSE(fits("1000", "NUMBER(5,2)"));
    EXPECT_FALSE(fits("1.005", "NUMBER(5,2)"));
    EXPECT_TRUE(fits("0.00012", "NUMBER(2,5)"));
    EXPECT_TRUE(fits("1200", "NUMBER(2,-2)"));
    EXPECT_FALSE(fits("1250", "NUMBER(2,-2)"));
    EXPECT_TRUE(fits("abc", "VARCHAR2(3)"));
    EXPECT_FALSE(fits("abcd", "VARCHAR2(3)"));
    EXPECT_FALSE(fits("0a0b0c", "RAW(2)"));
    EXPECT_TRUE(fits("2026-03-09 10:00:00.120", "TIMESTAMP(2)"));
    EXPECT_FALSE(fits("2026-03-09 10:00:00.123", "TIMESTAMP(2)"));
}

/// The reasons against the deleted rows of T, and then those against putting them back. A statement is DDL on T, or
/// the name of the table from which a row is deleted.
std::string reasonsAfter(const std::vector<std::string>& statements) {
    std::vector<std::vector<std::string>> lines{{"SCN", "XID", "OPERATION", "SEG_OWNER", "TABLE_NAME", "SQL_REDO"}};
    for (const std::string& statement : statements) {
        const std::size_t step = lines.size();
        const std::string xid = fmt::format("0100{:02}0005000000", step);
        if (statement.size() == 1) {
            lines.push_back(
                {std::to_string(10 * step), xid, "DELETE", "APP", statement,
                 fmt::format(R"(delete from "APP"."{}" where "ID" = '{}' and "A" = 'a';)", statement, step)});
        } else {
            lines.push_back({std::to_string(10 * step), xid, "DDL", "APP", "T", statement});
        }
        lines.push_back({std::to_string(10 * step + 1), xid, "COMMIT", "", "", "commit;"});
    }
    const Imported imported(csv(lines));
    const PastRows rows =
        RowRecovery(imported.index(), imported.dictionary()).select({.table = "T", .kind = RowsRequest::Kind::Deleted});
    const std::string own = codesOf(rows.verdict().reasons);
    return own.empty() ? codesOf(rows.objectionsToOwnTable(false)) : own;
}

TEST(RowsOfAnExport, DoNotMixTablesOrColumnsThatShareAName) {
    EXPECT_EQ(reasonsAfter({"T", "T"}), "");
    EXPECT_EQ(reasonsAfter({"T", "drop table t purge", "create table t (id number)", "T"}), "names_change_between");
    EXPECT_EQ(reasonsAfter({"T", "rename t to u", "create table t (id number)", "T"}), "names_change_between");
    EXPECT_EQ(reasonsAfter({"T", "alter table t rename column a to b", "T"}), "names_change_between");
    EXPECT_EQ(reasonsAfter({"T", "alter table t drop column a", "alter table t add a char(1)", "T"}),
              "names_change_between");
    EXPECT_EQ(reasonsAfter({"T", "alter table t rename to u", "U"}), "renamed_in_export");
}

TEST(RowsOfAnExport, GiveANewColumnNoValueOfTheOldOneOfItsName) {
    std::vector<std::vector<std::string>> lines{
        {"SCN", "XID", "OPERATION", "SEG_OWNER", "TABLE_NAME", "ROW_ID", "SQL_REDO"}};
    for (const auto& [operation, statement] : std::vector<std::pair<std::string, std::string>>{
             {"INSERT", R"(insert into "APP"."T"("ID","A") values ('1','old');)"},
             {"DDL", "alter table t drop column a"},
             {"DDL", "alter table t add a char(1) default 'd'"},
             {"UPDATE", R"(update "APP"."T" set "ID" = '2' where "ID" = '1' and ROWID = 'AAAR1yAAEAAAACXAAA';)"}}) {
        const std::size_t step = lines.size();
        const std::string xid = fmt::format("0100{:02}0005000000", step);
        lines.push_back({std::to_string(10 * step), xid, operation, "APP", "T", "AAAR1yAAEAAAACXAAA", statement});
        lines.push_back({std::to_string(10 * step + 1), xid, "COMMIT", "", "", "", "commit;"});
    }
    const Imported imported(csv(lines));

    const PastRows rows = RowRecovery(imported.index(), imported.dictionary()).select({.table = "T"});
    ASSERT_EQ(rows.size(), 1U);
    PastRow row;
    PastRows::Reader(rows).read(0, row);
    EXPECT_EQ(row.cells.at(0).cell.value.text, "2");
    EXPECT_FALSE(row.cells.at(1).cell.isLogged());
    const TracedRows history = traceRowOf({imported.index(), imported.dictionary()}, row.change);
    EXPECT_EQ(history.versions.back().cells.at(1).source, VersionCell::Source::Unknown);
}

TEST(RowsOfAnExport, DoNotGoBackUnderNamesThatHaveMovedOrPastNewConstraints) {
    EXPECT_EQ(reasonsAfter({"T", "alter table t drop column a", "alter table t add a char(1)"}), "own_table_reshaped");
    EXPECT_EQ(reasonsAfter({"T", "drop table t", "flashback table t to before drop rename to u"}),
              "own_table_reshaped");
    EXPECT_EQ(reasonsAfter({"T", "alter table t add (c number not null)"}), "own_table_altered");
    EXPECT_EQ(reasonsAfter({"T", "alter table t add unique (a)"}), "own_table_altered");
    EXPECT_EQ(reasonsAfter({"T", "alter table t add supplemental log data (primary key) columns"}), "");
}

} // namespace
} // namespace redoscope::test
