// Where Oracle and SQLite part ways. The expected answers are Oracle's, as its SQL reference gives them.

#include "core/logminer/functions/Sqlite.h"
#include "core/types/Decimal.h"
#include "tests/core/logminer/Answers.h"
#include "tests/support/Pets.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using Cases = std::vector<std::pair<std::string, std::string>>;

std::string answer(const std::string& sql) {
    static const Mined mined = [] {
        Pets pets;
        pets.insertRows(1, 1);
        return Mined(pets.db.finish());
    }();
    return answerOf(mined, sql);
}

void expectValues(const Cases& cases) {
    for (const auto& [list, expected] : cases) {
        EXPECT_EQ(answer("SELECT " + list + " FROM DUAL"), expected) << list;
    }
}

std::string truthOf(const std::string& condition) {
    return answer("SELECT CASE WHEN " + condition + " THEN 'true' WHEN NOT (" + condition +
                  ") THEN 'false' ELSE 'unknown' END FROM DUAL");
}

/// On a table T(N, G) of 3 a, NULL a, 1 b, 10 b, 2.5 b.
void expectRows(const Cases& cases) {
    const std::string table = "WITH t AS (SELECT 3 n, 'a' g FROM DUAL UNION ALL SELECT NULL, 'a' FROM DUAL UNION ALL "
                              "SELECT 1, 'b' FROM DUAL UNION ALL SELECT 10, 'b' FROM DUAL UNION ALL "
                              "SELECT 2.5, 'b' FROM DUAL) ";
    for (const auto& [query, expected] : cases) {
        EXPECT_EQ(answer(table + query), expected) << query;
    }
}

TEST(Dialect, TheEmptyStringIsNull) {
    expectValues(
        {{"'', LENGTH(''), NVL('', 'x'), SUBSTR('abc', 9), TRIM(' '), REPLACE('a', 'a')", "NULL NULL x NULL NULL NULL"},
         {"'a' || NULL || 'b', NULL || '', CONCAT(NULL, 1), REPLACE('ab', NULL, 'x')", "ab NULL 1 ab"},
         {"DECODE(NULL, NULL, 'same', 'other'), CASE NULL WHEN NULL THEN 1 ELSE 0 END", "same 0"},
         {"NVL2('', 1, 2), COALESCE(NULL, 2.5, 1), NULLIF(1, 1.0), GREATEST(1, NULL)", "2 2.5 NULL NULL"}});
}

TEST(Dialect, NumbersAreDecimalAndLong) {
    expectValues({{"7 / 2, 0.1 + 0.2, -2 * 3, 1 - 2 - 3, 2 * 3 || 4, 1 || 2 + 3", "3.5 0.3 -6 -4 64 15"},
                  {"1 / 3", "0." + std::string(40, '3')},
                  {"20 / 3", "6." + std::string(37, '6') + '7'},
                  {"9223372036854775807 + 1", "9223372036854775808"},
                  {"12345678901234567890123456789012345678 + 1", "12345678901234567890123456789012345679"},
                  {"ROUND(2.5), ROUND(-2.5), ROUND(1.005, 2), ROUND(150, -2), ROUND(.04), TRUNC(-1.99, 1)",
                   "3 -3 1.01 200 0 -1.9"},
                  {"FLOOR(-.1), CEIL(.001), MOD(-11, 4), MOD(5.5, 2), MOD(3, 0), ABS(-1e-3)", "-1 1 -3 1.5 3 0.001"},
                  {"1 / 0", "error: division by zero"},
                  {"1e125 * 10", "error: numeric overflow: a NUMBER is below 1E126"}});
}

TEST(Dialect, KeysOfNumbersSortAsTheNumbers) {
    std::string previous;
    for (const char* text :
         {"-9e125", "-100", "-99", "-1.5", "-1", "-1e-130", "0", "1e-130", "1", "1.5", "99", "9e125"}) {
        const auto number = parseDecimalNumber(text).value().fitted();
        EXPECT_LT(previous, number.key()) << text;
        EXPECT_EQ(Decimal::fromKey(number.key()).plainText(), number.plainText());
        previous = number.key();
    }
}

