#include "core/types/DateText.h"

#include "core/base/Text.h"
#include "core/types/DateFormat.h"
#include "core/types/Timestamps.h"

#include <algorithm>
#include <locale>
#include <utility>

namespace redoscope {
namespace {

constexpr std::array allOrders{DateOrder::DayMonthYear, DateOrder::MonthDayYear, DateOrder::YearMonthDay};

bool hasDigitAt(std::string_view text, std::size_t place) {
    return place < text.size() && text[place] >= '0' && text[place] <= '9';
}

struct DateNumber {
    int value = 0;
    std::size_t digits = 0;
};

DateNumber takeDateNumber(std::string_view& text, std::size_t mostDigits) {
    DateNumber number;
    for (; number.digits < mostDigits && hasDigitAt(text, number.digits); ++number.digits) {
        number.value = number.value * 10 + text[number.digits] - '0';
    }
    text.remove_prefix(number.digits);
    return number;
}

std::string_view takeAll(std::string_view& text, std::string_view characters) {
    const std::string_view taken = text.substr(0, text.find_first_not_of(characters));
    text.remove_prefix(taken.size());
    return taken;
}

bool takeWord(std::string_view& text, std::string_view word) {
    const bool found = equalsIgnoringCase(text.substr(0, word.size()), word);
    text.remove_prefix(found ? word.size() : 0);
    return found;
}

bool beginsOutsideAscii(std::string_view text) {
    return !text.empty() && (text.front() & 0x80) != 0;
}

bool beginsWithAlphanumeric(std::string_view text) {
    return beginsOutsideAscii(text) || (!text.empty() && std::isalnum(text.front(), std::locale::classic()));
}

bool isZoneOrEmpty(std::string_view text) {
    return text.empty() || inZone({}, text);
}

bool sameDay(const DateTime& left, const DateTime& right) {
    return left.year == right.year && left.month == right.month && left.day == right.day;
}

} // namespace

/// Reads three parts of a day in any order, and what follows them.
class DateText::FreeReader {
public:
    FreeReader(DateText& date, std::string_view text) : m_date(date), m_rest(trim(text)) {}

    bool read() {
        constexpr std::size_t compactLength = 8;
        m_date.m_beforeChrist = takeWord(m_rest, "-");
        std::string_view probe = m_rest;
        m_compact = takeDateNumber(probe, compactLength).digits == compactLength;
        if (!readPart(0) || !readPart(1) || !readPart(2)) {
            return false;
        }
        const std::string_view afterDay = m_rest;
        if (readClock()) {
            m_date.m_zone = trim(m_rest);
            return !hasDigitAt(m_rest, 0) && m_date.settleHour(std::nullopt);
        }
        // In 2026-03-09-10:00 the last part could be the time as well as the zone.
        m_date.m_afternoon.reset();
        m_date.m_zone = trim(afterDay);
        return afterDay.empty() || (afterDay.starts_with(' ') && isZoneOrEmpty(m_date.m_zone));
    }

private:
    bool readPart(std::size_t place) {
        std::string_view rest = m_rest;
        const DateNumber number = takeDateNumber(rest, m_compact && place > 0 ? 2 : 4);
        const bool hasUnit = beginsOutsideAscii(rest) && takeUnit(rest);
        m_date.m_yearFirst = m_date.m_yearFirst || (hasUnit && place == 0);
        if (place < 2 && !hasUnit && m_date.m_monthMeanings.empty() &&
            (number.digits == 0 || beginsOutsideAscii(rest))) {
            m_date.m_monthMeanings = takeMonthName(m_rest);
            if (!m_date.m_monthMeanings.empty()) {
                takeAll(m_rest, "-/., ");
                return true;
            }
        }
        m_rest = rest;
        m_date.m_parts[place] = number.value;
        m_date.m_digits[place] = number.digits;
        const bool runsOn = hasDigitAt(m_rest, 0) && !m_compact && !hasUnit;
        if (place < 2) {
            m_date.m_dotted = takeAll(m_rest, "-/., ").starts_with('.');
        }
        return number.digits > 0 && !runsOn;
    }

    /// The signs for year and day in Chinese, Japanese and Korean. That for month is a part of the month's name.
    static bool takeUnit(std::string_view& text) {
        return takeWord(text, "年") || takeWord(text, "日") || takeWord(text, "년") || takeWord(text, "일");
    }

    void readAfternoon() {
        if (!m_date.m_afternoon && !hasDigitAt(m_rest, 0) && !isZoneOrEmpty(trim(m_rest))) {
            takeAll(m_rest, " ");
            m_date.m_afternoon = takeAfternoon(m_rest);
        }
    }

