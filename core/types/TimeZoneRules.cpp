#include "core/base/Text.h"
#include "core/types/TimeZones.h"

#include <unicode/ucal.h>
#include <unicode/udat.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>

namespace redoscope {
namespace {

constexpr int firstGregorianYear = 1583;
constexpr std::int32_t millisecondsPerMinute = 60'000;

using Calendar = std::unique_ptr<UCalendar, decltype(&ucal_close)>;

Calendar openCalendar(std::string_view region) {
    const std::u16string id(region.begin(), region.end());
    const auto length = static_cast<std::int32_t>(id.size());
    // For a name that it does not know, ucal_open() would quietly take GMT.
    std::array<UChar, 64> canonical{};
    UBool known = 0;
    UErrorCode status = U_ZERO_ERROR;
    ucal_getCanonicalTimeZoneID(id.data(), length, canonical.data(), canonical.size(), &known, &status);
    return {known != 0 ? ucal_open(id.data(), length, "", UCAL_GREGORIAN, &status) : nullptr, &ucal_close};
}

/// The region's calendar, set to the time as if that were UTC; or null.
UCalendar* calendarAt(std::string_view region, const DateTime& time) {
    thread_local std::map<std::string, Calendar, std::less<>> calendars;
    auto found = calendars.find(region);
    if (found == calendars.end()) {
        found = calendars.emplace(region, openCalendar(region)).first;
    }
    if (!found->second || time.year < firstGregorianYear) {
        return nullptr;
    }
    UErrorCode status = U_ZERO_ERROR;
    ucal_setMillis(found->second.get(), static_cast<double>(time.epochSeconds()) * 1000, &status);
    return status <= U_ZERO_ERROR ? found->second.get() : nullptr;
}

std::optional<int> wholeMinutes(std::int32_t milliseconds, UErrorCode status) {
    if (status > U_ZERO_ERROR || milliseconds % millisecondsPerMinute != 0) {
        return std::nullopt;
    }
    return milliseconds / millisecondsPerMinute;
}

std::optional<int> localOffset(const UCalendar* calendar, UTimeZoneLocalOption sideOfChange) {
    std::int32_t standard = 0;
    std::int32_t daylight = 0;
    UErrorCode status = U_ZERO_ERROR;
    ucal_getTimeZoneOffsetFromLocal(calendar, sideOfChange, sideOfChange, &standard, &daylight, &status);
    return wholeMinutes(standard + daylight, status);
}

using ZoneFormat = std::unique_ptr<UDateFormat, decltype(&udat_close)>;

ZoneFormat openZoneFormat(const char* locale) {
    UErrorCode status = U_ZERO_ERROR;
    return {udat_open(UDAT_PATTERN, UDAT_PATTERN, locale, u"UTC", -1, u"z", -1, &status), &udat_close};
}

} // namespace

std::optional<int> offsetAtInstant(std::string_view region, const DateTime& utc) {
    const UCalendar* calendar = calendarAt(region, utc);
    if (calendar == nullptr) {
        return std::nullopt;
    }
    UErrorCode status = U_ZERO_ERROR;
    const std::int32_t standard = ucal_get(calendar, UCAL_ZONE_OFFSET, &status);
    const std::int32_t daylight = ucal_get(calendar, UCAL_DST_OFFSET, &status);
    return wholeMinutes(standard + daylight, status);
}

std::optional<int> offsetAtWallClock(std::string_view region, const DateTime& wallClock) {
    const UCalendar* calendar = calendarAt(region, wallClock);
    if (calendar == nullptr) {
        return std::nullopt;
    }
    const auto offset = localOffset(calendar, UCAL_TZ_LOCAL_FORMER);
    return offset == localOffset(calendar, UCAL_TZ_LOCAL_LATTER) ? offset : std::nullopt;
}

std::optional<std::pair<int, int>> offsetsInRepeatedHour(std::string_view region, const DateTime& wallClock) {
    const UCalendar* calendar = calendarAt(region, wallClock);
    if (calendar == nullptr) {
        return std::nullopt;
    }
    const auto before = localOffset(calendar, UCAL_TZ_LOCAL_FORMER);
    const auto after = localOffset(calendar, UCAL_TZ_LOCAL_LATTER);
    return before && after && *before > *after ? std::optional(std::pair(*before, *after)) : std::nullopt;
}

bool isAbbreviationAt(std::string_view region, const DateTime& utc, std::string_view abbreviation) {
    // Each locale has the abbreviations of its own part of the world.
    thread_local const std::array formats{openZoneFormat("en_US"), openZoneFormat("en_GB"), openZoneFormat("en_IE"),
                                          openZoneFormat("en_CA"), openZoneFormat("en_AU")};
    UCalendar* calendar = calendarAt(region, utc);
    const std::string upper = toUpper(abbreviation);
    const std::u16string wanted(upper.begin(), upper.end());
    return calendar != nullptr && std::ranges::any_of(formats, [&](const ZoneFormat& format) {
               std::array<UChar, 32> name{};
               UErrorCode status = format ? U_ZERO_ERROR : U_MISSING_RESOURCE_ERROR;
               udat_formatCalendar(format.get(), calendar, name.data(), name.size() - 1, nullptr, &status);
               return status <= U_ZERO_ERROR && wanted == name.data();
           });
}

} // namespace redoscope
