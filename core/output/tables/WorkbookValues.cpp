#include "core/output/tables/WorkbookValues.h"

#include "core/base/Text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace redoscope {
namespace {

constexpr std::string_view decimalDigits = "0123456789";

std::string formatWithPlaces(std::size_t places) {
    return places == 0 ? "0" : "0." + std::string(places, '0');
}

/// XML has no such characters, or in the case of a carriage return, reads a line feed in its place.
bool needsCellEscape(char32_t character) {
    return (character < ' ' && character != '\t' && character != '\n') || character == 0xFFFE || character == 0xFFFF;
}

/// Whether a reader would take the start of the text for _xHHHH_. The last underscore can be that of a real escape.
bool startsLikeCellEscape(std::string_view text) {
    constexpr std::size_t closer = 6;
    if (text.size() <= closer || !text.starts_with("_x") || !consistsOf(text.substr(2, 4), "0123456789abcdefABCDEF")) {
        return false;
    }
    text.remove_prefix(closer);
    const char32_t next = takeCodePoint(text).value_or(U'?');
    return next == '_' || needsCellEscape(next);
}

} // namespace

std::optional<CellNumber> exactNumber(std::string_view text) {
    constexpr std::size_t mostDigits = 15;
    constexpr std::size_t mostPlaces = 30; // Of a number format.
    constexpr double largest = 1e307;

    double value = 0;
    const char* const end = text.data() + text.size();
    const auto parsed = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool isInRange = value == 0 ? !std::signbit(value) : std::isnormal(value) && std::abs(value) <= largest;
    if (parsed.ec != std::errc() || parsed.ptr != end || !isInRange) {
        return std::nullopt;
    }
    const std::size_t exponent = text.find_first_of("eE");
    const std::string_view mantissa = text.substr(0, exponent);
    const std::size_t point = mantissa.find('.');
    const std::size_t places = point == std::string_view::npos ? 0 : mantissa.size() - point - 1;

    std::string digits(mantissa);
    std::erase_if(digits, [](char digit) { return decimalDigits.find(digit) == std::string_view::npos; });
    digits.erase(0, digits.find_first_not_of('0'));
    // The zeros at the end of a whole number count, so that a column of long ids is text throughout.
    if (point != std::string_view::npos && std::abs(value) < 1e15) {
        digits.erase(digits.find_last_not_of('0') + 1);
    }
    if (digits.size() > mostDigits) {
        return std::nullopt;
    }
    if (exponent == std::string_view::npos && places <= mostPlaces) {
        return CellNumber{value, formatWithPlaces(places)};
    }
    return CellNumber{value, formatWithPlaces(std::max<std::size_t>(digits.size(), 1) - 1) + "E+00"};
}

std::optional<DateTime> exactTime(std::string_view text) {
    constexpr std::string_view shape = "0000-00-00T00:00:00.000000000";
    constexpr std::size_t endOfMinutes = 16, endOfSeconds = 19;
    const auto fits = [](char given, char wanted) {
        return wanted == '0' ? given >= '0' && given <= '9' : given == wanted || (wanted == 'T' && given == ' ');
    };
    const bool endsWell = text.size() == endOfMinutes || (text.size() >= endOfSeconds && !text.ends_with('.'));
    if (!endsWell || !std::ranges::equal(text, shape.substr(0, text.size()), fits)) {
        return std::nullopt;
    }
    const std::string whole = std::string(text).append(shape.substr(text.size()));
    const auto field = [&whole](std::size_t start, std::size_t length) {
        return parseInteger<int>(std::string_view(whole).substr(start, length)).value_or(0);
    };
    const DateTime time{field(0, 4),
                        field(5, 2),
                        field(8, 2),
                        field(11, 2),
                        field(14, 2),
                        field(17, 2),
                        static_cast<std::uint32_t>(field(20, 9))};
    const bool isHeld = time.exists() && whole >= "1900-03" && time.nanosecond % 1'000'000 == 0;
    return isHeld ? std::optional(time) : std::nullopt;
}

std::vector<std::string> cellTexts(std::string_view text) {
    const auto isPlain = [](char byte) { return byte >= ' ' && byte <= '~'; };
    if (text.size() <= mostCharactersInCell && std::ranges::all_of(text, isPlain) &&
        text.find("_x") == std::string_view::npos) {
        return {std::string(text)};
    }
    std::vector<std::string> pieces(1);
    // Excel counts units of UTF-16, and libxlsxwriter counts an escape as the characters that spell it.
    std::size_t used = 0;
    while (!text.empty()) {
        const std::string_view before = text;
        const auto character = takeCodePoint(text);
        std::string escape;
        if (!character) {
            escape = fmt::format("\\x{:02x}", static_cast<std::uint8_t>(before.front()));
        } else if (needsCellEscape(*character) || startsLikeCellEscape(before)) {
            escape = fmt::format("_x{:04X}_", static_cast<std::uint32_t>(*character));
        }
        const std::size_t length = std::max<std::size_t>(escape.size(), character.value_or(0) > 0xFFFF ? 2 : 1);
        if (used + length > mostCharactersInCell) {
            pieces.emplace_back();
            used = 0;
        }
        pieces.back().append(escape.empty() ? before.substr(0, before.size() - text.size()) : std::string_view(escape));
        used += length;
    }
    return pieces;
}

} // namespace redoscope
