#pragma once

#include "core/base/io/OutputFile.h"
#include "core/output/tables/WorkbookValues.h"

#include <map>
#include <variant>

// NOLINTBEGIN(readability-identifier-naming): these are libxlsxwriter's.
struct lxw_format;
struct lxw_workbook;
struct lxw_worksheet;
// NOLINTEND(readability-identifier-naming)

namespace redoscope {

class ScratchFile;

/// Nothing for an empty cell. A text is a piece from cellTexts().
using WorkbookCell = std::variant<std::monostate, bool, CellNumber, DateTime, std::string>;

/// All that touches libxlsxwriter. Rows go to temporary files as they come, so memory stays constant. Every function
/// throws MessageError if those files cannot be written.
class Workbook {
public:
    static constexpr std::uint32_t mostRows = 1'048'576;
    static constexpr std::size_t mostColumns = 16'384;

    Workbook();
    Workbook(const Workbook&) = delete;
    Workbook& operator=(const Workbook&) = delete;
    ~Workbook();

    /// Returns the number of the sheet. Its first row is the header, which is bold and frozen, and has a filter.
    std::size_t addSheet(const std::string& name, const std::vector<WorkbookCell>& header);
    void addRow(std::size_t sheet, const std::vector<WorkbookCell>& cells);
    /// With the header.
    std::uint32_t rowCount(std::size_t sheet) const { return m_sheets[sheet].rows; }

    /// Ends the workbook. The output gets nothing unless the workbook is whole.
    void writeTo(Output& output);

private:
    struct Sheet {
        lxw_worksheet* handle = nullptr;
        std::uint32_t rows = 0;
        /// In characters.
        std::vector<std::size_t> widths;
    };

    lxw_format* formatFor(const std::string& numberFormat);
    /// Returns how many characters wide the cell is.
    std::size_t writeCell(const Sheet& sheet, std::uint16_t column, const WorkbookCell& cell);
    /// Returns how many bytes of XML its rows take.
    static std::uint64_t endSheet(const Sheet& sheet);

    std::shared_ptr<ScratchFile> m_file;
    lxw_workbook* m_handle = nullptr;
    lxw_format* m_headerFormat = nullptr;
    lxw_format* m_textFormat = nullptr;
    std::map<std::string, lxw_format*> m_formats;
    std::vector<Sheet> m_sheets;
};

} // namespace redoscope
