#pragma once

#include "core/logminer/functions/Decimal.h"

// TO_CHAR and TO_NUMBER for numbers. What Oracle would reject, and masks that we do not have, throw QueryError.

namespace redoscope::logminer {

/// As Oracle writes 0.5: with no zero before the point.
std::string withoutLeadingZero(std::string number);

std::string formatNumber(const Decimal& number);
/// The mask has 9, 0, commas and a point, or 0 and X for hex; FM can lead it.
std::string formatNumber(const Decimal& number, std::string_view mask);

Decimal parseNumber(std::string_view text);
/// The mask has only X.
Decimal parseNumber(std::string_view text, std::string_view mask);

} // namespace redoscope::logminer
