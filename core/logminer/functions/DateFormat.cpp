#include "core/logminer/functions/DateFormat.h"

#include "core/base/RedoTime.h"
#include "core/base/Text.h"
#include "core/base/os/Process.h"
#include "core/logminer/functions/QueryError.h"
#include "core/types/DateMask.h"
#include "core/types/DateText.h"
#include "core/types/TypedValue.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace redoscope::logminer {
namespace {

namespace chrono = std::chrono;

constexpr std::array<std::string_view, 7> dayNames{"SUNDAY",   "MONDAY", "TUESDAY", "WEDNESDAY",
                                                   "THURSDAY", "FRIDAY", "SATURDAY"};

QueryError outOfRange() {
    return unsupported("a date outside the years 1583 to 9999");
}

QueryError formatMismatch(std::string_view text, std::string_view mask) {
    return QueryError(fmt::format("'{}' does not fit the date format '{}'", abbreviated(text, 60), mask));
}

QueryError fractionOfSecond() {
    return unsupported("a fraction of a second", {}, "redo has none");
}

OracleDate toDate(const CivilTime& time) {
    const chrono::year_month_day day = chrono::year(time.year) / time.month / time.day;
    if (time.year < 1583) {
        throw outOfRange();
    }
    if (!day.ok() || time.hour > 23 || time.minute > 59 || time.second > 59) {
        throw QueryError(fmt::format("there is no such date as {}-{:02}-{:02} {:02}:{:02}:{:02}", time.year, time.month,
                                     time.day, time.hour, time.minute, time.second));
    }
    return chrono::sys_days(day) + chrono::seconds((time.hour * 60 + time.minute) * 60 + time.second);
}

CivilTime toCivil(OracleDate date) {
    const chrono::sys_days midnight = chrono::floor<chrono::days>(date);
    if (midnight < chrono::sys_days(chrono::year(1583) / 1 / 1) ||
        midnight > chrono::sys_days(chrono::year(9999) / 12 / 31)) {
        throw outOfRange();
    }
    const chrono::year_month_day day(midnight);
    const auto seconds = static_cast<int>((date - midnight).count());
    return {static_cast<int>(day.year()),
            static_cast<int>(static_cast<unsigned>(day.month())),
            static_cast<int>(static_cast<unsigned>(day.day())),
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60};
}

/// Throws for an element that queries do not have.
MaskElement takeElement(std::string_view& mask) {
    const std::string_view all = mask;
    const auto element = takeMaskElement(mask);
    constexpr auto lacking = std::to_array<std::string_view>(
        {"SYYYY", "A.M.", "P.M.", "AD", "BC", "A.D.", "B.C.", "FX", "X", "TZH", "TZM", "TZR", "TZD"});
    if (!element || std::ranges::count(lacking, element->name) > 0) {
        throw unsupported("the date format element at '" + std::string(all) + "'");
    }
    return *element;
}

/// MON gives MAR, Mon gives Mar, and mon gives mar.
std::string inCaseOf(std::string_view spelling, std::string_view word, std::size_t width) {
    std::string text(word);
    const auto isLower = [&](std::size_t place) { return spelling[place] >= 'a'; };
    for (std::size_t place = 0; place < text.size(); ++place) {
        if (isLower(0) || (place > 0 && isLower(1))) {
            text[place] = static_cast<char>(text[place] | 0x20);
        }
    }
    text.resize(std::max(text.size(), width), ' ');
    return text;
}

/// The field of an element that is a plain number of two digits, or null.
int CivilTime::* fieldOf(std::string_view name) {
    static constexpr std::array<std::pair<std::string_view, int CivilTime::*>, 5> fields{{{"MM", &CivilTime::month},
                                                                                          {"DD", &CivilTime::day},
                                                                                          {"HH24", &CivilTime::hour},
                                                                                          {"MI", &CivilTime::minute},
                                                                                          {"SS", &CivilTime::second}}};
    const auto* const found = std::ranges::find_if(fields, [&](const auto& field) { return field.first == name; });
    return found != fields.end() ? found->second : nullptr;
}

std::string formatElement(OracleDate date, const MaskElement& element, bool compact) {
    constexpr std::size_t longestName = 9;
    const std::string_view name = element.name;
    const CivilTime time = toCivil(date);
    const auto number = [&](int value) { return fmt::format("{:0{}}", value, compact ? 1 : 2); };
    const auto word = [&](std::string_view full, bool whole) {
        return inCaseOf(element.spelling, whole ? full : full.substr(0, 3), whole && !compact ? longestName : 0);
    };
    if (const auto field = fieldOf(name)) {
        return number(time.*field);
    }
    if (element.isYear()) {
        return number(name.size() == 4 ? time.year : time.year % 100);
    }
    if (name.starts_with("HH")) {
        return number((time.hour + 11) % 12 + 1);
    }
    if (name.starts_with("MON")) {
        return word(englishMonthName(time.month), name == "MONTH");
    }
    if (name.starts_with('D')) {
        return word(dayNames.at(chrono::weekday(chrono::floor<chrono::days>(date)).c_encoding()), name == "DAY");
    }
    if (name.starts_with("FF")) {
        return fmt::format("{:0{}}", 0, name == "FF" ? 9 : name.back() - '0');
    }
    return word(time.hour < 12 ? "AM" : "PM", false);
}

OracleDate wholeSeconds(const DateTime& time) {
    if (time.nanosecond != 0) {
        throw fractionOfSecond();
    }
    return toDate({time.year, time.month, time.day, time.hour, time.minute, time.second});
}

} // namespace

