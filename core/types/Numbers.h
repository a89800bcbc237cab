#pragma once

#include "core/base/Bytes.h"

namespace redoscope {

/// How Oracle shows the two infinities of NUMBER.
inline constexpr std::string_view numberInfinity = "~";
inline constexpr std::string_view numberNegativeInfinity = "-~";

inline constexpr std::string_view floatInfinity = "Inf";
inline constexpr std::string_view floatNegativeInfinity = "-Inf";
inline constexpr std::string_view floatNotANumber = "NaN";

/// All digits and never an exponent: 0.5, -123.45.
std::optional<std::string> decodeNumber(Bytes stored);

/// The shortest text that reads back as the same bits: 0.1, 1e+100.
std::optional<std::string> decodeBinaryFloat(Bytes stored);
std::optional<std::string> decodeBinaryDouble(Bytes stored);

/// False for the texts of the infinities and of NaN.
bool isFiniteNumber(std::string_view text);

} // namespace redoscope
