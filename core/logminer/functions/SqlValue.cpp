#include "core/logminer/functions/SqlValue.h"

#include "core/types/NumberFormat.h"

#include <algorithm>

namespace redoscope::logminer {

std::string_view SqlValue::text() const {
    const auto* held = as<std::string>();
    return held != nullptr ? std::string_view(*held) : std::string_view();
}

Bytes SqlValue::bytes() const {
    const auto* held = as<ByteBuffer>();
    return held != nullptr ? Bytes(*held) : asBytes(text());
}

Decimal SqlValue::number() const {
    if (const auto* whole = as<std::int64_t>()) {
        return Decimal(*whole);
    }
    return as<std::string>() != nullptr ? parseNumber(text()) : Decimal::fromKey(asText(bytes()));
}

int SqlValue::count() const {
    constexpr std::int64_t most = 1'000'000'000;
    const auto* whole = as<std::int64_t>();
    const std::int64_t value =
        whole != nullptr
            ? *whole
            : number().rounded(0, Decimal::Rounding::TowardZero).toInteger().value_or(number().negative ? -most : most);
    return static_cast<int>(std::clamp(value, -most, most));
}

} // namespace redoscope::logminer