std::string storedText(OracleDate date) {
    const CivilTime time = toCivil(date);
    return DateTime{time.year, time.month, time.day, time.hour, time.minute, time.second}.dateText();
}

OracleDate parseDate(std::string_view text) {
    const auto value = TypedValue::parse(text, ValueKind::WallClock);
    if (!value) {
        throw formatMismatch(text, sessionDateMask);
    }
    return wholeSeconds(value->firstMoment());
}

std::string formatDate(OracleDate date, std::string_view mask) {
    std::string text;
    bool compact = false;
    while (!mask.empty()) {
        const MaskElement element = takeElement(mask);
        if (element.name == "FM") {
            compact = !compact;
        } else {
            text += element.name.empty() ? std::string(element.spelling) : formatElement(date, element, compact);
        }
    }
    return text;
}

OracleDate parseDate(std::string_view text, std::string_view mask, OracleDate today) {
    int months = 0;
    for (std::string_view rest = mask; !rest.empty();) {
        const std::string_view name = takeElement(rest).name;
        months += name == "MM" || name.starts_with("MON") ? 1 : 0;
    }
    const CivilTime now = toCivil(today);
    const auto date = DateText::parseFrom({now.year, now.month}, text, mask);
    // A year of two digits is a day that has been read as the year.
    if (!date || months > 1 || date->hasAmbiguousMonth() || date->asWritten(DateOrder::YearMonthDay).year < 100) {
        throw formatMismatch(text, mask);
    }
    if (date->contradictsMask()) {
        throw QueryError("with HH, the hour must be between 1 and 12; HH24 takes all");
    }
    return wholeSeconds(date->asWritten(DateOrder::YearMonthDay));
}

OracleDate truncateDate(OracleDate date, std::string_view unit) {
    const std::string name = toUpper(unit);
    const CivilTime time = toCivil(date);
    if (name == "MI") {
        return chrono::floor<chrono::minutes>(date);
    }
    if (name == "HH" || name == "HH12" || name == "HH24") {
        return chrono::floor<chrono::hours>(date);
    }
    if (name == "DD" || name == "DDD" || name == "J") {
        return chrono::floor<chrono::days>(date);
    }
    if (name == "MM" || name == "MON" || name == "MONTH") {
        return toDate({time.year, time.month});
    }
    if (name == "YYYY" || name == "YY" || name == "YEAR") {
        return toDate({time.year});
    }
    throw unsupported("TRUNC to '" + std::string(unit) + "'");
}

OracleDate localNow() {
    return OracleDate(os::localTime());
}

} // namespace redoscope::logminer
