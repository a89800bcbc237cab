#pragma once

#include "core/values/DateTime.h"
#include "core/values/DecimalNumber.h"

#include <array>

// Times and intervals as people type them.

namespace redoscope {

inline constexpr std::array<std::string_view, 12> monthNames{"JANUARY",   "FEBRUARY", "MARCH",    "APRIL",
                                                             "MAY",       "JUNE",     "JULY",     "AUGUST",
                                                             "SEPTEMBER", "OCTOBER",  "NOVEMBER", "DECEMBER"};

/// Takes a month's name, or its first three letters, off the front of the text. January is 1.
std::optional<int> takeMonthName(std::string_view& text);

struct TimeLiteral {
    /// They differ where the text ends before its seconds.
    DateTime first;
    DateTime last;
    /// Whatever follows the time. It points into the text.
    std::string_view zone;
};

/// The year has four digits and comes first, since 01/02/2026 has two meanings. A blank or a T leads to the time.
std::optional<TimeLiteral> parseTimeLiteral(std::string_view text);

/// The zone is Z, an offset, a region, or an offset and then a region. Nothing for any other, or for a time that the
/// region's clocks skip or repeat.
std::optional<DateTime> toUtc(const DateTime& wallClock, std::string_view zone);

/// -1-06 is -18.
std::optional<DecimalNumber> parseMonths(std::string_view text);
/// 1 00:00:02.5 is 86402.5.
std::optional<DecimalNumber> parseSeconds(std::string_view text);

} // namespace redoscope
