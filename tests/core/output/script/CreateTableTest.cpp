#include "core/output/script/CreateTable.h"

#include "core/base/Text.h"
#include "core/output/script/DeclaredType.h"
#include "tests/core/model/import/Imported.h"
#include "tests/core/output/script/DeclaredTables.h"
#include "tests/support/H2Replay.h"

#include <gmock/gmock.h>

#include <numeric>

namespace redoscope::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// With a ? behind a type that is not known to be the original.
std::string declarationOf(const ColumnDefinition& column, SqlFlavor flavor = SqlFlavor::Oracle) {
    const DeclaredType type = declaredType(column, flavor).value();
    return type.text + (type.fit == DeclaredType::Fit::Exact ? "" : "?");
}

std::string declarationOf(std::string_view type, SqlFlavor flavor = SqlFlavor::Oracle) {
    return declarationOf(tableOfTypes({type}).columns.front(), flavor);
}

std::string createdFrom(const TableDefinition& table, const TableName& name = {"ZOO", "COPY"}) {
    const auto created = createTable(table, name);
    return created ? withRemarks(*created) : "error: " + created.error().english();
}

TEST(DeclaredType, KeepsTheSizesThatAreKnown) {
    for (const char* type : {"NUMBER(9,2)",
                             "NUMBER(12)",
                             "NUMBER(5,-1)",
                             "NUMBER(*,2)",
                             "FLOAT(126)",
                             "CHAR(4 BYTE)",
                             "CHAR(4 CHAR)",
                             "VARCHAR2(9 CHAR)",
                             "VARCHAR2(32767 BYTE)",
                             "NCHAR(3)",
                             "NVARCHAR2(2000)",
                             "RAW(16)",
                             "DATE",
                             "TIMESTAMP(0)",
                             "TIMESTAMP(3) WITH TIME ZONE",
                             "TIMESTAMP(6) WITH LOCAL TIME ZONE",
                             "INTERVAL YEAR(2) TO MONTH",
                             "INTERVAL DAY(0) TO SECOND(1)",
                             "BINARY_FLOAT",
                             "CLOB",
                             "NCLOB",
                             "BLOB",
                             "LONG",
                             "LONG RAW",
                             "ROWID",
                             "UROWID",
                             "JSON",
                             "BOOLEAN",
                             "XMLTYPE"}) {
        EXPECT_EQ(declarationOf(type), type);
    }
    EXPECT_EQ(declarationOf("NUMBER(*,0)"), "INTEGER");
    EXPECT_EQ(declarationOf(ColumnDefinition{.type = {.dataType = DataType::Number, .length = 22}}), "NUMBER");
}

TEST(DeclaredType, NeverRoundsPadsOrCutsWhereASizeIsNotKnown) {
    for (const auto& [given, wanted] : std::vector<std::pair<const char*, const char*>>{
             {"NUMBER", "NUMBER?"},
             {"NUMBER(99,2)", "NUMBER?"},
             {"NUMBER(9,200)", "NUMBER?"},
             {"CHAR", "VARCHAR2(2000 BYTE)?"},
             {"CHAR(0)", "VARCHAR2(2000 BYTE)?"},
             {"NCHAR", "NVARCHAR2(2000)?"},
             {"VARCHAR", "VARCHAR2(4000 BYTE)?"},
             {"NVARCHAR2", "NVARCHAR2(2000)?"},
             {"RAW", "RAW(2000)?"},
             {"TIMESTAMP", "TIMESTAMP(9)?"},
             {"TIMESTAMP(12) WITH TIME ZONE", "TIMESTAMP(9) WITH TIME ZONE?"},
             {"INTERVAL YEAR TO MONTH", "INTERVAL YEAR(9) TO MONTH?"},
             {"INTERVAL DAY(3) TO SECOND", "INTERVAL DAY(3) TO SECOND(9)?"},
             {"VECTOR", "VECTOR?"}}) {
        EXPECT_EQ(declarationOf(given), wanted) << given;
    }
    EXPECT_EQ(declarationOf(ColumnDefinition{.type = {.dataType = DataType::Raw, .storedAsLob = true}}), "RAW(32767)?");
}

