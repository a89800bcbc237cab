#pragma once

#include "core/analysis/statistics/ActivityAxis.h"

#include <array>
#include <vector>

namespace redoscope {

/// Log switches by day and hour, from the headers alone. A switch counts in the hour in which its new log began, as
/// with FIRST_TIME in V$LOG_HISTORY.
struct SwitchMap {
    static constexpr int hoursPerDay = 24;

    struct Tally {
        std::uint32_t switches = 0;
        /// The total file size of the logs that began in this hour.
        std::uint64_t bytes = 0;
    };

    struct Day {
        /// The start of the day, in wallClockSeconds().
        std::int64_t midnight = 0;
        std::array<Tally, hoursPerDay> hours{};

        Tally total() const;
        /// On the time axis; both hours are included.
        AxisSpan spanOf(int firstHour, int lastHour) const;
    };

    /// Ascending. Days without a switch are among them, unless more than a month of such days follow each other.
    std::vector<Day> days;
    /// The most switches in one hour.
    std::uint32_t peak = 0;

    static SwitchMap of(const Catalogue& catalogue);
};

} // namespace redoscope
