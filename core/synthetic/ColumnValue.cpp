#include "core/synthetic/ColumnValue.h"

#include "core/base/Text.h"

#include <stdexcept>

namespace redoscope::synthetic {
namespace {

constexpr std::uint8_t numberZero = 0x80;
constexpr int positiveExponentBias = 193;
constexpr int negativeExponentBias = 62;
constexpr std::uint8_t negativeTerminator = 102;
constexpr std::size_t maxDigitPairs = 20;
constexpr int lowestExponent = -65;
constexpr int highestExponent = 62;

[[noreturn]] void refuseNumber(std::string_view decimal) {
    throw std::invalid_argument("not a NUMBER: " + std::string(decimal));
}

/// 0.digits times ten to the power of `point`.
struct Magnitude {
    std::string digits;
    int point = 0;
};

Magnitude parseMagnitude(std::string_view text) {
    const std::size_t exponentAt = text.find_first_of("eE");
    const auto exponent = exponentAt == std::string_view::npos
                              ? std::optional<std::int16_t>(0)
                              : parseInteger<std::int16_t>(text.substr(exponentAt + 1));
    std::string digits(text.substr(0, exponentAt));
    const std::size_t point = std::min(digits.find('.'), digits.size());
    digits.erase(point, 1);
    if (!exponent || digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos) {
        refuseNumber(text);
    }
    const std::size_t leadingZeros = std::min(digits.find_first_not_of('0'), digits.size());
    digits.erase(0, leadingZeros);
    digits.erase(digits.find_last_not_of('0') + 1);
    return {digits, static_cast<int>(point) - static_cast<int>(leadingZeros) + *exponent};
}

ByteBuffer toUtf16(std::string_view text) {
    constexpr char32_t firstSupplementary = 0x10000;
    ByteBuffer result;
    const auto put = [&result](char32_t unit) {
        result.push_back(static_cast<std::uint8_t>(unit >> 8));
        result.push_back(static_cast<std::uint8_t>(unit));
    };
    while (!text.empty()) {
        const char32_t character = takeCodePoint(text).value_or(U'\uFFFD');
        if (character < firstSupplementary) {
            put(character);
        } else {
            put(0xD800 + ((character - firstSupplementary) >> 10));
            put(0xDC00 + (character & 0x3FF));
        }
    }
    return result;
}

} // namespace

ByteBuffer encodeNumber(std::string_view decimal) {
    const bool negative = decimal.starts_with('-');
    auto [digits, point] = parseMagnitude(decimal.substr(negative ? 1 : 0));
    if (digits.empty()) {
        return {numberZero};
    }
    // The digits are in base 100, so the point must fall between two pairs.
    if (point % 2 != 0) {
        digits.insert(0, 1, '0');
        ++point;
    }
    digits.append(digits.size() % 2, '0');
    const int exponent = point / 2 - 1;
    const std::size_t pairs = digits.size() / 2;
    if (pairs > maxDigitPairs || exponent < lowestExponent || exponent > highestExponent) {
        refuseNumber(decimal);
    }

    ByteBuffer result;
    result.reserve(pairs + 2);
    result.push_back(
        static_cast<std::uint8_t>(negative ? negativeExponentBias - exponent : positiveExponentBias + exponent));
    for (std::size_t i = 0; i < digits.size(); i += 2) {
        const int pair = (digits[i] - '0') * 10 + digits[i + 1] - '0';
        result.push_back(static_cast<std::uint8_t>(negative ? 101 - pair : pair + 1));
    }
    if (negative && pairs < maxDigitPairs) {
        result.push_back(negativeTerminator);
    }
    return result;
}

ByteBuffer encodeDate(const CivilTime& time) {
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    return {byte(time.year / 100 + 100), byte(time.year % 100 + 100), byte(time.month),     byte(time.day),
            byte(time.hour + 1),         byte(time.minute + 1),       byte(time.second + 1)};
}

ByteBuffer encodeTimestamp(const CivilTime& time, std::uint32_t nanoseconds) {
    ByteBuffer result = encodeDate(time);
    if (nanoseconds != 0) {
        for (const int shift : {24, 16, 8, 0}) {
            result.push_back(static_cast<std::uint8_t>(nanoseconds >> shift));
        }
    }
    return result;
}

Cell ColumnValue::storedAs(DataType type) const {
    const bool isLob = type == DataType::Clob || type == DataType::Blob;
    if (!m_bytes || (m_bytes->empty() && !isLob)) {
        return std::nullopt;
    }
    if (m_isText && type == DataType::Number) {
        return encodeNumber(asText(*m_bytes));
    }
    if (m_isText && type == DataType::Clob) {
        return toUtf16(asText(*m_bytes));
    }
    return m_bytes;
}

} // namespace redoscope::synthetic
