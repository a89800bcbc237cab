#pragma once

#include "core/model/import/ImportProblems.h"
#include "core/model/import/text/ExportFields.h"

namespace redoscope {

/// Whether the text has the underlined headings of a query on the view.
bool hasSpoolHeadings(std::string_view text);

/// Reads what SQL*Plus, SQLcl, disql or DBeaver print in columns, with folded lines and page breaks. `columns` is empty
/// if the spool has headings.
void readSpoolExport(std::string_view text, const std::vector<ExportField>& columns, ImportLog& log,
                     const TakeExportRow& take);

} // namespace redoscope