TEST(DeclaredType, WorksOutCharactersFromBytesOnlyWhereThatIsSure) {
    using enum CharacterSetId;
    constexpr CharacterSetId western{178};
    constexpr CharacterSetId chinese{852};
    const auto text = [](DataType type, std::uint32_t bytes, CharacterSetId set, std::optional<bool> inCharacters) {
        return declarationOf(ColumnDefinition{.type = {type, set, false, bytes}, .countsCharacters = inCharacters});
    };
    EXPECT_EQ(text(DataType::Char, 12, Al32Utf8, true), "CHAR(3 CHAR)");
    EXPECT_EQ(text(DataType::Char, 12, western, true), "CHAR(12 CHAR)");
    EXPECT_EQ(text(DataType::Char, 12, chinese, true), "VARCHAR2(12 BYTE)?");
    EXPECT_EQ(text(DataType::Char, 2000, Al32Utf8, true), "VARCHAR2(2000 BYTE)?");
    EXPECT_EQ(text(DataType::Varchar2, 4000, Al32Utf8, true), "VARCHAR2(4000 BYTE)?");
    EXPECT_EQ(text(DataType::Char, 12, Al32Utf8, std::nullopt), "VARCHAR2(12 BYTE)?");
    EXPECT_EQ(text(DataType::Char, 2, Al32Utf8, std::nullopt), "CHAR(2 BYTE)");
    EXPECT_EQ(text(DataType::Char, 2, Unknown, std::nullopt), "VARCHAR2(2 BYTE)?");
    EXPECT_EQ(text(DataType::Char, 1, Unknown, std::nullopt), "CHAR(1 BYTE)");
    EXPECT_EQ(text(DataType::Char, 12, western, std::nullopt), "CHAR(12 BYTE)");

    const auto national = [](DataType type, std::uint32_t bytes, CharacterSetId set) {
        return declarationOf(ColumnDefinition{.type = {type, set, true, bytes}});
    };
    EXPECT_EQ(national(DataType::Char, 12, Al16Utf16), "NCHAR(6)");
    EXPECT_EQ(national(DataType::Char, 12, Utf8), "NCHAR(4)");
    EXPECT_EQ(national(DataType::Char, 12, Unknown), "NVARCHAR2(6)?");
    EXPECT_EQ(national(DataType::Char, 10, Unknown), "NCHAR(5)");
    EXPECT_EQ(national(DataType::Varchar2, 4000, Al16Utf16), "NVARCHAR2(2000)");
    EXPECT_EQ(national(DataType::Varchar2, 4000, Utf8), "NVARCHAR2(4000)?");
}

TEST(DeclaredType, AvoidsTheTypesThatHoldLessInDameng) {
    EXPECT_EQ(declarationOf("NUMBER(*,0)", SqlFlavor::Dameng), "NUMBER?");
    EXPECT_EQ(declarationOf("FLOAT(126)", SqlFlavor::Dameng), "NUMBER?");
    EXPECT_EQ(declarationOf("DATE", SqlFlavor::Dameng), "TIMESTAMP(0)?");
    EXPECT_EQ(declarationOf("CHAR(3 BYTE)", SqlFlavor::Dameng), "CHAR(3)");
}

