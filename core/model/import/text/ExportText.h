#pragma once

#include "core/model/import/ImportProblems.h"

namespace redoscope {

struct ExportText {
    /// In UTF-8. A carriage return is left only where it may be part of a value.
    std::string text;
    /// Every line ended in CR LF, also inside values, where the database may have had either that or LF alone.
    bool windowsLines = false;
    /// The encoding is still asked for, and question marks stand for all that is not ASCII.
    bool asciiOnly = false;
};

/// Without an `encoding`, a byte-order mark decides, or else the file is UTF-8.
Result<ExportText> readExportText(const std::string& encoding, ImportLog& log);

/// Takes a line off the front, and returns it without its ending.
std::string_view takeLine(std::string_view& text);

/// True for the prompts and the feedback that SQL*Plus and disql write around the rows.
bool isClientMessage(std::string_view line);

/// Compares the number of rows that were found with the number that the client reports.
class RowCounter {
public:
    explicit RowCounter(ImportLog& log) : m_log(log) {}

    void countRow() { ++m_rows; }
    /// Reports an error or a wrong count of rows in the line. Returns false if it is no message of the client.
    bool takeMessage(std::string_view line, std::uint32_t number);

private:
    ImportLog& m_log;
    std::uint64_t m_rows = 0;
};

} // namespace redoscope
