#include "core/base/Text.h"
#include "tests/support/CommandLine.h"
#include "tests/support/TestFiles.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Scripts from an export, in which only the text of DDL tells what became of tables and columns.
class ExportedDdl : public testing::Test {
protected:
    /// Each statement is a transaction of its own. The first commits at SCN 11, the second at 21, and so on.
    void add(std::string_view operation, std::string_view table, std::string_view sql, std::string_view owner = "A") {
        std::string quoted;
        for (const char c : sql) {
            quoted.append(c == '"' ? 2 : 1, c);
        }
        ++m_count;
        m_rows += fmt::format("{0}0,1,1,{0},{1},{2},{3},\"{4};\"\n{0}1,1,1,{0},COMMIT,,,commit;\n", m_count, operation,
                              owner, table, quoted);
    }

    void ddl(std::string_view table, std::string_view sql) { add("DDL", table, sql); }

    void insert(std::string_view table, int id) {
        add("INSERT", table, fmt::format(R"(insert into "A"."{}"("ID") values ('{}'))", table, id));
    }

    void update(std::string_view table, std::string_view one = "V", std::string_view other = "W",
                std::string_view owner = "A") {
        add("UPDATE", table,
            fmt::format(
                R"(update "{0}"."{1}" set "{2}" = '2', "{3}" = '2' where "ID" = '1' and "{2}" = '1' and "{3}" = '1')",
                owner, table, one, other),
            owner);
    }

    ProcessResult script(const std::string& words) {
        m_folder.write("mined.csv", "SCN,XIDUSN,XIDSLT,XIDSQN,OPERATION,SEG_OWNER,TABLE_NAME,SQL_REDO\n" + m_rows);
        return runCliScript(R"(cd "$1"; exec "$cli" script --dialect plain mined.csv )" + words, {m_folder.path()});
    }

    /// Returns the statements, without the comments.
    std::string expect(const std::string& words, int status, const std::string& reason = "") {
        const ProcessResult result = script(words);
        EXPECT_EQ(result.status, status) << words << '\n' << result.errors;
        EXPECT_THAT(result.errors, HasSubstr(reason)) << words;
        std::string statements;
        for (const std::string_view line : split(result.output, '\n')) {
            statements.append(line.starts_with("--") ? "" : line);
        }
        return statements;
    }

private:
    TemporaryFolder m_folder;
    std::string m_rows;
    int m_count = 0;
};

