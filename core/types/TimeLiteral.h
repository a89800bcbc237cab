#pragma once

#include "core/base/RedoTime.h"
#include "core/types/DateTime.h"
#include "core/types/Decimal.h"

// Times and intervals as people type them.

namespace redoscope {

struct TimeLiteral {
    /// A text that ends before its seconds stands for a whole day, hour or minute, from `first` to `last`.
    DateTime first;
    DateTime last;
    /// Whatever follows the time.
    std::string zone;
};

/// The year has four digits and comes first, since 01/02/2026 has two meanings. A blank or a T leads to the time.
std::optional<TimeLiteral> parseTimeLiteral(std::string_view text);

/// What parseRedoTime() puts in place of the parts that a text leaves out.
enum class MissingParts : std::uint8_t { Earliest, Latest };

/// Takes YYYY-MM-DD, optionally followed by a blank or T and HH:MM or HH:MM:SS.
std::optional<RedoTime> parseRedoTime(std::string_view text, MissingParts missing = MissingParts::Earliest);

/// The zone is Z, an offset, a region, or an offset and then a region. Nothing for any other, or for a time that the
/// region's clocks skip or repeat.
std::optional<DateTime> toUtc(const DateTime& wallClock, std::string_view zone);

/// The length of an INTERVAL YEAR TO MONTH: -1-06 is -18.
std::optional<Decimal> parseMonths(std::string_view text);
/// The length of an INTERVAL DAY TO SECOND: 1 00:00:02.5 is 86402.5.
std::optional<Decimal> parseSeconds(std::string_view text);

} // namespace redoscope
