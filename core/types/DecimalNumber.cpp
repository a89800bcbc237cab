#include "core/types/DecimalNumber.h"

#include "core/base/Text.h"

#include <algorithm>
#include <cstdint>

namespace redoscope {
namespace {

bool takeLetter(std::string_view& text, char letter) {
    const bool found = text.starts_with(letter);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

std::optional<int> parseExponent(std::string_view text, const DecimalSyntax& syntax) {
    const bool plus = takeLetter(text, '+');
    const bool minus = (!plus || syntax.minusAfterPlus) && takeLetter(text, '-');
    const auto size = parseInteger<std::uint16_t>(text);
    if (!size) {
        return std::nullopt;
    }
    const int exponent = minus ? -*size : *size;
    return exponent >= syntax.lowestExponent && exponent <= syntax.highestExponent ? std::optional(exponent)
                                                                                   : std::nullopt;
}

} // namespace

std::string DecimalNumber::plainText() const {
    if (isZero()) {
        return "0";
    }
    std::string text = digits + std::string(static_cast<std::size_t>(std::max(exponent, 0)), '0');
    if (exponent < 0) {
        text.insert(0, static_cast<std::size_t>(std::max(1 - magnitude(), 0)), '0');
        text.insert(text.size() - static_cast<std::size_t>(-exponent), 1, '.');
    }
    return negative ? '-' + text : text;
}

std::optional<DecimalNumber> parseDecimalNumber(std::string_view text, const DecimalSyntax& syntax) {
    DecimalNumber number{.negative = takeLetter(text, '-')};
    if (!number.negative && syntax.leadingPlus) {
        takeLetter(text, '+');
    }
    const auto mark = text.find_first_of(syntax.exponentMarks);
    const auto exponent = mark == std::string_view::npos ? 0 : parseExponent(text.substr(mark + 1), syntax);
    text = text.substr(0, mark);

    const std::size_t point = std::min(text.find_first_of(syntax.points), text.size());
    std::string digits(text);
    digits.erase(point, 1);
    if (!exponent || digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos) {
        return std::nullopt;
    }
    if (const auto first = digits.find_first_not_of('0'); first != std::string::npos) {
        const std::size_t end = digits.find_last_not_of('0') + 1;
        number.digits = digits.substr(first, end - first);
        number.exponent = *exponent + static_cast<int>(point) - static_cast<int>(end);
    }
    return number;
}

} // namespace redoscope
