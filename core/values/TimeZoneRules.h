#pragma once

#include "core/values/DateTime.h"

#include <optional>
#include <string_view>

namespace redoscope {

// Offsets are minutes east of UTC, by ICU's rules. There is none for a region that ICU lacks, before the Gregorian
// calendar, or under local mean time, whose seconds Oracle cannot hold.

std::optional<int> offsetAtInstant(std::string_view region, const DateTime& utc);

/// Also nothing in an hour that a change of the clocks skips or repeats.
std::optional<int> offsetAtWallClock(std::string_view region, const DateTime& wallClock);

} // namespace redoscope