TEST_F(ExportedDdl, ARenamedTableIsOneTable) {
    update("T");
    ddl("T", "rename t to t1");
    ddl("T1", "alter table t1 rename to t2");
    update("T2");
    const std::string keys = " --key T=ID --key T2=ID";
    for (const char* words : {"--redo --remap-table T=CP", "--redo --remap-table T1=CP", "--redo --remap-table T2=CP",
                              "--undo --remap-table T=CP --start-scn 40"}) {
        EXPECT_THAT(expect(words + keys, 0), AllOf(HasSubstr(R"("A"."CP")"), Not(HasSubstr(R"("A"."T)")))) << words;
    }
    expect("--redo" + keys, 3, "SCN 20 renames or drops");
    expect("--redo --include-ddl" + keys, 0);
    expect("--undo --only-columns T2.V" + keys, 1, "A.T was truncated, dropped, renamed");
}

TEST_F(ExportedDdl, ATableNameThatIsReusedIsNotFollowed) {
    update("T");
    ddl("T", "rename t to t_old");
    ddl("T", "create table t (id number, v number, w number)");
    update("T");
    expect("--redo --key T=ID --remap-table T_OLD=CP", 1, "can be A.T_OLD or A.T;");
    expect("--redo --key T=ID --only-columns T_OLD.V", 1, "cannot follow T_OLD.V");
    EXPECT_THAT(expect("--redo --key T=ID --remap-table T_OLD=CP --end-scn 11", 0), HasSubstr(R"("A"."CP")"));
}

TEST_F(ExportedDdl, AColumnNameThatIsReusedMeansOneColumn) {
    update("T");
    ddl("T", "alter table t rename column v to v_old");
    ddl("T", "alter table t rename column w to v");
    update("T", "V_OLD", "V");
    EXPECT_THAT(expect("--undo --key T=ID --only-columns V_OLD --start-scn 40", 0),
                testing::ContainsRegex(R"(set "V_OLD" = '?1'? where)"));
    EXPECT_THAT(expect("--undo --key T=ID --only-columns W --start-scn 40", 0),
                testing::ContainsRegex(R"(set "V" = '?1'? where)"));
    EXPECT_THAT(expect("--redo --key T=ID --only-columns W --end-scn 11", 0),
                testing::ContainsRegex(R"(set "W" = '?2'? where)"));
    expect("--redo --key T=ID --only-columns V_OLD", 1, "make a script for each side of the rename");
}

TEST_F(ExportedDdl, WhatAHeldDropLeavesCanStopTheScript) {
    ddl("P", "create table p (id number, constraint pk primary key (id))");
    ddl("C", "create table c (id number references p)");
    ddl("P", "drop table p cascade constraints purge");
    insert("C", 9);
    ddl("Q", "create table q (id number)");
    ddl("Q", "drop table q");
    insert("C", 8);
    ddl("R", "create table r (id number, constraint pk primary key (id))");
    expect("--redo --include-ddl --end-scn 31", 0);
    expect("--redo --include-ddl --end-scn 41", 3, "may stop at them from SCN 40 on");
    expect("--redo --include-ddl --start-scn 50 --end-scn 71", 0);
    expect("--redo --include-ddl --start-scn 50", 3, "may stop at them from SCN 80 on");
    expect("--redo --include-ddl --include-drops", 0);
}

TEST_F(ExportedDdl, RowsAreNotRemovedByWayOfAParentOrAView) {
    ddl("C", "create table c (id number references p on delete cascade)");
    insert("C", 1);
    ddl("P", "truncate table p cascade");
    insert("C", 2);
    insert("M", 3);
    ddl("M", "drop materialized view log on m");
    ddl("M", "drop materialized view m");
    EXPECT_THAT(
        expect("--redo --include-ddl", 3, "--include-drops: truncate table p cascade"),
        AllOf(Not(HasSubstr("truncate")), Not(HasSubstr("2")), HasSubstr("view log"), Not(HasSubstr("view m"))));
}

TEST_F(ExportedDdl, AFlashbackByTheNameInTheBinEndsTheHold) {
    insert("T", 1);
    ddl("T", R"(drop table t AS "BIN$a==$0")");
    ddl("T", R"(flashback table "BIN$a==$0" to before drop)");
    insert("T", 2);
    ddl("T", R"(drop table t AS "BIN$b==$0")");
    ddl("T", "create table t (id number)");
    EXPECT_THAT(expect("--redo --include-ddl --end-scn 41", 0), HasSubstr("2"));
    EXPECT_THAT(script("--redo --include-ddl").errors,
                AllOf(HasSubstr("it follows the DDL at SCN 50"), Not(HasSubstr("--include-drops"))));
}

TEST_F(ExportedDdl, RemapsThatCannotBeMeantAreRefused) {
    update("T");
    update("T", "V", "W", "B");
    insert("NARROW", 1);
    const std::string words = "--redo --key T=ID --end-scn 21 ";
    expect(words + "--remap-schema A=X --remap-schema a=Y", 1, "two names, X and Y");
    expect(words + "--remap-schema A=B", 1, "both A.T and B.T as B.T");
    expect(words + "--remap-schema A=X --remap-schema B=X", 1, "both A.T and B.T as X.T");
    expect(words + "--remap-schema A=B --remap-schema B=A", 0);
    expect(words + "--remap-schema A=a", 1, "A is remapped to itself");
    expect(words + "--remap-table A.T=t", 1, "A.T is remapped to itself");
    expect(words + "--remap-table A.T=NARROW", 1, "it has no column V");
    expect(words + "--remap-table A.T=NARROW --target COPY", 0);
}

TEST_F(ExportedDdl, ConflictsAreNotSaidToBeUndoneWholeIfColumnsAreChosen) {
    update("T");
    update("T");
    const std::string words = "--undo --key T=ID --end-scn 11 --conflicts undo";
    expect(words, 0, "as a whole");
    EXPECT_THAT(script(words + " --only-columns V").errors,
                AllOf(HasSubstr("only updates of the chosen columns"), Not(HasSubstr("also undone"))));
}

} // namespace
} // namespace redoscope::test
