#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The names of the months, and the words for AM and PM, in the languages of NLS_DATE_LANGUAGE. They come from ICU.
// Letter case, accents and dots do not count.

namespace redoscope {

/// A bit for each of those languages.
using LanguageSet = std::bitset<128>;

inline LanguageSet allLanguages() {
    return LanguageSet().set();
}

struct MonthMeaning {
    /// January is 1.
    int month = 0;
    LanguageSet languages;
};

/// Takes a month's name or abbreviation off the front of the text, and gives what it can mean: LIS is November in
/// Polish, and October in Croatian. Empty if there is no such name.
std::vector<MonthMeaning> takeMonthName(std::string_view& text);

/// Takes a word for AM or PM off the front of the text. True for PM.
std::optional<bool> takeAfternoon(std::string_view& text);

/// The full name in capitals. January is 1.
std::string englishMonthName(int month);

} // namespace redoscope
