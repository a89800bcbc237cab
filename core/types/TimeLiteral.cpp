#include "core/types/TimeLiteral.h"

#include "core/base/Text.h"
#include "core/types/DateText.h"
#include "core/types/TimeZones.h"
#include "core/types/Timestamps.h"

#include <fmt/core.h>

namespace redoscope {
namespace {

/// Reads a text from its front. Once a number is missing it stays failed, so that its caller has to ask only once.
class IntervalScanner {
public:
    explicit IntervalScanner(std::string_view text) : m_rest(text) {}

    bool isFinished() const { return !m_failed && m_rest.empty(); }

    bool takeAnyOf(std::string_view marks) {
        const bool found = !m_rest.empty() && marks.find(m_rest.front()) != std::string_view::npos;
        m_rest.remove_prefix(found ? 1 : 0);
        return found;
    }

    void expect(std::string_view marks) { m_failed = !takeAnyOf(marks) || m_failed; }

    /// Returns whether it is a minus.
    bool sign() { return !takeAnyOf("+") && takeAnyOf("-"); }

    int number(std::size_t fewestDigits, std::size_t mostDigits) {
        int value = 0;
        std::size_t count = 0;
        for (; count < mostDigits && isDigitAt(count); ++count) {
            value = value * 10 + m_rest[count] - '0';
        }
        m_rest.remove_prefix(count);
        m_failed = m_failed || count < fewestDigits;
        return value;
    }

    int numberBelow(int limit) {
        const int value = number(1, 2);
        m_failed = m_failed || value >= limit;
        return value;
    }

    /// Of a second, if a point comes next.
    std::uint32_t nanoseconds() {
        if (!takeAnyOf(".")) {
            return 0;
        }
        const std::size_t before = m_rest.size();
        int value = number(1, 9);
        for (std::size_t digits = before - m_rest.size(); digits < 9; ++digits) {
            value *= 10;
        }
        return static_cast<std::uint32_t>(value);
    }

private:
    bool isDigitAt(std::size_t at) const { return at < m_rest.size() && m_rest[at] >= '0' && m_rest[at] <= '9'; }

    std::string_view m_rest;
    bool m_failed = false;
};

} // namespace

std::optional<TimeLiteral> parseTimeLiteral(std::string_view text) {
    const auto date = DateText::parse(text);
    const bool isPlain = date && date->hasCentury() && !date->saysAmOrPm();
    const auto first = isPlain ? date->in(DateOrder::YearMonthDay) : std::nullopt;
    if (!first) {
        return std::nullopt;
    }
    DateTime last = *first;
    if (const DatePrecision precision = date->precision(); precision != DatePrecision::Second) {
        last.hour = precision < DatePrecision::Hour ? 23 : last.hour;
        last.minute = precision < DatePrecision::Minute ? 59 : last.minute;
        last.second = 59;
        last.nanosecond = 999'999'999;
    }
    return TimeLiteral{*first, last, date->zone()};
}

std::optional<RedoTime> parseRedoTime(std::string_view text, MissingParts missing) {
    // Where a time is asked for, an SCN or an XID often is too. So digits alone or with dots are no time, nor is an
    // hour.
    const auto time = text.find('-') != std::string_view::npos && text.find('.') == std::string_view::npos
                          ? parseTimeLiteral(text)
                          : std::nullopt;
    if (!time || !time->zone.empty() || time->first.nanosecond != 0 ||
        (time->first.hour == time->last.hour && time->first.minute != time->last.minute)) {
        return std::nullopt;
    }
    return (missing == MissingParts::Latest ? time->last : time->first).inRedo();
}

std::optional<DateTime> toUtc(const DateTime& wallClock, std::string_view zone) {
    const auto time = inZone(wallClock, equalsIgnoringCase(zone, "UTC") ? "Z" : zone);
    std::optional<int> offset = time ? time->offset : std::nullopt;
    if (const auto name = time && time->region && !offset ? regionName(*time->region) : std::nullopt) {
        offset = offsetAtWallClock(*name, wallClock);
    }
    return offset ? std::optional(wallClock.plusMinutes(-*offset)) : std::nullopt;
}

std::optional<Decimal> parseMonths(std::string_view text) {
    IntervalScanner scanner(text);
    const bool negative = scanner.sign();
    std::int64_t months = scanner.number(1, 9);
    scanner.expect("-");
    months = months * 12 + scanner.numberBelow(12);
    return scanner.isFinished() ? std::optional(Decimal(negative ? -months : months)) : std::nullopt;
}

std::optional<Decimal> parseSeconds(std::string_view text) {
    IntervalScanner scanner(text);
    const bool negative = scanner.sign();
    std::int64_t seconds = scanner.number(1, 9);
    for (const auto& [mark, radix] : {std::pair{" ", 24}, {":", 60}, {":", 60}}) {
        scanner.expect(mark);
        seconds = seconds * radix + scanner.numberBelow(radix);
    }
    const std::uint32_t fraction = scanner.nanoseconds();
    return scanner.isFinished() ? parseDecimalNumber(fmt::format("{}{}.{:09}", negative ? "-" : "", seconds, fraction))
                                : std::nullopt;
}

} // namespace redoscope
