#include "core/values/TimeLiteral.h"

#include "core/base/Text.h"
#include "core/values/TimeZoneRules.h"
#include "core/values/Timestamps.h"

#include <fmt/core.h>

namespace redoscope {
namespace {

/// Reads a text from its front. Once a number is missing it stays failed, so that its caller has to ask only once.
class TimeScanner {
public:
    explicit TimeScanner(std::string_view text) : m_rest(text) {}

    std::string_view rest() const { return m_rest; }
    bool failed() const { return m_failed; }
    bool isFinished() const { return !m_failed && m_rest.empty(); }

    bool takeAnyOf(std::string_view marks) {
        const bool found = !m_rest.empty() && marks.find(m_rest.front()) != std::string_view::npos;
        m_rest.remove_prefix(found ? 1 : 0);
        return found;
    }

    /// Takes the marks only if a digit follows them.
    bool takeBeforeDigit(std::string_view marks) {
        const std::size_t end = m_rest.find_first_not_of(marks);
        const bool found = end != 0 && isDigitAt(end);
        m_rest.remove_prefix(found ? end : 0);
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

    int month(std::size_t fewestDigits) {
        const auto named = isDigitAt(0) ? std::nullopt : takeMonthName(m_rest);
        return named ? *named : number(fewestDigits, 2);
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

DateTime scanDay(TimeScanner& scanner) {
    constexpr std::string_view separators = "-/. ";
    DateTime day;
    day.year = scanner.takeAnyOf("-") ? -scanner.number(4, 4) : scanner.number(4, 4);
    const bool separated = scanner.takeAnyOf(separators);
    day.month = scanner.month(separated ? 1 : 2);
    if (separated) {
        scanner.expect(separators);
    }
    day.day = scanner.number(separated ? 1 : 2, 2);
    return day;
}

} // namespace

std::optional<int> takeMonthName(std::string_view& text) {
    for (std::size_t month = 0; month < monthNames.size(); ++month) {
        for (const std::string_view name : {monthNames[month], monthNames[month].substr(0, 3)}) {
            if (equalsIgnoringCase(text.substr(0, name.size()), name)) {
                text.remove_prefix(name.size());
                return static_cast<int>(month) + 1;
            }
        }
    }
    return std::nullopt;
}

std::optional<TimeLiteral> parseTimeLiteral(std::string_view text) {
    TimeScanner scanner(trim(text));
    DateTime first = scanDay(scanner);
    DateTime last{first.year, first.month, first.day, 23, 59, 59, 999'999'999};
    const bool hasTime = scanner.takeBeforeDigit(" Tt");
    if (hasTime) {
        first.hour = last.hour = scanner.number(1, 2);
    }
    if (hasTime && scanner.takeAnyOf(":.")) {
        first.minute = last.minute = scanner.number(1, 2);
        if (scanner.takeAnyOf(":.")) {
            first.second = last.second = scanner.number(1, 2);
            first.nanosecond = last.nanosecond = scanner.nanoseconds();
        }
    }
    // In 2026-03-09-10:00 the last part could be the time as well as the zone.
    const bool zoneStandsApart = hasTime || scanner.rest().empty() || scanner.rest().starts_with(' ');
    if (scanner.failed() || !zoneStandsApart || !first.fitsColumn()) {
        return std::nullopt;
    }
    return TimeLiteral{first, last, trim(scanner.rest())};
}

std::optional<DateTime> toUtc(const DateTime& wallClock, std::string_view zone) {
    if (equalsIgnoringCase(zone, "Z") || equalsIgnoringCase(zone, "UTC")) {
        return wallClock;
    }
    const std::size_t blank = std::min(zone.find(' '), zone.size());
    const bool hasOffset = zone.starts_with('+') || zone.starts_with('-');
    const std::string_view regionText = hasOffset ? trim(zone.substr(blank)) : zone;
    const auto region = regionText.empty() ? std::nullopt : regionNamed(regionText);
    const auto name = region ? regionName(*region) : std::nullopt;
    std::optional<int> offset;
    if (hasOffset && (name || regionText.empty() || regionText.starts_with('#'))) {
        offset = parseOffset(zone.substr(0, blank));
    } else if (name) {
        offset = offsetAtWallClock(*name, wallClock);
    }
    return offset ? std::optional(wallClock.plusMinutes(-*offset)) : std::nullopt;
}

std::optional<DecimalNumber> parseMonths(std::string_view text) {
    TimeScanner scanner(text);
    const bool negative = scanner.sign();
    std::int64_t months = scanner.number(1, 9);
    scanner.expect("-");
    months = months * 12 + scanner.numberBelow(12);
    return scanner.isFinished() ? parseDecimalNumber(std::to_string(negative ? -months : months)) : std::nullopt;
}

std::optional<DecimalNumber> parseSeconds(std::string_view text) {
    TimeScanner scanner(text);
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
