#pragma once

#include "core/model/import/ImportProblems.h"

namespace redoscope {

struct ExportText {
    /// In UTF-8. A carriage return is left only where it may be part of a value.
    std::string text;
    /// Every line ended in CR LF, also inside values, where the database may have had either that or LF alone.
    bool windowsLines = false;
    /// The encoding is still asked for, and question marks stand for all that is not ASCII.
    bool lostLetters = false;
};

/// Whether the problem is one that another encoding could mend.
bool isEncodingProblem(const Problem& problem);

/// Without an `encoding`, a byte-order mark decides, or else the file is UTF-8.
Result<ExportText> readExportText(const std::string& encoding, ImportLog& log);

/// Takes a line off the front, and returns it without its ending.
std::string_view takeLine(std::string_view& text);

} // namespace redoscope
