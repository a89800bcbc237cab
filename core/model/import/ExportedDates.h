#pragma once

#include "core/model/import/Statement.h"
#include "core/types/DateText.h"
#include "core/types/Value.h"

namespace redoscope {

/// How a date with a mask was printed. A session has one format for dates and others for timestamps, so the mask speaks
/// only for dates that look like its own.
struct MaskedLook {
    DateOrder order{};
    bool namesMonth = false;
    bool hasCentury = false;
    char separator = 0;

    bool operator==(const MaskedLook&) const = default;
};

/// Nothing unless the mask has day, month and year in one of the three orders. `date` is that of the literal.
std::optional<MaskedLook> maskedLookOf(const Literal& literal, const DateText& date);

/// The orders of the masks that print dates just like this one.
std::vector<DateOrder> ordersShownFor(std::string_view text, const DateText& date,
                                      const std::vector<MaskedLook>& masks);

/// What the export as a whole, and the user, tell about its dates.
struct DateHabits {
    /// For those without a mask.
    std::optional<DateOrder> order;
    /// Those that the dates without a mask do not rule out.
    std::vector<MaskedLook> masks;
    LanguageSet languages = allLanguages();
    /// The session printed a 12-hour clock without AM or PM, so a time without a mask may be of that clock too.
    bool twelveHours = false;
    /// Likewise, it printed the month for the minutes.
    bool monthForMinutes = false;
    /// Dameng has a type for a day alone.
    bool daysAreWhole = false;
    /// See ImportOptions::assumeDates.
    bool assume = false;
};

/// A literal, read as a value of some type. With neither value nor doubt, it cannot be of that type.
struct LiteralReading {
    enum class Doubt : std::uint8_t {
        None,
        /// The date lacks something that TO_DATE would fill in. There is a value only if the user has allowed that.
        ShortDate,
        DateOrder,
        Other,
    };

    /// With the text that decodeValue() gives.
    std::optional<Value> value;
    Doubt doubt = Doubt::None;
    /// In English. Of a short date, what it lacks; otherwise a phrase that follows the literal.
    Message cause;

    bool isOfType() const { return value || doubt != Doubt::None; }
    /// The literal, and why it is no exact value.
    std::string remark(const Literal& literal) const;
};

/// For a type of date or timestamp.
LiteralReading readDate(const Literal& literal, const ColumnType& type, const DateHabits& habits);

} // namespace redoscope