    bool readClock() {
        // In 2026-03-09-22.15.00, the dot or the seconds show that no zone follows the day.
        if (m_rest.starts_with('-') && m_rest.size() > 3 &&
            (m_rest[3] == '.' || (m_rest.size() > 6 && m_rest[6] == ':'))) {
            m_rest.remove_prefix(1);
        }
        takeAll(m_rest, " ,:_");
        if (hasDigitAt(m_rest, 1)) {
            takeWord(m_rest, "T");
        }
        readAfternoon();
        takeAll(m_rest, " ");
        if (!hasDigitAt(m_rest, 0)) {
            return false;
        }
        DateTime& clock = m_date.m_clock;
        clock.hour = takeDateNumber(m_rest, 2).value;
        m_date.m_precision = DatePrecision::Hour;
        for (const auto& [part, precision] :
             {std::pair{&clock.minute, DatePrecision::Minute}, {&clock.second, DatePrecision::Second}}) {
            const bool marked = hasDigitAt(m_rest, 1) && (m_rest.front() == ':' || m_rest.front() == '.');
            if (!marked && !(m_compact && hasDigitAt(m_rest, 0))) {
                break;
            }
            m_rest.remove_prefix(marked ? 1 : 0);
            *part = takeDateNumber(m_rest, 2).value;
            m_date.m_precision = precision;
        }
        // A value without a fraction keeps the point of its format.
        if (m_date.m_precision == DatePrecision::Second && !m_rest.empty() &&
            (m_rest.front() == '.' || m_rest.front() == ',' || (m_rest.front() == ':' && hasDigitAt(m_rest, 1)))) {
            m_rest.remove_prefix(1);
            m_date.takeFraction(m_rest);
        } else if (m_compact) {
            m_date.takeFraction(m_rest);
        }
        readAfternoon();
        return true;
    }

    DateText& m_date;
    std::string_view m_rest;
    /// As in 20260309.
    bool m_compact = false;
};

/// Reads as leniently as TO_DATE: any punctuation stands for any other, and the time of day can be left off.
class DateText::MaskReader {
public:
    MaskReader(DateText& date, std::string_view text, std::string_view mask)
        : m_date(date), m_rest(trim(text)), m_mask(mask) {}

    bool read() {
        m_date.m_yearFirst = true;
        while (!m_mask.empty()) {
            const auto element = takeMaskElement(m_mask);
            if (!element || !readElement(*element)) {
                return false;
            }
            m_rest = trim(m_rest);
        }
        m_date.m_precision = static_cast<DatePrecision>(std::ranges::find(m_hasClock, false) - m_hasClock.begin());
        return m_rest.empty() && (!m_hasClock[0] || m_date.settleHour(m_twelveHours));
    }

private:
    bool readElement(const MaskElement& element) {
        const std::string_view name = element.name;
        if (name.empty() || name == "X") {
            skipPunctuation(name.empty() ? element.spelling : ".");
            return true;
        }
        if (element.isYear()) {
            return readYear(name);
        }
        if (name == "MM" || name.starts_with("MON")) {
            return readMonth(name);
        }
        if (name == "DD") {
            return readPart(2, 2);
        }
        return m_rest.empty() || name == "FM" || name == "FX" || readOptional(name);
    }

    bool readOptional(std::string_view name) {
        if (name.starts_with("HH")) {
            m_twelveHours = name != "HH24";
            return readClock(0, m_date.m_clock.hour);
        }
        if (name == "MI" || name == "SS") {
            return name == "MI" ? readClock(1, m_date.m_clock.minute) : readClock(2, m_date.m_clock.second);
        }
        if (name.starts_with("FF")) {
            m_date.takeFraction(m_rest);
        } else if (name.starts_with("TZ")) {
            m_date.m_zone = std::exchange(m_rest, {});
        } else if (name == "DAY" || name == "DY") {
            skipDayName();
        } else if (name.find('M') != std::string_view::npos) {
            m_date.m_afternoon = takeAfternoon(m_rest);
        } else {
            m_date.m_beforeChrist = takeWord(m_rest, "BC") || takeWord(m_rest, "B.C.");
            return m_date.m_beforeChrist || takeWord(m_rest, "AD") || takeWord(m_rest, "A.D.");
        }
        return true;
    }

    void skipPunctuation(std::string_view expected) {
        const bool isSignOfZone = m_hasClock[0] && (m_rest.starts_with('+') || m_rest.starts_with('-'));
        const bool isSignOfYear = equalsIgnoringCase(m_mask.substr(0, 2), "SY");
        if (!takeWord(m_rest, expected) && !m_rest.empty() && !beginsWithAlphanumeric(m_rest) && !isSignOfZone &&
            !isSignOfYear) {
            m_rest.remove_prefix(1);
        }
    }

    void skipDayName() {
        while (beginsWithAlphanumeric(m_rest) && !hasDigitAt(m_rest, 0)) {
            m_rest.remove_prefix(1);
        }
        takeWord(m_rest, ".");
    }

