#pragma once

#include "core/model/import/ImportProblems.h"
#include "core/model/import/text/ExportFields.h"

namespace redoscope {

/// Whether the text is JSON that names a column of statements. It may be cut anywhere.
bool isJsonExport(std::string_view text);

/// Reads JSON Lines, or a document that has the rows in an array at any depth, as SQL Developer and DBeaver save it.
void readJsonExport(std::string_view text, ImportLog& log, const TakeExportRow& take);

} // namespace redoscope
