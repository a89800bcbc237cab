#include "core/base/Text.h"
#include "core/output/script/Literals.h"
#include "tests/core/types/ValueSamples.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr std::string_view noLiteral = "<refused>";
constexpr std::string_view zoned = "TIMESTAMP WITH TIME ZONE";

std::string mined(std::string_view type, std::string text) {
    return logMinerLiteral({std::move(text)}, typeNamed(type));
}

std::string safe(const Value& value, const ColumnType& type) {
    const auto literal = safeLiteral(value, type);
    return literal ? literal->expression : std::string(noLiteral);
}

std::string safe(std::string_view type, std::string text) {
    return safe(Value{std::move(text)}, typeNamed(type));
}

Value fromImage(std::string_view type, std::string_view image) {
    return decodeValue(hex(inlineLob(blobHeader, image)), typeNamed(type));
}

std::size_t occurrences(std::string_view text, std::string_view part) {
    std::size_t count = 0;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + part.size())) {
        ++count;
    }
    return count;
}

TEST(LogMinerLiteral, Numbers) {
    EXPECT_EQ(mined("NUMBER", "12345.67"), "'12345.67'");
    EXPECT_EQ(mined("NUMBER", "0.05"), "'.05'");
    EXPECT_EQ(mined("NUMBER", "-0.5"), "'-.5'");
    EXPECT_EQ(mined("NUMBER", "0"), "'0'");
    EXPECT_EQ(mined("BINARY_FLOAT", "3.14"), "'3.1400001E+000'");
    EXPECT_EQ(mined("BINARY_FLOAT", "0.5"), "'5.0E-001'");
    EXPECT_EQ(mined("BINARY_FLOAT", "0"), "'0'");
    EXPECT_EQ(mined("BINARY_DOUBLE", "2.718281828459045"), "'2.7182818284590451E+000'");
    EXPECT_EQ(mined("BINARY_DOUBLE", "1e+100"), "'1.0E+100'");
    EXPECT_EQ(mined("BINARY_DOUBLE", "NaN"), "'Nan'");
    EXPECT_EQ(mined("BINARY_DOUBLE", "-Inf"), "'-Inf'");
}

TEST(LogMinerLiteral, TextAndBytes) {
    EXPECT_EQ(mined("CHAR", "it's &\nü  "), "'it''s &\nü  '");
    EXPECT_EQ(mined("NVARCHAR2", "über'\\😀"), R"(UNISTR('\00FCber''\005C\D83D\DE00'))");
    EXPECT_EQ(mined("NCLOB", "ü"), "'ü'");
    EXPECT_EQ(mined("NCLOB", ""), "EMPTY_CLOB()");
    EXPECT_EQ(mined("BLOB", ""), "EMPTY_BLOB()");
    EXPECT_EQ(mined("RAW", "deadbeef"), "HEXTORAW('deadbeef')");
    EXPECT_EQ(mined("XMLTYPE", "<a/>"), "XMLTYPE('<a/>')");
    EXPECT_EQ(mined("UROWID", "*BAE"), "Unsupported Type");
    EXPECT_EQ(logMinerLiteral(fromImage("JSON", "ff4a5a010010000131"), typeNamed("JSON")),
              "/* JSON */ HEXTORAW('ff4a5a010010000131')");
    EXPECT_EQ(logMinerLiteral(decodeValue(hex("c102"), {}), {}), "HEXTORAW('c102')");
}

TEST(LogMinerLiteral, TimesKeepTheirPrecision) {
    EXPECT_EQ(mined("DATE", "2026-03-07 01:44:37"), "TO_DATE('2026-03-07 01:44:37', 'YYYY-MM-DD HH24:MI:SS')");
    EXPECT_EQ(mined("DATE", "-4712-01-01 00:00:00"), "TO_DATE('-4712-01-01 00:00:00', 'SYYYY-MM-DD HH24:MI:SS')");
    const std::string time = "2014-11-02 01:30:00.500000000";
    const std::string mask = "', 'YYYY-MM-DD HH24:MI:SS.FF9";
    EXPECT_EQ(mined("TIMESTAMP", time), "TO_TIMESTAMP('" + time + mask + "')");
    EXPECT_EQ(mined("TIMESTAMP WITH LOCAL TIME ZONE", time), "TO_TIMESTAMP_TZ('" + time + mask + "')");
    EXPECT_EQ(mined(zoned, time + " Asia/Tokyo"), "TO_TIMESTAMP_TZ('" + time + " Asia/Tokyo" + mask + " TZR')");
    const std::string instant = "TO_TIMESTAMP_TZ('" + time + " -08:00" + mask + " TZH:TZM')";
    EXPECT_EQ(mined(zoned, time + " -08:00"), instant);
    EXPECT_EQ(mined(zoned, time + " -08:00 US/Pacific"), instant + " AT TIME ZONE 'US/Pacific'");
    EXPECT_EQ(mined(zoned, time + " -08:00 #8000"), instant + " /* time zone region 8000 */");
}

