#pragma once

#include <string>
#include <vector>

namespace redoscope::test {

struct ReadSheet {
    using Row = std::vector<std::string>;

    std::string name;
    /// Each cell is its type and what a spreadsheet shows: "s:text", "n:1.50", "d:2026-03-07 01:44:38" or "b:1". An
    /// empty one is "". A formula has the type f.
    std::vector<Row> rows;
    std::string filter;
    bool hasBoldFrozenHeader = false;
    std::vector<double> widths;

    /// The cell under that title; the first row below the header is 1.
    const std::string& at(std::size_t row, const std::string& title) const;
};

/// Unzips and parses a workbook with Python's standard library, which shares nothing with its writer. Throws if that
/// fails.
std::vector<ReadSheet> readWorkbook(const std::string& path);

} // namespace redoscope::test
