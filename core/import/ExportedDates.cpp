#include "core/import/ExportedDates.h"

#include "core/base/Text.h"
#include "core/values/Timestamps.h"

#include <fmt/core.h>

namespace redoscope {
namespace {

/// Empty if the text holds all of the value but perhaps its zone.
std::string whatDateLacks(const DateText& date, const ColumnType& type, const DateHabits& habits) {
    std::vector<std::string> parts;
    if (!date.hasCentury()) {
        parts.emplace_back("the century");
    }
    if (date.precision() == DatePrecision::Day && !habits.daysAreWhole) {
        parts.emplace_back("the time of day");
    } else if (date.precision() == DatePrecision::Hour || date.precision() == DatePrecision::Minute) {
        parts.emplace_back(date.precision() == DatePrecision::Hour ? "the minutes" : "the seconds");
    }
    // FF prints as many digits as the column has, or none if the value has no fraction. Fewer come from a mask like
    // FF3.
    if (type.dataType != DataType::Date && date.fractionDigits() > 0 && date.fractionDigits() < type.scale &&
        !habits.daysAreWhole) {
        parts.emplace_back("the end of the fraction");
    }
    if (date.halfDay() == HalfDay::Missing || (date.halfDay() == HalfDay::EitherClock && habits.twelveHours)) {
        parts.emplace_back("AM or PM");
    }
    return join(parts, " and ");
}

std::string textOfDate(const ZonedTime& time, DataType type) {
    return type == DataType::Date ? time.wallClock.dateText() : time.text();
}

} // namespace

std::string LiteralReading::remark(const Literal& literal) const {
    constexpr std::size_t longestShown = 60;
    const std::string text = abbreviated(literal.text, longestShown);
    if (doubt != Doubt::ShortDate) {
        return fmt::format("'{}' {}", text, cause);
    }
    return value ? fmt::format("assumed, since '{}' lacks {}", text, cause)
                 : fmt::format("'{}' lacks {} (see --assume-dates)", text, cause);
}

LiteralReading readDate(const Literal& literal, const ColumnType& type, const DateHabits& habits) {
    using Doubt = LiteralReading::Doubt;
    const auto date = DateText::parse(literal.text, literal.mask);
    const bool isZoned = type.dataType == DataType::TimestampWithZone;
    if (!date || (!date->zone().empty() && (!isZoned || !inZone({}, date->zone())))) {
        return {};
    }
    if (isZoned && date->zone().empty()) {
        return {{}, Doubt::Other, "lacks its time zone"};
    }
    const auto time = date->resolve(habits.order, habits.languages);
    if (!time && date->hasAmbiguousMonth()) {
        return {{}, Doubt::Other, "names a month that differs from one language to another"};
    }
    if (time && type.dataType == DataType::Date && time->nanosecond != 0) {
        return {};
    }
    LiteralReading reading{.cause = whatDateLacks(*date, type, habits)};
    reading.doubt = reading.cause.empty() ? Doubt::None : Doubt::ShortDate;
    if (reading.doubt == Doubt::ShortDate && !habits.assume) {
        return reading;
    }
    const auto zoned = time ? inZone(*time, date->zone()) : std::nullopt;
    if (!zoned) {
        return {{}, Doubt::DateOrder, "can be read in more than one way (see --date-order)"};
    }
    reading.value = Value{textOfDate(*zoned, type.dataType)};
    return reading;
}

} // namespace redoscope
