#include "core/types/NumberFormat.h"

#include "core/base/Message.h"
#include "core/base/Text.h"

#include <algorithm>

namespace redoscope {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view hexDigits = "0123456789ABCDEF";

MessageError invalidNumber(std::string_view text) {
    return MessageError(msg("invalid number: '{0}'", abbreviated(text, 60)));
}

MessageError unsupportedNumber(const Message& what, const Message& advice = {}) {
    return MessageError(joinMessages({msg("{0} is not supported", what), advice}, "; "));
}

/// Sets digits into a mask from the right. Nothing if they do not fit.
std::optional<std::string> fillWhole(std::string digits, std::string_view mask) {
    const std::size_t firstZero = mask.find('0');
    std::string filled;
    for (std::size_t end = mask.size(); end > 0 && (!digits.empty() || firstZero < end); --end) {
        if (mask[end - 1] == ',') {
            filled += ',';
        } else if (digits.empty()) {
            filled += '0';
        } else {
            filled += digits.back();
            digits.pop_back();
        }
    }
    std::ranges::reverse(filled);
    return digits.empty() ? std::optional(filled) : std::nullopt;
}

std::optional<std::string> fillHex(Decimal number, std::string_view mask, bool lowerCase) {
    number = number.rounded(0, Decimal::Rounding::HalfUp);
    if (number.negative) {
        return std::nullopt;
    }
    std::string digits;
    do {
        const Decimal last = number % Decimal(16);
        const char digit = hexDigits[static_cast<std::size_t>(last.toInteger().value_or(0))];
        digits.insert(0, 1, lowerCase ? static_cast<char>(digit | 0x20) : digit);
        number = (number - last) / Decimal(16);
    } while (!number.isZero());
    return fillWhole(digits, mask);
}

std::optional<std::string> fillDecimal(const Decimal& number, std::string_view mask, bool compact) {
    const std::size_t point = mask.find('.');
    const std::string_view fractionMask = point == nowhere ? "" : mask.substr(point + 1);
    const Decimal rounded = number.rounded(static_cast<int>(fractionMask.size()), Decimal::Rounding::HalfUp);
    const std::string text = (rounded.negative ? -rounded : rounded).plainText();
    const auto parts = split(text, '.');
    std::string fraction(parts.size() > 1 ? parts.back() : "");
    fraction.resize(compact ? std::max(fraction.size(), fractionMask.rfind('0') + 1) : fractionMask.size(), '0');
    const bool blankZero = parts.front() == "0" && !fraction.empty();
    const auto whole = fillWhole(std::string(blankZero ? "" : parts.front()), mask.substr(0, point));
    if (!whole) {
        return std::nullopt;
    }
    return (number.negative ? "-" : "") + *whole + (point == nowhere ? "" : '.' + fraction);
}

} // namespace

std::string withoutLeadingZero(std::string number) {
    const std::size_t firstDigit = number.starts_with('-') ? 1 : 0;
    if (number.compare(firstDigit, 2, "0.") == 0) {
        number.erase(firstDigit, 1);
    }
    return number;
}

std::string formatNumber(const Decimal& number) {
    constexpr std::size_t longestPlain = 40;
    std::string text = withoutLeadingZero(number.plainText());
    if (text.size() - (number.negative ? 1 : 0) - (text.find('.') != nowhere ? 1 : 0) > longestPlain) {
        throw unsupportedNumber(msg("making text of a number of more than 40 digits"), msg("ROUND it first"));
    }
    return text;
}

std::string formatNumber(const Decimal& number, std::string_view mask) {
    std::string elements = toUpper(mask);
    const bool compact = elements.starts_with("FM");
    elements.erase(0, compact ? 2 : 0);
    std::ranges::replace(elements, 'G', ',');
    std::ranges::replace(elements, 'D', '.');
    const bool hex = elements.ends_with('X') && elements.find_first_not_of("0X") == nowhere;
    const bool decimal = elements.find_first_not_of("09,.") == nowhere && elements.find_first_of("09") != nowhere &&
                         !elements.starts_with(',') &&
                         elements.find_first_of(",.", std::min(elements.find('.'), elements.size()) + 1) == nowhere;
    if (!hex && !decimal) {
        throw unsupportedNumber(msg("the number format '{0}'", mask));
    }
    const auto filled = hex ? fillHex(number, elements, mask.ends_with('x')) : fillDecimal(number, elements, compact);
    const std::size_t width = elements.size() + 1; // One place is the sign's.
    std::string text = filled.value_or(std::string(width, '#'));
    text.insert(0, compact ? 0 : width - text.size(), ' ');
    return text;
}

Decimal parseNumber(std::string_view text) {
    const auto number = parseDecimalNumber(trim(text));
    if (!number) {
        throw invalidNumber(text);
    }
    return number->fitted();
}

Decimal parseNumber(std::string_view text, std::string_view mask) {
    if (mask.find_first_not_of("xX") != nowhere) {
        throw unsupportedNumber(msg("TO_NUMBER with the format '{0}'", mask));
    }
    const std::string digits = toUpper(trim(text));
    if (digits.empty() || digits.size() > mask.size() || digits.find_first_not_of(hexDigits) != nowhere) {
        throw invalidNumber(text);
    }
    Decimal number;
    for (const char digit : digits) {
        number = number * Decimal(16) + Decimal(static_cast<std::int64_t>(hexDigits.find(digit)));
    }
    return number;
}

} // namespace redoscope
