#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace redoscope {

/// A whole number as a spreadsheet may have formatted it: 73012, 73,012, 73.012, 73 012, 73'012 or 73,012.00.
struct SheetNumber {
    std::int64_t value = 0;
    /// True for a text such as 4,000, which can mean `value` or else 4 with three decimals.
    bool ambiguous = false;
};

/// Nothing for a fraction, and for a number such as 7.3E+04, whose last digits may have been rounded away.
std::optional<SheetNumber> parseSheetNumber(std::string_view text);

} // namespace redoscope
