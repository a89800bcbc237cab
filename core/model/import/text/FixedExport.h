#pragma once

#include "core/model/import/ImportProblems.h"
#include "core/model/import/text/ExportFields.h"

namespace redoscope {

/// Whether the text has a header with nothing but blanks between its names, and no rule below it.
bool isFixedExport(std::string_view text);

/// Reads SQL Developer's "fixed" format: fields, usually in double quotes, that are padded to the width of their
/// heading. A longer one in quotes pushes the others to the right.
void readFixedExport(std::string_view text, ImportLog& log, const TakeExportRow& take);

} // namespace redoscope
