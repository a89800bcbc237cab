#pragma once

#include "core/values/DateTime.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace redoscope {

enum class DateOrder : std::uint8_t { DayMonthYear, MonthDayYear, YearMonthDay };

/// A date as a client or LogMiner spells it, before it is known which number is the day.
class DateText {
public:
    /// Takes a date, then optionally a time and a zone. `mask` is that of TO_DATE, which settles the order.
    static std::optional<DateText> parse(std::string_view text, std::string_view mask = {});

    /// Nothing if there is no such date, or if dates of this look are never written in that order.
    std::optional<DateTime> in(DateOrder order) const;
    /// In that order if it can be, or else in the only way that there is.
    std::optional<DateTime> resolve(std::optional<DateOrder> order) const;

    bool hasTime() const { return m_hasTime; }
    bool hasCentury() const { return m_digits[0] > 2 || m_digits[2] > 2; }
    /// An offset, a region, or both; or empty.
    const std::string& zone() const { return m_zone; }

private:
    bool takeDate(std::string_view& text);
    bool takeTime(std::string_view& text);
    bool allows(DateOrder order) const;

    std::array<int, 3> m_parts{};
    /// 0 for the name of a month.
    std::array<std::size_t, 3> m_digits{};
    bool m_dotted = false;
    bool m_beforeChrist = false;
    std::optional<DateOrder> m_masked;
    DateTime m_clock;
    bool m_hasTime = false;
    std::string m_zone;
};

/// Finds the order of dates that were all written with one format.
class DateOrderVote {
public:
    void add(const DateText& date, std::string_view text, std::uint32_t line);

    struct Doubt {
        std::string example;
        std::uint32_t line = 0;
        std::vector<DateOrder> orders;
    };

    /// `preferred` decides only what the dates leave open.
    std::optional<DateOrder> order(std::optional<DateOrder> preferred) const;
    /// Set if some date is left with two meanings.
    std::optional<Doubt> doubt(std::optional<DateOrder> preferred) const;

private:
    std::vector<DateOrder> m_possible{DateOrder::DayMonthYear, DateOrder::MonthDayYear, DateOrder::YearMonthDay};
    /// The first date that has two meanings.
    std::optional<Doubt> m_first;
};

/// dmy, mdy or ymd
std::string_view toString(DateOrder order);

} // namespace redoscope
