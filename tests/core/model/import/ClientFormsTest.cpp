// What SQL*Plus, SQLcl, SQL Developer, DBeaver and disql make of the same rows.

#include "core/base/Text.h"
#include "tests/core/model/import/Imported.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <random>

namespace redoscope::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string insertOfText(std::string_view value) {
    return fmt::format(R"(insert into "APP"."T"("ID","C") values ('1','{}');)", value);
}

const std::string jsonInsert = R"j("insert into \"APP\".\"T\"(\"C\") values ('a\nb \u00fc');")j";

TEST(ClientForms, JsonDocumentsAndLines) {
    const std::string row = R"({"scn":9007199254740993,"xid":"1.2.3","sql_redo":)" + jsonInsert + '}';
    const std::string commit = R"({"scn":9007199254740995,"xid":"1.2.3","operation":"COMMIT"})";
    const std::string rows = "[\n" + row + "\n," + commit + "\n]";
    for (const std::string& text :
         {R"({"results":[{"columns":[{"name":"SCN","type":"NUMBER"}],"items":)" + rows + "}]}",
          R"({"info":"mined","select * from v$logmnr_contents": )" + rows + "}\n", rows,
          "SQL> select * from v$logmnr_contents;\n" + rows + "\n\n2 rows selected.\n",
          join(std::vector<std::string>{row, commit}, "\n\n")}) {
        const Imported imported(text);
        ASSERT_THAT(imported.lines(), ElementsAre("INSERT T C=a\nb ü")) << text;
        EXPECT_EQ(imported.changes().front().raw.entry.scn, Scn{9007199254740993});
        EXPECT_THAT(imported.faults(), IsEmpty()) << text;
    }
}

TEST(ClientForms, DamagedJsonKeepsTheOtherRows) {
    const std::string row = R"({"SCN":1,"SQL_REDO":)" + jsonInsert + '}';
    const Imported cut("[\n" + row + ",\n" + row.substr(0, 30));
    EXPECT_EQ(cut.changes().size(), 1U);
    EXPECT_THAT(cut.faults(), ElementsAre(AllOf(HasSubstr("line 3"), HasSubstr("cut short"))));

    const Imported lines(R"({"SCN":2,)" + ('\n' + row) + "\n{\"other\":1}\n");
    EXPECT_EQ(lines.changes().size(), 1U);
    EXPECT_THAT(lines.faults(), ElementsAre(HasSubstr("line 1"), HasSubstr("line 3")));
}

TEST(ClientForms, AValueCanHoldAZero) {
    const std::string value("a\0b", 3);
    const Imported imported(csv({{"SCN", "SQL_REDO"}, {"1", insertOfText(value)}}));
    ASSERT_EQ(imported.changes().size(), 1U);
    EXPECT_EQ(imported.changes().front().columns.at(1).after.value.text, value);
}

TEST(ClientForms, TablesOfSqlclAndDbeaver) {
    const std::string sql = insertOfText("a|b  c");
    const auto rule = [&](char stroke) { return std::string(sql.size(), stroke); };
    const std::string heading = fmt::format("{:<{}}", "SQL_REDO", sql.size());
    for (const std::string& text :
         {fmt::format("\n     SCN {:>{}} \n________ {} \n   1,234 {} \n\n1 row selected. \n", "SQL_REDO", sql.size(),
                      rule('_'), sql),
          fmt::format("SCN  |THREAD#|{}|\n-----+-------+{}+\n1,234| (null)|{}|\n", heading, rule('-'), sql),
          fmt::format("|{}|SCN  |\n|{}|-----|\n|{}|1,234|\n", heading, rule('-'), sql),
          fmt::format("+------+-{1}-+\n| SCN  | {0} |\n+------+-{1}-+\n| 1234 | {2} |\n+------+-{1}-+\n", heading,
                      rule('-'), sql)}) {
        const Imported imported(text);
        ASSERT_THAT(imported.lines(), ElementsAre("INSERT T ID=1 C=a|b  c")) << text;
        EXPECT_EQ(imported.changes().front().raw.entry.scn, Scn{1234});
        EXPECT_THAT(imported.faults(), IsEmpty()) << text;
    }
}

