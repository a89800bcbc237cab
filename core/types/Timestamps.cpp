#include "core/types/Timestamps.h"

#include "core/base/Identifiers.h"
#include "core/base/Text.h"
#include "core/types/BigEndianReader.h"
#include "core/types/DateText.h"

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

std::optional<RegionId> parseRegion(std::string_view text) {
    if (!text.starts_with(unnamedRegionMark)) {
        return regionNamed(text);
    }
    const auto id = parseInteger<std::uint16_t>(text.substr(1));
    return id ? std::optional(RegionId{*id}) : std::nullopt;
}

/// Such as CEST, or -03 for a zone that has no name.
bool isZoneAbbreviation(std::string_view text) {
    const bool isWord = toUpper(text).find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") == std::string::npos;
    return (isWord && text.size() >= 3 && text.size() <= 5) || parseOffset(text);
}

std::optional<int> offsetByAbbreviation(RegionId region, const DateTime& wallClock, std::string_view abbreviation) {
    const auto name = regionName(region);
    const auto offsets = name ? offsetsInRepeatedHour(*name, wallClock) : std::nullopt;
    if (!offsets) {
        return std::nullopt;
    }
    const auto isMeant = [&](int offset) {
        return parseOffset(abbreviation) == offset ||
               isAbbreviationAt(*name, wallClock.plusMinutes(-offset), abbreviation);
    };
    const bool isFirst = isMeant(offsets->first);
    if (isFirst == isMeant(offsets->second)) {
        return std::nullopt;
    }
    return isFirst ? offsets->first : offsets->second;
}

constexpr std::int64_t nineDigits = 999'999'999;

/// Reads the parts of an interval as magnitudes. Each is stored with the sign, and any may be zero.
class IntervalReader {
public:
    explicit IntervalReader(Bytes stored) : m_reader(stored) {}

    std::int64_t widePart() { return magnitude(std::int64_t{m_reader.u32()} - wideBias, nineDigits); }
    std::int64_t narrowPart(std::int64_t maximum) { return magnitude(m_reader.u8() - narrowBias, maximum); }

    bool valid() const { return m_reader.finished() && m_inRange && !(m_negative && m_positive); }
    char sign() const { return m_negative ? '-' : '+'; }

private:
    static constexpr std::int64_t wideBias = std::int64_t{1} << 31;
    static constexpr std::int64_t narrowBias = 60;

    std::int64_t magnitude(std::int64_t part, std::int64_t maximum) {
        m_negative = m_negative || part < 0;
        m_positive = m_positive || part > 0;
        m_inRange = m_inRange && std::abs(part) <= maximum;
        return std::abs(part);
    }

    BigEndianReader m_reader;
    bool m_negative = false;
    bool m_positive = false;
    bool m_inRange = true;
};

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

std::optional<std::string> decodeYearToMonth(Bytes stored) {
    IntervalReader reader(stored);
    const auto years = reader.widePart();
    const auto months = reader.narrowPart(11);
    if (!reader.valid()) {
        return std::nullopt;
    }
    return fmt::format("{}{}-{:02}", reader.sign(), years, months);
}

std::optional<std::string> decodeDayToSecond(Bytes stored) {
    IntervalReader reader(stored);
    const auto days = reader.widePart();
    const auto hours = reader.narrowPart(23);
    const auto minutes = reader.narrowPart(59);
    const auto seconds = reader.narrowPart(59);
    const auto nanoseconds = reader.widePart();
    if (!reader.valid()) {
        return std::nullopt;
    }
    return fmt::format("{}{} {:02}:{:02}:{:02}.{:09}", reader.sign(), days, hours, minutes, seconds, nanoseconds);
}

std::optional<ZonedTime> inZone(const DateTime& wallClock, std::string_view zone) {
    ZonedTime time{wallClock};
    if (equalsIgnoringCase(zone, "Z")) {
        time.offset = 0;
        return time;
    }
    if (zone.starts_with('+') || zone.starts_with('-')) {
        const std::string_view offset = zone.substr(0, zone.find(' '));
        time.offset = parseOffset(offset);
        zone = trim(zone.substr(time.offset ? offset.size() : 0));
    }
    if (zone.empty()) {
        return time;
    }
    const std::string_view region = zone.substr(0, zone.find(' '));
    const std::string_view abbreviation = trim(zone.substr(region.size()));
    time.region = parseRegion(region);
    if (!time.region || (!abbreviation.empty() && !isZoneAbbreviation(abbreviation))) {
        return std::nullopt;
    }
    if (!time.offset && !abbreviation.empty()) {
        time.offset = offsetByAbbreviation(*time.region, wallClock, abbreviation);
    }
    return time;
}

std::optional<ZonedTime> parseZonedTime(std::string_view text) {
    const auto date = DateText::parse(text);
    const bool isWhole = date && date->hasCentury() && date->precision() == DatePrecision::Second;
    const auto wallClock = isWhole ? date->in(DateOrder::YearMonthDay) : std::nullopt;
    return wallClock ? inZone(*wallClock, date->zone()) : std::nullopt;
}

std::string offsetText(int minutes) {
    return fmt::format("{}{:02}:{:02}", minutes < 0 ? '-' : '+', std::abs(minutes) / 60, std::abs(minutes) % 60);
}

std::optional<int> parseOffset(std::string_view text) {
    const int sign = text.starts_with('-') ? -1 : 1;
    const bool isSigned = text.starts_with('+') || sign < 0;
    text.remove_prefix(isSigned ? 1 : 0);
    auto parts = split(text, ':');
    if (isSigned && parts.size() == 1 && (text.size() == 2 || text.size() == 4)) {
        parts = {text.substr(0, 2), text.size() == 4 ? text.substr(2) : "0"};
    }
    const auto hours = parseInteger<std::uint8_t>(parts.front());
    const auto minutes = parseInteger<std::uint8_t>(parts.back());
    return parts.size() == 2 && hours && minutes ? toOffset(sign * *hours, sign * *minutes) : std::nullopt;
}

} // namespace redoscope
