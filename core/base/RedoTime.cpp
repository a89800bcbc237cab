#include "core/base/RedoTime.h"

#include "core/base/Identifiers.h"
#include "core/base/TextBuilding.h"

#include <chrono>

namespace redoscope {
namespace {

constexpr int firstYear = 1988;
constexpr int lastYear = 2120;
constexpr std::int64_t secondsPerDay = 86400;

std::chrono::year_month_day toDate(const CivilTime& time) {
    return std::chrono::year{time.year} / time.month / time.day;
}

} // namespace

CivilTime toCivilTime(RedoTime time) {
    std::uint32_t rest = toNumber(time);
    const auto take = [&rest](std::uint32_t radix) {
        const auto part = static_cast<int>(rest % radix);
        rest /= radix;
        return part;
    };
    CivilTime civil;
    civil.second = take(60);
    civil.minute = take(60);
    civil.hour = take(24);
    civil.day = take(31) + 1;
    civil.month = take(12) + 1;
    civil.year = static_cast<int>(rest) + firstYear;
    return civil;
}

std::optional<RedoTime> toRedoTime(const CivilTime& time) {
    const auto within = [](int value, int low, int high) { return value >= low && value <= high; };
    if (!within(time.year, firstYear, lastYear) || !within(time.month, 1, 12) || !within(time.day, 1, 31) ||
        !within(time.hour, 0, 23) || !within(time.minute, 0, 59) || !within(time.second, 0, 59) || !toDate(time).ok()) {
        return std::nullopt;
    }
    const std::int64_t days = ((time.year - firstYear) * 12 + time.month - 1) * 31 + time.day - 1;
    return RedoTime{static_cast<std::uint32_t>(((days * 24 + time.hour) * 60 + time.minute) * 60 + time.second)};
}

std::int64_t wallClockSeconds(RedoTime time) {
    const std::int64_t days = std::chrono::sys_days{toDate(toCivilTime(time))}.time_since_epoch().count();
    return days * secondsPerDay + toNumber(time) % secondsPerDay;
}

std::optional<RedoTime> fromWallClockSeconds(std::int64_t seconds) {
    if (seconds < 0 || seconds > secondsPerDay * 366 * (lastYear - 1970)) {
        return std::nullopt;
    }
    const std::chrono::year_month_day date{std::chrono::sys_days{std::chrono::days{seconds / secondsPerDay}}};
    const auto ofDay = static_cast<int>(seconds % secondsPerDay);
    return toRedoTime({int{date.year()}, static_cast<int>(unsigned{date.month()}),
                       static_cast<int>(unsigned{date.day()}), ofDay / 3600, ofDay / 60 % 60, ofDay % 60});
}

std::string toString(RedoTime time, char separator) {
    TextBuffer text;
    appendText(text, time, separator);
    return text.text();
}

void appendText(TextBuffer& text, RedoTime time, char separator) {
    appendText(text, toCivilTime(time), separator);
}

void appendText(TextBuffer& text, const CivilTime& time, char separator) {
    char* end = putDigits<4>(static_cast<std::uint32_t>(time.year), text.room(19));
    const auto put = [&end](char before, int part) {
        *end = before;
        end = putDigits<2>(static_cast<std::uint32_t>(part), end + 1);
    };
    put('-', time.month);
    put('-', time.day);
    put(separator, time.hour);
    put(':', time.minute);
    put(':', time.second);
    text.endAt(end);
}

} // namespace redoscope