TEST(ClientForms, ALineBreakInSuchATableIsNotGuessed) {
    const std::string first = R"(insert into "APP"."T"("ID","C") values ('1','a)";
    const std::string sqlcl = "SCN SQL_REDO\n___ " + std::string(first.size(), '_') + "\n  1 " + first + '\n';
    const std::string dbeaver =
        fmt::format("SCN|{:<60}|\n---+{:-<60}+\n  1|{:<60}|\n", "SQL_REDO", "", first + "¶b');");
    for (const std::string& text : {sqlcl + "    b');\n", sqlcl + "b');\n", dbeaver}) {
        EXPECT_THAT(Imported(text).undo(), ElementsAre(HasSubstr("LEFT OUT"))) << text;
    }
}

TEST(ClientForms, JavaClientsPadByCharacters) {
    const Imported imported("SCN TABLE_NAME OPERATION SQL_REDO\n___ __________ _________ " + std::string(60, '_') +
                            "\n  1 订单         INSERT    insert into \"A\".\"订单\"(\"C\") values ('x');\n");
    EXPECT_THAT(imported.lines(), ElementsAre("INSERT 订单 C=x"));
    EXPECT_THAT(imported.faults(), IsEmpty());
}

TEST(ClientForms, TextAndFixedOfSqlDeveloper) {
    const std::string sql = insertOfText("a \"b\" \"c\"");
    const auto fixed = [](std::string_view first, std::string_view second, std::string_view third, std::size_t width) {
        return fmt::format("{0:<{3}}{1:<{3}}{2:<{3}}\r\n", first, second, third, width);
    };
    const std::string header = fixed("\"INFO\"", "\"SQL_REDO\"", "\"SCN\"", 30);
    for (const std::string& text : {"\"SCN\"\t\"SQL_REDO\"\n7\t" + enquote(sql, '"') + '\n',
                                    header + fixed("\"\"", enquote(sql, '"') + ' ', "\"7\"", 30),
                                    header + fixed("", enquote(sql, '"') + ' ', "\"7\"", 30),
                                    fixed("INFO", "SQL_REDO", "SCN", 80) + fixed("", sql, "7", 80)}) {
        const Imported imported(text);
        ASSERT_THAT(imported.lines(), ElementsAre("INSERT T ID=1 C=a \"b\" \"c\"")) << text;
        EXPECT_EQ(imported.changes().front().raw.entry.scn, Scn{7});
        EXPECT_THAT(imported.faults(), IsEmpty()) << text;
    }
    EXPECT_THAT(Imported(header + fixed("\"\"", '"' + insertOfText("a") + "\" ", "\"7\"", 30)).lines(),
                ElementsAre("INSERT T ID=1 C=a"));
}

TEST(ClientForms, SqlDeveloperStopsItsScriptOutput) {
    const Imported imported("SCN SQL_REDO\n--- " + std::string(80, '-') + "\n  1 " + insertOfText("a") +
                            "\n\nOnly 5,000 rows currently supported in a script results\n5,000 rows selected. \n");
    EXPECT_THAT(imported.lines(), ElementsAre("INSERT T ID=1 C=a"));
    EXPECT_THAT(imported.faults(), ElementsAre(HasSubstr("rows may be missing"), HasSubstr("5000 rows were")));
}

enum class SpoolWrap : std::uint8_t { Wrapped, WordWrapped, Truncated };

/// As SQL*Plus prints these statements in a column of that width.
std::string spoolWithFolds(const std::vector<std::string>& statements, std::size_t width, SpoolWrap wrap) {
    std::string spool = "\n       SCN SQL_REDO\n---------- " + std::string(width, '-') + '\n';
    int scn = 0;
    for (std::string_view rest : statements) {
        for (std::string margin = fmt::format("{:>10} ", ++scn); !rest.empty(); margin.assign(11, ' ')) {
            std::size_t length = std::min(width, rest.size());
            if (const auto blank = rest.rfind(' ', width); wrap == SpoolWrap::WordWrapped && rest.size() > width) {
                length = std::min(blank, width);
            }
            spool += fmt::format("{}{:<{}}\n", margin, rest.substr(0, length), width);
            rest = wrap == SpoolWrap::Truncated ? "" : rest.substr(length);
            rest = wrap == SpoolWrap::WordWrapped ? trim(rest) : rest;
        }
        spool += '\n';
    }
    return spool;
}

