#include "core/types/Numbers.h"

#include "core/base/TextBuilding.h"
#include "core/types/BigEndianReader.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>

namespace redoscope {
namespace {

// A NUMBER is an exponent byte and base-100 digits. A negative one has both mirrored, so that the bytes sort.
constexpr std::size_t maximumDigits = 20;
constexpr std::uint8_t zeroByte = 0x80;
constexpr int positiveExponentBias = 193;
constexpr int negativeExponentBias = 62;
constexpr int negativeDigitBias = 101;
constexpr std::uint8_t negativeTerminator = 0x66;

std::optional<std::string> specialNumber(Bytes stored) {
    using namespace std::string_view_literals;
    const std::string_view bytes = asText(stored);
    if (bytes == "\x80"sv) {
        return "0";
    }
    if (bytes == "\x00"sv) {
        return std::string(numberNegativeInfinity);
    }
    if (bytes == "\xff\x65"sv) {
        return std::string(numberInfinity);
    }
    return std::nullopt;
}

/// The point belongs after `wholeDigits` digits, a place that can lie outside them on either side.
void appendWithPoint(TextBuffer& text, std::string_view digits, int wholeDigits) {
    const auto appendZeros = [&text](std::size_t count) { text.endAt(std::fill_n(text.room(count), count, '0')); };
    const int leadingZeros = digits.front() == '0' ? 1 : 0;
    digits.remove_prefix(static_cast<std::size_t>(leadingZeros));
    wholeDigits -= leadingZeros;
    digits.remove_suffix(digits.back() == '0' ? 1 : 0);
    if (wholeDigits <= 0) {
        text.append("0.");
        appendZeros(static_cast<std::size_t>(-wholeDigits));
        text.append(digits);
    } else if (const auto whole = static_cast<std::size_t>(wholeDigits); whole >= digits.size()) {
        text.append(digits);
        appendZeros(whole - digits.size());
    } else {
        text.append(digits.substr(0, whole), ".", digits.substr(whole));
    }
}

template <typename Float, typename Bits>
std::optional<std::string> decodeFloat(Bytes stored) {
    if (stored.size() != sizeof(Bits)) {
        return std::nullopt;
    }
    constexpr Bits topBit = Bits{1} << (std::numeric_limits<Bits>::digits - 1);
    const auto sortable = static_cast<Bits>(BigEndianReader(stored).number(sizeof(Bits)));
    const Bits bits = (sortable & topBit) != 0 ? sortable ^ topBit : ~sortable;
    const auto value = std::bit_cast<Float>(bits);
    if (std::isnan(value)) {
        // Oracle has one NaN. The text could not tell the others from it.
        const bool canonical = bits == std::bit_cast<Bits>(std::numeric_limits<Float>::quiet_NaN());
        return canonical ? std::optional<std::string>(floatNotANumber) : std::nullopt;
    }
    if (std::isinf(value)) {
        return std::string(value > 0 ? floatInfinity : floatNegativeInfinity);
    }
    std::array<char, 32> buffer{};
    return std::string(buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value).ptr);
}

} // namespace

std::optional<std::string> decodeNumber(Bytes stored) {
    if (auto special = specialNumber(stored); special || stored.empty()) {
        return special;
    }
    const bool negative = stored.front() < zeroByte;
    Bytes mantissa = stored.subspan(1);
    if (mantissa.empty() || mantissa.size() > maximumDigits) {
        return std::nullopt;
    }
    if (negative && mantissa.back() == negativeTerminator) {
        mantissa = mantissa.first(mantissa.size() - 1);
    } else if (negative && mantissa.size() != maximumDigits) {
        return std::nullopt;
    }

    std::array<char, 2 * maximumDigits> buffer{};
    std::size_t count = 0;
    for (const std::uint8_t byte : mantissa) {
        const int digit = negative ? negativeDigitBias - byte : byte - 1;
        if (digit < 0 || digit > 99) {
            return std::nullopt;
        }
        buffer[count++] = static_cast<char>('0' + digit / 10);
        buffer[count++] = static_cast<char>('0' + digit % 10);
    }
    const std::string_view digits(buffer.data(), count);
    if (digits.empty() || digits.starts_with("00") || digits.ends_with("00")) {
        return std::nullopt;
    }

    const int exponent = negative ? negativeExponentBias - stored.front() : stored.front() - positiveExponentBias;
    TextBuffer text;
    if (negative) {
        text.append("-");
    }
    appendWithPoint(text, digits, 2 * (exponent + 1));
    return std::optional<std::string>(std::in_place, text.view());
}

std::optional<std::string> decodeBinaryFloat(Bytes stored) {
    return decodeFloat<float, std::uint32_t>(stored);
}

std::optional<std::string> decodeBinaryDouble(Bytes stored) {
    return decodeFloat<double, std::uint64_t>(stored);
}

bool isFiniteNumber(std::string_view text) {
    return !text.empty() && text.back() >= '0' && text.back() <= '9';
}

} // namespace redoscope
