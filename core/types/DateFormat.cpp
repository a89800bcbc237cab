#include "core/types/DateFormat.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/types/DateText.h"
#include "core/types/TimeLiteral.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <locale>

namespace redoscope {
namespace {

constexpr std::array<std::string_view, 7> dayNames{"SUNDAY",   "MONDAY", "TUESDAY", "WEDNESDAY",
                                                   "THURSDAY", "FRIDAY", "SATURDAY"};

MessageError unsupportedDate(const Message& what, const Message& advice = {}) {
    return MessageError(joinMessages({msg("{0} is not supported", what), advice}, "; "));
}

MessageError formatMismatch(std::string_view text, std::string_view mask) {
    return MessageError(msg("'{0}' does not fit the date format '{1}'", abbreviated(text, 60), mask));
}

/// Throws for an element that formatDate() and parseDate() do not have.
MaskElement takeElement(std::string_view& mask) {
    const std::string_view all = mask;
    const auto element = takeMaskElement(mask);
    constexpr auto lacking = std::to_array<std::string_view>(
        {"SYYYY", "A.M.", "P.M.", "AD", "BC", "A.D.", "B.C.", "FX", "X", "TZH", "TZM", "TZR", "TZD"});
    if (!element || std::ranges::count(lacking, element->name) > 0) {
        throw unsupportedDate(msg("the date format element at '{0}'", all));
    }
    return *element;
}

/// MON gives MAR, Mon gives Mar, and mon gives mar.
std::string inCaseOf(std::string_view spelling, std::string_view word, std::size_t width) {
    std::string text(word);
    const auto isLower = [&](std::size_t place) { return spelling[place] >= 'a'; };
    for (std::size_t place = 0; place < text.size(); ++place) {
        if (isLower(0) || (place > 0 && isLower(1))) {
            text[place] = static_cast<char>(text[place] | 0x20);
        }
    }
    text.resize(std::max(text.size(), width), ' ');
    return text;
}

/// The field of an element that is a plain number of two digits, or null.
int DateTime::* fieldOf(std::string_view name) {
    static constexpr std::array<std::pair<std::string_view, int DateTime::*>, 5> fields{{{"MM", &DateTime::month},
                                                                                         {"DD", &DateTime::day},
                                                                                         {"HH24", &DateTime::hour},
                                                                                         {"MI", &DateTime::minute},
                                                                                         {"SS", &DateTime::second}}};
    const auto* const found = std::ranges::find_if(fields, [&](const auto& field) { return field.first == name; });
    return found != fields.end() ? found->second : nullptr;
}

std::string formatElement(const DateTime& time, const MaskElement& element, bool compact) {
    constexpr std::size_t longestName = 9;
    const std::string_view name = element.name;
    const auto number = [&](int value) { return fmt::format("{:0{}}", value, compact ? 1 : 2); };
    const auto word = [&](std::string_view full, bool whole) {
        return inCaseOf(element.spelling, whole ? full : full.substr(0, 3), whole && !compact ? longestName : 0);
    };
    if (const auto field = fieldOf(name)) {
        return number(time.*field);
    }
    if (element.isYear()) {
        return number(name.size() == 4 ? time.year : time.year % 100);
    }
    if (name.starts_with("HH")) {
        return number((time.hour + 11) % 12 + 1);
    }
    if (name.starts_with("MON")) {
        return word(englishMonthName(time.month), name == "MONTH");
    }
    if (name.starts_with('D')) {
        const std::chrono::weekday day(std::chrono::year(time.year) / time.month / time.day);
        return word(dayNames.at(day.c_encoding()), name == "DAY");
    }
    if (name.starts_with("FF")) {
        return fmt::format("{:0{}}", 0, name == "FF" ? 9 : name.back() - '0');
    }
    return word(time.hour < 12 ? "AM" : "PM", false);
}

} // namespace

std::optional<MaskElement> takeMaskElement(std::string_view& mask) {
    // Of two that begin alike, the longer comes first. SSSSS and DDD are here so as not to be read as shorter ones.
    static constexpr auto names = std::to_array<std::string_view>(
        {"YYYY", "SYYYY", "RRRR", "YY",   "RR", "MONTH", "MON", "MM",  "MI",  "DDD",  "DD",
         "DAY",  "DY",    "HH24", "HH12", "HH", "SSSSS", "SS",  "AM",  "PM",  "A.M.", "P.M.",
         "AD",   "BC",    "A.D.", "B.C.", "FM", "FX",    "FF1", "FF2", "FF3", "FF4",  "FF5",
         "FF6",  "FF7",   "FF8",  "FF9",  "FF", "X",     "TZH", "TZM", "TZR", "TZD"});
    const std::string_view all = mask;
    if (const auto close = all.front() == '"' ? all.find('"', 1) : std::string_view::npos;
        close != std::string_view::npos) {
        mask.remove_prefix(close + 1);
        return MaskElement{{}, all.substr(1, close - 1)};
    }
    if (!std::isalnum(all.front(), std::locale::classic())) {
        mask.remove_prefix(1);
        return MaskElement{{}, all.substr(0, 1)};
    }
    const auto* const name = std::ranges::find_if(names, [&](std::string_view candidate) {
        return equalsIgnoringCase(all.substr(0, candidate.size()), candidate);
    });
    if (name == names.end() || *name == "SSSSS" || *name == "DDD") {
        return std::nullopt;
    }
    mask.remove_prefix(name->size());
    return MaskElement{*name, all.substr(0, name->size())};
}

DateTime checkedDate(const DateTime& date) {
    if (date.nanosecond != 0) {
        throw unsupportedDate(msg("a fraction of a second"), msg("redo has none"));
    }
    if (date.year < 1583 || date.year > 9999) {
        throw unsupportedDate(msg("a date outside the years 1583 to 9999"));
    }
    if (!date.exists()) {
        const auto padded = [](int part) { return fmt::format("{:02}", part); };
        throw MessageError(msg("there is no such date as {0}-{1}-{2} {3}:{4}:{5}", date.year, padded(date.month),
                               padded(date.day), padded(date.hour), padded(date.minute), padded(date.second)));
    }
    return date;
}

DateTime parseDate(std::string_view text) {
    const auto time = parseTimeLiteral(text);
    if (!time || !time->zone.empty()) {
        throw formatMismatch(text, "YYYY-MM-DD HH24:MI:SS");
    }
    return checkedDate(time->first);
}

std::string formatDate(const DateTime& date, std::string_view mask) {
    std::string text;
    bool compact = false;
    while (!mask.empty()) {
        const MaskElement element = takeElement(mask);
        if (element.name == "FM") {
            compact = !compact;
        } else {
            text += element.name.empty() ? std::string(element.spelling) : formatElement(date, element, compact);
        }
    }
    return text;
}

DateTime parseDate(std::string_view text, std::string_view mask, const DateTime& today) {
    int months = 0;
    for (std::string_view rest = mask; !rest.empty();) {
        const std::string_view name = takeElement(rest).name;
        months += name == "MM" || name.starts_with("MON") ? 1 : 0;
    }
    const auto date = DateText::parseFrom(today, text, mask);
    // A year of two digits is a day that has been read as the year.
    if (!date || months > 1 || date->hasAmbiguousMonth() || date->asWritten(DateOrder::YearMonthDay).year < 100) {
        throw formatMismatch(text, mask);
    }
    if (date->contradictsMask()) {
        throw MessageError(msg("with HH, the hour must be between 1 and 12; HH24 takes all"));
    }
    return checkedDate(date->asWritten(DateOrder::YearMonthDay));
}

DateTime truncateDate(const DateTime& date, std::string_view unit) {
    const std::string name = toUpper(unit);
    if (name == "MI") {
        return {date.year, date.month, date.day, date.hour, date.minute};
    }
    if (name == "HH" || name == "HH12" || name == "HH24") {
        return {date.year, date.month, date.day, date.hour};
    }
    if (name == "DD" || name == "DDD" || name == "J") {
        return {date.year, date.month, date.day};
    }
    if (name == "MM" || name == "MON" || name == "MONTH") {
        return {date.year, date.month};
    }
    if (name == "YYYY" || name == "YY" || name == "YEAR") {
        return {date.year};
    }
    throw unsupportedDate(msg("TRUNC to '{0}'", unit));
}

} // namespace redoscope