TEST(CreateTable, HasTheUsersColumnsInTheUsersOrder) {
    TableDefinition table = tableOfTypes({"NUMBER(9)", "DATE", "VARCHAR2(5 CHAR)", "XMLTYPE", "RAW(8)"});
    table.columns[0].position = 0;
    table.columns[1].internal = true;
    table.columns[2].position = 2;
    table.columns[2].notNull = true;
    table.columns[3].position = 3;
    table.columns[4].position = 1;
    table.primaryKey = {3, 5};
    table.uniqueKeys = {{1}, {5, 3}, {2}};
    const CreateTable created = createTable(table, {"", "my copy"}).value();
    EXPECT_EQ(created.statement, R"sql(create table "my copy" (
  "C5" RAW(8),
  "C3" VARCHAR2(5 CHAR) not null,
  "C4" XMLTYPE,
  "C1" NUMBER(9) invisible,
  primary key ("C3", "C5"),
  unique ("C1")
)
xmltype column "C4" store as clob)sql");
    EXPECT_THAT(withRemarks(created), HasSubstr("-- The key on C2 is left out"));
    EXPECT_THAT(withRemarks(created), HasSubstr("-- NOT NULL is not known, so NULL is allowed: C4, C1.\n"));
}

TEST(CreateTable, SaysWhatItLacks) {
    TableDefinition table = tableOfTypes({"NUMBER(9)", "CHAR", "TIMESTAMP", "VARCHAR2(5000 BYTE)"});
    for (ColumnDefinition& column : table.columns) {
        column.notNull = false;
        column.hasDefault = column.number % 2 == 1;
    }
    table.columns[0].identity = true;
    table.columns[3].type.encrypted = true;
    table.foreignKeys.push_back({"FK_MOTHER", {1}});
    table.triggers.push_back({"ZOO", "AUDIT\nPETS"});
    table.indexOrganized = true;
    const std::string text = createdFrom(table, {"ZOO", "R&D Müller"});
    for (const char* remark :
         {"NOT encrypted in the copy: C4.", "the widest is used: C3.", "adds no blanks: C2.", "ordinary ones: C1.",
          "Defaults are left out: C3.", "left out: FK_MOTHER.", "Triggers are left out: AUDIT\\", "index-organized",
          "No primary key", "check constraints", "EXTENDED for: C4.", "UTF-8", "SET DEFINE OFF"}) {
        EXPECT_THAT(text, HasSubstr(remark));
    }
    EXPECT_THAT(text,
                testing::AllOf(Not(HasSubstr("NOT NULL")), Not(HasSubstr("does not tell")), Not(HasSubstr("\n\n"))));
}

TEST(CreateTable, LeavesOutAKeyThatWidenedColumnsWouldMakeTooLong) {
    TableDefinition table = tableOfTypes({"VARCHAR2", "VARCHAR2"});
    table.primaryKey = {1, 2};
    table.uniqueKeys = {{2}};
    EXPECT_THAT(createdFrom(table), testing::AllOf(HasSubstr("The key on C1, C2 is left out"),
                                                   Not(HasSubstr("primary key (")), HasSubstr(R"(unique ("C2"))")));
}

TEST(CreateTable, KeepsItsLinesShortForSqlPlus) {
    TableDefinition table = tableOfTypes(std::vector<std::string_view>(300, "NUMBER"));
    for (ColumnDefinition& column : table.columns) {
        column.name.append(120, 'X');
    }
    table.primaryKey.resize(32);
    std::iota(table.primaryKey.begin(), table.primaryKey.end(), ColumnNumber{1});
    const std::string text = createdFrom(table);
    EXPECT_THAT(text, HasSubstr(" and 292 more."));
    EXPECT_THAT(split(text, '\n'), testing::Each(testing::SizeIs(testing::Lt(2000U))));
}