TEST(Dialect, ComparisonsConvertAsOracleDoes) {
    const Cases cases{
        {"'' = ''", "unknown"},
        {"10 > '9'", "true"},
        {"'10' > '9'", "false"},
        {"1 = '01.0'", "true"},
        {"2 < 2.5 AND 3 > 2.5 AND 2.5 >= 2 AND 2.5 <= 3 AND 2 <> 2.5 AND 1 < 1e30", "true"},
        {"2 >= 2.5 OR 3 <= 2.5 OR 2.5 < 2 OR 2.5 > 3 OR 2 = 2.5", "false"},
        {"'10000000000000000000001' = 10000000000000000000000", "false"},
        {"'a' = 'a  '", "true"},
        {"DUMMY = 'X '", "false"},
        {"'2' IN (1, 2.0, 'x')", "true"},
        {"1 NOT IN (2, NULL)", "unknown"},
        {"5 BETWEEN '4.5' AND 10", "true"},
        {"HEXTORAW('a0F') = '0A0F'", "true"},
        {"DATE '2026-03-07' < '2026-3-10'", "true"},
        {"'abc' LIKE 'A%'", "false"},
        {"'añb' LIKE 'a_b' AND 'abab' LIKE '%ab' AND 'abc' LIKE '%b%' AND 120 LIKE '12%'", "true"},
        {"'aba' LIKE 'ab%ba' OR 'ab' LIKE 'b%' OR 'ab' LIKE 'a' OR 'ab' LIKE 'a\\_' ESCAPE '\\'", "false"},
        {"'a_%' LIKE 'a!_!%' ESCAPE '!'", "true"},
        {"1 = 'one'", "error: invalid number: 'one'"}};
    for (const auto& [condition, expected] : cases) {
        EXPECT_EQ(truthOf(condition), expected) << condition;
    }
}

TEST(Dialect, TextFunctionsCountCharacters) {
    expectValues(
        {{"SUBSTR('añbcd', 0, 2), SUBSTR('abcde', -2), SUBSTR('abc', -9), SUBSTR('abc', 2, -1)", "añ de NULL NULL"},
         {"INSTR('CORPORATE FLOOR', 'OR', 3, 2), INSTR('CORPORATE FLOOR', 'OR', -3, 2), INSTR('a', 'b')", "14 2 0"},
         {"UPPER('ñß'), LOWER('É'), LENGTH('añ'), LENGTHB('añ'), CHR(65)", "Ñß é 2 3 A"},
         {"LPAD(7, 3, '0'), RPAD('ab', 5, 'xy'), LPAD('abc', 2), LTRIM('xxay', 'xy'), RTRIM('axy', 'yx')",
          "007 abxyx ab ay a"},
         {"q'[it's]', 'it''s' /* no */, RAWTOHEX('AB'), HEXTORAW('0a') || '' -- no\n", "it's it's 4142 0A"},
         {"DECODE(2, 1, 'a', '2', 7), GREATEST('9', 10), GREATEST(9, '10'), NVL(TO_NUMBER(NULL), '08')", "7 9 10 8"}});
}

TEST(Dialect, NumbersBecomeTextInOraclesWay) {
    expectValues({{"TO_CHAR(0.5), -0.5 || '', TO_NUMBER('ff', 'XX'), TO_CHAR(255, 'FM000X'), TO_CHAR(255, 'xxx')",
                   ".5 -.5 255 00FF   ff"},
                  {"TO_CHAR(1234.567, '99,999.99')", "  1,234.57"},
                  {"TO_CHAR(-0.5, '999.99')", "   -.50"},
                  {"TO_CHAR(0, '999'), TO_CHAR(7, '000')", "   0  007"},
                  {"TO_CHAR(1000, '999'), TO_CHAR(1.5, 'FM990.99'), TO_CHAR(1, 'FM9.00')", "#### 1.5 1.00"}});
}

