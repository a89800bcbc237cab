#include "core/model/import/statements/ExportedDates.h"

#include "core/base/Text.h"
#include "core/types/DateFormat.h"
#include "core/types/Timestamps.h"

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>

namespace redoscope {
namespace {

constexpr std::array lackingParts{msg("the century"), msg("the time of day"),         msg("the minutes"),
                                  msg("the seconds"), msg("the end of the fraction"), msg("AM or PM")};
using LackingParts = std::bitset<lackingParts.size()>;

/// Every date of an export can lack something, so the message for each combination is made only once.
const Message& describeLack(LackingParts lacking) {
    static const auto messages = [] {
        std::array<Message, 1U << lackingParts.size()> all;
        for (unsigned bits = 1; bits < all.size(); ++bits) {
            const Message last = lackingParts.at(static_cast<std::size_t>(std::bit_width(bits)) - 1);
            const Message& others = all.at(bits - std::bit_floor(bits));
            all.at(bits) = others.empty() ? last : msg("{0} and {1}", others, last);
        }
        return all;
    }();
    return messages.at(lacking.to_ulong());
}

/// Empty if the text holds all of the value but perhaps its zone.
Message whatDateLacks(const DateText& date, const ColumnType& type, const DateHabits& habits, bool falseMinutes) {
    LackingParts lacking; // In the order of lackingParts.
    lacking[0] = !date.hasCentury();
    lacking[1] = date.precision() == DatePrecision::Day && !habits.daysAreWhole;
    lacking[2] = date.precision() == DatePrecision::Hour || falseMinutes;
    lacking[3] = date.precision() == DatePrecision::Minute && !falseMinutes;
    // FF prints as many digits as the column has, or none without a fraction. Fewer come from a mask like FF3.
    lacking[4] = type.dataType != DataType::Date && date.fractionDigits() > 0 && date.fractionDigits() < type.scale &&
                 !habits.daysAreWhole;
    lacking[5] = date.halfDay() == HalfDay::Missing || (date.halfDay() == HalfDay::EitherClock && habits.twelveHours);
    return describeLack(lacking);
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
    return std::ranges::any_of(habits.masks, [&](const MaskShape& mask) {
        // YYYY-MM-DD is often set for dates alone, and tells nothing about 09.03.26.
        const bool isSimilar = mask.namesMonth == date.namesMonth() &&
                               (mask.hasCentury == date.hasCentury() ||
                                (mask.order != DateOrder::YearMonthDay && order != DateOrder::YearMonthDay));
        return mask.order != order && isSimilar && !dayIn(mask.order).empty() && dayIn(mask.order) != dayIn(order);
    });
}

} // namespace

std::optional<MaskShape> maskShapeOf(const Literal& literal, const DateText& date) {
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
            return MaskShape{order, date.namesMonth(), date.hasCentury(), separatorOfDate(literal.text)};
        }
    }
    return std::nullopt;
}

std::vector<DateOrder> ordersShownFor(std::string_view text, const DateText& date,
                                      const std::vector<MaskShape>& masks) {
    std::vector<DateOrder> orders;
    for (const MaskShape& mask : masks) {
        if (mask == MaskShape{mask.order, date.namesMonth(), date.hasCentury(), separatorOfDate(text)}) {
            orders.push_back(mask.order);
        }
    }
    return orders;
}

Message LiteralReading::remark(const Literal& literal) const {
    const std::string text = abbreviated(literal.text, longestValueShown);
    if (doubt != Doubt::ShortDate) {
        return msg("'{0}' {1}", text, cause);
    }
    return value ? msg("assumed, since '{0}' lacks {1}", text, cause)
                 : msg("'{0}' lacks {1} (see --assume-dates)", text, cause);
}

LiteralReading readDate(const Literal& literal, const ColumnType& type, const DateHabits& habits) {
    using Doubt = LiteralReading::Doubt;
    const auto date = DateText::parse(literal.text, literal.mask);
    const bool isZoned = type.dataType == DataType::TimestampWithZone;
    if (!date || (!date->zone().empty() && (!isZoned || !inZone({}, date->zone())))) {
        return {};
    }
    if (isZoned && date->zone().empty()) {
        return {{}, Doubt::Other, msg("lacks its time zone")};
    }
    std::optional<DateOrder> order = habits.order;
    if (literal.mask.empty()) {
        if (const auto shown = ordersShownFor(literal.text, *date, habits.masks); !order && !shown.empty()) {
            order = shown.front();
        }
        if (order && masksContradict(*order, *date, habits)) {
            return {{}, Doubt::Other, msg("is another day by the export's masks than as {0}", toString(*order))};
        }
    }
    auto time = date->resolve(order, habits.languages);
    if (!time && date->hasAmbiguousMonth()) {
        return {{}, Doubt::Other, msg("names a month that differs from one language to another")};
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
        return {{}, Doubt::DateOrder, msg("can be read in more than one way (see --date-order)")};
    }
    reading.value = Value{textOfDate(*zoned, type.dataType)};
    return reading;
}

} // namespace redoscope