    bool readPart(std::size_t place, std::size_t mostDigits) {
        const DateNumber number = takeDateNumber(m_rest, mostDigits);
        m_date.m_parts.at(place) = number.value;
        m_date.m_digits.at(place) = number.digits;
        return number.digits > 0;
    }

    bool readYear(std::string_view name) {
        if (name == "SYYYY") {
            m_date.m_beforeChrist = !takeWord(m_rest, "+") && takeWord(m_rest, "-");
        }
        m_date.m_inThisCentury = name == "YY";
        const bool found = readPart(0, name.size() == 2 && beginsWithAlphanumeric(m_mask) ? 2 : 4);
        if (name.ends_with("YYYY")) { // Then 48 is the year 48.
            m_date.m_digits[0] = 4;
        }
        return found;
    }

    bool readMonth(std::string_view name) {
        if (std::exchange(m_hasMonth, true)) {
            m_date.m_monthForMinutes = true;
            return takeDateNumber(m_rest, 2).digits > 0;
        }
        if (name != "MM" || !hasDigitAt(m_rest, 0)) {
            m_date.m_monthMeanings = takeMonthName(m_rest);
        }
        return !m_date.m_monthMeanings.empty() || readPart(1, 2);
    }

    bool readClock(std::size_t place, int& part) {
        const DateNumber number = takeDateNumber(m_rest, 2);
        part = number.value;
        m_hasClock.at(place) = true;
        return number.digits > 0;
    }

