#pragma once

#include "core/types/DateTime.h"

#include <string_view>
#include <vector>

// What a cell of a workbook can hold without changing it.
namespace redoscope {

struct CellNumber {
    double value = 0;
    /// An Excel number format that shows every digit, such as 0.00.
    std::string format;
};

/// Nothing unless the text is a decimal number of at most 15 digits, which is all that Excel keeps.
std::optional<CellNumber> exactNumber(std::string_view text);

/// Takes 2026-03-07T01:44:38.250, also with a blank, and without the fraction or the seconds. Nothing before March
/// 1900, where Excel's calendar is wrong, or with more than milliseconds.
std::optional<DateTime> exactTime(std::string_view text);

constexpr std::size_t mostCharactersInCell = 32'767;

/// The text as the workbook's XML has to spell it, in as many pieces as it needs cells. A character that XML cannot
/// hold becomes _xHHHH_, which a reader turns back, and a byte that is not UTF-8 becomes the text \xNN.
std::vector<std::string> cellTexts(std::string_view text);

} // namespace redoscope