TEST(ClientForms, NoFoldGivesAWrongValue) {
    std::mt19937 random(1);
    int exact = 0;
    for (std::size_t width = 20; width < 90; ++width) {
        std::string value = "x";
        while (value.size() < 70) {
            value += std::string(random() % 8 == 0 ? 2 : 1, ' ') + std::string(1 + random() % 9, 'x');
        }
        for (const SpoolWrap wrap : {SpoolWrap::Wrapped, SpoolWrap::WordWrapped}) {
            const Imported imported(spoolWithFolds({insertOfText(value)}, width, wrap));
            if (imported.faults().empty()) {
                EXPECT_THAT(imported.lines(), ElementsAre("INSERT T ID=1 C=" + value)) << width;
                ++exact;
            } else {
                EXPECT_THAT(imported.undo(), ElementsAre(HasSubstr("LEFT OUT"))) << width;
            }
        }
    }
    EXPECT_GT(exact, 10);
}

TEST(ClientForms, WordWrappingCostsOnlyTheStringsThatItFolds) {
    const Imported imported(spoolWithFolds({insertOfText("Flat 12 High Street Newtown Leeds"), insertOfText("a b"),
                                            R"(delete from "APP"."T" where "OTHER" IS NULL and "ID" = '2';)"},
                                           40, SpoolWrap::WordWrapped));
    EXPECT_THAT(imported.faults(), ElementsAre(AllOf(HasSubstr("folded_string"), HasSubstr("line 4"))));
    EXPECT_THAT(imported.lines(), AllOf(Contains("INSERT T ID=1 C=a b"), Contains(HasSubstr("OTHER=NULL"))));
}

TEST(ClientForms, OneStatementShowsHowAllAreFolded) {
    const std::string value = "High Street, Newtown";
    const std::string other = R"(delete from "APP"."T" where "ID" = '2' and "A_LONG_COLUMN_NAME" = '3';)";
    EXPECT_THAT(Imported(spoolWithFolds({insertOfText(value)}, 52, SpoolWrap::Wrapped)).faults(),
                ElementsAre(HasSubstr("folded_string")));
    const Imported imported(spoolWithFolds({insertOfText(value), other}, 52, SpoolWrap::Wrapped));
    EXPECT_THAT(imported.faults(), IsEmpty());
    EXPECT_THAT(imported.lines(), Contains("INSERT T ID=1 C=" + value));
}

TEST(ClientForms, ALineOfBlanksInAStringIsNotLost) {
    const Imported imported(
        spoolWithFolds({insertOfText(std::string(15, 'a') + std::string(30, ' ') + 'b')}, 30, SpoolWrap::Wrapped));
    EXPECT_THAT(imported.faults(), ElementsAre(HasSubstr("folded_string")));
}

TEST(ClientForms, AStringCanLookLikeAMessageOfTheClient) {
    const std::string value = std::string(15, 'a') + "ORA-00001: unique";
    const Imported imported("SQL_REDO\n" + std::string(30, '-') + '\n' + insertOfText(value).substr(0, 30) + '\n' +
                            insertOfText(value).substr(30, 30) + '\n' + insertOfText(value).substr(60) + '\n');
    EXPECT_THAT(imported.lines(), ElementsAre("INSERT T ID=1 C=" + value));
    EXPECT_THAT(imported.faults(), IsEmpty());
}

TEST(ClientForms, ACutStatementIsLeftOut) {
    const std::string update = R"(update "APP"."T" set "C" = 'b' where "C" = 'a' and "ID" = '1';)";
    const Imported imported(spoolWithFolds({update, "drop table a_name_that_is_longer_than_the_column_is_wide;"}, 46,
                                           SpoolWrap::Truncated));
    EXPECT_THAT(imported.faults(), Contains(HasSubstr("cut_statement")));
    EXPECT_THAT(imported.undo(), ElementsAre(HasSubstr("LEFT OUT")));
    EXPECT_EQ(imported.changes().size(), 1U);

    std::string dameng = R"(DELETE FROM "A"."T" WHERE "C" = ')" + std::string(800, 'x');
    dameng = dameng.substr(0, 785) + R"(' AND "ID" = 12)";
    EXPECT_THAT(Imported(spoolWithFolds({dameng}, 2000, SpoolWrap::Truncated)).faults(),
                Contains(HasSubstr("cut_statement")));
}

} // namespace
} // namespace redoscope::test
