#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// A spreadsheet runs a cell that begins like a formula, so such a text gets an apostrophe in front: its guard. So does
// one that has only apostrophes before such a beginning, which lets a reader take every guard off again. A number is no
// formula, and never gets one.
namespace redoscope {

enum class CsvGuard : std::uint8_t {
    None,
    Apostrophe,
    /// For CSV that can be imported, where another tool's apostrophe must not be taken for ours. A line with a guard
    /// also has quotes around its first value that needs none. To any other reader of CSV they make no difference.
    SignedApostrophe,
};

/// One record of CSV, without the line break.
std::string csvLine(std::vector<std::string> values, CsvGuard guard);

/// Whether the field begins with an apostrophe that csvLine() could have added as a guard.
bool looksGuarded(std::string_view field);

void removeGuards(std::vector<std::string>& fields);

/// Whether the line, which has these fields, is just what csvLine() writes with CsvGuard::SignedApostrophe.
bool isOwnCsvLine(std::string_view line, std::vector<std::string> fields);

} // namespace redoscope
