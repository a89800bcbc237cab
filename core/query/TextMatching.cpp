#include "core/query/TextMatching.h"

#include "core/base/Text.h"

#include <cstdint>
#include <tuple>

namespace redoscope {
namespace {

/// The value is sign × 0.digits × 10^exponent, with no zero at either end of the digits.
struct Decimal {
    int sign = 0;
    long exponent = 0;
    std::string digits;
};

std::optional<Decimal> parseDecimal(std::string_view text) {
    const auto takeSign = [](std::string_view& number) {
        const bool negative = number.starts_with('-');
        number.remove_prefix(negative || number.starts_with('+') ? 1 : 0);
        return negative ? -1 : 1;
    };
    Decimal decimal{takeSign(text)};
    if (const auto marker = text.find_first_of("eE"); marker != std::string_view::npos) {
        std::string_view power = text.substr(marker + 1);
        const int sign = takeSign(power);
        const auto magnitude = parseInteger<std::uint16_t>(power);
        if (!magnitude) {
            return std::nullopt;
        }
        decimal.exponent = long{sign} * *magnitude;
        text = text.substr(0, marker);
    }
    const auto point = std::min(text.find('.'), text.size());
    decimal.digits = std::string(text.substr(0, point)).append(text.substr(std::min(point + 1, text.size())));
    if (decimal.digits.empty() || decimal.digits.find_first_not_of("0123456789") != std::string::npos) {
        return std::nullopt;
    }
    const auto first = decimal.digits.find_first_not_of('0');
    if (first == std::string::npos) {
        return Decimal{};
    }
    decimal.exponent += static_cast<long>(point) - static_cast<long>(first);
    decimal.digits = decimal.digits.substr(first, decimal.digits.find_last_not_of('0') - first + 1);
    return decimal;
}

} // namespace

bool isLike(std::string_view text, std::string_view pattern) {
    // After a mismatch only the last % has to take one more character, so this never backtracks further.
    std::optional<std::pair<std::string_view, std::string_view>> retry;
    while (!text.empty()) {
        if (pattern.starts_with('%')) {
            pattern.remove_prefix(1);
            retry = {text, pattern};
        } else if (pattern.starts_with('_')) {
            pattern.remove_prefix(1);
            takeCodePoint(text);
        } else if (pattern.starts_with(text.front())) {
            pattern.remove_prefix(1);
            text.remove_prefix(1);
        } else if (retry) {
            takeCodePoint(retry->first);
            std::tie(text, pattern) = *retry;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('%') == std::string_view::npos;
}

std::optional<std::strong_ordering> compareDecimals(std::string_view left, std::string_view right) {
    const auto a = parseDecimal(left);
    const auto b = parseDecimal(right);
    if (!a || !b) {
        return std::nullopt;
    }
    if (a->sign != b->sign) {
        return a->sign <=> b->sign;
    }
    const auto magnitude = [](const Decimal& number) { return std::tie(number.exponent, number.digits); };
    return a->sign < 0 ? magnitude(*b) <=> magnitude(*a) : magnitude(*a) <=> magnitude(*b);
}

} // namespace redoscope