TEST(LogMinerLiteral, IntervalsArePaddedToTheColumn) {
    EXPECT_EQ(mined("INTERVAL YEAR(4) TO MONTH", "+12-03"), "TO_YMINTERVAL('+0012-03')");
    EXPECT_EQ(mined("INTERVAL YEAR TO MONTH", "-3-06"), "TO_YMINTERVAL('-03-06')");
    EXPECT_EQ(mined("INTERVAL DAY(5) TO SECOND(6)", "+5 04:03:02.123456000"),
              "TO_DSINTERVAL('+00005 04:03:02.123456')");
    EXPECT_EQ(mined("INTERVAL DAY(1) TO SECOND(0)", "+5 04:03:00.000000000"), "TO_DSINTERVAL('+5 04:03:00')");
    EXPECT_EQ(mined("INTERVAL DAY(1) TO SECOND(0)", "+55 04:03:00.250000000"), "TO_DSINTERVAL('+55 04:03:00.25')");
}

TEST(SafeLiteral, Numbers) {
    EXPECT_EQ(safe("NUMBER", "1"), "1");
    EXPECT_EQ(safe("NUMBER", "-0.05"), "-0.05");
    EXPECT_EQ(safe("NUMBER", repeated("1234567890", 4)), repeated("1234567890", 4));
    EXPECT_EQ(safe("NUMBER", "0." + repeated("0", 129) + "1"), "1E-130");
    EXPECT_EQ(safe("NUMBER", "-125" + repeated("0", 100)), "-1.25E102");
    EXPECT_EQ(safe("NUMBER", "~"), noLiteral);
    EXPECT_EQ(safe("BINARY_FLOAT", "-1.5"), "CAST('-15E-1' AS BINARY_FLOAT)");
    EXPECT_EQ(safe("BINARY_DOUBLE", "1.7976931348623157e+308"), "CAST('17976931348623157E292' AS BINARY_DOUBLE)");
    EXPECT_EQ(safe("BINARY_DOUBLE", "0"), "CAST('0E0' AS BINARY_DOUBLE)");
    EXPECT_EQ(safe("BINARY_DOUBLE", "-Inf"), "-BINARY_DOUBLE_INFINITY");
    EXPECT_EQ(safe("BINARY_FLOAT", "NaN"), "BINARY_FLOAT_NAN");
    EXPECT_EQ(safe("BINARY_FLOAT", "-0"), noLiteral);
}

TEST(SafeLiteral, TimesAndIntervals) {
    EXPECT_EQ(safe("DATE", "2026-03-07 01:44:30"), "CAST(TIMESTAMP '2026-03-07 01:44:30' AS DATE)");
    EXPECT_EQ(safe("DATE", "-4712-01-01 00:00:00"),
              "TO_DATE('-4712-01-01 00:00:00', 'SYYYY-MM-DD HH24:MI:SS', 'NLS_CALENDAR=GREGORIAN')");
    EXPECT_EQ(safe("TIMESTAMP", "2026-03-07 01:44:30.000000000"), "TIMESTAMP '2026-03-07 01:44:30'");
    EXPECT_EQ(safe("TIMESTAMP", "2026-03-07 01:44:30.000000010"), "TIMESTAMP '2026-03-07 01:44:30.00000001'");
    EXPECT_EQ(safe("INTERVAL YEAR TO MONTH", "+99-10"), "INTERVAL '99-10' YEAR TO MONTH");
    EXPECT_EQ(safe("INTERVAL YEAR TO MONTH", "-100-00"), "INTERVAL '-100-00' YEAR(9) TO MONTH");
    EXPECT_EQ(safe("INTERVAL DAY TO SECOND", "+5 00:00:10.000000000"), "INTERVAL '5 00:00:10' DAY TO SECOND");
    EXPECT_EQ(safe("INTERVAL DAY TO SECOND", "+5 00:00:10.123456000"), "INTERVAL '5 00:00:10.123456' DAY TO SECOND");
    EXPECT_EQ(safe("INTERVAL DAY TO SECOND", "-0 00:00:00.000000100"),
              "INTERVAL '-0 00:00:00.0000001' DAY TO SECOND(9)");
}

