#include "core/values/DateText.h"

#include "core/base/Text.h"

#include <algorithm>

namespace redoscope {
namespace {

constexpr std::array allOrders{DateOrder::DayMonthYear, DateOrder::MonthDayYear, DateOrder::YearMonthDay};
constexpr std::string_view digitCharacters = "0123456789";

std::string_view takeAll(std::string_view& text, std::string_view characters, std::size_t most = std::string::npos) {
    const std::string_view taken = text.substr(0, std::min(text.find_first_not_of(characters), most));
    text.remove_prefix(taken.size());
    return taken;
}

bool takeWord(std::string_view& text, std::string_view word) {
    const bool found = equalsIgnoringCase(text.substr(0, word.size()), word);
    text.remove_prefix(found ? word.size() : 0);
    return found;
}

/// Only as a word of its own: the AM of America/Lima is none.
std::optional<bool> takeAfternoon(std::string_view& text) {
    takeAll(text, " ");
    for (const auto& [word, afternoon] : std::to_array<std::pair<std::string_view, bool>>(
             {{"AM", false}, {"PM", true}, {"A.M.", false}, {"P.M.", true}, {"上午", false}, {"下午", true}})) {
        if (std::string_view rest = text;
            takeWord(rest, word) && (rest.empty() || rest.find_first_of(" 0123456789") == 0)) {
            text = trim(rest);
            return afternoon;
        }
    }
    return std::nullopt;
}

/// English, and the German abbreviations that differ from it.
std::optional<int> takeMonthName(std::string_view& text) {
    constexpr auto months =
        std::to_array<std::string_view>({"JANUARY", "FEBRUARY", "MARCH", "APRIL", "MAY", "JUNE", "JULY", "AUGUST",
                                         "SEPTEMBER", "OCTOBER", "NOVEMBER", "DECEMBER"});
    constexpr auto german =
        std::to_array<std::pair<std::string_view, int>>({{"MRZ", 3}, {"MAI", 5}, {"OKT", 10}, {"DEZ", 12}});
    const std::string name = toUpper(takeAll(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"));
    const auto* found = std::ranges::find_if(months, [&](std::string_view month) { return month.starts_with(name); });
    if (name.size() >= 3 && found != months.end()) {
        return static_cast<int>(found - months.begin()) + 1;
    }
    const auto* other = std::ranges::find_if(german, [&](const auto& month) { return month.first == name; });
    return other != german.end() ? std::optional(other->second) : std::nullopt;
}

std::optional<DateOrder> orderOfMask(std::string_view mask) {
    const std::string upper = toUpper(mask);
    const std::size_t day = upper.find("DD");
    const std::size_t month = std::min(upper.find("MM"), upper.find("MON"));
    const std::size_t year = std::min(upper.find("YY"), upper.find("RR"));
    if (std::max({day, month, year}) == std::string::npos || (year < day && day < month)) {
        return std::nullopt;
    }
    if (year < month) {
        return DateOrder::YearMonthDay;
    }
    return day < month ? DateOrder::DayMonthYear : DateOrder::MonthDayYear;
}

int numberOf(std::string_view digits) {
    return parseInteger<int>(digits).value_or(-1);
}

bool sameDay(const DateTime& left, const DateTime& right) {
    return left.year == right.year && left.month == right.month && left.day == right.day;
}

} // namespace

std::optional<DateText> DateText::parse(std::string_view text, std::string_view mask) {
    DateText date;
    date.m_masked = orderOfMask(mask);
    text = trim(text);
    date.m_beforeChrist = takeWord(text, "-");
    if ((!mask.empty() && !date.m_masked) || !date.takeDate(text) || !date.takeTime(text)) {
        return std::nullopt;
    }
    date.m_zone = trim(text);
    const bool exists = std::ranges::any_of(allOrders, [&](DateOrder order) { return date.in(order).has_value(); });
    return exists ? std::optional(std::move(date)) : std::nullopt;
}

bool DateText::takeDate(std::string_view& text) {
    constexpr std::size_t compactLength = 8;
    const bool compact = std::min(text.find_first_not_of(digitCharacters), text.size()) >= compactLength;
    for (std::size_t place = 0; place < m_parts.size(); ++place) {
        const std::string_view digits = takeAll(text, digitCharacters, compact && place > 0 ? 2 : 4);
        const auto part = digits.empty() ? takeMonthName(text) : numberOf(digits);
        if (!part) {
            return false;
        }
        m_parts[place] = *part;
        m_digits[place] = takeWord(text, "月") ? 0 : digits.size();
        if (!takeWord(text, "年") && !takeWord(text, "日") && place + 1 < m_parts.size()) {
            m_dotted = takeAll(text, "-/., ").starts_with('.');
        }
    }
    return true;
}

bool DateText::takeTime(std::string_view& text) {
    takeAll(text, " ,:T");
    auto afternoon = takeAfternoon(text);
    m_hasTime = text.find_first_of(digitCharacters) == 0;
    if (!m_hasTime) {
        return text.empty();
    }
    for (int* part : {&m_clock.hour, &m_clock.minute, &m_clock.second}) {
        if (const std::string_view digits = takeAll(text, digitCharacters, 2); !digits.empty()) {
            *part = numberOf(digits);
            takeAll(text, ":.,", 1);
        }
    }
    std::string fraction(takeAll(text, digitCharacters));
    if (fraction.size() > 9) {
        return false;
    }
    fraction.resize(9, '0');
    m_clock.nanosecond = static_cast<std::uint32_t>(numberOf(fraction));
    afternoon = afternoon ? afternoon : takeAfternoon(text);
    if (afternoon && m_clock.hour <= 12) {
        m_clock.hour = m_clock.hour % 12 + (*afternoon ? 12 : 0);
    }
    return true;
}

bool DateText::allows(DateOrder order) const {
    if (m_masked) {
        return order == *m_masked;
    }
    switch (order) {
    case DateOrder::DayMonthYear:
        return m_digits[0] != 0 && m_digits[0] <= 2 && m_digits[2] != 0;
    case DateOrder::MonthDayYear:
        return m_digits[0] <= 2 && m_digits[1] != 0 && m_digits[2] != 0 && (!m_dotted || m_digits[0] == 0);
    case DateOrder::YearMonthDay:
        break;
    }
    // 21-JUL-20 is Oracle's default format.
    return m_digits[0] != 0 && m_digits[2] != 0 && m_digits[2] <= 2 && (m_digits[0] > 2 || m_digits[1] != 0);
}

std::optional<DateTime> DateText::in(DateOrder order) const {
    const std::size_t year = order == DateOrder::YearMonthDay ? 0 : 2;
    const std::size_t month = order == DateOrder::MonthDayYear ? 0 : 1;
    DateTime time = m_clock;
    time.year = m_parts[year];
    time.month = m_parts[month];
    time.day = m_parts[3 - year - month];
    if (m_digits[year] <= 2) {
        time.year += time.year < 50 ? 2000 : 1900; // As Oracle's RR.
    }
    time.year *= m_beforeChrist ? -1 : 1;
    return allows(order) && time.fitsColumn() ? std::optional(time) : std::nullopt;
}

std::optional<DateTime> DateText::resolve(std::optional<DateOrder> order) const {
    std::optional<DateTime> only = order ? in(*order) : std::nullopt;
    if (only) {
        return only;
    }
    for (const DateOrder other : allOrders) {
        const auto time = in(other);
        if (time && only && !sameDay(*time, *only)) {
            return std::nullopt;
        }
        only = time ? time : only;
    }
    return only;
}

void DateOrderVote::add(const DateText& date, std::string_view text, std::uint32_t line) {
    const auto fails = [&](DateOrder order) { return !date.in(order); };
    if (!std::ranges::all_of(m_possible, fails)) {
        std::erase_if(m_possible, fails);
    }
    if (!m_first && !date.resolve(std::nullopt)) {
        m_first = {std::string(text), line};
    }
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
