#include "core/types/Timestamps.h"
#include "tests/core/types/ValueSamples.h"

#include <gtest/gtest.h>

namespace redoscope::test {
namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

void expectValues(std::string_view type, const Cases& cases) {
    for (const auto& [digits, text] : cases) {
        EXPECT_EQ(decoded(type, digits), text) << type << ' ' << digits;
    }
}

void expectMalformed(std::string_view type, const std::vector<std::string>& cases) {
    for (const std::string& digits : cases) {
        const Value value = decodeValue(hex(digits), typeNamed(type));
        EXPECT_EQ(value.fault, ValueFault::Malformed) << type << ' ' << digits;
        EXPECT_EQ(value.text, toHex(hex(digits)));
    }
}

TEST(Number, OrdinaryValues) {
    expectValues("NUMBER", {{"80", "0"},
                            {"c102", "1"},
                            {"c10b", "10"},
                            {"c202", "100"},
                            {"c20218", "123"},
                            {"c1274a", "38.73"},
                            {"c1024a153351", "1.7320508"},
                            {"c6024e114b0161", "17716740096"},
                            {"c002", "0.01"},
                            {"c033", "0.5"},
                            {"3e6466", "-1"},
                            {"3d6466", "-100"},
                            {"3d644e3866", "-123.45"},
                            {"3f534966", "-0.1828"}});
}

TEST(Number, Extremes) {
    const std::string tiny = "0." + repeated("0", 129) + "1";
    const std::string fortyDigits = repeated("1234567890", 4);
    expectValues("NUMBER", {{"8002", tiny},
                            {"7f6466", "-" + tiny},
                            {"d3" + repeated("64", 19), repeated("9", 38)},
                            {"2c" + repeated("02", 19) + "66", "-" + repeated("9", 38)},
                            {"d4" + repeated("0d23394f5b", 4), fortyDigits},
                            {"2b" + repeated("59432d170b", 4), "-" + fortyDigits},
                            {"ff" + repeated("64", 20), repeated("9", 40) + repeated("0", 86)},
                            {"00", "-~"},
                            {"ff65", "~"}});
}

TEST(Number, BytesThatOracleWouldNotWriteAreRefused) {
    expectMalformed("NUMBER", {"", "c1", "c100", "c165", "c101", "c20102", "c20201", "3e64", "3e66", "3e0166",
                               "3e646666", "c1" + repeated("02", 21), "2b" + repeated("02", 20) + "66", "68656c6c6f"});
}

TEST(BinaryFloat, ShortestTextThatReadsBack) {
    expectValues("BINARY_FLOAT", {{"bfddb3d7", "1.7320508"},
                                  {"80000000", "0"},
                                  {"bf800000", "1"},
                                  {"407fffff", "-1"},
                                  {"ff800000", "Inf"},
                                  {"007fffff", "-Inf"},
                                  {"ffc00000", "NaN"},
                                  {"80000001", "1e-45"}});
    expectValues("BINARY_DOUBLE", {{"bffbb67ae8584caa", "1.7320508075688772"},
                                   {"8000000000000000", "0"},
                                   {"bff0000000000000", "1"},
                                   {"400fffffffffffff", "-1"},
                                   {"fff0000000000000", "Inf"},
                                   {"000fffffffffffff", "-Inf"},
                                   {"fff8000000000000", "NaN"},
                                   {"ffefffffffffffff", "1.7976931348623157e+308"}});
    expectMalformed("BINARY_FLOAT", {"bf8000", "bff0000000000000", "ffc00001"});
}

TEST(Date, WholeRange) {
    expectValues("DATE", {{"786906190d0201", "2005-06-25 12:01:00"},
                          {"787e0307022d26", "2026-03-07 01:44:37"},
                          {"35580101010101", "-4712-01-01 00:00:00"},
                          {"64630c1f010101", "-0001-12-31 00:00:00"},
                          {"64650101010101", "0001-01-01 00:00:00"},
                          {"c7c70c1f183c3c", "9999-12-31 23:59:59"}});
}

TEST(Date, CalendarIsJulianBefore1582) {
    expectValues("DATE", {{"7364021d010101", "1500-02-29 00:00:00"}, {"7864021d010101", "2000-02-29 00:00:00"}});
    expectMalformed("DATE", {"7764021d010101", "73b60a0a010101"});
}

TEST(Date, FieldsOutOfRangeAreRefused) {
    expectMalformed("DATE", {"64640101010101", "35570101010101", "c8640101010101", "78630101010101", "78c80101010101",
                             "787e0d01010101", "787e041f010101", "787e0100010101", "787e0101000101", "787e0101190101",
                             "787e0101013d01", "787e010101013d", "787e01010101", "787e010101010100000001"});
}

TEST(Timestamp, AlwaysHasNineFractionDigitsAndIsNeverShifted) {
    expectValues("TIMESTAMP", {{"787c090508260533300cb8", "2024-09-05 07:37:04.858787000"},
                               {"787e0307022d26", "2026-03-07 01:44:37.000000000"}});
    expectMalformed("TIMESTAMP", {"787c09050826053b9aca00", "787c090508260533"});

    ColumnType local = typeNamed("TIMESTAMP WITH LOCAL TIME ZONE");
    local.databaseZone = "MST";
    EXPECT_EQ(shown(decodeValue(hex("7872021b1203210ca2dd00"), local)), "2014-02-27 17:02:32.212000000");
}

TEST(TimestampWithZone, OffsetMovesUtcToTheWallClock) {
    expectValues("TIMESTAMP WITH TIME ZONE", {{"7879071201061030c4aa38143c", "2021-07-18 00:05:15.818195000 +00:00"},
                                              {"787c0101071f0100000000195a", "2024-01-01 12:00:00.000000000 +05:30"},
                                              {"787c0101101f0100000000111e", "2024-01-01 12:00:00.000000000 -03:30"},
                                              {"787c010101010100000000141e", "2023-12-31 23:30:00.000000000 -00:30"},
                                              {"787c021c180101000000001c3c", "2024-02-29 07:00:00.000000000 +08:00"},
                                              {"73b60a04180101000000001c3c", "1582-10-15 07:00:00.000000000 +08:00"},
                                              {"64630c1f180101000000001c3c", "0001-01-01 07:00:00.000000000 +08:00"},
                                              {"c8640101053c3c000000000f3c", "9999-12-31 23:59:59.000000000 -05:00"}});
    expectMalformed("TIMESTAMP WITH TIME ZONE", {"787c0101071f0100000000191e", "787c0101071f0100000000303c",
                                                 "787c0101071f0100000000", "c8640101053c3c00000000143c"});
}

TEST(TimestampWithZone, RegionKeepsTheInstant) {
    expectValues("TIMESTAMP WITH TIME ZONE",
                 {{"7872021c0103210ca2dd00899c", "2014-02-27 16:02:32.212000000 US/Pacific"},
                  {"787207010d010100000000899c", "2014-07-01 05:00:00.000000000 US/Pacific"},
                  // The hour that the end of summer time repeats.
                  {"78720b02091f0100000000899c", "2014-11-02 01:30:00.000000000 -07:00 US/Pacific"},
                  {"78720b020a1f0100000000899c", "2014-11-02 01:30:00.000000000 -08:00 US/Pacific"},
                  // Local mean time, and a region that has no name.
                  {"766401010d010100000000899c", "1800-01-01 12:00:00.000000000 +00:00 US/Pacific"},
                  {"7872021c0103210ca2dd00fd00", "2014-02-28 00:02:32.212000000 +00:00 #8000"}});
}

TEST(TimestampWithZone, RegionIds) {
    const std::vector<std::pair<std::uint16_t, std::string_view>> regions{{1, "Etc/GMT"},
                                                                          {28, "Etc/UTC"},
                                                                          {100, "America/New_York"},
                                                                          {103, "America/Los_Angeles"},
                                                                          {250, "Asia/Shanghai"},
                                                                          {267, "Asia/Tokyo"},
                                                                          {273, "Asia/Seoul"},
                                                                          {369, "Europe/London"},
                                                                          {383, "Europe/Berlin"},
                                                                          {402, "Europe/Moscow"},
                                                                          {417, "Europe/Kyiv"},
                                                                          {513, "GMT"},
                                                                          {540, "UTC"},
                                                                          {612, "US/Eastern"},
                                                                          {762, "PRC"},
                                                                          {5121, "UTC"}};
    for (const auto& [id, name] : regions) {
        EXPECT_EQ(regionName(RegionId{id}), name);
    }
    EXPECT_EQ(regionNamed("europe/berlin"), RegionId{383});
    EXPECT_FALSE(regionName(RegionId{0}));
}

TEST(Interval, SignComesFromAnyPart) {
    expectValues("INTERVAL YEAR TO MONTH",
                 {{"800007e546", "+2021-10"}, {"7ffff81b32", "-2021-10"}, {"8000000039", "-0-03"}});
    expectValues("INTERVAL DAY TO SECOND", {{"800000053c3c4680000000", "+5 00:00:10.000000000"},
                                            {"8000000248535e9b2e0200", "+2 12:23:34.456000000"},
                                            {"7ffffffe30251a64c5f3f8", "-2 12:23:34.456789000"},
                                            {"800000003c3c3c7fffffff", "-0 00:00:00.000000001"}});
    expectMalformed("INTERVAL YEAR TO MONTH", {"8000000139", "8000000148", "80000001", "ffffffff3c"});
    expectMalformed("INTERVAL DAY TO SECOND",
                    {"80000000543c3c80000000", "800000003c3c3cbb9aca00", "800000013c3c3c7fffffff"});
}

TEST(RowId, PhysicalAndLogical) {
    expectValues("ROWID",
                 {{"0000d789018000e20016", "AAANeJAAGAAAADiAAW"}, {"00012e8900c1aba90005", "AAAS6JAADAAAaupAAF"}});
    expectValues("UROWID", {{"01 0000d789 0006 000000e2 0016", "AAANeJAAGAAAADiAAW"},
                            {"02 04010000 02c102fe", "*BAEAAALBAv4"},
                            {"02 ff", "*/w"}});
    expectMalformed("ROWID", {"0000d789018000e200"});
    expectMalformed("UROWID", {"02", "010000d789"});
}

TEST(Value, BooleanAndRaw) {
    expectValues("BOOLEAN", {{"00", "FALSE"}, {"01", "TRUE"}});
    expectMalformed("BOOLEAN", {"02", "0001"});
    EXPECT_EQ(decoded("RAW", "00ff"), "00ff");
    EXPECT_EQ(decoded("LONG RAW", "00ff"), "00ff");
    EXPECT_EQ(decoded("LONG", "6162"), "ab");
}

TEST(Value, UnknownAndEncryptedColumnsStayHex) {
    EXPECT_EQ(decodeValue(hex("c102"), {}).fault, ValueFault::UnknownType);
    EXPECT_EQ(decodeValue(hex("c102"), {.dataType = DataType{121}}).text, "c102");
    EXPECT_EQ(decodeValue(hex("c102"), {.dataType = DataType::Number, .encrypted = true}).fault, ValueFault::Encrypted);
}

} // namespace
} // namespace redoscope::test
