#pragma once

#include "core/types/DateTime.h"

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

namespace redoscope {

/// Oracle's number for a named time zone.
enum class RegionId : std::uint16_t {};

std::optional<std::string_view> regionName(RegionId region);

/// The name can be in any letter case.
std::optional<RegionId> regionNamed(std::string_view name);

// Offsets are minutes east of UTC, by ICU's rules. There is none for a region that ICU lacks, before the Gregorian
// calendar, or under local mean time, whose seconds Oracle cannot hold.

std::optional<int> offsetAtInstant(std::string_view region, const DateTime& utc);

/// There is also none in an hour that a change of the clocks skips or repeats.
std::optional<int> offsetAtWallClock(std::string_view region, const DateTime& wallClock);

/// The offsets before and after the clocks were set back; nothing for a time that came only once, or never.
std::optional<std::pair<int, int>> offsetsInRepeatedHour(std::string_view region, const DateTime& wallClock);

/// Whether the region's time is called so at that instant, such as CEST. ICU has only the abbreviations that are in
/// common use in English.
bool isAbbreviationAt(std::string_view region, const DateTime& utc, std::string_view abbreviation);

} // namespace redoscope
