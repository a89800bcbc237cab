#pragma once

#include "core/types/Decimal.h"

// TO_CHAR and TO_NUMBER for numbers. What Oracle would reject, and masks that we do not have, throw MessageError.

namespace redoscope {

/// Turns 0.5 into .5, as Oracle writes it.
std::string withoutLeadingZero(std::string number);

std::string formatNumber(const Decimal& number);
/// The mask has 9, 0, commas and a point, or 0 and X for hex; FM can lead it.
std::string formatNumber(const Decimal& number, std::string_view mask);

Decimal parseNumber(std::string_view text);
/// Reads hex digits; the mask can have only X.
Decimal parseNumber(std::string_view text, std::string_view mask);

} // namespace redoscope
