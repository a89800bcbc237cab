#include "core/base/Text.h"
#include "core/dictionary/loader/DictionaryLoader.h"
#include "tests/core/model/import/Imported.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string insertAnn = R"(insert into "APP"."T"("ID","NAME") values ('1','Ann; A|B');)";
const std::string annLine = "INSERT T ID=1 NAME=Ann; A|B";

std::string withName(std::string_view name) {
    return fmt::format("SCN\tSQL_REDO\n1\tinsert into \"APP\".\"T\"(\"NAME\") values ('{}');\n", name);
}

Imported withTimes(const std::vector<std::string>& times, const ImportOptions& options = {}) {
    std::vector<std::vector<std::string>> rows{{"TIMESTAMP", "SQL_REDO"}};
    for (const std::string& time : times) {
        rows.push_back({time, insertAnn});
    }
    return Imported(csv(rows), options);
}

TEST(ExportForms, AnySeparatorAndOrderWithOrWithoutQuotes) {
    for (const char separator : {',', ';', '\t', '|'}) {
        for (const std::string& field : {insertAnn, enquote(insertAnn, '"')}) {
            const Imported imported(
                fmt::format("Mined on Monday\r\n\r\ninfo{0}Sql Redo{0}scn\r\n(null){0}{1}{0} 7 \r\n\r\n"
                            "1 row selected.\r\n",
                            separator, field));
            ASSERT_THAT(imported.lines(), ElementsAre(annLine)) << separator << field;
            EXPECT_EQ(imported.changes().front().raw.entry.scn, Scn{7});
            EXPECT_THAT(imported.faults(), IsEmpty());
        }
    }
}

TEST(ExportForms, WithoutAHeaderTheColumnsAreGiven) {
    const std::string text = "7," + enquote(insertAnn, '"') + '\n';
    EXPECT_THAT(Imported(text).faults(), ElementsAre(HasSubstr("--columns")));
    EXPECT_THAT(Imported(text, {.columns = {"scn", "sql_redo"}}).lines(), ElementsAre(annLine));
}

TEST(ExportForms, PiecesAreJoinedWithTheirBlanks) {
    const Imported imported("SCN,CSF,SQL_REDO\n5,1,insert into \"APP\".\"T\"(\"C\") values ('a \n5,1,  \n5,0, b');\n");
    EXPECT_THAT(imported.lines(), ElementsAre("INSERT T C=a    b"));
}

TEST(ExportForms, BadRowsAreNamedAndTheRestIsRead) {
    const Imported imported(csv({{"SCN", "SQL_REDO"}, {"x", insertAnn}, {"1", "a\nb", "c"}, {"1,234", insertAnn}}) +
                            "ORA-00368: checksum error in redo log block\n9 rows selected.\n2,\"insert");
    EXPECT_THAT(imported.lines(), ElementsAre(annLine));
    EXPECT_THAT(imported.faults(),
                ElementsAre(HasSubstr("line 2: a row is skipped: 'x' is no SCN"),
                            HasSubstr("line 3: a row is skipped: it has 3 fields"),
                            HasSubstr("line 6: the query failed"), HasSubstr("9 rows were selected, but 3"),
                            HasSubstr("line 8: a row is skipped: a quote is never closed")));
}

TEST(ExportForms, RoundedScnsAreNotUsed) {
    const Imported imported(csv({{"SCN", "SQL_REDO"}, {"9999999999", insertAnn}, {"1.0000E+10", insertAnn}}));
    EXPECT_EQ(imported.changes().at(1).raw.entry.scn, Scn{2});
    EXPECT_THAT(imported.faults(), ElementsAre(HasSubstr("SET NUMWIDTH")));
}

TEST(ExportForms, Encodings) {
    const std::string chinese = withName("\xD5\xC5\xC8\xFD");
    EXPECT_THAT(Imported(chinese, {.encoding = "GB18030"}).lines(), ElementsAre("INSERT T NAME=张三"));
    // The second is Korean and the third Russian; all are valid GB18030.
    for (const std::string& text : {chinese, withName("\xC7\xD1\xB1\xDB"), withName("\xC8\xE2\xE0\xED")}) {
        EXPECT_THAT(Imported(text).faults(),
                    ElementsAre(testing::AllOf(HasSubstr("line 2: the text is not UTF-8"), HasSubstr("--encoding"))));
    }

    const std::string western = withName("M\xFCller"); // This is valid GB18030 too.
    EXPECT_THAT(Imported(western).faults(), ElementsAre(HasSubstr("line 2: the text is not UTF-8")));
    EXPECT_THAT(Imported(western, {.encoding = "windows-1252"}).lines(), ElementsAre("INSERT T NAME=Müller"));
    EXPECT_THAT(Imported(western, {.encoding = "klingon"}).faults(), ElementsAre(HasSubstr("no encoding is called")));

    std::string wide = "\xFF\xFE";
    for (const char character : western) {
        wide += {character, '\0'};
    }
    EXPECT_THAT(Imported(wide).lines(), ElementsAre("INSERT T NAME=Müller"));
}