TEST(CreateTable, RefusesWhatItWouldHaveToGuess) {
    const auto with = [](const auto& change) {
        TableDefinition table = tableOfTypes({"NUMBER", "DATE"});
        change(table.columns.back());
        return createdFrom(table);
    };
    EXPECT_THAT(with([](auto& column) { column.guessed = true; }), HasSubstr("error: the type of column C2 is only"));
    EXPECT_THAT(with([](auto& column) { column.type = {}; }), HasSubstr("cannot declare: UNKNOWN"));
    EXPECT_THAT(with([](auto& column) { column.type = {DataType::Opaque}; }), HasSubstr("cannot declare: TYPE# 58"));
    EXPECT_EQ(with([](auto& column) { column.name = "COL 2"; }), "error: column 2 has no name");
    EXPECT_EQ(with([](auto& column) { column.number = 3; }), "error: column 2 has no name");
    EXPECT_EQ(with([](auto& column) { column.name = "C1"; }), "error: two columns are named C1");
    EXPECT_THAT(with([](auto& column) { column.name = "A\"B"; }), HasSubstr("error: a name has characters"));
    EXPECT_THAT(createdFrom({"ZOO", "PETS"}), HasSubstr("error: the columns of the table are not known"));
    for (const TableName& name : {TableName{"UNKNOWN", "OBJ# 7"}, TableName{"A\n/", "T"}, TableName{"A", ""},
                                  TableName{"A", std::string(129, 'T')}}) {
        EXPECT_THAT(createdFrom(tableOfTypes({"DATE"}), name), testing::StartsWith("error: ")) << name.display();
    }
}

TEST(CreateTable, TakesFromAnExportOnlyTheTypesThatItsStatementsProve) {
    const auto after = [](const std::string& operation, const std::string& statement) {
        const Imported imported(csv({{"SCN", "OPERATION", "SQL_REDO"}, {"5", operation, statement}}));
        return createdFrom(*imported.changes().at(0).definition);
    };
    EXPECT_THAT(after("INSERT", R"(insert into "A"."T"("NAME") values ('Tom');)"),
                testing::AllOf(HasSubstr(R"("NAME" VARCHAR2(4000 BYTE))"), HasSubstr("the widest is used: NAME")));
    EXPECT_THAT(after("INSERT", R"(insert into "A"."T"("ID") values ('1');)"), HasSubstr("ID holds numbers or text"));
    EXPECT_THAT(after("INSERT", R"(insert into "A"."T"("ID") values (NULL);)"), HasSubstr("cannot declare"));
    EXPECT_THAT(after("UPDATE", R"(update "A"."T" set "NAME" = 'b' where "NAME" = 'a';)"),
                HasSubstr("error: the columns of the table are not known"));
}

TEST(CreateTable, RunsOnH2AndKeepsValuesAndRules) {
    if (maySkipH2()) {
        GTEST_SKIP() << "needs H2 (libh2-java)";
    }
    TableDefinition table =
        tableOfTypes({"NUMBER(*,0)", "CHAR", "TIMESTAMP", "NUMBER", "VARCHAR2(3 CHAR)", "NUMBER(9,2)", "CHAR(2 BYTE)",
                      "NCHAR(2)", "NVARCHAR2", "RAW", "DATE", "TIMESTAMP WITH TIME ZONE", "INTERVAL YEAR TO MONTH",
                      "INTERVAL DAY TO SECOND", "BINARY_DOUBLE", "FLOAT(53)", "CLOB", "NCLOB", "BLOB"});
    table.primaryKey = {1};
    table.uniqueKeys = {{5, 6}};
    table.columns[1].notNull = true;
    table.columns[6].position = 0;
    const TemporaryFolder folder;
    const std::string script = createdFrom(table, {"", "T"}) + R"(
        insert into T(C1, C2, C3, C4) values (1, 'a ', timestamp '2026-03-09 10:00:00.123456789', 0.000000123);
        insert into T(C1, C2) values (1, 'the same key');
        insert into T(C1) values (2);
        select count(*), max(C2 || '|'), max(C3), max(C4) * 1000000000 = 123 from T;)";
    const ProcessResult result =
        runWithH2({"org.h2.tools.RunScript", "-url", "jdbc:h2:mem:created;MODE=Oracle", "-showResults",
                   "-continueOnError", "-script", folder.write("t.sql", script)});
    EXPECT_THAT(result.output, HasSubstr("--> 1 a | 2026-03-09 10:00:00.123456789 TRUE")) << result.errors;
}

} // namespace
} // namespace redoscope::test
