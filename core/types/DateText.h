#pragma once

#include "core/types/DateTime.h"
#include "core/types/DateWords.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace redoscope {

enum class DateOrder : std::uint8_t { DayMonthYear, MonthDayYear, YearMonthDay };

/// The last part that a date has, with none missing before it.
enum class DatePrecision : std::uint8_t { Day, Hour, Minute, Second };

/// What the text of a date tells of the half of the day.
enum class HalfDay : std::uint8_t {
    /// It has no hour, or says AM or PM.
    Stated,
    /// The hour or the mask shows a clock of 24 hours.
    TwentyFourHours,
    /// An hour from 1 to 12 and no mask, so it can be of either clock.
    EitherClock,
    /// An hour of a 12-hour clock, without AM or PM.
    Missing,
};

/// A date as a person, a client or LogMiner spells it, before it is known which number is the day. This is the one
/// parser of dates, for dictionaries, exports, filters, options and queries.
class DateText {
public:
    /// Takes a date, then optionally a time and a zone. `mask` is that of TO_DATE. Nothing unless it can be a day of
    /// the calendar.
    static std::optional<DateText> parse(std::string_view text, std::string_view mask = {});
    /// As TO_DATE, which takes year and month from `today` where the mask has none. The result need not exist.
    static std::optional<DateText> parseFrom(const DateTime& today, std::string_view text, std::string_view mask);

    /// Whether there is such a date, and dates of this look are ever written in that order.
    bool fits(DateOrder order) const;
    /// Nothing if it does not fit, or if the name of its month has several meanings in these languages. What it lacks
    /// is filled in as by TO_DATE.
    std::optional<DateTime> in(DateOrder order, const LanguageSet& languages = allLanguages()) const;
    /// Reads it in that order if it can, or else in the only order that fits. 26-MAR-09 is of Oracle's default format,
    /// and has its year first only if `order` says so.
    std::optional<DateTime> resolve(std::optional<DateOrder> order,
                                    const LanguageSet& languages = allLanguages()) const;
    /// Reads it in that order, even if no such day exists. The month is 0 if its name has several meanings.
    DateTime asWritten(DateOrder order, const LanguageSet& languages = allLanguages()) const;

    bool hasCentury() const { return m_digits[0] > 2 || m_digits[2] > 2; }
    bool namesMonth() const { return !m_monthMeanings.empty(); }
    /// Whether it looks like 26-MAR-09, and also exists as RR-MON-DD. fits() and in() leave that reading out.
    bool mayHaveYearFirst() const;
    /// Whether its mask has the common mistake HH24:MM:SS, which prints the month for the minutes.
    bool hasMonthForMinutes() const { return m_monthForMinutes; }
    /// Whether it has minutes that this mistake cannot have printed.
    bool hasTrueMinutes() const;
    DatePrecision precision() const { return m_precision; }
    bool isMidnight() const { return m_clock.hour == 0 && m_clock.minute == 0 && m_clock.second == 0; }
    HalfDay halfDay() const { return m_halfDay; }
    bool saysAmOrPm() const { return m_afternoon.has_value(); }
    /// An hour such as 15 under the mask HH, which TO_DATE refuses.
    bool contradictsMask() const { return m_contradictsMask; }
    int fractionDigits() const { return m_fractionDigits; }
    /// Whatever follows the time: an offset, a region, or both; or empty.
    const std::string& zone() const { return m_zone; }
    /// The languages that it can be written in.
    LanguageSet languages() const;
    bool hasAmbiguousMonth() const { return m_monthMeanings.size() > 1; }

private:
    class FreeReader;
    class MaskReader;

    bool allows(DateOrder order) const;
    bool exists(DateOrder order) const;
    void takeFraction(std::string_view& text);
    /// Works out the hour once it, AM or PM, and the zone are read. False if they contradict each other.
    bool settleHour(std::optional<bool> maskHasTwelveHours);

    /// The three parts of the day in the order of the text; with a mask, in the order year, month, day.
    std::array<int, 3> m_parts{};
    /// How many digits each part had; 0 for the name of a month.
    std::array<std::size_t, 3> m_digits{};
    std::vector<MonthMeaning> m_monthMeanings;
    DateTime m_clock;
    std::string m_zone;
    std::optional<bool> m_afternoon;
    DatePrecision m_precision = DatePrecision::Day;
    HalfDay m_halfDay = HalfDay::Stated;
    int m_fractionDigits = 0;
    /// It was read with a mask, or has the sign for year.
    bool m_yearFirst = false;
    bool m_dotted = false;
    bool m_beforeChrist = false;
    /// The mask has YY, where RR would choose the century.
    bool m_inThisCentury = false;
    bool m_contradictsMask = false;
    bool m_monthForMinutes = false;
};

/// Finds out how dates were written that all come from one session.
class DateOrderVote {
public:
    DateOrderVote();

    /// Takes a date that was read without a mask.
    void add(const DateText& date, std::string_view text, std::uint32_t line);
    /// A date with a mask of its own tells only the language.
    void addLanguages(const LanguageSet& possible) { m_languages &= possible; }

    struct Doubt {
        std::string example;
        std::uint32_t line = 0;
        std::vector<DateOrder> orders;
    };

    /// `preferred` decides only what the dates leave open.
    std::optional<DateOrder> order(std::optional<DateOrder> preferred) const;
    /// Set if the order leaves some date with two meanings.
    std::optional<Doubt> doubt(std::optional<DateOrder> preferred) const;

    /// The languages that have all the names of months that were seen.
    const LanguageSet& languages() const { return m_languages; }
    /// The finest precision among the dates; nothing if there are none. Midnight counts as a day without a time, since
    /// a spreadsheet shows a day so.
    std::optional<DatePrecision> precision() const { return m_precision; }
    bool has(HalfDay halfDay) const { return m_halfDays.at(static_cast<std::size_t>(halfDay)); }
    /// False if all dates may have been printed with the mask HH24:MM:SS, which has the month for the minutes.
    bool hasTrueMinutes() const { return m_hasTrueMinutes; }

private:
    std::vector<DateOrder> m_possible;
    /// The first date that has two meanings.
    std::optional<Doubt> m_first;
    LanguageSet m_languages = allLanguages();
    std::optional<DatePrecision> m_precision;
    std::array<bool, 4> m_halfDays{};
    bool m_hasTrueMinutes = false;
};

/// Gives dmy, mdy or ymd.
std::string_view toString(DateOrder order);

} // namespace redoscope
