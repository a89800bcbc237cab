#include "core/types/DateTime.h"

#include "core/base/TextBuilding.h"

#include <array>
#include <chrono>
#include <cstdlib>

namespace redoscope {
namespace {

constexpr int firstYear = -4712;
constexpr int lastYear = 9999;
constexpr int reformYear = 1582;
constexpr int minutesPerDay = 24 * 60;
constexpr std::uint32_t nanosecondsPerSecond = 1'000'000'000;

bool isLeapYear(int year) {
    if (year < 0) {
        // Leap years BC can be counted with or without a year 0, and we have no evidence of which way Oracle does.
        return year % 4 == 0 || (year + 1) % 4 == 0;
    }
    return year % 4 == 0 && (year < reformYear || year % 100 != 0 || year % 400 == 0);
}

int daysInMonth(int year, int month) {
    constexpr std::array days{31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return month == 2 && isLeapYear(year) ? 29 : days[static_cast<std::size_t>(month - 1)];
}

bool within(int value, int low, int high) {
    return value >= low && value <= high;
}

bool skippedByReform(const DateTime& time) {
    return time.year == reformYear && time.month == 10 && within(time.day, 5, 14);
}

/// `step` is 1 or -1.
void moveOneDay(DateTime& time, int step) {
    do {
        time.day += step;
    } while (skippedByReform(time));
    if (within(time.day, 1, daysInMonth(time.year, time.month))) {
        return;
    }
    time.month += step;
    if (!within(time.month, 1, 12)) {
        time.month -= 12 * step;
        time.year += time.year + step == 0 ? 2 * step : step;
    }
    time.day = step > 0 ? 1 : daysInMonth(time.year, time.month);
}

void appendDate(TextBuffer& text, const DateTime& time) {
    if (time.year < 0) {
        text.append("-");
    }
    appendText(text, CivilTime{std::abs(time.year), time.month, time.day, time.hour, time.minute, time.second}, ' ');
}

} // namespace

bool DateTime::exists() const {
    return year != 0 && within(month, 1, 12) && within(day, 1, daysInMonth(year, month)) && !skippedByReform(*this) &&
           within(hour, 0, 23) && within(minute, 0, 59) && within(second, 0, 59) && nanosecond < nanosecondsPerSecond;
}

bool DateTime::fitsColumn() const {
    return within(year, firstYear, lastYear) && exists();
}

DateTime DateTime::plusMinutes(int minutes) const {
    DateTime moved = *this;
    int ofDay = hour * 60 + minute + minutes;
    if (!within(ofDay, 0, minutesPerDay - 1)) {
        const int step = ofDay < 0 ? -1 : 1;
        moveOneDay(moved, step);
        ofDay -= step * minutesPerDay;
    }
    moved.hour = ofDay / 60;
    moved.minute = ofDay % 60;
    return moved;
}

std::int64_t DateTime::epochSeconds() const {
    const std::chrono::sys_days midnight = std::chrono::year(year) / month / day;
    return std::chrono::sys_seconds(midnight).time_since_epoch().count() +
           std::int64_t{(hour * 60 + minute) * 60 + second};
}

DateTime DateTime::fromEpochSeconds(std::int64_t count) {
    const std::chrono::sys_seconds moment{std::chrono::seconds(count)};
    const auto midnight = std::chrono::floor<std::chrono::days>(moment);
    const std::chrono::year_month_day date(midnight);
    const auto ofDay = static_cast<int>((moment - midnight).count());
    return {int{date.year()},
            static_cast<int>(unsigned{date.month()}),
            static_cast<int>(unsigned{date.day()}),
            ofDay / 3600,
            ofDay / 60 % 60,
            ofDay % 60};
}

std::string DateTime::dateText() const {
    TextBuffer text;
    appendDate(text, *this);
    return text.text();
}

std::string DateTime::timestampText() const {
    TextBuffer text;
    appendDate(text, *this);
    text.append(".");
    text.endAt(putDigits<9>(nanosecond, text.room(9)));
    return text.text();
}

} // namespace redoscope
