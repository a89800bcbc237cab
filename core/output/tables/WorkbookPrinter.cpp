#include "core/output/tables/WorkbookPrinter.h"

#include "core/base/Text.h"

#include <fmt/core.h>

#include <utility>

namespace redoscope {

void WorkbookPrinter::add(std::string_view key, Datum value) {
    if (m_rows.sheets == 0) {
        m_rows.header.emplace_back(std::move(cellTexts(key).front()));
    }
    m_row.push_back(std::move(value));
}

void WorkbookPrinter::endRow() {
    makeRoom(m_rows); // First, so that the sheet of long texts is never the one that the workbook opens with.
    std::vector<WorkbookCell> cells;
    cells.reserve(m_row.size());
    for (const Datum& value : m_row) {
        cells.push_back(cellOf(value));
    }
    m_row.clear();
    workbook().addRow(m_rows.current, cells);
}

void WorkbookPrinter::finish() {
    if (!std::exchange(m_isFinished, true) && !output().failed()) {
        if (m_rows.sheets == 0) {
            makeRoom(m_rows);
        }
        workbook().writeTo(output());
    }
    m_workbook.reset();
}

Workbook& WorkbookPrinter::workbook() {
    return m_workbook ? *m_workbook : m_workbook.emplace();
}

void WorkbookPrinter::makeRoom(SheetRun& run) {
    if (run.sheets == 0 || workbook().rowCount(run.current) == m_rowsPerSheet) {
        const std::string name = ++run.sheets == 1 ? run.name : fmt::format("{} {}", run.name, run.sheets);
        run.current = workbook().addSheet(name, run.header);
    }
}

WorkbookCell WorkbookPrinter::cellOf(const Datum& value) {
    using enum Datum::Kind;
    if (value.kind == Null) {
        return {};
    }
    if (value.kind == Json && (value.text == "true" || value.text == "false")) {
        return value.text == "true";
    }
    if (auto number = value.kind == Number ? exactNumber(value.text) : std::nullopt) {
        return std::move(*number);
    }
    if (const auto time = value.kind == Time ? exactTime(value.text) : std::nullopt) {
        return *time;
    }
    return textCell(value.text);
}

WorkbookCell WorkbookPrinter::textCell(std::string_view text) {
    std::vector<std::string> pieces = cellTexts(text);
    if (pieces.size() == 1) {
        return std::move(pieces.front());
    }
    const auto count = [](std::uint64_t number) { return CellNumber{static_cast<double>(number), "0"}; };
    ++m_longTextCount;
    for (std::size_t part = 0; part < pieces.size(); ++part) {
        makeRoom(m_longTexts);
        workbook().addRow(m_longTexts.current, {count(m_longTextCount), count(part + 1), std::move(pieces[part])});
    }
    // The notice comes first, so that nobody takes the start of the text for all of it.
    constexpr std::size_t shown = 200;
    const std::string notice = fmt::format("(too long for a cell: see number {} in the sheet '{}') {}", m_longTextCount,
                                           m_longTexts.name, abbreviated(text, shown));
    return std::move(cellTexts(notice).front());
}

} // namespace redoscope
