#include "core/model/import/ExportedDates.h"

#include "core/base/Text.h"
#include "core/types/DateFormat.h"
#include "core/types/Timestamps.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope {
namespace {

/// Empty if the text holds all of the value but perhaps its zone.
std::string whatDateLacks(const DateText& date, const ColumnType& type, const DateHabits& habits, bool falseMinutes) {
    std::vector<std::string> parts;
    if (!date.hasCentury()) {
        parts.emplace_back("the century");
    }
    if (date.precision() == DatePrecision::Day && !habits.daysAreWhole) {
        parts.emplace_back("the time of day");
    } else if (date.precision() == DatePrecision::Hour || falseMinutes) {
        parts.emplace_back("the minutes");
    } else if (date.precision() == DatePrecision::Minute) {
        parts.emplace_back("the seconds");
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

char separatorOfDate(std::string_view text) {
    text = trim(text);
    const std::size_t place = text.find_first_of("-/., ");
    return place != std::string_view::npos ? text[place] : '\0';
}

/// Whether a mask that prints similar dates makes another day of this one.
bool masksContradict(DateOrder order, const DateText& date, const DateHabits& habits) {
    const auto dayIn = [&](DateOrder candidate) {
        const auto time = date.resolve(candidate, habits.languages);
        return time ? time->dateText() : "";
    };
    return std::ranges::any_of(habits.masks, [&](const MaskedLook& mask) {
        // YYYY-MM-DD is often set for dates alone, and tells nothing about 09.03.26.
        const bool isSimilar = mask.namesMonth == date.namesMonth() &&
                               (mask.hasCentury == date.hasCentury() ||
                                (mask.order != DateOrder::YearMonthDay && order != DateOrder::YearMonthDay));
        return mask.order != order && isSimilar && !dayIn(mask.order).empty() && dayIn(mask.order) != dayIn(order);
    });
}

} // namespace

std::optional<MaskedLook> maskedLookOf(const Literal& literal, const DateText& date) {
    std::string parts;
    for (std::string_view mask = literal.mask; !mask.empty() && parts.size() < 3;) {
        const auto element = takeMaskElement(mask);
        if (!element) {
            return std::nullopt;
        }
        if (element->isYear()) {
            parts += 'y';
        } else if (element->name == "MM" || element->name.starts_with("MON")) {
            parts += 'm';
        } else if (element->name == "DD") {
            parts += 'd';
        }
    }
    for (const DateOrder order : {DateOrder::DayMonthYear, DateOrder::MonthDayYear, DateOrder::YearMonthDay}) {
        if (parts == toString(order)) {
            return MaskedLook{order, date.namesMonth(), date.hasCentury(), separatorOfDate(literal.text)};
        }
    }
    return std::nullopt;
}

std::vector<DateOrder> ordersShownFor(std::string_view text, const DateText& date,
                                      const std::vector<MaskedLook>& masks) {
    std::vector<DateOrder> orders;
    for (const MaskedLook& mask : masks) {
        if (mask == MaskedLook{mask.order, date.namesMonth(), date.hasCentury(), separatorOfDate(text)}) {
            orders.push_back(mask.order);
        }
    }
    return orders;
}

std::string LiteralReading::remark(const Literal& literal) const {
    constexpr std::size_t longestShown = 60;
    const std::string text = abbreviated(literal.text, longestShown);
    if (doubt != Doubt::ShortDate) {
        return fmt::format("'{}' {}", text, cause.english());
    }
    return value ? fmt::format("assumed, since '{}' lacks {}", text, cause.english())
                 : fmt::format("'{}' lacks {} (see --assume-dates)", text, cause.english());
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
    std::optional<DateOrder> order = habits.order;
    if (literal.mask.empty()) {
        if (const auto shown = ordersShownFor(literal.text, *date, habits.masks); !order && !shown.empty()) {
            order = shown.front();
        }
        if (order && masksContradict(*order, *date, habits)) {
            return {{}, Doubt::Other, fmt::format("is another day by the export's masks than as {}", toString(*order))};
        }
    }
    auto time = date->resolve(order, habits.languages);
    if (!time && date->hasAmbiguousMonth()) {
        return {{}, Doubt::Other, "names a month that differs from one language to another"};
    }
    if (time && type.dataType == DataType::Date && time->nanosecond != 0) {
        return {};
    }
    const bool falseMinutes = habits.monthForMinutes && literal.mask.empty() &&
                              date->precision() >= DatePrecision::Minute && !date->hasTrueMinutes();
    if (time && falseMinutes) {
        time->minute = 0;
    }
    LiteralReading reading{.cause = whatDateLacks(*date, type, habits, falseMinutes)};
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