TEST(SafeLiteral, ZonesFixTheInstant) {
    EXPECT_EQ(safe(zoned, "2024-01-01 12:00:00.000000000 -00:30"), "TIMESTAMP '2024-01-01 12:00:00 -00:30'");
    EXPECT_EQ(safe(zoned, "2014-02-27 16:02:32.212000000 US/Pacific"),
              "(TIMESTAMP '2014-02-27 16:02:32.212 -08:00' AT TIME ZONE 'US/Pacific')");
    EXPECT_EQ(safe(zoned, "2014-11-02 01:30:00.000000000 -07:00 US/Pacific"),
              "(TIMESTAMP '2014-11-02 01:30:00 -07:00' AT TIME ZONE 'US/Pacific')");
    EXPECT_EQ(safe(zoned, "2014-02-28 00:02:32.212000000 +00:00 #8000"), noLiteral);
}

TEST(SafeLiteral, LocalZoneIsStatedOrTheValueRefused) {
    const auto inZone = [](const char* zone) {
        return safe({"2014-11-02 01:30:00.000000000"},
                    {.dataType = DataType::TimestampWithLocalZone, .databaseZone = zone});
    };
    EXPECT_EQ(inZone("+08:00"), "TIMESTAMP '2014-11-02 01:30:00 +08:00'");
    EXPECT_EQ(inZone("UTC"), "(TIMESTAMP '2014-11-02 01:30:00 +00:00' AT TIME ZONE 'UTC')");
    for (const char* zone : {"", "US/Pacific", "UTC'; drop table t; --"}) {
        EXPECT_EQ(inZone(zone), noLiteral) << zone;
    }
}

TEST(SafeLiteral, Text) {
    EXPECT_EQ(safe("VARCHAR2", "hello world"), "'hello world'");
    EXPECT_EQ(safe("VARCHAR2", "R&D's\n/\n"), "'R' || CHR(38) || 'D''s' || CHR(10) || '/' || CHR(10)");
    EXPECT_EQ(safe("VARCHAR2", std::string(1, '\0')), "CHR(0)");
    EXPECT_EQ(safe("VARCHAR2", "ü&'\\\n😀"), R"(TO_CHAR(UNISTR('\00FC\0026''\005C\000A\D83D\DE00')))");
    EXPECT_EQ(safe("NCHAR", "über "), R"(UNISTR('\00FCber '))");
    EXPECT_EQ(safe("XMLTYPE", "<a/>"), "XMLTYPE('<a/>')");
    EXPECT_EQ(safe("ROWID", "AAANeJAAGAAAADiAAW"), "'AAANeJAAGAAAADiAAW'");
}

TEST(SafeLiteral, ForAClientThatReadsUtf8LettersStayAsTheyAre) {
    const auto verbatim = [](const char* type, const std::string& text) {
        return safeLiteral({text}, typeNamed(type), {.ascii = false}).value().expression;
    };
    EXPECT_EQ(verbatim("VARCHAR2", "ü's&😀\n\u2028"),
              R"('ü''s' || CHR(38) || '😀' || CHR(10) || TO_CHAR(UNISTR('\2028')))");
    EXPECT_EQ(verbatim("NVARCHAR2", "ü"), R"(UNISTR('\00FC'))") << "the database's own set may lack the letter";
}

TEST(SafeLiteral, ForDameng) {
    const auto dameng = [](std::string_view type, const std::string& text) {
        const auto literal = safeLiteral({text}, typeNamed(type), {SqlFlavor::Dameng});
        return literal ? literal->expression : std::string(noLiteral);
    };
    EXPECT_EQ(dameng("NUMBER", "34.5"), "34.5");
    EXPECT_EQ(dameng("VARCHAR2", "O'Neil 中\n"), "'O''Neil 中' || CHR(10)");
    EXPECT_EQ(dameng("CLOB", ""), "''");
    EXPECT_EQ(dameng("RAW", "deadbeef"), "0xDEADBEEF");
    EXPECT_EQ(dameng("DATE", "2026-03-04 00:00:00"), "DATE'2026-03-04'");
    EXPECT_EQ(dameng("DATE", "2026-03-04 05:06:00"), "TIMESTAMP'2026-03-04 05:06:00'");
    EXPECT_EQ(dameng(zoned, "2026-03-04 05:06:07.123456000 +08:00"), "TIMESTAMP'2026-03-04 05:06:07.123456 +08:00'");
    EXPECT_EQ(dameng(zoned, "2014-02-27 16:02:32.212000000 US/Pacific"), noLiteral);
    EXPECT_EQ(dameng("BINARY_DOUBLE", "NaN"), noLiteral);
}