TEST(Dialect, DatesHaveArithmeticAndMasks) {
    const std::string noon = "TO_DATE('2024-02-28 13:05:09', 'yyyy-mm-dd hh24:mi:ss')";
    expectValues(
        {{noon + " + 1, 1/24 + " + noon, "2024-02-29T13:05:09 2024-02-28T14:05:09"},
         {noon + " - INTERVAL '10' MINUTE, TRUNC(" + noon + ", 'HH24')", "2024-02-28T12:55:09 2024-02-28T13:00:00"},
         {"DATE '2024-03-01' - TRUNC(" + noon + "), (DATE '2024-03-01' + .25 - DATE '2024-03-01') * 24", "2 6"},
         {"TO_CHAR(" + noon + ", 'Dy DD-MON-YY HH:MI am \"at\" Month')", "Wed 28-FEB-24 01:05 pm at February "},
         {"TO_CHAR(" + noon + ", 'FMDay, MI'), EXTRACT(MONTH FROM " + noon + ')', "Wednesday, 5 2"},
         {"TO_DATE('7/march/99 12.30 AM', 'DD-MON-RR HH:MI AM')", "1999-03-07T00:30:00"},
         {"TO_DATE('20260307', 'YYYYMMDDHH24MISS'), TIMESTAMP '2026-03-07 01:02:03'",
          "2026-03-07T00:00:00 2026-03-07T01:02:03"},
         {"SYSDATE + 1 - SYSDATE", "1"},
         {"TO_DATE('2026-02-30', 'YYYY-MM-DD')", "error: there is no such date as 2026-02-30 00:00:00"},
         {"TO_DATE('07-MAR-2026')", "error: '07-MAR-2026' does not fit the date format 'YYYY-MM-DD HH24:MI:SS'"}});
}

TEST(Dialect, NullSortsLastAndNumbersByValue) {
    expectRows({{"SELECT n FROM t ORDER BY n", "1 | 2.5 | 3 | 10 | NULL"},
                {"SELECT n FROM t ORDER BY 1 DESC", "NULL | 10 | 3 | 2.5 | 1"},
                {"SELECT -n n FROM t ORDER BY n NULLS FIRST OFFSET 1 ROW FETCH NEXT 2 ROWS ONLY", "-10 | -3"},
                {"SELECT 2, n FROM t WHERE n > 2 ORDER BY 1, 2;", "2 2.5 | 2 3 | 2 10"},
                {"SELECT n FROM t MINUS SELECT 3 FROM DUAL ORDER BY n DESC\n/", "NULL | 10 | 2.5 | 1"},
                {"SELECT DISTINCT g FROM t ORDER BY g DESC", "b | a"}});
}

TEST(Dialect, RowNumIsGivenBeforeSortingAndGrouping) {
    expectRows(
        {{"SELECT n FROM t WHERE ROWNUM <= 3 ORDER BY n DESC", "NULL | 3 | 1"},
         {"SELECT n FROM (SELECT n FROM t ORDER BY n) WHERE ROWNUM < 3 ORDER BY n DESC", "2.5 | 1"},
         {"SELECT COUNT(*) FROM t WHERE g = 'b' AND 2 >= ROWNUM", "2"},
         {"SELECT n FROM t WHERE ROWNUM > 1", ""},
         {"SELECT n FROM t WHERE ROWNUM = 2", ""},
         {"SELECT ROWNUM, n FROM t WHERE g = 'b' ORDER BY n", "1 1 | 3 2.5 | 2 10"},
         {"SELECT * FROM (SELECT ROWNUM r, s.* FROM (SELECT n FROM t ORDER BY n) s WHERE ROWNUM <= 3) WHERE r > 1",
          "2 2.5 | 3 3"},
         {"SELECT 1 FROM t a, t b WHERE ROWNUM BETWEEN 1 AND 2", "1 | 1"}});
}

TEST(Dialect, GroupsJoinsAndSubqueries) {
    expectRows(
        {{"SELECT UPPER(g), COUNT(*), COUNT(n), SUM(n), AVG(n), MAX(n) FROM t GROUP BY UPPER(g) ORDER BY 1",
          "A 2 1 3 3 3 | B 3 3 13.5 4.5 10"},
         {"SELECT g FROM t GROUP BY g HAVING MIN(n) < 2", "b"},
         {"SELECT COUNT(DISTINCT g), SUM(n) FROM t WHERE n > 99", "0 NULL"},
         {"SELECT COUNT(*) FROM t GROUP BY 1", "5"},
         {"SELECT n, ROW_NUMBER() OVER (PARTITION BY g ORDER BY n), SUM(n) OVER (ORDER BY n), LAG(n, 1, 0) OVER "
          "(ORDER BY n) FROM t ORDER BY n",
          "1 1 1 0 | 2.5 2 3.5 1 | 3 1 6.5 2.5 | 10 3 16.5 3 | NULL 2 16.5 10"},
         {"SELECT a.n, b.n FROM t a LEFT JOIN t b ON b.n = a.n * 4 WHERE a.n < 3 ORDER BY 1", "1 NULL | 2.5 10"},
         {"SELECT n FROM t a WHERE n = (SELECT MAX(n) FROM t WHERE g = a.g) ORDER BY 1", "3 | 10"},
         {"SELECT n FROM t WHERE (g, n) IN (SELECT 'b', '1.0' FROM DUAL)", "1"},
         {"SELECT n FROM t a WHERE n > 0 AND NOT EXISTS (SELECT * FROM t WHERE n > a.n)", "10"},
         {"SELECT (SELECT n FROM t) FROM DUAL", "error: a subquery that stands for one value gives more than one row"},
         {"SELECT n, COUNT(*) FROM t GROUP BY g", "error: N is neither in GROUP BY nor within an aggregate"},
         {"SELECT \"n\" FROM t", "error: there is no column \"n\""},
         {"SELECT n m FROM t WHERE m = 1", "error: there is no column \"M\""},
         {"SELECT n FROM t UNION SELECT g FROM t", "error: inconsistent types: expected NUMBER, found VARCHAR2"}});
}