TEST(ExportForms, DateSpellings) {
    for (const char* text :
         {"2020-07-21 16:29:41", "2020-07-21T16:29:41.5Z", "21-JUL-2020 16:29:41", "21-jul-20 04.29.41 PM",
          "7/21/2020 4:29:41 PM", "21.07.2020 16:29:41", "2020/7/21 16:29:41", "July 21, 2020 16:29:41",
          "20200721162941", "21-7月 -20 04.29.41 下午", "2020年7月21日 16:29:41"}) {
        EXPECT_THAT(withTimes({text}).times(), ElementsAre("2020-07-21T16:29:41")) << text;
    }
    EXPECT_THAT(withTimes({"44033.5"}).faults(), ElementsAre(HasSubstr("44033.5 is not understood as a time")));
}

TEST(ExportForms, AnAmbiguousDateNamesTheOption) {
    EXPECT_THAT(withTimes({"01/02/2024"}).faults(), ElementsAre(testing::AllOf(HasSubstr("line 2: the date 01/02/2024"),
                                                                               HasSubstr("--date-order dmy or mdy"))));
    EXPECT_THAT(withTimes({"01/02/2024"}, {DateOrder::MonthDayYear}).times(), ElementsAre("2024-01-02T00:00:00"));
    EXPECT_THAT(withTimes({"01/02/2024", "13/02/2024"}).times(),
                ElementsAre("2024-02-01T00:00:00", "2024-02-13T00:00:00"));

    const std::string value =
        csv({{"SQL_REDO"}, {R"(insert into "A"."T"("C") values (TO_TIMESTAMP('01/02/2024 10:00:00'));)"}});
    EXPECT_THAT(Imported(value).faults(), ElementsAre(HasSubstr("--date-order")));
    EXPECT_THAT(Imported(value, {DateOrder::DayMonthYear}).lines(),
                ElementsAre("INSERT T C=2024-02-01 10:00:00.000000000"));
}

TEST(ExportForms, AnExportIsNoDictionary) {
    const TemporaryFolder folder;
    const std::string path = folder.write("a.csv", "SCN,OWNER,TABLE_NAME,OBJECT_ID,SQL_REDO\n1,APP,T,5,commit;\n");
    EXPECT_TRUE(looksLikeExport(path));
    EXPECT_FALSE(looksLikeDictionary(path));
}

const std::string headings = "\n       SCN OPERATION\n---------- ---------\nSQL_REDO\n" + std::string(30, '-') +
                             "\nSQL_UNDO\n" + std::string(30, '-') + '\n';

TEST(ExportSpools, FoldedLinesAndPageBreaks) {
    const Imported imported("SQL> select scn, operation, sql_redo, sql_undo from v$logmnr_contents;\n" + headings +
                            "        11 START\nset transaction read write;\n\n\n"
                            "        12 INTERNAL\n\n\n\n"
                            "        13 INSERT\n"
                            "insert into \"APP\".\"T\"(\"NAME\",\"\n" +
                            headings +
                            "ID\") values ('Anne Marie de la\n"
                            " Cruz','1');\n"
                            "delete from \"APP\".\"T\" where \"I\n"
                            "D\" = '1';\n\n"
                            "        14 DDL\ncreate table u (\n  id number);\n\n\n"
                            "4 rows selected.\n\nSQL> spool off\n");
    EXPECT_THAT(imported.lines(), ElementsAre("INSERT T NAME=Anne Marie de la Cruz ID=1", "DDL U"));
    EXPECT_EQ(imported.changes().at(1).statement, "create table u (\n  id number)");
    EXPECT_THAT(imported.faults(), IsEmpty());
}

TEST(ExportSpools, BlanksOrALineBreakInAStringAreNotGuessed) {
    const Imported imported(headings +
                            "        13 INSERT\ninsert into \"APP\".\"T\"(\"NAME\") \nvalues ('Ann\nCruz');\n");
    EXPECT_THAT(imported.faults(), ElementsAre(HasSubstr("folded_string")));
    EXPECT_THAT(imported.undo(), ElementsAre(HasSubstr("LEFT OUT")));
}