    DateText& m_date;
    std::string_view m_rest;
    std::string_view m_mask;
    /// Hour, minute and second.
    std::array<bool, 3> m_hasClock{};
    bool m_hasMonth = false;
    bool m_twelveHours = false;
};

std::optional<DateText> DateText::parse(std::string_view text, std::string_view mask) {
    DateText date;
    if (!(mask.empty() ? FreeReader(date, text).read() : MaskReader(date, text, mask).read())) {
        return std::nullopt;
    }
    const bool fits = std::ranges::any_of(allOrders, [&](DateOrder order) { return date.fits(order); });
    return fits || date.mayHaveYearFirst() ? std::optional(std::move(date)) : std::nullopt;
}

std::optional<DateText> DateText::parseFrom(const DateTime& today, std::string_view text, std::string_view mask) {
    DateText date;
    date.m_parts = {today.year, today.month, 1};
    return MaskReader(date, text, mask).read() ? std::optional(std::move(date)) : std::nullopt;
}

void DateText::takeFraction(std::string_view& text) {
    constexpr std::size_t mostDigits = 9;
    DateNumber fraction = takeDateNumber(text, mostDigits);
    m_fractionDigits = static_cast<int>(fraction.digits);
    for (; fraction.digits < mostDigits; ++fraction.digits) {
        fraction.value *= 10;
    }
    m_clock.nanosecond = static_cast<std::uint32_t>(fraction.value);
}

bool DateText::settleHour(std::optional<bool> maskHasTwelveHours) {
    int& hour = m_clock.hour;
    const bool fitsTwelveHours = hour >= 1 && hour <= 12;
    m_contradictsMask = maskHasTwelveHours == true && !fitsTwelveHours;
    if (!fitsTwelveHours || maskHasTwelveHours == false) {
        m_halfDay = HalfDay::TwentyFourHours;
        return m_afternoon.value_or(hour >= 12) == (hour >= 12);
    }
    if (m_afternoon || maskHasTwelveHours) {
        hour = hour % 12 + (m_afternoon == true ? 12 : 0);
    }
    if (!m_afternoon) {
        // What is no zone can be a word for PM that we do not know.
        m_halfDay = maskHasTwelveHours || !isZoneOrEmpty(m_zone) ? HalfDay::Missing : HalfDay::EitherClock;
    }
    return true;
}

LanguageSet DateText::languages() const {
    LanguageSet possible;
    for (const MonthMeaning& meaning : m_monthMeanings) {
        possible |= meaning.languages;
    }
    return m_monthMeanings.empty() ? allLanguages() : possible;
}

bool DateText::allows(DateOrder order) const {
    if (m_yearFirst) {
        return order == DateOrder::YearMonthDay;
    }
    switch (order) {
    case DateOrder::DayMonthYear:
        return m_digits[0] != 0 && m_digits[0] <= 2 && m_digits[1] <= 2;
    case DateOrder::MonthDayYear:
        return m_digits[0] <= 2 && m_digits[1] != 0 && m_digits[1] <= 2 && (!m_dotted || m_digits[0] == 0);
    case DateOrder::YearMonthDay:
        break;
    }
    // 21-JUL-20 is Oracle's default format.
    return m_digits[0] != 0 && m_digits[1] <= 2 && m_digits[2] <= 2 && (m_digits[0] > 2 || m_digits[1] != 0);
}

DateTime DateText::asWritten(DateOrder order, const LanguageSet& languages) const {
    const std::size_t year = order == DateOrder::YearMonthDay ? 0 : 2;
    const std::size_t month = order == DateOrder::MonthDayYear ? 0 : 1;
    DateTime time = m_clock;
    time.year = m_parts[year];
    time.month = m_parts[month];
    time.day = m_parts[3 - year - month];
    if (m_digits[year] == 1 || m_digits[year] == 2) {
        time.year += time.year < 50 || m_inThisCentury ? 2000 : 1900; // As Oracle's RR, until 2049.
    }
    time.year *= m_beforeChrist ? -1 : 1;
    if (!m_monthMeanings.empty()) {
        const auto isMeant = [&](const MonthMeaning& meaning) {
            return m_monthMeanings.size() == 1 || (meaning.languages & languages).any();
        };
        const bool isClear = std::ranges::count_if(m_monthMeanings, isMeant) == 1;
        time.month = isClear ? std::ranges::find_if(m_monthMeanings, isMeant)->month : 0;
    }
    return time;
}

bool DateText::fits(DateOrder order) const {
    return allows(order) && exists(order);
}

bool DateText::mayHaveYearFirst() const {
    return !m_yearFirst && m_digits[0] == 2 && m_digits[1] == 0 && m_digits[2] <= 2 && exists(DateOrder::YearMonthDay);
}

bool DateText::hasTrueMinutes() const {
    const int minute = m_clock.minute;
    const bool mayBeMonth = namesMonth()
                                ? std::ranges::count(m_monthMeanings, minute, &MonthMeaning::month) > 0
                                : minute == m_parts[1] || (minute == m_parts[0] && fits(DateOrder::MonthDayYear));
    return m_precision >= DatePrecision::Minute && !mayBeMonth;
}

bool DateText::exists(DateOrder order) const {
    DateTime time = asWritten(order);
    return time.fitsColumn() || std::ranges::any_of(m_monthMeanings, [&](const MonthMeaning& meaning) {
               time.month = meaning.month;
               return time.fitsColumn();
           });
}

std::optional<DateTime> DateText::in(DateOrder order, const LanguageSet& languages) const {
    if (!allows(order)) {
        return std::nullopt;
    }
    const DateTime time = asWritten(order, languages);
    return time.fitsColumn() ? std::optional(time) : std::nullopt;
}

std::optional<DateTime> DateText::resolve(std::optional<DateOrder> order, const LanguageSet& languages) const {
    if (order == DateOrder::YearMonthDay && mayHaveYearFirst()) {
        const DateTime time = asWritten(*order, languages);
        return time.fitsColumn() ? std::optional(time) : std::nullopt;
    }
    std::optional<DateTime> only = order ? in(*order, languages) : std::nullopt;
    if (only) {
        return only;
    }
    for (const DateOrder other : allOrders) {
        const auto time = in(other, languages);
        if (time && only && !sameDay(*time, *only)) {
            return std::nullopt;
        }
        only = time ? time : only;
    }
    return only;
}

DateOrderVote::DateOrderVote() : m_possible(allOrders.begin(), allOrders.end()) {}

void DateOrderVote::add(const DateText& date, std::string_view text, std::uint32_t line) {
    const auto fails = [&](DateOrder order) {
        return !date.fits(order) && (order != DateOrder::YearMonthDay || !date.mayHaveYearFirst());
    };
    if (!std::ranges::all_of(m_possible, fails)) {
        std::erase_if(m_possible, fails);
    }
    if (!m_first && !date.hasAmbiguousMonth() && !date.resolve(std::nullopt)) {
        m_first = {std::string(text), line};
    }
    addLanguages(date.languages());
    m_precision =
        std::max(m_precision.value_or(DatePrecision::Day), date.isMidnight() ? DatePrecision::Day : date.precision());
    m_halfDays.at(static_cast<std::size_t>(date.halfDay())) = true;
    m_hasTrueMinutes = m_hasTrueMinutes || date.hasTrueMinutes();
}

std::optional<DateOrder> DateOrderVote::order(std::optional<DateOrder> preferred) const {
    if (m_possible.size() == 1) {
        return m_possible.front();
    }
    return std::ranges::count(m_possible, preferred) > 0 ? preferred : std::nullopt;
}

std::optional<DateOrderVote::Doubt> DateOrderVote::doubt(std::optional<DateOrder> preferred) const {
    if (!m_first || order(preferred)) {
        return std::nullopt;
    }
    return Doubt{m_first->example, m_first->line, m_possible};
}

std::string_view toString(DateOrder order) {
    constexpr std::array names{"dmy", "mdy", "ymd"};
    return names.at(static_cast<std::size_t>(order));
}

} // namespace redoscope