TEST(Dialect, TheRestIsRefusedByName) {
    const Cases cases{{"DELETE FROM V$LOGMNR_CONTENTS", "DELETE"},
                      {"ATTACH 'x' AS y", "ATTACH"},
                      {"SELECT 1 FROM DUAL; SELECT 2 FROM DUAL", "second statement"},
                      {"SELECT LEVEL FROM DUAL CONNECT BY LEVEL < 3", "CONNECT BY"},
                      {"SELECT 1 FROM DUAL a, DUAL b WHERE a.dummy = b.dummy(+)", "(+)"},
                      {"SELECT 1 FROM DUAL a FULL JOIN DUAL b ON 1 = 1", "FULL JOIN"},
                      {"SELECT CAST(1 AS NUMBER(5, 2)) FROM DUAL", "CAST"},
                      {"SELECT CAST(SYSDATE AS TIMESTAMP WITH TIME ZONE) FROM DUAL", "CAST"},
                      {"SELECT sqlite_version() FROM DUAL", "SQLITE_VERSION"},
                      {"SELECT 1 FROM DUAL LIMIT 1", "LIMIT"},
                      {"SELECT 1 FROM DUAL WHERE 1 = :x", "bind variable"},
                      {"SELECT 1 FROM DUAL WHERE 1 = ANY (1)", "ANY"},
                      {"SELECT 1 FROM DUAL WHERE ROWNUM < 2 OR 1 = 1", "ROWNUM"},
                      {"SELECT 1 FROM DUAL GROUP BY ROLLUP(dummy)", "ROLLUP"},
                      {"SELECT 1 FROM DUAL FETCH FIRST 5 PERCENT ROWS ONLY", "PERCENT"},
                      {"SELECT MAX(COUNT(*)) FROM DUAL GROUP BY dummy", "within an aggregate"},
                      {"SELECT SUM(1) OVER (ORDER BY 1 ROWS 1 PRECEDING) FROM DUAL", "ROWS"},
                      {"SELECT CURRENT_TIMESTAMP FROM DUAL", "CURRENT_TIMESTAMP"},
                      {"SELECT 1.5f FROM DUAL", "BINARY_FLOAT"},
                      {"SELECT TO_CHAR(SYSDATE, 'IW') FROM DUAL", "IW"},
                      {"SELECT TO_CHAR(SYSDATE, 'SSSSS') FROM DUAL", "SSSSS"},
                      {"SELECT TO_CHAR(1, '9EEEE') FROM DUAL", "9EEEE"},
                      {"SELECT DATE '1582-10-04' FROM DUAL", "1583"},
                      {"SELECT TIMESTAMP '2026-01-01 00:00:00' - SYSDATE FROM DUAL", "TIMESTAMP"}};
    for (const auto& [sql, name] : cases) {
        EXPECT_THAT(answer(sql), testing::AllOf(HasSubstr(name), HasSubstr("is not supported"))) << sql;
    }
}

