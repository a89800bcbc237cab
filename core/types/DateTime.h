#pragma once

#include "core/base/RedoTime.h"

#include <cstdint>
#include <optional>
#include <string>

namespace redoscope {

/// A wall-clock time in Oracle's calendar: Julian up to 4 October 1582, Gregorian from the next day, the 15th.
struct DateTime {
    /// Negative for BC. There is no year 0.
    int year = 1;
    int month = 1;
    int day = 1;
    int hour = 0;
    int minute = 0;
    int second = 0;
    std::uint32_t nanosecond = 0;

    /// Whether the calendar has this moment, whatever its year.
    bool exists() const;
    /// Whether it exists, and lies between 4712 BC and AD 9999.
    bool fitsColumn() const;

    /// `minutes` has to be less than a day, either way.
    DateTime plusMinutes(int minutes) const;

    /// Seconds since 1970, reading the wall clock as UTC. Both hold only for the Gregorian calendar.
    std::int64_t epochSeconds() const;
    static DateTime fromEpochSeconds(std::int64_t count);

    /// Drops the fraction. Nothing if redo cannot hold it.
    std::optional<RedoTime> inRedo() const { return toRedoTime({year, month, day, hour, minute, second}); }

    /// 2026-03-07 01:44:37
    std::string dateText() const;
    /// 2026-03-07 01:44:37.000000000
    std::string timestampText() const;
};

} // namespace redoscope
