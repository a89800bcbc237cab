#pragma once

#include "core/output/tables/RowPrinter.h"
#include "core/output/tables/Workbook.h"

namespace redoscope {

/// Prints Format::Xlsx. A value that no typed cell holds exactly becomes text, and nothing is cut: rows go on in
/// further sheets, and a text that is too long for a cell goes to a sheet of its own. It throws as Workbook does.
class WorkbookPrinter final : public FormatPrinter {
public:
    /// `rowsPerSheet` counts the header.
    WorkbookPrinter(Output& output, CsvGuard guard, std::uint32_t rowsPerSheet = Workbook::mostRows)
        : FormatPrinter(output, guard), m_rowsPerSheet(rowsPerSheet) {}

    void add(std::string_view key, Datum value) override;
    void endRow() override;
    /// Writes the whole workbook, so no row can follow.
    void finish() override;

private:
    /// One table, in as many sheets as it needs.
    struct SheetRun {
        std::string name;
        std::vector<WorkbookCell> header;
        std::size_t sheets = 0;
        std::size_t current = 0;
    };

    Workbook& workbook();
    /// Makes sure that the current sheet has room for a row.
    void makeRoom(SheetRun& run);
    WorkbookCell cellOf(const Datum& value);
    WorkbookCell textCell(std::string_view text);

    std::uint32_t m_rowsPerSheet;
    /// It is made on first use, since some callers make a printer only to learn its traits.
    std::optional<Workbook> m_workbook;
    bool m_isFinished = false;
    SheetRun m_rows{"Rows"};
    SheetRun m_longTexts{"Long texts", {std::string("number"), std::string("part"), std::string("text")}};
    std::uint64_t m_longTextCount = 0;
    std::vector<Datum> m_row;
};

} // namespace redoscope
