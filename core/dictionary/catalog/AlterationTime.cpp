#include "core/dictionary/catalog/AlterationTime.h"

#include "core/base/Identifiers.h"
#include "core/base/Text.h"
#include "core/types/DateText.h"

#include <algorithm>

namespace redoscope {
namespace {

constexpr std::array dateOrders{DateOrder::DayMonthYear, DateOrder::MonthDayYear, DateOrder::YearMonthDay};

/// The file does not tell the server's zone, which can be this far from any other.
constexpr std::int64_t widestZoneGap = std::int64_t{26} * 3600;

unsigned bitOf(DateOrder order) {
    return 1U << toNumber(order);
}

/// The form of DBA_OBJECTS.TIMESTAMP, 2026-03-09:10:00:00, which no client converts.
bool isCatalogTimestamp(std::string_view text) {
    return text.size() == 19 && text[10] == ':';
}

RedoTime latestMoment(DateTime time, const DateText& date, std::string_view text) {
    // A spreadsheet shows a date without a time of day as midnight.
    if (date.isMidnight() && !isCatalogTimestamp(text)) {
        time.hour = 23;
        time.minute = time.second = 59;
    } else {
        time.hour += date.halfDay() == HalfDay::Missing && time.hour < 12 ? 12 : 0;
        time.minute = date.precision() < DatePrecision::Minute ? 59 : time.minute;
        time.second = date.precision() < DatePrecision::Second ? 59 : time.second;
    }
    auto moment = time.inRedo();
    if (moment && !date.zone().empty()) {
        moment = fromWallClockSeconds(wallClockSeconds(*moment) + widestZoneGap);
    }
    return moment.value_or(unreadableAlterationTime());
}

} // namespace

RedoTime unreadableAlterationTime() {
    static const RedoTime last = toRedoTime({2120, 12, 31, 23, 59, 59}).value();
    return last;
}

void AlterationTimes::observe(std::string_view text) {
    if (const auto date = DateText::parse(text)) {
        for (const DateOrder order : dateOrders) {
            m_contradicted.at(date->hasCentury() ? 1 : 0) |= date->fits(order) ? 0 : bitOf(order);
        }
        m_languages &= date->languages();
    }
}

RedoTime AlterationTimes::latest(std::string_view text, std::string_view mask) const {
    const auto date = DateText::parse(text, mask);
    if (!date) {
        return unreadableAlterationTime();
    }
    const unsigned contradicted = m_contradicted.at(date->hasCentury() ? 1 : 0);
    const bool mixedFormats = contradicted == (1U << dateOrders.size()) - 1;
    std::optional<DateTime> latest;
    const auto dayOf = [](const DateTime& time) { return std::array{time.year, time.month, time.day}; };
    for (const DateOrder order : dateOrders) {
        const bool isPossible = mixedFormats || (contradicted & bitOf(order)) == 0;
        const auto time = isPossible ? date->in(order, m_languages) : std::nullopt;
        if (time && (!latest || dayOf(*time) > dayOf(*latest))) {
            latest = time;
        }
    }
    return latest ? latestMoment(*latest, *date, trim(text)) : unreadableAlterationTime();
}

} // namespace redoscope
