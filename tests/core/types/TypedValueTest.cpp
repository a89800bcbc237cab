#include "core/types/TypedValue.h"

#include <gtest/gtest.h>

namespace redoscope::test {
namespace {

/// Where the value lies relative to the constant: <, = or >. An exclamation mark if the constant is refused.
char placeAmong(ValueKind kind, std::string_view value, std::string_view constant, const std::string& zone = {}) {
    const auto typed = TypedValue::parse(constant, kind);
    const auto place = typed ? typed->placeOf(value, {.databaseZone = zone}) : std::nullopt;
    if (!place) {
        return typed ? '?' : '!';
    }
    return "<=>"[static_cast<int>(std::is_gteq(*place)) + static_cast<int>(std::is_gt(*place))];
}

void expectPlaces(ValueKind kind, const std::vector<std::tuple<std::string, char, std::string>>& cases) {
    for (const auto& [value, place, constant] : cases) {
        EXPECT_EQ(placeAmong(kind, value, constant), place) << value << " against " << constant;
    }
}

TEST(TypedValue, ComparesNumbersExactlyAtAnySize) {
    const std::string big(38, '9');
    expectPlaces(ValueKind::Number, {{big + '8', '<', big + '9'},
                                     {"100", '=', "1E+2"},
                                     {"-0.5", '<', "-.05"},
                                     {"-1", '>', "-1.5"},
                                     {"0", '=', "-0"},
                                     {"10", '>', " +9.0 "},
                                     {big, '<', "1e60000"},
                                     {"0", '<', "1e-60000"},
                                     {"~", '>', "9e60000"},
                                     {"-~", '<', "-9e60000"},
                                     {"1", '!', "one"},
                                     {"1", '!', "1,5"},
                                     {"1", '!', ""}});
}

TEST(TypedValue, GivesANumberBackFromItsKey) {
    for (const char* text : {"0", "1", "-1", "120", "-0.00125", "99.5"}) {
        EXPECT_EQ(Decimal::fromKey(TypedValue::parse(text, ValueKind::Number)->key()).plainText(), text);
    }
}

TEST(TypedValue, RoundsFloatsToTheirTypeAndOrdersThemAsOracleDoes) {
    expectPlaces(ValueKind::BinaryFloat, {{"0.1", '=', "0.100000001"}, {"1", '!', "1e39"}, {"-0", '=', "0"}});
    expectPlaces(ValueKind::BinaryDouble, {{"0.1", '<', "0.100000001"},
                                           {"-2", '<', "-1"},
                                           {"Inf", '>', "+1e308"},
                                           {"-Inf", '<', "-1e308"},
                                           {"NaN", '=', "nan"},
                                           {"NaN", '>', "Inf"},
                                           {"1", '!', "1x"}});
}

TEST(TypedValue, TakesADayOrAMinuteForAllOfIt) {
    const std::string time = "2026-03-09 09:00:30.500000000";
    expectPlaces(ValueKind::WallClock, {{time, '=', "2026-03-09"},
                                        {time, '=', "2026-3-9 9:00"},
                                        {time, '>', "2026-03-09T08:59"},
                                        {time, '<', "2026/03/09 10"},
                                        {time, '>', "2026-03-09 09:00:30"},
                                        {time, '=', "2026-03-09 09:00:30.5"},
                                        {time, '<', "2026-APR-01"},
                                        {time, '=', "20260309"},
                                        {"-0044-03-15 12:00:00", '<', "-0043-01-01"},
                                        {"-0044-03-15 12:00:00", '<', "0001-01-01"}});
}

TEST(TypedValue, RefusesWhatIsNoDateOrHasTwoMeanings) {
    for (const char* text : {"banana", "01/02/2026", "09-MAR-26", "26-03-09", "2026-02-30", "2026-03", "2026", "09:00",
                             "2026-03-09 25:00", "2026-03-09 09:00 PM", "2026-03-09 09:00 +01:00", "2026-03-091",
                             "2026-03-09 09:", "2026-03-09 0900", "2026111", "2026-03-09T", ""}) {
        EXPECT_FALSE(TypedValue::parse(text, ValueKind::WallClock)) << text;
    }
}

TEST(TypedValue, ComparesZonedTimesAsInstants) {
    const std::string time = "2026-03-09 00:30:00.000000000 +02:00";
    expectPlaces(ValueKind::Instant,
                 {{time, '=', "2026-03-08T22:30:00Z"},
                  {time, '<', "2026-03-08 23:00-01:00"},
                  {time, '=', "2026-03-08 Europe/Paris"},
                  {time, '=', "2026-03-09 +02:00"},
                  {"2014-02-27 16:02:32.212000000 US/Pacific", '=', "2014-02-28 00:02 UTC"},
                  {"2014-11-02 01:30:00.000000000 -08:00 US/Pacific", '=', "2014-11-02 09:30 +00:00"},
                  {"2014-02-28 00:02:32.000000000 +00:00 #8000", '=', "2014-02-28 Z"},
                  {time, '!', "2026-03-09 00:30"},
                  {time, '!', "2014-11-02 01:30 US/Pacific"},
                  {time, '!', "2026-03-09 Mars/Base"}});

    const std::string local = "2026-03-09 10:00:00.000000000";
    EXPECT_EQ(placeAmong(ValueKind::LocalTime, local, "2026-03-09 10:00"), '=');
    EXPECT_EQ(placeAmong(ValueKind::LocalTime, local, "2026-03-09 09:00 Z", "+01:00"), '=');
    EXPECT_EQ(placeAmong(ValueKind::LocalTime, local, "2026-03-09 09:00 Z"), '?');
}

TEST(TypedValue, ComparesIntervalsByLength) {
    expectPlaces(ValueKind::YearToMonth,
                 {{"+10-00", '>', "9-11"}, {"-1-06", '<', "-1-5"}, {"+1-06", '=', "1-6"}, {"+1-00", '!', "0-12"}});
    expectPlaces(ValueKind::DayToSecond, {{"+10 00:00:00.000000000", '>', "9 23:59:59.9"},
                                          {"-0 00:00:00.500000000", '<', "0 0:0:0"},
                                          {"+2 12:30:00.000000000", '=', "2 12:30:00"},
                                          {"+2 00:00:00.000000000", '!', "2"}});
}

TEST(TypedValue, PadsOnlyChar) {
    expectPlaces(
        ValueKind::PaddedText,
        {{"ab   ", '=', "ab"}, {"ab", '=', "ab  "}, {"ab\t", '<', "ab"}, {"  ", '=', " "}, {"ab ", '<', "abc"}});
    expectPlaces(ValueKind::Text, {{"ab ", '>', "ab"}, {"\xc3\xa9", '>', "z"}, {"10", '<', "9"}});
}

TEST(TypedValue, ReadsRawRowIdAndBoolean) {
    expectPlaces(ValueKind::Raw, {{"0a1b", '=', "0A1B"}, {"0a1b", '=', "A1b"}, {"0a", '<', "0B"}, {"0a", '!', "0g"}});
    expectPlaces(ValueKind::RowId,
                 {{"AAAR32AAHAAAAFcAA0", '>', "AAAR32AAHAAAAFcAAz"}, {"AAAR32AAHAAAAFcAAA", '!', "AAAR32"}});
    expectPlaces(ValueKind::Boolean, {{"TRUE", '=', "true"}, {"FALSE", '<', "1"}, {"TRUE", '!', "maybe"}});
}

} // namespace
} // namespace redoscope::test