TEST(Dialect, CastConverts) {
    expectValues({{"CAST('1.50' AS NUMBER), CAST(12 AS VARCHAR2(2)), CAST(NULL AS DATE)", "1.5 12 NULL"},
                  {"CAST('abcdef' AS VARCHAR2(3)), CAST('aé' AS VARCHAR2(2)), CAST(NULL AS VARCHAR2(1))", "abc a NULL"},
                  {"CAST(TIMESTAMP '2026-01-02 12:00:00' AS DATE) - CAST('2026-01-01' AS DATE)", "1.5"},
                  {"TO_CHAR(CAST(DATE '2026-01-02' AS TIMESTAMP))", "2026-01-02 00:00:00.000000000"},
                  {"CAST(SYSTIMESTAMP - INTERVAL '1' DAY AS DATE) - SYSDATE", "-1"}});
    EXPECT_THAT(answer("SELECT CAST(123 AS VARCHAR2(2)) FROM DUAL"), HasSubstr("does not fit"));
    EXPECT_THAT(answer("SELECT CAST('a' AS VARCHAR2(0)) FROM DUAL"), HasSubstr("above 0"));
    EXPECT_THAT(answer("SELECT CAST(1 AS DATE) FROM DUAL"), HasSubstr("inconsistent types"));
}

TEST(Dialect, AskingInfoWhoseDdlItIsIsRefused) {
    const std::string query = "SELECT COUNT(*) FROM V$LOGMNR_CONTENTS c WHERE operation = 'DDL' AND ";
    for (const char* test : {"info LIKE 'USER DDL%'", "c.info NOT LIKE '%INTERNAL%DDL%'", "'user ddl' = LOWER(info)",
                             "INSTR(info, 'USER DDL') > 0", "SUBSTR(info, 1, 8) IN ('x', 'USER DDL')"}) {
        EXPECT_THAT(answer(query + test), HasSubstr("INFO with USER DDL or INTERNAL DDL is not supported")) << test;
    }
    EXPECT_EQ(answer(query + "info = 'Dictionary Mismatch' AND sql_redo LIKE '%USER DDL%'"), "0");
}

TEST(Dialect, ABrokenQueryIsAnErrorWithAPlace) {
    EXPECT_EQ(logminer::checkQuery("SELECT SCN, nope FROM V$LOGMNR_CONTENTS").value().offset, 12U);
    EXPECT_THAT(answer("SELECT " + std::string(5000, '(')), HasSubstr("nested too deeply"));
    // Whatever has been typed so far.
    const std::string whole =
        "WITH a AS (SELECT q'[x]' x, \"DUMMY\" y FROM DUAL) SELECT DISTINCT CASE x WHEN 'x' THEN "
        "-1e3 END, COUNT(*) OVER () /* c */ FROM a WHERE (x, y) NOT IN (SELECT 'a', 'b' FROM DUAL)";
    ASSERT_EQ(answer(whole), "-1000 1");
    for (std::size_t size = 0; size < whole.size(); ++size) {
        if (logminer::checkQuery(whole.substr(0, size))) {
            EXPECT_THAT(answer(whole.substr(0, size)), StartsWith("error: "));
        } else {
            EXPECT_EQ(answer(whole.substr(0, size)), "-1000 1") << size;
        }
    }
}

TEST(Dialect, AnErrorComesBackThroughSqliteAsAMessage) {
    const logminer::Connection connection;
    connection.addFunction("inverse", [](logminer::Values given) { return Decimal(1) / given[0].number(); });
    const auto errorOf = [&](const std::string& sql) {
        try {
            connection.execute(sql);
        } catch (const logminer::QueryError& error) {
            return error.message();
        }
        return Message();
    };
    EXPECT_TRUE(errorOf("SELECT inverse(0)").is(msg("division by zero")));
    EXPECT_EQ(errorOf("SELECT inverse('x')"), msg("invalid number: '{0}'", std::string("x")));
    EXPECT_EQ(errorOf("SELECT nothing_here").kind(), Message::Kind::Verbatim);
    EXPECT_TRUE(logminer::checkQuery("SELECT 1e126 FROM DUAL"));
}

TEST(Dialect, TheConnectionItselfRefusesToWrite) {
    const logminer::Connection connection;
    connection.execute("CREATE TABLE t(x)");
    connection.forbidWriting();
    connection.execute("SELECT * FROM t");
    for (const char* sql :
         {"INSERT INTO t VALUES (1)", "DROP TABLE t", "ATTACH ':memory:' AS m", "PRAGMA user_version"}) {
        EXPECT_THROW(connection.execute(sql), logminer::QueryError) << sql;
    }
}

} // namespace
} // namespace redoscope::test
