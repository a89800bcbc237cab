#pragma once

#include "core/base/Bytes.h"
#include "core/types/DateTime.h"
#include "core/types/TimeZones.h"

namespace redoscope {

/// A timestamp with as much of a zone as is known. Its text is the wall clock, then whichever of these it has:
///
///     2024-01-01 12:00:00.000000000 +05:30
///     2014-02-27 16:02:32.212000000 US/Pacific
///     2014-11-02 01:30:00.000000000 -08:00 US/Pacific    where the region alone would not fix the instant
///     2014-02-28 00:02:32.212000000 +00:00 #8000         a region whose name we do not know
struct ZonedTime {
    DateTime wallClock;
    /// Minutes east of UTC.
    std::optional<int> offset;
    std::optional<RegionId> region;

    std::string text() const;
};

std::optional<std::string> decodeDate(Bytes stored);
/// Also for WITH LOCAL TIME ZONE, which is a plain timestamp in the zone of the database.
std::optional<std::string> decodeTimestamp(Bytes stored);
std::optional<std::string> decodeTimestampWithZone(Bytes stored);
/// An interval like +2021-10.
std::optional<std::string> decodeYearToMonth(Bytes stored);
/// An interval like -2 12:23:34.456789000.
std::optional<std::string> decodeDayToSecond(Bytes stored);

/// The zone is empty, Z, an offset, a region, or an offset and then a region. Nothing for any other. The region can be
/// followed by its abbreviation, as under the mask TZR TZD, which gives the offset in an hour that the clocks repeat.
std::optional<ZonedTime> inZone(const DateTime& wallClock, std::string_view zone);

/// Reads back the text of a decoded DATE or TIMESTAMP, with or without a zone.
std::optional<ZonedTime> parseZonedTime(std::string_view text);

/// Writes minutes east of UTC as +05:30.
std::string offsetText(int minutes);
/// Takes +05:30, +0530 and +05.
std::optional<int> parseOffset(std::string_view text);

} // namespace redoscope