TEST(SafeLiteral, LongTextIsBrokenIntoHarmlessLines) {
    for (const char* unit : {"x", "'", "-", ";", "#", "\n", "\n.\n/\n", "&a", "中", "😀", "a😀'"}) {
        for (const char* type : {"VARCHAR2(32767)", "CLOB", "NCLOB"}) {
            const std::string expression = safe(type, repeated(unit, 5000));
            const auto lines = split(expression, '\n');
            EXPECT_GT(lines.size(), 1U);
            for (const std::string_view& line : lines) {
                ASSERT_LT(line.size(), 2000U);
                ASSERT_TRUE(&line == &lines.back() || line.ends_with(" ||")) << line;
                ASSERT_NE(std::string_view("'CTU").find(line.at(0)), std::string_view::npos) << line;
                ASSERT_EQ(occurrences(line, "'") % 2, 0U) << line;
            }
        }
    }
}

TEST(SafeLiteral, LobsUpToWhatSqlCanExpress) {
    EXPECT_EQ(safe("CLOB", ""), "EMPTY_CLOB()");
    EXPECT_EQ(safe("BLOB", ""), "EMPTY_BLOB()");
    EXPECT_THAT(safe("CLOB", repeated("x", 4000)), Not(HasSubstr("TO_CLOB")));
    EXPECT_EQ(occurrences(safe("CLOB", repeated("x", 4001)), "TO_CLOB("), 3U);
    EXPECT_EQ(occurrences(safe("CLOB", repeated("x", 4001)), "x"), 4001U);
    EXPECT_EQ(occurrences(safe("NCLOB", "a" + repeated("😀", 3000)), R"(\D83D\DE00)"), 3000U);
    EXPECT_THAT(safe("NCLOB", repeated("x", 2001)), StartsWith("TO_NCLOB("));
    EXPECT_EQ(occurrences(safe("BLOB", repeated("ab", 2000)), "ab"), 2000U);
    EXPECT_THAT(safe("RAW(32767)", repeated("ab", 16383)), StartsWith("HEXTORAW("));

    EXPECT_EQ(safe("CLOB", repeated("x", 1'000'001)), noLiteral);
    EXPECT_EQ(safe("BLOB", repeated("ab", 2001)), noLiteral);
    EXPECT_EQ(safe("RAW(32767)", repeated("ab", 16384)), noLiteral);
    EXPECT_EQ(safe("LONG", repeated("x", 4001)), noLiteral);
}

TEST(SafeLiteral, JsonAndVectorKeepTheirTypes) {
    const auto ofImage = [](const char* type, const char* image) {
        return safe(fromImage(type, image), typeNamed(type));
    };
    EXPECT_EQ(ofImage("JSON", "ff4a5a01 0010 0002 0161"), R"(JSON('"a"'))");
    EXPECT_EQ(ofImage("JSON", "ff4a5a01 0010 0008 3c787e0307022d26"), noLiteral)
        << "the date would come back as a string";
    EXPECT_EQ(ofImage("VECTOR", "db 00 0000 04 00000002 01ff"), "TO_VECTOR('[1,-1]', 2, INT8)");
    EXPECT_EQ(ofImage("VECTOR", "db 02 0020 02 0000000a 0001 00000007 bfc00000"),
              "TO_VECTOR('[10,[7],[1.5]]', 10, FLOAT32, SPARSE)");
    EXPECT_EQ(ofImage("VECTOR", "db 00 0000 02 00000001 ff800000"), noLiteral);
}

TEST(SafeLiteral, SaysWhatCanBeCompared) {
    for (const char* type : {"VARCHAR2", "VARCHAR2(32767)", "RAW", "NUMBER"}) {
        EXPECT_TRUE(safeLiteral({"12"}, typeNamed(type)).value().comparable) << type;
    }
    for (const char* type : {"CLOB", "BLOB", "LONG", "LONG RAW", "XMLTYPE"}) {
        EXPECT_FALSE(safeLiteral({"12"}, typeNamed(type)).value().comparable) << type;
    }
    EXPECT_FALSE(safeLiteral({"12", ValueFault::Malformed}, typeNamed("NUMBER")));
}

} // namespace
} // namespace redoscope::test
