#pragma once

#include "core/types/DateTime.h"

#include <optional>
#include <string>
#include <string_view>

namespace redoscope {

/// A piece of a mask of TO_DATE or TO_CHAR.
struct MaskElement {
    /// In upper case; empty for punctuation and quoted text.
    std::string_view name;
    std::string_view spelling;

    bool isYear() const { return name.ends_with("YY") || name.ends_with("RR"); }
};

/// Takes the first element off a mask that is not empty. Nothing for one that we do not have.
std::optional<MaskElement> takeMaskElement(std::string_view& mask);

// TO_CHAR, TO_DATE and TRUNC for dates from 1583 on, where Oracle's calendar is the Gregorian. What Oracle would
// reject, and masks that we do not have, throw MessageError.

/// Returns the date if it exists, lies in those years, and has no fraction of a second.
DateTime checkedDate(const DateTime& date);

std::string formatDate(const DateTime& date, std::string_view mask);
/// Takes DateTime::dateText(), and all else that a filter takes for a DATE.
DateTime parseDate(std::string_view text);
/// Year and month are those of `today` where the mask has none.
DateTime parseDate(std::string_view text, std::string_view mask, const DateTime& today);
DateTime truncateDate(const DateTime& date, std::string_view unit);

} // namespace redoscope