TEST(ExportSpools, AColumnWrapsBesideOthers) {
    const Imported imported("SQL_REDO                 |TABLE_NAM|   SCN\n"
                            "-------------------------|---------|------\n"
                            "insert into \"APP\".\"T\"(\"C\"|T        |     5\n"
                            ") values ('张三 and a lon|         |\n"
                            "g name');\n\n"
                            "commit;                  |         |     6\n");
    EXPECT_THAT(imported.lines(), ElementsAre("INSERT T C=张三 and a long name"));
    EXPECT_THAT(imported.faults(), IsEmpty());
}

TEST(ExportSpools, DisqlMeasuresEachPage) {
    const Imported imported("行号     SCN OPERATION SQL_REDO\n"
                            "-------- --- --------- ------------------------------------\n"
                            "1        7   START     NULL\n"
                            "2        8   INSERT    INSERT INTO \"A\".\"T\"(\"C\") VALUES(1);\n\n"
                            "行号     SCN  OPERATION SQL_REDO\n"
                            "-------- ---- --------- -----------------------------------\n"
                            "3        1000 DELETE    DELETE FROM \"A\".\"T\" WHERE \"C\" = 1;\n\n"
                            "3 rows got\n\n已用时间: 1.5(毫秒). 执行号:5.\n");
    EXPECT_THAT(imported.lines(), ElementsAre("INSERT T C=1", "DELETE T C=1"));
    EXPECT_THAT(imported.faults(), IsEmpty());
}

TEST(ExportSpools, DisqlCanPadByBytes) {
    const Imported imported("行号     SCN TABLE_NAME OPERATION SQL_REDO\n"
                            "---------- --- ---------- --------- ------------------------------------------\n"
                            "1          8   订单     INSERT    INSERT INTO \"A\".\"订单\"(\"C\") VALUES(1);\n");
    EXPECT_THAT(imported.lines(), ElementsAre("INSERT 订单 C=1"));
    EXPECT_THAT(imported.faults(), IsEmpty());
}

TEST(ExportSpools, WithoutHeadingsTheQueryNamesTheColumns) {
    const std::string name(50, 'x');
    const std::string text = R"(insert into "APP"."T"("NAME") values (')" + name + "');";
    const Imported imported(fmt::format("SQL> select scn, operation,\n  2  sql_redo from v$logmnr_contents;\n\n"
                                        "       123 INSERT  \n{} \n\n{}  \n",
                                        text.substr(0, 80), text.substr(80)));
    ASSERT_THAT(imported.lines(), ElementsAre("INSERT T NAME=" + name));
    EXPECT_EQ(imported.changes().front().raw.entry.scn, Scn{123});
}

TEST(ExportForms, JsonLines) {
    const Imported imported(
        R"json({"SCN":7,"TIMESTAMP":null,"SQL_REDO":"delete from \"A\".\"T\" where \"C\" = '1';"})json"
        "\n{\n");
    EXPECT_THAT(imported.lines(), ElementsAre("DELETE T C=1"));
    EXPECT_THAT(imported.faults(), ElementsAre(HasSubstr("line 2")));
}

TEST(ExportSpools, TheRealSpool) {
    SKIP_WITHOUT_SHARED_FILES();
    const std::string spool = readFile(sharedPath("real/logminer-spool/redo_log_raw.txt"));
    const Imported imported(spool);
    const auto isParsed = [](const NamedChange& change) {
        return isRowOperation(change.raw.entry.operation) && change.raw.isWhole() && change.raw.rowId &&
               !change.columns.empty();
    };
    EXPECT_EQ(std::ranges::count_if(imported.changes(), isParsed), 433);
    EXPECT_EQ(
        std::ranges::count_if(imported.changes(), [](const NamedChange& change) { return !change.statement.empty(); }),
        6);
    EXPECT_THAT(imported.faults(), IsEmpty());
    EXPECT_EQ(imported.undo().size(), 433U);

    std::string trimmed; // As with SET TRIMSPOOL ON.
    for (const std::string_view line : split(spool, '\n')) {
        trimmed.append(line.substr(0, line.find_last_not_of(' ') + 1)).append("\r\n");
    }
    EXPECT_EQ(Imported(trimmed).lines(), imported.lines());
}

} // namespace
} // namespace redoscope::test
