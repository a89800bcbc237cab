#pragma once

#include "core/model/import/ImportProblems.h"

namespace redoscope {

/// True for the prompts and the feedback that SQL*Plus and disql write around the rows.
bool isClientChatter(std::string_view line);

/// Holds the rows that were found against what the client says of them.
class RowTally {
public:
    explicit RowTally(ImportLog& log) : m_log(log) {}

    void countRow() { ++m_rows; }
    /// False if the line is no chatter.
    bool takeChatter(std::string_view line, std::uint32_t number);

private:
    ImportLog& m_log;
    std::uint64_t m_rows = 0;
};

} // namespace redoscope
