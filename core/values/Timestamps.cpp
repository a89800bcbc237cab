#include "core/values/Timestamps.h"

#include "core/base/Identifiers.h"
#include "core/base/Text.h"
#include "core/values/BigEndianReader.h"
#include "core/values/TimeZoneRules.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

namespace redoscope {
namespace {

constexpr std::size_t dateSize = 7;
constexpr std::size_t timestampSize = 11;
constexpr std::size_t zonedSize = 13;

constexpr int yearBias = 100;
constexpr std::uint8_t regionFlag = 0x80;
constexpr int zoneHourBias = 20;
constexpr int zoneMinuteBias = 60;
constexpr int maximumZoneHours = 15;

constexpr char unnamedRegionMark = '#';

std::optional<DateTime> readDateTime(Bytes stored) {
    BigEndianReader reader(stored);
    const int century = reader.u8() - yearBias;
    const int yearOfCentury = reader.u8() - yearBias;
    const DateTime time{.year = century * 100 + yearOfCentury,
                        .month = reader.u8(),
                        .day = reader.u8(),
                        .hour = reader.u8() - 1,
                        .minute = reader.u8() - 1,
                        .second = reader.u8() - 1,
                        .nanosecond = stored.size() > dateSize ? reader.u32() : 0};
    const bool partsAgree = std::abs(yearOfCentury) < 100 && century * yearOfCentury >= 0;
    return partsAgree && time.exists() ? std::optional(time) : std::nullopt;
}

std::optional<int> toOffset(int hours, int minutes) {
    const bool valid = std::abs(hours) <= maximumZoneHours && std::abs(minutes) < 60 && hours * minutes >= 0;
    return valid ? std::optional(hours * 60 + minutes) : std::nullopt;
}

ZonedTime inRegion(const DateTime& utc, RegionId region) {
    const auto name = regionName(region);
    const auto offset = name ? offsetAtInstant(*name, utc) : std::nullopt;
    if (!offset) {
        return {utc, 0, region};
    }
    const DateTime wallClock = utc.plusMinutes(*offset);
    return {wallClock, offsetAtWallClock(*name, wallClock) == offset ? std::nullopt : offset, region};
}

std::optional<DateTime> parseDateTime(std::string_view date, std::string_view clock) {
    const bool beforeChrist = date.starts_with('-');
    const auto dateParts = split(date.substr(beforeChrist ? 1 : 0), '-');
    const auto point = clock.find('.');
    const auto clockParts = split(clock.substr(0, point), ':');
    std::string fraction(point == std::string_view::npos ? "" : clock.substr(point + 1));
    if (dateParts.size() != 3 || clockParts.size() != 3 || fraction.size() > 9) {
        return std::nullopt;
    }
    fraction.resize(9, '0');
    const auto year = parseInteger<std::uint16_t>(dateParts[0]);
    const auto nanosecond = parseInteger<std::uint32_t>(fraction);
    if (!year || !nanosecond) {
        return std::nullopt;
    }
    const auto part = [](std::string_view digits) { return parseInteger<int>(digits).value_or(-1); };
    const DateTime time{beforeChrist ? -*year : *year, part(dateParts[1]),  part(dateParts[2]), part(clockParts[0]),
                        part(clockParts[1]),           part(clockParts[2]), *nanosecond};
    return time.fitsColumn() ? std::optional(time) : std::nullopt;
}

/// The usual text of a DATE, which needs no splitting. Nothing for any other.
std::optional<DateTime> parsePlainDate(std::string_view text) {
    constexpr std::string_view mask = "0000-00-00 00:00:00";
    const auto fits = [](char c, char masked) { return masked == '0' ? c >= '0' && c <= '9' : c == masked; };
    if (!std::ranges::equal(text, mask, fits)) {
        return std::nullopt;
    }
    const auto pair = [text](std::size_t at) { return (text[at] - '0') * 10 + text[at + 1] - '0'; };
    const DateTime time{pair(0) * 100 + pair(2), pair(5), pair(8), pair(11), pair(14), pair(17)};
    return time.fitsColumn() ? std::optional(time) : std::nullopt;
}

std::optional<RegionId> parseRegion(std::string_view text) {
    if (!text.starts_with(unnamedRegionMark)) {
        return regionNamed(text);
    }
    const auto id = parseInteger<std::uint16_t>(text.substr(1));
    return id ? std::optional(RegionId{*id}) : std::nullopt;
}

} // namespace

std::string ZonedTime::text() const {
    std::string result = wallClock.timestampText();
    if (offset) {
        result += ' ' + offsetText(*offset);
    }
    if (region) {
        const auto name = regionName(*region);
        result += name ? fmt::format(" {}", *name) : fmt::format(" {}{}", unnamedRegionMark, toNumber(*region));
    }
    return result;
}

std::optional<std::string> decodeDate(Bytes stored) {
    const auto time = stored.size() == dateSize ? readDateTime(stored) : std::nullopt;
    return time && time->fitsColumn() ? std::optional(time->dateText()) : std::nullopt;
}

std::optional<std::string> decodeTimestamp(Bytes stored) {
    const auto time = stored.size() == dateSize || stored.size() == timestampSize ? readDateTime(stored) : std::nullopt;
    return time && time->fitsColumn() ? std::optional(time->timestampText()) : std::nullopt;
}

std::optional<std::string> decodeTimestampWithZone(Bytes stored) {
    // Only the wall clock has to fit a column: west of Greenwich, the last hours of 9999 are stored in the year 10000.
    const auto utc = stored.size() == zonedSize ? readDateTime(stored) : std::nullopt;
    if (!utc) {
        return std::nullopt;
    }
    const std::uint8_t high = stored[timestampSize];
    const std::uint8_t low = stored[timestampSize + 1];
    ZonedTime time;
    if ((high & regionFlag) != 0) {
        time = inRegion(*utc, RegionId{static_cast<std::uint16_t>((high ^ regionFlag) << 6 | low >> 2)});
    } else if (const auto offset = toOffset(high - zoneHourBias, low - zoneMinuteBias)) {
        time = {utc->plusMinutes(*offset), offset};
    } else {
        return std::nullopt;
    }
    return time.wallClock.fitsColumn() ? std::optional(time.text()) : std::nullopt;
}

std::optional<ZonedTime> parseZonedTime(std::string_view text) {
    if (const auto date = parsePlainDate(text)) {
        return ZonedTime{*date};
    }
    const auto words = split(text, ' ');
    const auto wallClock = words.size() >= 2 ? parseDateTime(words[0], words[1]) : std::nullopt;
    if (!wallClock) {
        return std::nullopt;
    }
    ZonedTime time{*wallClock};
    std::size_t next = 2;
    if (next < words.size()) {
        time.offset = parseOffset(words[next]);
        next += time.offset ? 1 : 0;
    }
    if (next < words.size()) {
        time.region = parseRegion(words[next]);
        next += time.region ? 1 : 0;
    }
    return next == words.size() ? std::optional(time) : std::nullopt;
}

std::string offsetText(int minutes) {
    return fmt::format("{}{:02}:{:02}", minutes < 0 ? '-' : '+', std::abs(minutes) / 60, std::abs(minutes) % 60);
}

std::optional<int> parseOffset(std::string_view text) {
    const int sign = text.starts_with('-') ? -1 : 1;
    const auto parts = split(text.substr(text.starts_with('+') || sign < 0 ? 1 : 0), ':');
    const auto hours = parseInteger<std::uint8_t>(parts.front());
    const auto minutes = parseInteger<std::uint8_t>(parts.back());
    return parts.size() == 2 && hours && minutes ? toOffset(sign * *hours, sign * *minutes) : std::nullopt;
}

} // namespace redoscope
