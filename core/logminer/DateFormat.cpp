#include "core/logminer/DateFormat.h"

#include "core/base/RedoTime.h"
#include "core/base/Text.h"
#include "core/logminer/QueryError.h"
#include "core/os/Process.h"
#include "core/values/TimeLiteral.h"
#include "core/values/TypedValue.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <locale>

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

Date toDate(const CivilTime& time) {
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

CivilTime toCivil(Date date) {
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

bool isAlphanumeric(char character) {
    return std::isalnum(character, std::locale::classic());
}

struct Element {
    /// In upper case; empty for punctuation and quoted text.
    std::string_view name;
    std::string_view spelling;
};

Element takeElement(std::string_view& mask) {
    // Of two that begin alike, the longer comes first. SSSSS and DDD are here so as not to be read as shorter ones.
    static constexpr std::array<std::string_view, 24> names{
        "SSSSS", "DDD",  "YYYY", "RRRR", "YY", "RR", "MONTH", "MON", "MM",  "MI",  "DAY", "DY",
        "DD",    "HH24", "HH12", "HH",   "SS", "AM", "PM",    "FM",  "FF3", "FF6", "FF9", "FF"};
    const std::string_view all = mask;
    if (const auto close = mask.find('"', 1); mask.front() == '"' && close != std::string_view::npos) {
        mask.remove_prefix(close + 1);
        return {{}, all.substr(1, close - 1)};
    }
    if (!isAlphanumeric(mask.front())) {
        mask.remove_prefix(1);
        return {{}, all.substr(0, 1)};
    }
    const auto* const name = std::ranges::find_if(names, [&](std::string_view candidate) {
        return equalsIgnoringCase(all.substr(0, candidate.size()), candidate);
    });
    if (name == names.end() || *name == "SSSSS" || *name == "DDD" ||
        (*name == "FF" && all.size() > 2 && isAlphanumeric(all[2]))) {
        throw unsupported("the date format element at '" + std::string(all) + "'");
    }
    mask.remove_prefix(name->size());
    return {*name, all.substr(0, name->size())};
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

bool isYear(std::string_view name) {
    return name.starts_with("YY") || name.starts_with("RR");
}

std::string formatElement(Date date, const Element& element, bool compact) {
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
    if (isYear(name)) {
        return number(name.size() == 4 ? time.year : time.year % 100);
    }
    if (name.starts_with("HH")) {
        return number((time.hour + 11) % 12 + 1);
    }
    if (name.starts_with("MON")) {
        return word(monthNames.at(static_cast<std::size_t>(time.month - 1)), name == "MONTH");
    }
    if (name.starts_with('D')) {
        return word(dayNames.at(chrono::weekday(chrono::floor<chrono::days>(date)).c_encoding()), name == "DAY");
    }
    if (name.starts_with("FF")) {
        return fmt::format("{:0{}}", 0, name == "FF" ? 9 : name.back() - '0');
    }
    return word(time.hour < 12 ? "AM" : "PM", false);
}

/// Reads as leniently as Oracle: any punctuation stands for any other, and the time of day can be left off.
class DateReader {
public:
    DateReader(std::string_view text, std::string_view mask, Date today)
        : m_text(text), m_mask(mask), m_rest(trim(text)), m_time{toCivil(today).year, toCivil(today).month} {}

    Date read() {
        for (std::string_view mask = m_mask; !mask.empty();) {
            const Element element = takeElement(mask);
            if (element.name.empty()) {
                skip(element.spelling);
            } else if (element.name != "FM") {
                readElement(element.name, mask.empty() || !isAlphanumeric(mask.front()));
            }
        }
        if (!m_rest.empty() || m_time.year < 100) { // Then a day has been read as the year.
            throw mismatch();
        }
        if (m_twelveHours) {
            m_time.hour = m_time.hour % 12 + (m_afternoon ? 12 : 0);
        } else if (m_afternoon && m_time.hour < 12) {
            throw mismatch();
        }
        return toDate(m_time);
    }

private:
    QueryError mismatch() const { return formatMismatch(m_text, m_mask); }

    bool takeWord(std::string_view word) {
        const bool found = equalsIgnoringCase(m_rest.substr(0, word.size()), word);
        m_rest.remove_prefix(found ? word.size() : 0);
        return found;
    }

    void skip(std::string_view literal) {
        if (!takeWord(literal) && !m_rest.empty() && !isAlphanumeric(m_rest.front())) {
            m_rest.remove_prefix(1);
        }
        m_rest = trim(m_rest);
    }

    int takeNumber(std::size_t mostDigits) {
        const std::string_view digits = m_rest.substr(0, std::min(m_rest.find_first_not_of("0123456789"), mostDigits));
        m_rest.remove_prefix(digits.size());
        if (digits.empty()) {
            throw mismatch();
        }
        return parseInteger<int>(digits).value_or(0);
    }

    void readYear(std::string_view name, bool standsAlone) {
        const std::size_t before = m_rest.size();
        int year = takeNumber(standsAlone ? 4 : name.size());
        if (before - m_rest.size() <= 2 && name != "YYYY") {
            // RR takes the century that puts the year into the same half of one as today, or next to it.
            const int shift = name == "YY" ? 0 : m_time.year % 100 / 50 - year / 50;
            year += (m_time.year / 100 + shift) * 100;
        }
        m_time.year = year;
    }

    void readElement(std::string_view name, bool standsAlone) {
        const bool ofTheDay = isYear(name) || name == "MM" || name.starts_with("MON") || name.starts_with('D');
        if (m_rest.empty() && !ofTheDay) {
            return;
        }
        if (const auto month = name == "MM" || name.starts_with("MON") ? takeMonthName(m_rest) : std::nullopt) {
            m_time.month = *month;
            return;
        }
        if (const auto field = fieldOf(name)) {
            m_time.*field = takeNumber(2);
        } else if (isYear(name)) {
            readYear(name, standsAlone);
        } else if (name.starts_with("HH")) {
            m_twelveHours = true;
            m_time.hour = takeNumber(2);
            if (m_time.hour < 1 || m_time.hour > 12) {
                throw QueryError("with HH, the hour must be between 1 and 12; HH24 takes all");
            }
        } else if (name.starts_with("FF")) {
            if (takeNumber(9) != 0) {
                throw fractionOfSecond();
            }
        } else if (name.starts_with('D')) {
            throw unsupported("reading the name of a day");
        } else if (name.ends_with('M') && takeWord("PM")) {
            m_afternoon = true;
        } else if (!name.ends_with('M') || !takeWord("AM")) {
            throw mismatch();
        }
    }

    std::string_view m_text;
    std::string_view m_mask;
    std::string_view m_rest;
    CivilTime m_time;
    bool m_twelveHours = false;
    bool m_afternoon = false;
};

} // namespace

std::string storedText(Date date) {
    const CivilTime time = toCivil(date);
    return DateTime{time.year, time.month, time.day, time.hour, time.minute, time.second}.dateText();
}

Date parseDate(std::string_view text) {
    const auto value = TypedValue::parse(text, ValueKind::WallClock);
    if (!value) {
        throw formatMismatch(text, sessionDateMask);
    }
    const DateTime time = value->firstMoment();
    if (time.nanosecond != 0) {
        throw fractionOfSecond();
    }
    return toDate({time.year, time.month, time.day, time.hour, time.minute, time.second});
}

std::string formatDate(Date date, std::string_view mask) {
    std::string text;
    bool compact = false;
    while (!mask.empty()) {
        const Element element = takeElement(mask);
        if (element.name == "FM") {
            compact = !compact;
        } else {
            text += element.name.empty() ? std::string(element.spelling) : formatElement(date, element, compact);
        }
    }
    return text;
}

Date parseDate(std::string_view text, std::string_view mask, Date today) {
    return DateReader(text, mask, today).read();
}

Date truncateDate(Date date, std::string_view unit) {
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

Date localNow() {
    return Date(os::localTime());
}

} // namespace redoscope::logminer
