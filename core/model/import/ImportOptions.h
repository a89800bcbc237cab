#pragma once

#include "core/types/DateText.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace redoscope {

enum class ExportSource : std::uint8_t { Oracle, Dameng };
enum class LineBreak : std::uint8_t { Lf, CrLf };

/// What an export of V$LOGMNR_CONTENTS may not tell about itself.
struct ImportOptions {
    /// The order of day, month and year, for dates such as 01/02/03.
    std::optional<DateOrder> dateOrder;
    /// Takes a date that lacks its century, its time of day or AM and PM as Oracle's TO_DATE would.
    bool assumeDates = false;
    /// Which database made the export. By default it follows from the columns and the statements.
    std::optional<ExportSource> source;
    /// Dameng's RLOG_APPEND_LOGIC at the time. At 2, a DELETE is known to name the whole row.
    std::optional<int> appendLogic;
    /// The encoding of a file that is not Unicode, such as GB18030 or windows-1252.
    std::string encoding;
    /// The names of the columns, for a file without a header.
    std::vector<std::string> columns;
    /// What a line break inside a string was, where all lines of the file end in CR LF.
    std::optional<LineBreak> lineBreaks;

    bool operator==(const ImportOptions&) const = default;
};

} // namespace redoscope
